// The file in which results move to another browser.

import { isDate } from "../game/dates.js";
import { beatsBest, bestTime, playedDailies, record, recordTime, standing, standingAmong } from "./results.js";
import * as store from "./store.js";

const FORMAT = "noguess-results";
const VERSION = 1;
// A browser stores no more than this in all.
const MOST_BYTES = 5e6;

/** @type {(value: unknown) => boolean} */
const isAmount = (value) => typeof value === "number" && value >= 0 && value < Infinity;
/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {Record<string, (value: any) => boolean>} */
const FIELDS = {
  won: (value) => typeof value === "boolean",
  seconds: isAmount,
  cleared: (value) => isAmount(value) && value <= 1,
  helped: (value) => typeof value === "boolean",
  tries: (value) => Number.isInteger(value) && value >= 1,
  pace: (value) => value === undefined || (typeof value === "string" && /^[qtsh]{1,10}$/.test(value)),
  at: (value) => value === undefined || isAmount(value),
};

export function exportResults() {
  const dailies = Object.fromEntries(playedDailies().map((daily) => [daily, standing(daily)]));
  const kinds = store.namesUnder("best/").map((name) => name.slice("best/".length));
  return JSON.stringify({ format: FORMAT, version: VERSION, dailies, bestTimes: Object.fromEntries(kinds.map((kind) => [kind, bestTime(kind)])) });
}

/** @type {(daily: string, results: any) => import("./results.js").Result[]} */
function checked(daily, results) {
  const [date, density, more] = daily.split("/");
  if (!isDate(date) || !density || more !== undefined) throw new Error(`“${daily}” is not a date and a daily's name.`);
  if (!Array.isArray(results) || results.length === 0) throw new Error(`${daily} has no list of results.`);
  return results.map((result) => {
    const bad = Object.keys(FIELDS).find((field) => !FIELDS[field](result?.[field]));
    if (bad) throw new Error(`A result of ${daily} has no sound “${bad}”.`);
    const { won, seconds, cleared, helped, tries, pace, at } = result;
    return { won, seconds, cleared, helped, tries, pace, at };
  });
}

/** @param {string} text It throws, and names the cause, unless all of it is sound. */
function parseResults(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("It is damaged, cut short, or not a file of results.");
  }
  if (file?.format !== FORMAT || !isObject(file.dailies) || !isObject(file.bestTimes)) throw new Error("It is not a file of results.");
  if (file.version !== VERSION) throw new Error(`It has version ${JSON.stringify(file.version)}, and this page reads version ${VERSION}.`);
  const dailies = Object.entries(file.dailies).map(([daily, results]) => ({ daily, results: checked(daily, results) }));
  const bestTimes = Object.entries(file.bestTimes).map(([kind, seconds]) => {
    if (!/^(free|classic|shared)\//.test(kind) || !isAmount(seconds)) throw new Error(`“${kind}” has no sound best time.`);
    return { kind, seconds };
  });
  return { dailies, bestTimes };
}

/** @type {(file: Blob) => Promise<string>} Unlike a Blob's own `text`, this follows a byte order mark. */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {{dailies: {daily: string, before: Result[], after: Result[]}[], bestTimes: {kind: string, seconds: number}[]}} Changes
 */

/** @type {(file: Blob) => Promise<Changes>} What would change if its results joined those that are here. */
export async function changesFrom(file) {
  if (file.size > MOST_BYTES) throw new Error("It is too large to be a file of results.");
  const { dailies, bestTimes } = parseResults(await textOf(file));
  const joined = dailies.map(({ daily, results }) => ({ daily, before: standing(daily), after: standingAmong([...standing(daily), ...results]) }));
  return {
    dailies: joined.filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after)),
    bestTimes: bestTimes.filter(({ kind, seconds }) => beatsBest(kind, seconds)),
  };
}

/** @param {Changes} changes */
export function makeChanges({ dailies, bestTimes }) {
  for (const { daily, after } of dailies) record(daily, ...after);
  for (const { kind, seconds } of bestTimes) recordTime(kind, seconds);
}
