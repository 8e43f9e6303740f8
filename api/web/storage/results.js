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

/** @type {(daily: string) => Result[]} The first result of DATE/DENSITY, and if that is a loss, the first win after it. */
export const standing = (daily) => store.load(`result/${daily}`) ?? [];

/** @type {(daily: string) => Standing | undefined} */
export function standingWord(daily) {
  const [first, later] = standing(daily);
  return first && (first.won ? "won" : later ? "won-later" : "lost");
}

/** Each DATE/DENSITY that has a result. */
export const playedDailies = () => store.namesUnder("result/").map((name) => name.slice("result/".length)).sort();

/**
 * @param {string} daily
 * @param {Result[]} results They take their place in time, since they may come from another device.
 * @returns {boolean} Whether what stands has changed.
 */
export function record(daily, ...results) {
  const before = standing(daily);
  const byTime = [...before, ...results].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  const after = [...new Set([byTime[0], byTime.find(({ won }) => won)])].filter(Boolean);
  const changed = JSON.stringify(after) !== JSON.stringify(before);
  if (changed) store.save(`result/${daily}`, after);
  return changed;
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
  if (!kind.startsWith("daily/")) return store.load(`best/${kind}`) ?? undefined;
  const times = playedDailies().filter((daily) => kindOfDaily(daily) === kind).flatMap(standing).filter(isClean).map(({ seconds }) => seconds);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** @type {(kind: string, seconds: number) => boolean} Whether it is the new best. */
export function recordTime(kind, seconds) {
  const better = seconds < (bestTime(kind) ?? Infinity);
  if (better) store.save(`best/${kind}`, seconds);
  return better;
}

/** @type {(words: Standing[]) => Set<string>} The dates with a daily that stands so. */
export const datesThatAre = (words) => new Set(playedDailies().filter((daily) => words.some((word) => word === standingWord(daily))).map((daily) => daily.split("/")[0]));

/**
 * The days in a row with a daily whose first result is a win. A today that is not yet won does not end it,
 * and a day that was won early, by a link from a later time zone, counts at once.
 * @param {string} today
 */
export function streak(today) {
  const won = datesThatAre(["won"]);
  let days = [...won].filter((date) => date >= today).length;
  for (let date = addDays(today, -1); won.has(date); date = addDays(date, -1)) days++;
  return days;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
