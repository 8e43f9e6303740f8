// One game, which the store owns. A tab changes only what it has just read there, and looking writes
// no game, so no tab can undo another's play.

import { Game } from "../game/game.js";
import { fetchMap, hasMap } from "../game/map.js";
import { firstOrder, sampleOf } from "../game/orders.js";
import { warn } from "../page.js";
import { after, isClean, kindOfDaily, record, recordTime, resultOf, standing } from "./results.js";
import * as store from "./store.js";

/**
 * @typedef {import("../game/orders.js").Order} Order
 * @typedef {object} State
 * @property {import("../game/game.js").Move[]} moves Those of this try.
 * @property {number} seconds
 * @property {boolean} [helped]
 * @property {number[]} [helpedBefore] The moves of this try before which the player took help.
 * @property {number} [restarts]
 * @property {import("./results.js").Result} [result] Fixed when this try ends.
 * @property {Order} [order] In a game of the player's own.
 * @property {import("../game/api.js").Board} [board] There too, once the first click has dealt it.
 */

/** @type {(daily: string, board: import("../game/api.js").Board) => string} With the code, since a server's dailies can change. */
export const dailyName = (daily, board) => `game/daily/${daily}/${board.code}`;

/** @type {(board: import("../game/api.js").Board) => string} */
export const sharedName = (board) => `game/shared/${board.code}`;

/** @type {(mode: string) => string} */
export const ownName = (mode) => `game/${mode}`;

/** @type {(from?: string) => {daily: string, savedAt: number}[]} The dailies that are half done, if DATE/DENSITY begins with `from`. */
export function unfinishedDailies(from = "") {
  const games = store.namesUnder(`game/daily/${from}`).map((name) => ({ ...store.load(name), daily: name.split("/").slice(2, 4).join("/") }));
  return games.filter(({ moves, result }) => moves?.length > 0 && !result);
}

export class SavedGame {
  /** @type {State} */
  state = { moves: [], seconds: 0 };
  #name;
  #givenBoard;
  /** @type {string | null} The state as it was last read or written. */
  #text = null;
  /** @type {number | undefined} While the game is watched: when `state.seconds` was right. */
  #since;
  /** @type {import("../game/map.js").Plan[]} The maps that must come before the game in the store can be read. */
  #awaited = [];

  /**
   * @param {string} name
   * @param {import("../game/api.js").Board} [board] Its map must have come. Without it, the game is the player's own.
   * @param {string} [daily] DATE/DENSITY.
   */
  constructor(name, board, daily) {
    this.#name = name;
    this.#givenBoard = board;
    this.daily = daily;
    this.game = this.#replay(this.state);
    this.sync();
  }

  get board() {
    return this.#givenBoard ?? this.state.board;
  }

  get order() {
    return this.state.order ?? firstOrder();
  }

  /** Games of one kind share a best time. */
  get kind() {
    if (this.daily) return kindOfDaily(this.daily);
    const { width, height, mineCount, grid, wrap } = this.game.board;
    const { shape = wrap && "wrap", grade, clues } = this.order;
    return [this.#name.split("/")[1], `${width}x${height}`, String(mineCount), grid, shape, grade, clues].filter(Boolean).join("/");
  }

  /** Whether the store has a game that needs catchUp. Until then, only a new order changes anything. */
  get isBehind() {
    return this.#awaited.length > 0;
  }

  /** @param {AbortSignal} signal */
  async catchUp(signal) {
    for (; this.isBehind; this.sync()) await Promise.all(this.#awaited.map((plan) => fetchMap(plan, signal)));
  }

  /** How this try has ended. An import may since have put an earlier one before it. */
  get result() {
    const { result } = this.state;
    return result && after(result, this.daily ? standing(this.daily).filter(({ at = 0 }) => at < (result.at ?? 0)) : []);
  }

  get underWay() {
    return this.game.hasBegun && this.game.outcome === "unfinished";
  }

  get seconds() {
    return this.state.seconds + (this.underWay && this.#since !== undefined ? (performance.now() - this.#since) / 1000 : 0);
  }

  /** @param {State} state */
  #replay({ board, order = firstOrder(), moves }) {
    return Game.after(this.#givenBoard ?? board ?? order.size, moves);
  }

  #countFromNow() {
    if (this.#since !== undefined) this.#since = performance.now();
  }

  /** @returns {boolean} Whether another tab had changed the game. */
  sync() {
    const changed = this.#readGame();
    const noted = store.load(`clock/${this.#name}`);
    if (this.underWay && noted > this.seconds) {
      this.state.seconds = noted;
      this.#countFromNow();
    }
    return changed;
  }

  /** Keeps the time since the last move for other tabs, in an item of its own, which cannot undo their moves. */
  noteTime() {
    if (this.underWay && this.#since !== undefined && store.loadText(this.#name) === this.#text) store.put(`clock/${this.#name}`, String(this.seconds));
  }

  #readGame() {
    const text = store.loadText(this.#name);
    this.#awaited = [];
    if (text === null || text === this.#text) return false;
    try {
      const state = JSON.parse(text);
      if (state.order) this.#awaited = [state.board ?? state.order.size, sampleOf(state.order.size)].filter((plan) => !hasMap(plan));
      if (this.isBehind) return true;
      this.game = this.#replay(state);
      this.state = state;
    } catch {
      warn("The saved game on this board is damaged, so it starts again.");
    }
    this.#text = text;
    this.#countFromNow();
    return true;
  }

  /**
   * @param {() => boolean | void} edit It finds the game as the store has it. If it returns false, nothing is saved.
   * @param {boolean} [replaces] Whether it keeps nothing of that game.
   */
  #change(edit, replaces = false) {
    this.sync();
    this.state.seconds = this.seconds;
    this.#countFromNow();
    if ((this.isBehind && !replaces) || edit() === false) return false;
    this.#awaited = [];
    if (!this.state.result) this.#settle();
    store.remove(`clock/${this.#name}`);
    store.save(this.#name, { ...this.state, savedAt: Date.now() });
    this.#text = store.loadText(this.#name);
    return true;
  }

  #settle() {
    const result = resultOf(this.game, this.state);
    if (!result) return;
    const earlier = this.daily ? standing(this.daily) : [];
    // A clock that was set back must not put this result before the first.
    this.state.result = { ...after(result, earlier), at: Math.max(Date.now(), ...earlier.map(({ at = 0 }) => at)) };
    if (this.daily) record(this.daily, this.state.result);
    else if (isClean(result)) recordTime(this.kind, result.seconds);
  }

  /** @param {State} state */
  #begin(state) {
    this.game = this.#replay((this.state = state));
  }

  /**
   * @param {boolean} watched The clock runs only while the game can be seen.
   * @returns {boolean} Whether another tab had changed the game.
   */
  watch(watched) {
    const changed = this.sync();
    if (!watched && this.underWay && this.#since !== undefined) this.#change(() => {});
    this.#since = watched ? (this.#since ?? performance.now()) : undefined;
    return changed;
  }

  /**
   * @param {import("../game/game.js").Action} action
   * @param {number} index
   * @returns {boolean} Whether anything changed.
   */
  play(action, index) {
    return this.#change(() => {
      const { moves, seconds } = this.state;
      return this.game.play(action, index) && moves.push([action, index, Math.max(Math.round(1000 * seconds), moves.at(-1)?.[2] ?? 0)]) > 0;
    });
  }

  /**
   * @param {import("../game/api.js").Board} board
   * @param {number} click
   */
  deal(board, click) {
    this.#change(() => this.#begin({ order: this.order, board, moves: [["open", click, 0]], seconds: 0 }));
  }

  /** Help counts for this try, unless it is over, and for all later ones. */
  markHelped() {
    // Two windows that show the odds would otherwise wake each other for ever.
    if (this.state.helpedBefore?.includes(this.state.moves.length)) return;
    this.#change(() => {
      const { moves, helpedBefore = [] } = this.state;
      Object.assign(this.state, { helped: true, helpedBefore: [...new Set([...helpedBefore, moves.length])] });
    });
  }

  restart() {
    this.#change(() => {
      const { moves, restarts = 0 } = this.state;
      this.#begin({ ...this.state, moves: [], seconds: 0, helpedBefore: undefined, result: undefined, restarts: restarts + Math.sign(moves.length) });
    });
  }

  /** @param {Order} order Its map must have come. */
  replace(order) {
    this.#change(() => this.#begin({ order, moves: [], seconds: 0 }), true);
  }
}
