// What survives a reload. Each name has an item of its own, so saving one game cannot touch another.
//
//   game/daily/DATE/DENSITY/CODE, game/shared/CODE   the moves and their times, help and restarts on one board
//   game/free, game/classic                          the same, with the order and the board
//   clock/ and a game's name                         its time since the last move was saved
//   result/DATE/DENSITY                              the results that stand
//   best/ and an order                               the best time on boards that are no dailies
//   preferences                                      the last kind of game and density, flag mode, the notices seen

import { warn } from "../page.js";

const PREFIX = "noguess.v2/";
const ABANDONED_AFTER_MS = 90 * 86400000;

/** @type {Map<string, string>} What the browser would not keep. It lasts as long as the page. */
const unsaved = new Map();

/**
 * Storage that is turned off reads as empty. The first write tells the player.
 * @template T
 * @param {(storage: Storage) => T} read
 */
export function look(read) {
  try {
    return read(localStorage);
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | null} */
export const loadText = (name) => unsaved.get(name) ?? look((storage) => storage.getItem(PREFIX + name));

/** @type {(name: string) => any} Null if it is missing or is not JSON. */
export const load = (name) => {
  try {
    return JSON.parse(loadText(name) ?? "null");
  } catch {
    warn("Something that this browser saved is damaged, and cannot be opened.");
    return null;
  }
};

/** @param {string} start */
export function namesUnder(start) {
  const saved = (look(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])].filter((name) => name.startsWith(start));
}

/** @type {(name: string, text: string) => boolean} Whether there was room. */
export function put(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export const remove = (name) => look((storage) => storage.removeItem(PREFIX + name));

/** The games that are over or long abandoned, the oldest first. The dailies' results are kept apart. */
function expendableGames() {
  const games = namesUnder("game/").filter((name) => !unsaved.has(name)).map((name) => ({ ...load(name), name }));
  const expendable = games.filter(({ result, savedAt }) => result || Date.now() - savedAt > ABANDONED_AFTER_MS);
  return expendable.sort((a, b) => a.savedAt - b.savedAt).map(({ name }) => String(name));
}

/** @type {(name: string, text: string) => boolean} It drops nothing unless that makes room. */
function putByDropping(name, text) {
  const dropped = new Map();
  for (const other of expendableGames().filter((each) => each !== name)) {
    dropped.set(other, loadText(other));
    remove(other);
    if (put(name, text)) return true;
  }
  for (const [other, otherText] of dropped) put(other, otherText);
  return false;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  const text = JSON.stringify(value);
  if (put(name, text) || putByDropping(name, text)) {
    unsaved.delete(name);
  } else {
    unsaved.set(name, text);
    warn("This browser's storage is full or turned off, so your games last only until you close the page.");
  }
}

/** @returns {{mode?: "daily" | "free" | "classic", density?: string, flagMode?: boolean, welcomed?: boolean, passedOver?: string}} */
export const preferences = () => load("preferences") ?? {};

/** @param {ReturnType<preferences>} change */
export function prefer(change) {
  const changed = { ...preferences(), ...change };
  if (JSON.stringify(changed) !== loadText("preferences")) save("preferences", changed);
}

let persisted = false;

// A page without TLS has no `navigator.storage`.
navigator.storage?.persisted?.().then((answer) => (persisted ||= answer), () => {});

/** Some browsers ask the player in turn, so this waits until there is a result to lose. */
export function askToKeep() {
  if (!persisted) navigator.storage?.persist?.().then((answer) => (persisted = answer), () => {});
}

/** Whether the browser has promised not to erase all this by itself. */
export const isKept = () => persisted || matchMedia("(display-mode: standalone)").matches;
