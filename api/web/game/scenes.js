// The solver's replies as scenes: a board, marks on it, and a sentence.

import { cellName, Game } from "./game.js";

/**
 * @typedef {import("./api.js").Cell} Cell
 * @typedef {import("./api.js").Sentence} Sentence
 * @typedef {import("./api.js").Step} Step
 * @typedef {import("./sentences.js").Wording} Wording
 * @typedef {import("../board/board_view.js").Mark} Mark
 * @typedef {{game: Game, text: string, lang?: string, marks?: import("../board/board_view.js").Marks, spots?: Cell[], zones?: number[]}} Scene `spots` are scrolled to, and the counts of `zones` are cited.
 * @typedef {{last: number, sceneAt: (at: number) => Scene, players?: number}} Walk `players` is where the player has got to.
 */

/** @type {[roles: string[], mark: Mark][]} A cell gets the first whose roles it has. */
const MARKS = [
  [["ROLE_MINE"], { className: "danger", label: "proven mine" }],
  [["ROLE_SAFE"], { className: "safe", label: "proven safe" }],
  [["ROLE_SUPPOSED_MINE"], { className: "supposed-mine", label: "supposed mine" }],
  [["ROLE_SUPPOSED_SAFE"], { className: "supposed-safe", label: "supposed safe" }],
  [["ROLE_CLUE"], { className: "cited", label: "a reason" }],
  [["ROLE_OTHER_CLUE"], { className: "cited other", label: "the other reason" }],
  [["ROLE_AREA", "ROLE_OTHER_AREA"], { className: "lit shared", label: "beside both reasons" }],
  [["ROLE_AREA"], { className: "lit", label: "beside a reason" }],
  [["ROLE_OTHER_AREA"], { className: "lit other", label: "beside the other reason" }],
];

/** @type {(role: string, cells: Cell[]) => Sentence["marks"]} */
const inRole = (role, cells) => cells.map((cell) => ({ cell, role }));

/** @type {(game: Game, given: Sentence["marks"]) => Map<number, Mark | undefined>} */
function marksOf(game, given) {
  /** @type {Map<number, string[]>} */
  const roles = new Map();
  for (const { cell, role } of given) roles.set(game.indexOf(cell), [...(roles.get(game.indexOf(cell)) ?? []), role]);
  return new Map([...roles].map(([index, own]) => [index, MARKS.find(([wanted]) => wanted.every((role) => own.includes(role)))?.[1]]));
}

/** @param {Sentence} sentence The cells that it decides come first, since not all may fit the view. */
function spotsOf({ values, cells }) {
  const safe = new Set(values.safe);
  const mines = new Set(values.mines);
  const rank = (/** @type {Cell} */ cell) => (safe.has(cellName(cell)) ? 0 : mines.has(cellName(cell)) ? 1 : 2);
  return [0, 1, 2].flatMap((wanted) => cells.filter((cell) => rank(cell) === wanted));
}

/**
 * Draws the picture of the last of the sentences that are being read. A safe cell stays marked once it is proven.
 * @type {(game: Game, wording: Wording, now: Sentence[], earlier: Sentence[]) => Scene}
 */
function sentenceScene(game, { lang, words }, now, earlier) {
  const proven = earlier.flatMap(({ marks }) => marks.filter(({ role }) => role === "ROLE_SAFE"));
  const { marks, zones } = now[now.length - 1];
  // A cell that an earlier argument has proven may be supposed otherwise by this one.
  const drawn = new Map([...marksOf(game, proven), ...marksOf(game, marks)]);
  return { game, marks: drawn, zones, spots: [...now].reverse().flatMap(spotsOf), lang, text: words(now) };
}

/** @type {(game: Game, wording: Wording, sentences: Sentence[]) => Walk} */
export function sentenceWalk(game, wording, sentences) {
  return { last: sentences.length - 1, sceneAt: (at) => sentenceScene(game, wording, [sentences[at]], sentences.slice(0, at)) };
}

/** @type {(steps: Step[]) => {step: number, from: number, to: number}[]} A step of a single number is read at once, and any other a sentence at a time. */
const pagesOf = (steps) =>
  steps.flatMap(({ rule, sentences }, step) => (rule === "LEVEL_SINGLE" || sentences.length === 0 ? [{ step, from: 0, to: sentences.length }] : sentences.map((_, at) => ({ step, from: at, to: at + 1 }))));

/** @type {(game: Game, wording: Wording, step: Step, page: {from: number, to: number}) => Scene} */
function stepScene(game, wording, step, { from, to }) {
  const now = step.sentences.slice(from, to);
  if (now.some(({ marks }) => marks.length > 0)) return sentenceScene(game, wording, now, step.sentences.slice(0, from));
  // The longest proofs come without marks, or without sentences.
  const marks = marksOf(game, [...inRole("ROLE_CLUE", step.numbers.map(({ cell }) => cell)), ...inRole("ROLE_SAFE", step.safe), ...inRole("ROLE_MINE", step.mines)]);
  return { game, marks, spots: [...step.safe, ...step.mines], ...(to > 0 ? { lang: wording.lang, text: wording.words(now) } : { text: step.explanation }) };
}

/** @type {(game: Game, wording: Wording, hint: import("./api.js").Hint) => Walk} All that a hint rests on, from the first step. */
export function stepsWalk(game, wording, { steps }) {
  const pages = pagesOf(steps);
  const sceneAt = (/** @type {number} */ at) => {
    const scene = stepScene(game, wording, steps[pages[at].step], pages[at]);
    const known = marksOf(game, inRole("ROLE_MINE", steps.slice(0, pages[at].step).flatMap(({ mines }) => mines)));
    return { ...scene, marks: { get: (/** @type {number} */ index) => known.get(index) ?? scene.marks?.get(index) } };
  };
  return { last: pages.length - 1, sceneAt };
}

/** @typedef {{before: Game, hint: import("./api.js").Hint, replay: import("./api.js").Replay}} Loss `hint` is for the position before the last move. */

/** @type {(lost: Game, loss: Loss) => Scene} */
export function lossScene(lost, { hint, replay }) {
  const provable = replay.guesses.at(-1)?.provenMine;
  const had = hint.safe.length > 0;
  const fault = provable ? `The ${lost.zones.length > 0 ? "clues" : "numbers"} showed that ${cellName(provable)} was a mine.` : "That was a mine.";
  const choice = had ? `There was a safe move at ${cellName(hint.safe[0])}.` : provable ? "No cell was safe, but another guess had a chance." : "No cell was safe: you had to guess.";
  return { game: lost, marks: marksOf(lost, inRole("ROLE_SAFE", hint.safe)), text: `${fault} ${choice}` };
}

/** @type {(wording: Wording, loss: Loss) => Walk} Why the last move was a mine, and what was safe. */
export const lossWalk = (wording, { before, hint, replay }) => sentenceWalk(before, wording, [...(replay.guesses.at(-1)?.sentences ?? []), ...hint.sentences]);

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
  const begin = () => Game.after({ ...played.board, start }, start ? [["open", played.indexOf(start)]] : []);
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
