// Difficulty in a player's words.

/**
 * @typedef {{min?: number, max?: number}} Range
 * @typedef {{difficulty: Range, chainStalls?: Range, easyRun?: Range, opening?: Range}} Demands
 */

/** @type {Record<string, Demands | undefined>} What each word orders. The score alone says which word a board gets. */
export const GRADES = {
  gentle: { difficulty: { min: 0, max: 3 } },
  moderate: { difficulty: { min: 4, max: 9 } },
  tough: { difficulty: { min: 10, max: 19 } },
  fiendish: { difficulty: { min: 20 }, chainStalls: { min: 2 }, easyRun: { max: 0.3 }, opening: { max: 0.6 } },
};

/** @type {Record<string, string | undefined>} For a board whose score is not known. */
const LEVELS = { LEVEL_SINGLE: "gentle logic", LEVEL_PAIR: "takes patterns", LEVEL_CHAIN: "takes long reasoning", LEVEL_COUNT: "takes the mine counter" };

/** @param {{level?: string, difficulty?: {score: number}}} board It is guess-free. */
export function describe({ level, difficulty }) {
  const grade = difficulty && Object.keys(GRADES).find((name) => difficulty.score <= (GRADES[name]?.difficulty.max ?? Infinity));
  return [grade ? `${grade} logic` : LEVELS[level ?? ""], "no guessing"].filter(Boolean).join(", ");
}
