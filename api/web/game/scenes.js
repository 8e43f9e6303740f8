// The solver's replies as scenes: a board, marks on it, and a sentence.

import { cellName, Game } from "./game.js";

/**
 * @typedef {import("./api.js").Cell} Cell
 * @typedef {import("./api.js").Sentence} Sentence
 * @typedef {import("./api.js").Step} Step
 * @typedef {import("./sentences.js").Wording} Wording
 * @typedef {{safe: Cell[], mines: Cell[]}} Proven
 * @typedef {{game: Game, text: string, lang?: string, marks?: import("../board/board_view.js").Marks, spots?: Cell[]}} Scene `spots` are scrolled to.
 * @typedef {{last: number, sceneAt: (at: number) => Scene, players?: number}} Walk `players` is where the player has got to.
 */

const MARKS = {
  cited: { className: "cited", label: "a reason" },
  lit: { className: "lit", label: "spoken of" },
  mine: { className: "danger", label: "proven mine" },
  safe: { className: "safe", label: "proven safe" },
};

/** @type {(game: Game, lit: Cell[], proven: Proven) => Map<number, import("../board/board_view.js").Mark>} */
function marksOf(game, lit, { safe, mines }) {
  const marks = new Map();
  for (const cell of lit) marks.set(game.indexOf(cell), game.opened.has(game.indexOf(cell)) ? MARKS.cited : MARKS.lit);
  for (const cell of mines) marks.set(game.indexOf(cell), MARKS.mine);
  for (const cell of safe) marks.set(game.indexOf(cell), MARKS.safe);
  return marks;
}

/**
 * The cells that these sentences call safe or mines, and that are so. Others they may only suppose.
 * @type {(sentences: Sentence[], proven: Proven) => Proven}
 */
function concluded(sentences, proven) {
  // Of many cells, a sentence names only one.
  const named = (/** @type {"safe" | "mines"} */ role) => new Set(sentences.flatMap(({ id, values, cells }) => values[role] ?? (id.startsWith("many.") ? cells.map(cellName) : [])));
  const [safe, mines] = [named("safe"), named("mines")];
  return { safe: proven.safe.filter((cell) => safe.has(cellName(cell))), mines: proven.mines.filter((cell) => mines.has(cellName(cell))) };
}

/**
 * Lights the cells of the sentences that are being read. A safe cell stays marked once it has been named.
 * @type {(game: Game, wording: Wording, now: Sentence[], earlier: Sentence[], proven: Proven) => Scene}
 */
function sentenceScene(game, { lang, words }, now, earlier, proven) {
  const spots = now.flatMap(({ cells }) => cells);
  const marks = marksOf(game, spots, { mines: concluded(now, proven).mines, safe: concluded([...earlier, ...now], proven).safe });
  return { game, marks, spots, lang, text: words(now) };
}

/** @type {(game: Game, wording: Wording, sentences: Sentence[], proven: Proven) => Walk} */
function sentenceWalk(game, wording, sentences, proven) {
  return { last: sentences.length - 1, sceneAt: (at) => sentenceScene(game, wording, [sentences[at]], sentences.slice(0, at), proven) };
}

/** @type {(hint: import("./api.js").Hint) => Proven} */
const provenBy = ({ safe, wrongFlags, mines, steps }) => ({ safe: [...safe, ...wrongFlags], mines: [...mines, ...steps.flatMap((step) => step.mines)] });

/** @type {(game: Game, wording: Wording, hint: import("./api.js").Hint) => Walk} */
export const hintWalk = (game, wording, hint) => sentenceWalk(game, wording, hint.sentences, provenBy(hint));

/** @type {(steps: Step[]) => {step: number, from: number, to: number}[]} A step of a single number is read at once, and any other a sentence at a time. */
const pagesOf = (steps) =>
  steps.flatMap(({ rule, sentences }, step) => (rule === "LEVEL_SINGLE" || sentences.length === 0 ? [{ step, from: 0, to: sentences.length }] : sentences.map((_, at) => ({ step, from: at, to: at + 1 }))));

/** @type {(game: Game, wording: Wording, step: Step, page: {from: number, to: number}) => Scene} */
function stepScene(game, wording, step, { from, to }) {
  if (to > 0) return sentenceScene(game, wording, step.sentences.slice(from, to), step.sentences.slice(0, from), step);
  // The longest proofs come without sentences.
  return { game, marks: marksOf(game, step.numbers.map(({ cell }) => cell), step), spots: [...step.safe, ...step.mines], text: step.explanation };
}

/** @type {(game: Game, wording: Wording, hint: import("./api.js").Hint) => Walk} All that a hint rests on, from the first step. */
export function stepsWalk(game, wording, { steps }) {
  const pages = pagesOf(steps);
  const sceneAt = (/** @type {number} */ at) => {
    const scene = stepScene(game, wording, steps[pages[at].step], pages[at]);
    const known = marksOf(game, [], { safe: [], mines: steps.slice(0, pages[at].step).flatMap(({ mines }) => mines) });
    return { ...scene, marks: { get: (/** @type {number} */ index) => known.get(index) ?? scene.marks?.get(index) } };
  };
  return { last: pages.length - 1, sceneAt };
}

/** @typedef {{before: Game, hint: import("./api.js").Hint, replay: import("./api.js").Replay}} Loss `hint` is for the position before the last move. */

/** @type {(lost: Game, loss: Loss) => Scene} */
export function lossScene(lost, { hint, replay }) {
  const provable = replay.guesses.at(-1)?.provenMine;
  const had = hint.safe.length > 0;
  const fault = provable ? `The numbers showed that ${cellName(provable)} was a mine.` : "That was a mine.";
  const choice = had ? `There was a safe move at ${cellName(hint.safe[0])}.` : provable ? "No cell was safe, but another guess had a chance." : "No cell was safe: you had to guess.";
  return { game: lost, marks: marksOf(lost, [], { mines: [], safe: hint.safe }), text: `${fault} ${choice}` };
}

/** @type {(wording: Wording, loss: Loss) => Walk} Why the last move was a mine, and what was safe. */
export function lossWalk(wording, { before, hint, replay }) {
  const { provenMine, sentences = [] } = replay.guesses.at(-1) ?? {};
  const { safe, mines } = provenBy(hint);
  return sentenceWalk(before, wording, [...sentences, ...hint.sentences], { safe, mines: provenMine ? [provenMine, ...mines] : mines });
}

/** @type {(game: Game, wording: Wording, odds: import("./api.js").Odds) => Scene} */
export function oddsScene(game, { lang, words }, odds) {
  const certain = new Set([...odds.safe, ...odds.mines].map((cell) => game.indexOf(cell)));
  const best = odds.advisedGuess && game.indexOf(odds.advisedGuess);
  const get = (/** @type {number} */ index) => {
    if (!["covered", "flag"].includes(game.faceOf(index))) return undefined;
    const risk = odds.mineChances[index];
    // Only a certainty may show as 0 or 100.
    const percent = certain.has(index) ? 100 * risk : Math.min(Math.max(Math.round(100 * risk), 1), 99);
    return { className: `odds ${index === best ? "best" : percent === 100 ? "sure-mine" : ""}`, label: `${percent}% chance of a mine${index === best ? ", the best guess" : ""}`, text: String(percent), risk };
  };
  return { game, marks: { get }, lang, text: words(odds.sentences), spots: odds.advisedGuess && [odds.advisedGuess] };
}

/**
 * Each scene is the board as it stands before a step. The last is the end.
 * @type {(played: Game, wording: Wording, proof: import("./api.js").Proof) => Walk}
 */
export function proofWalk(played, wording, { start, steps, guessFree }) {
  const begin = () => Game.after({ ...played.board, start }, [["open", played.indexOf(start)]]);
  const pages = pagesOf(steps);
  let game = begin();
  let taken = 0;
  const sceneAt = (/** @type {number} */ at) => {
    const step = pages[at]?.step ?? steps.length;
    if (step < taken) [game, taken] = [begin(), 0];
    for (; taken < step; taken++) {
      for (const cell of steps[taken].mines) game.play("flag", game.indexOf(cell));
      for (const cell of steps[taken].safe) game.play("open", game.indexOf(cell));
    }
    return at < pages.length ? stepScene(game, wording, steps[step], pages[at]) : { game, text: guessFree ? "Won, without a guess." : "Logic stops here: the next move is a guess." };
  };
  const next = pages.findIndex(({ step }) => steps[step].safe.some((cell) => !played.opened.has(played.indexOf(cell))));
  return { last: pages.length, sceneAt, players: next < 0 ? pages.length : next };
}
