// Takes over the games of version 1 of the store, which has them all in one item. That item stays as it is.

import { Game } from "../game/game.js";
import { warn } from "../page.js";
import { record, resultOf } from "./results.js";
import { dailyName, ownName, sharedName } from "./saved_game.js";
import * as store from "./store.js";

/**
 * @param {string} key "free", "classic", "shared", or DATE/DENSITY.
 * @param {any} game
 */
function adopt(key, { size, board, moves, seconds, helped, restarts }) {
  const own = key === "free" || key === "classic";
  const name = own ? ownName(key) : key === "shared" ? sharedName(board) : dailyName(key, board);
  if (store.loadText(name) !== null || !(own || moves.length > 0 || helped || restarts)) return;
  const state = { moves, seconds, helped, restarts, ...(own && { order: { size }, board }) };
  const result = resultOf(Game.after(board ?? size, moves), state);
  if (result && key.includes("/")) record(key, result);
  store.save(name, { ...state, result, savedAt: Date.now() });
}

/** @param {() => void} read */
function orWarn(read) {
  try {
    read();
  } catch {
    warn("A game that this browser saved is damaged, and cannot be opened.");
  }
}

export function adoptVersion1() {
  const text = store.look((storage) => storage.getItem("noguess.v1"));
  if (!text || store.load("adopted")) return;
  orWarn(() => {
    for (const [key, value] of JSON.parse(text)) {
      orWarn(() => (key === "choice" ? store.prefer({ mode: value.mode, density: value.density, ...store.preferences() }) : adopt(key, value)));
    }
  });
  store.save("adopted", true);
}
