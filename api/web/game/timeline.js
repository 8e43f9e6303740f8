// Where the time of a game went.

import { Game } from "./game.js";

/** @typedef {import("../storage/saved_game.js").State} State */

export const STRETCHES = 10;
// As multiples of the mean time of a stretch.
const THOUGHTFUL = 1;
const SLOW = 2;

/** @type {(state: State) => boolean} A game that an earlier release began has moves without a time. */
export const isTimed = ({ moves }) => moves.every(([, , ms]) => ms !== undefined);

/**
 * A stretch is a tenth of the cells that the first click left to open.
 * @param {Game["board"]} board
 * @param {State} state
 * @returns {string | undefined} For each stretch that was begun: quick, thoughtful, slow or helped, by its first letter.
 */
export function paceOf(board, state) {
  if (!isTimed(state)) return undefined;
  const game = Game.after(board, state.moves.slice(0, 1));
  const opening = game.opened.size;
  const spent = Array(STRETCHES).fill(0);
  const helped = new Set();
  let stretch = 0;
  for (const [at, [action, index, ms = 0]] of state.moves.entries()) {
    if (at > 0) stretch = Math.floor((STRETCHES * (game.opened.size - opening)) / (game.safeCount - opening));
    if (state.helpedBefore?.includes(at)) helped.add(stretch);
    spent[stretch] += ms - (state.moves[at - 1]?.[2] ?? 0);
    if (at > 0) game.play(action, index);
  }
  const begun = spent.slice(0, game.outcome === "won" ? STRETCHES : stretch + 1);
  const mean = begun.reduce((sum, ms) => sum + ms) / begun.length;
  return begun.map((ms, at) => (helped.has(at) ? "h" : ms > SLOW * mean ? "s" : ms > THOUGHTFUL * mean ? "t" : "q")).join("");
}

/** @type {(state: State) => number} In seconds, between two moves that were no flags. */
export function longestPause({ moves }) {
  const times = moves.filter(([action]) => action !== "flag").map(([, , ms = 0]) => ms);
  return times.reduce((longest, ms, at) => Math.max(longest, ms - (times[at - 1] ?? ms)), 0) / 1000;
}
