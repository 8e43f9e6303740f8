// One game, which the store owns. A tab changes only what it has just read there, and looking writes
// nothing, so no tab can undo another's play.

import { Game } from "./game.js";
import { warn } from "./page.js";
import { record, resultOf } from "./results.js";
import * as store from "./store.js";

/**
 * @typedef {{size: import("./api.js").Size, grade?: string}} Order
 * @typedef {object} State
 * @property {[import("./game.js").Action, number][]} moves Those of this try.
 * @property {number} seconds
 * @property {boolean} [helped]
 * @property {number} [restarts]
 * @property {import("./results.js").Result} [result] Fixed when this try ends.
 * @property {Order} [order] In a game of the player's own.
 * @property {import("./api.js").Board} [board] There too, once the first click has dealt it.
 */

/** @type {Order} */
const FIRST_ORDER = { size: { width: 9, height: 9, mineCount: 10 } };

/** @type {(daily: string, board: import("./api.js").Board) => string} With the code, since a server's dailies can change. */
export const dailyName = (daily, board) => `game/daily/${daily}/${board.code}`;

/** @type {(board: import("./api.js").Board) => string} */
export const sharedName = (board) => `game/shared/${board.code}`;

/** @type {(mode: string) => string} */
export const ownName = (mode) => `game/${mode}`;

export class SavedGame {
  /** @type {State} */
  state = { moves: [], seconds: 0 };
  #name;
  #givenBoard;
  /** @type {string | null} The state as it was last read or written. */
  #text = null;
  /** @type {number | undefined} While the game is watched: when `state.seconds` was right. */
  #since;

  /**
   * @param {string} name
   * @param {import("./api.js").Board} [board] Without it, the game is the player's own.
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
    return this.state.order ?? FIRST_ORDER;
  }

  get underWay() {
    return this.game.opened.size > 0 && this.game.outcome === "unfinished";
  }

  get seconds() {
    return this.state.seconds + (this.underWay && this.#since !== undefined ? (performance.now() - this.#since) / 1000 : 0);
  }

  /** @param {State} state */
  #replay({ board, order = FIRST_ORDER, moves }) {
    return Game.after(this.#givenBoard ?? board ?? order.size, moves);
  }

  #countFromNow() {
    if (this.#since !== undefined) this.#since = performance.now();
  }

  /** @returns {boolean} Whether another tab had changed the game. */
  sync() {
    const text = store.loadText(this.#name);
    if (text === null || text === this.#text) return false;
    this.#text = text;
    try {
      const state = JSON.parse(text);
      this.game = this.#replay(state);
      this.state = state;
    } catch {
      warn("The saved game on this board is damaged, so it starts again.");
    }
    this.#countFromNow();
    return true;
  }

  /** @param {() => boolean | void} edit It finds the game as the store has it. If it returns false, nothing is saved. */
  #change(edit) {
    this.sync();
    this.state.seconds = this.seconds;
    this.#countFromNow();
    if (edit() === false) return false;
    if (!this.state.result) {
      this.state.result = resultOf(this.game, this.state);
      if (this.state.result && this.daily) record(this.daily, this.state.result);
    }
    store.save(this.#name, { ...this.state, savedAt: Date.now() });
    this.#text = store.loadText(this.#name);
    return true;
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
   * @param {import("./game.js").Action} action
   * @param {number} index
   * @returns {boolean} Whether anything changed.
   */
  play(action, index) {
    return this.#change(() => this.game.play(action, index) && this.state.moves.push([action, index]) > 0);
  }

  /**
   * @param {import("./api.js").Board} board
   * @param {number} click
   */
  deal(board, click) {
    this.#change(() => this.#begin({ order: this.order, board, moves: [["open", click]], seconds: 0 }));
  }

  /** Help counts for this try, unless it is over, and for all later ones. */
  markHelped() {
    if (!this.state.helped) this.#change(() => (this.state.helped = true));
  }

  restart() {
    this.#change(() => {
      const { moves, restarts = 0 } = this.state;
      this.#begin({ ...this.state, moves: [], seconds: 0, result: undefined, restarts: restarts + Math.sign(moves.length) });
    });
  }

  /** @param {Order} order */
  replace(order) {
    this.#change(() => this.#begin({ order, moves: [], seconds: 0 }));
  }
}
