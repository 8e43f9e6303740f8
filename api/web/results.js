// How games ended, and the results of the dailies, which stand for good.

import { addDays } from "./dates.js";
import * as store from "./store.js";

/**
 * @typedef {{won: boolean, seconds: number, cleared: number, helped: boolean, tries: number}} Result
 * @typedef {Map<string, {density: string, atFirst: boolean}[]>} Wins By date.
 */

/** @type {(seconds: number) => string} */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * @param {import("./game.js").Game} game
 * @param {import("./saved_game.js").State} state
 * @returns {Result | undefined} Nothing unless the game is over.
 */
export function resultOf(game, { seconds, helped = false, restarts = 0 }) {
  if (game.outcome === "unfinished") return undefined;
  return { won: game.outcome === "won", seconds: Math.floor(seconds), cleared: game.opened.size / (game.area - game.board.mineCount), helped, tries: restarts + 1 };
}

/** @param {Result} result Such as "1:02, with help, try 2". */
export function summary({ won, seconds, cleared, helped, tries }) {
  return [won ? clock(seconds) : `${Math.floor(100 * cleared)}% cleared`, helped && "with help", tries > 1 && `try ${tries}`].filter(Boolean).join(", ");
}

/** @type {(result: Result) => string} */
export const shareLine = (result) => `${"🟩".repeat(Math.floor(result.cleared * 10))}${result.won ? "" : "💥"} ${summary(result)}`;

/** @type {(daily: string) => Result[]} The first result of DATE/DENSITY, and if that is a loss, the first win after it. */
export const standing = (daily) => store.load(`result/${daily}`) ?? [];

/**
 * @param {string} daily
 * @param {Result} result
 */
export function record(daily, result) {
  const before = standing(daily);
  if (before.length === 0 || (result.won && !before.some(({ won }) => won))) store.save(`result/${daily}`, [...before, result]);
}

/** @returns {Wins} */
export function wins() {
  const byDate = new Map();
  for (const name of store.namesUnder("result/").sort()) {
    const [, date, density] = name.split("/");
    const at = standing(`${date}/${density}`).findIndex(({ won }) => won);
    if (at >= 0) byDate.set(date, [...(byDate.get(date) ?? []), { density, atFirst: at === 0 }]);
  }
  return byDate;
}

/**
 * The days in a row with a daily whose first result is a win. A today that is not yet won does not end it.
 * @param {Wins} won
 * @param {string} today
 */
export function streak(won, today) {
  const counts = (/** @type {string} */ date) => won.get(date)?.some(({ atFirst }) => atFirst);
  let days = counts(today) ? 1 : 0;
  for (let date = addDays(today, -1); counts(date); date = addDays(date, -1)) days++;
  return days;
}
