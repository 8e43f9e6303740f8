// The solver's replies as scenes: a board, marks on it, and a sentence.

import { Game } from "./game.js";

/**
 * @typedef {import("./api.js").Cell} Cell
 * @typedef {{game: Game, text: string, marks?: import("./board_view.js").Marks, spot?: Cell}} Scene `spot` is scrolled to.
 * @typedef {{last: number, sceneAt: (at: number) => Scene, players?: number}} Walk `players` is where the player has got to.
 */

/**
 * @param {Game} game
 * @param {{numbers: {cell: Cell}[], safe: Cell[], mines: Cell[]}} step
 */
function stepMarks(game, { numbers, safe, mines }) {
  const marks = new Map();
  for (const { cell } of numbers) marks.set(game.indexOf(cell), { className: "cited", label: "a reason" });
  for (const cell of mines) marks.set(game.indexOf(cell), { className: "danger", label: "proven mine" });
  for (const cell of safe) marks.set(game.indexOf(cell), { className: "safe", label: "proven safe" });
  return marks;
}

/** @type {(game: Game, steps: import("./api.js").Step[], at: number) => Scene} */
function stepScene(game, steps, at) {
  const step = steps[at];
  return { game, marks: stepMarks(game, step), spot: step.safe[0] ?? step.mines[0], text: `Step ${at + 1} of ${steps.length}. ${step.explanation}` };
}

/** @type {(game: Game, sentences: import("./api.js").Sentence[]) => {cell: Cell}[]} */
function numbersIn(game, sentences) {
  return sentences.flatMap(({ cells }) => cells.filter((cell) => game.opened.has(game.indexOf(cell))).map((cell) => ({ cell })));
}

/**
 * Why a game was lost. `hint` is for the position before its last move.
 * @type {(lost: Game, before: Game, hint: import("./api.js").Hint, replay: import("./api.js").Replay) => Scene}
 */
export function lossScene(lost, before, hint, { guesses }) {
  const fatal = guesses.at(-1);
  const told = [...(fatal?.sentences ?? []), ...hint.sentences];
  const marks = stepMarks(lost, { numbers: numbersIn(before, told), mines: [], safe: hint.safe });
  const had = hint.safe.length > 0;
  if (fatal?.provenMine) return { game: lost, marks, text: `${fatal.explanation} ${had ? `There was a safe move. ${hint.explanation}` : "No cell was safe, but another guess had a chance."}` };
  return { game: lost, marks, text: had ? `That was a mine, and there was a safe move. ${hint.explanation}` : "That was a mine. No cell was safe: you had to guess." };
}

/** @type {(game: Game, hint: import("./api.js").Hint) => Scene} */
export function hintScene(game, { safe, mines, wrongFlags, explanation, sentences }) {
  const numbers = numbersIn(game, sentences);
  return { game, marks: stepMarks(game, { numbers, mines, safe: [...safe, ...wrongFlags] }), spot: wrongFlags[0] ?? safe[0], text: explanation };
}

/** @type {(game: Game, hint: import("./api.js").Hint) => Walk} */
export function hintWalk(game, { steps }) {
  const sceneAt = (/** @type {number} */ at) => {
    const mines = steps.slice(0, at + 1).flatMap((step) => step.mines);
    return { ...stepScene(game, steps, at), marks: stepMarks(game, { ...steps[at], mines }) };
  };
  return { last: steps.length - 1, sceneAt };
}

/** @type {(game: Game, odds: import("./api.js").Odds) => Scene} */
export function oddsScene(game, odds) {
  const certain = new Set([...odds.safe, ...odds.mines].map((cell) => game.indexOf(cell)));
  const best = odds.advisedGuess && game.indexOf(odds.advisedGuess);
  const get = (/** @type {number} */ index) => {
    if (game.faceOf(index) !== "covered") return undefined;
    const risk = odds.mineChances[index];
    // Only a certainty may show as 0 or 100.
    const percent = certain.has(index) ? 100 * risk : Math.min(Math.max(Math.round(100 * risk), 1), 99);
    return { className: `odds ${index === best ? "best" : percent === 100 ? "sure-mine" : ""}`, label: `${percent}% chance of a mine${index === best ? ", the best guess" : ""}`, text: String(percent), risk };
  };
  return { game, marks: { get }, text: odds.advice, spot: odds.advisedGuess };
}

/**
 * Each scene is the board as it stands before a step, with that step marked. The last is the end.
 * @param {Game} played
 * @param {import("./api.js").Proof} proof
 * @returns {Walk}
 */
export function proofWalk(played, { start, steps, guessFree }) {
  const begin = () => Game.after({ ...played.board, start }, [["open", played.indexOf(start)]]);
  let game = begin();
  let taken = 0;
  const sceneAt = (/** @type {number} */ at) => {
    if (at < taken) [game, taken] = [begin(), 0];
    for (; taken < at; taken++) {
      for (const cell of steps[taken].mines) game.play("flag", game.indexOf(cell));
      for (const cell of steps[taken].safe) game.play("open", game.indexOf(cell));
    }
    return at < steps.length ? stepScene(game, steps, at) : { game, text: guessFree ? "Won, without a guess." : "Logic stops here: the next move is a guess." };
  };
  const next = steps.findIndex(({ safe }) => safe.some((cell) => !played.opened.has(played.indexOf(cell))));
  return { last: steps.length, sceneAt, players: next < 0 ? steps.length : next };
}
