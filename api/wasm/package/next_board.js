// A further board of the last order comes from next_board.cc, without the time that JSON takes.

/** @typedef {import("./messages.js").Board} Board */

const PLAIN_SEED = /^[ -~]+$/;

/**
 * Whether these two can be passed as they are. JSON takes all others, and names their faults.
 * @param {unknown} seed
 * @param {unknown} index
 */
export function arePlain(seed, index) {
  return typeof seed === "string" && PLAIN_SEED.test(seed) && (index === undefined || (typeof index === "number" && index === (index & 0x7fffffff)));
}

/**
 * @param {Board} earlier One of the same order.
 * @param {string} words
 * @param {Float64Array} numbers
 * @returns {Board}
 */
export function boardLike(earlier, words, numbers) {
  const { width, height } = earlier;
  const board = { ...earlier };
  const rows = [];
  for (let y = 0; y < height; y++) rows.push(words.slice(y * width, (y + 1) * width));
  const codeEnd = words.indexOf(" ", width * height);
  const levelEnd = words.indexOf(" ", codeEnd + 1);
  board.rows = rows;
  board.code = words.slice(width * height, codeEnd);
  board.level = /** @type {Board["level"]} */ (words.slice(codeEnd + 1, levelEnd));
  board.method = /** @type {Board["method"]} */ (words.slice(levelEnd + 1));
  board.start = { x: numbers[0], y: numbers[1] };
  board.threeBv = numbers[2];
  board.effectiveDensity = numbers[3];
  board.openings = numbers[4];
  board.index = numbers[5];
  if (!earlier.difficulty) return board;
  // The figures come in the order of their keys.
  const difficulty = /** @type {Record<string, number>} */ ({ ...earlier.difficulty });
  let next = 6;
  for (const key in difficulty) difficulty[key] = numbers[next++];
  board.difficulty = /** @type {Board["difficulty"]} */ (difficulty);
  return board;
}
