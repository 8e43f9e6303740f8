// How games ended. The results of the dailies and the best times stand for good.

import { addDays } from "../game/dates.js";
import * as store from "./store.js";
import { paceOf, STRETCHES } from "../game/timeline.js";

/**
 * `pace` is from timeline.js, and `at` is when the game ended. Results of earlier releases have neither.
 * @typedef {{won: boolean, seconds: number, cleared: number, helped: boolean, tries: number, pace?: string, at?: number}} Result
 * @typedef {"won" | "won-later" | "lost"} Standing
 */

/** @type {Record<string, string>} */
const SQUARES = { q: "🟩", t: "🟨", s: "🟧", h: "🟦", x: "💥", n: "⬜" };

/** @type {(seconds: number) => string} */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * @param {import("../game/game.js").Game} game
 * @param {import("./saved_game.js").State} state
 * @returns {Result | undefined} Nothing unless the game is over.
 */
export function resultOf(game, state) {
  if (game.outcome === "unfinished") return undefined;
  const { seconds, helped = false, restarts = 0 } = state;
  const cleared = game.opened.size / game.safeCount;
  return { won: game.outcome === "won", seconds: Math.floor(seconds), cleared, helped, tries: restarts + 1, pace: paceOf(game.board, state) };
}

/** @type {(lead: string, result: Result) => string} Such as "Cleared, with help, try 2". */
export const withNotes = (lead, { helped, tries }) => [lead, helped && "with help", tries > 1 && `try ${tries}`].filter(Boolean).join(", ");

/** @type {(result: Result) => string} Such as "1:02, with help, try 2". */
export const summary = (result) => withNotes(result.won ? clock(result.seconds) : `${Math.floor(100 * result.cleared)}% cleared`, result);

/** @param {Result} result The letters of its pace, with x where it was lost and n for what it never reached. */
export function squaresOf({ won, cleared, pace = "q".repeat(Math.floor(cleared * STRETCHES) + (won ? 0 : 1)) }) {
  return [...(won ? pace : `${pace.slice(0, -1)}x`.padEnd(STRETCHES, "n"))];
}

/** @type {(result: Result) => string} */
export const shareLine = (result) => `${squaresOf(result).map((letter) => SQUARES[letter]).join("")} ${summary(result)}`;

/** @type {(result: Result, earlier: Result[]) => Result} Those may have come from another device, which counted its own tries. */
export function after(result, earlier) {
  return { ...result, helped: [result, ...earlier].some(({ helped }) => helped), tries: Math.max(result.tries, ...earlier.map(({ tries }) => tries + 1)) };
}

/** @type {(results: Result[]) => Result[]} The first in time, and if that is a loss, the first win after it. */
export function standingAmong(results) {
  const byTime = [...results].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  const win = byTime.find(({ won }) => won);
  return win && win !== byTime[0] ? [byTime[0], after(win, [byTime[0]])] : byTime.slice(0, 1);
}

/** @type {(daily: string) => Result[]} Those that stand for DATE/DENSITY. */
export const standing = (daily) => standingAmong(store.load(`result/${daily}`) ?? []);

/** @type {(results: Result[]) => Standing | undefined} */
export const wordFor = ([first, later]) => first && (first.won ? "won" : later ? "won-later" : "lost");

/** @type {(daily: string) => Standing | undefined} */
export const standingWord = (daily) => wordFor(standing(daily));

/** @type {Record<Standing, string>} */
export const STANDINGS = { won: "won", "won-later": "won after a loss", lost: "lost" };

/** Each DATE/DENSITY that has a result. */
export const playedDailies = () => store.namesUnder("result/").map((name) => name.slice("result/".length)).sort();

/**
 * @param {string} daily
 * @param {Result[]} results They take their place in time, since they may come from another device.
 */
export function record(daily, ...results) {
  store.save(`result/${daily}`, standingAmong([...standing(daily), ...results]));
  store.askToKeep();
}

/** @type {(result: Result) => boolean} Whether its time can be a best one. */
export const isClean = ({ won, helped, tries }) => won && !helped && tries === 1;

/** @type {(daily: string) => string} A density has one size for each day of the week. */
export function kindOfDaily(daily) {
  const [date, density] = daily.split("/");
  return `daily/${density}/${new Date(date).getUTCDay()}`;
}

/** @type {(kind: string) => number | undefined} */
export function bestTime(kind) {
  if (!kind.startsWith("daily/")) return store.load(`best/${kind}`) || undefined;
  const times = playedDailies().filter((daily) => kindOfDaily(daily) === kind).flatMap(standing).filter(isClean).map(({ seconds }) => seconds);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** @type {(kind: string, seconds: number) => boolean} A board that its first click has won sets no time. */
export const beatsBest = (kind, seconds) => seconds > 0 && seconds < (bestTime(kind) ?? Infinity);

/** @type {(kind: string, seconds: number) => void} */
export function recordTime(kind, seconds) {
  if (beatsBest(kind, seconds)) store.save(`best/${kind}`, seconds);
}

/** @type {(words: Standing[]) => Set<string>} The dates with a daily that stands so. */
export const datesThatAre = (words) => new Set(playedDailies().filter((daily) => words.some((word) => word === standingWord(daily))).map((daily) => daily.split("/")[0]));

/**
 * The days in a row with a daily whose first result is a win. A today that is not yet won does not end it.
 * A day that was won early, by a link from a later time zone, joins it once today is won.
 * @param {string} today
 * @param {Set<string>} won
 */
export function streak(today, won = datesThatAre(["won"])) {
  const run = (/** @type {number} */ step) => {
    let days = 0;
    while (won.has(addDays(today, step * (days + 1)))) days++;
    return days;
  };
  return won.has(today) ? run(-1) + 1 + run(1) : Math.max(run(-1), run(1));
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
