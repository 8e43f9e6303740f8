// The rules of Minesweeper. Cells are numbered row by row.

import { codeOfMap, mapOf } from "./map.js";

/**
 * @typedef {"open" | "flag" | "chord"} Action
 * @typedef {[action: Action, index: number, ms?: number]} Move `ms` is the game's clock.
 * @typedef {"gap" | "covered" | "start" | "flag" | "open" | "no-number" | "mine" | "exploded" | "wrong-flag"} Face
 */

export class Game {
  /** @type {Set<number>} */
  opened = new Set();
  /** @type {Set<number>} */
  flags = new Set();
  /** @type {Set<number>} */
  exploded = new Set();
  /** Whether the player has made a move. */
  hasBegun = false;
  /** A letter for each place, as in a board's rows. */
  #places = "";
  #numbers = new Uint8Array();

  /** @param {import("./api.js").Size & Partial<import("./api.js").Board>} board Without rows, it is not dealt yet. Its map must have come. */
  constructor(board) {
    this.board = board;
    this.map = mapOf(board);
    this.area = board.width * board.height;
    this.#countMines();
    this.gapCount = this.area - (this.map.polygons?.size ?? this.area);
    this.safeCount = this.area - this.gapCount - board.mineCount;
    this.zones = board.zones ?? [];
    if (board.rows) this.#open([...this.#places.matchAll(/[o=]/g)].map(({ index }) => index));
  }

  /** Whether given cells or zones take the place of a start. */
  get opensItself() {
    return this.start === undefined && this.board.rows !== undefined && (this.zones.length > 0 || /[o=]/.test(this.#places));
  }

  /** Whether the player has anything to reason from. Until then, no flag can be set. */
  get showsClues() {
    return this.opened.size > 0 || this.opensItself;
  }

  /** @param {number} index */
  #isHidden(index) {
    return this.#places[index] === "~" || this.#places[index] === "=";
  }

  /** @param {import("./api.js").Zone} zone */
  flagsIn({ cells }) {
    return cells.filter((cell) => this.faceOf(this.indexOf(cell)) === "flag").length;
  }

  #countMines() {
    this.#places = (this.board.rows ?? this.board.template ?? []).join("");
    this.#numbers = new Uint8Array(this.area);
    for (let mine = this.#places.indexOf("*"); mine >= 0; mine = this.#places.indexOf("*", mine + 1)) {
      for (const index of this.map.neighbours(mine)) this.#numbers[index]++;
    }
  }

  /**
   * @param {Game["board"]} board
   * @param {Move[]} moves
   */
  static after(board, moves) {
    const game = new Game(board);
    for (const [action, index] of moves) game.play(action, index);
    return game;
  }

  /** @param {import("./api.js").Cell} cell */
  indexOf(cell) {
    return this.map.indexOf(cell);
  }

  /** @param {number} index */
  cellAt(index) {
    return this.map.cellAt(index);
  }

  /** @param {number} index */
  isGap(index) {
    return this.map.polygons?.has(index) === false;
  }

  /** @param {number} index */
  numberAt(index) {
    return this.#numbers[index];
  }

  get outcome() {
    if (this.exploded.size > 0) return "lost";
    return this.opened.size > 0 && this.opened.size === this.safeCount ? "won" : "unfinished";
  }

  get minesCounter() {
    return this.outcome === "won" ? 0 : this.board.mineCount - this.flags.size;
  }

  get start() {
    return this.board.start && this.indexOf(this.board.start);
  }

  /** Whether the marked start has yet to be opened. No other move counts until it is. */
  get awaitsStart() {
    return this.start !== undefined && this.opened.size === 0 && !this.#canSlide;
  }

  /** If every cell is like every other, the start can be brought under any first click. */
  get #canSlide() {
    return Boolean(this.board.wrap) && this.gapCount === 0 && this.zones.length === 0;
  }

  /** @param {number} click */
  #startAt(click) {
    const move = this.start === undefined ? undefined : this.map.slide(this.start, click);
    if (!move) return;
    const { width, height } = this.board;
    const places = Array(this.area);
    [...this.#places].forEach((letter, index) => (places[move(index)] = letter));
    const rows = Array.from({ length: height }, (_, y) => places.slice(y * width, (y + 1) * width).join(""));
    this.board = { ...this.board, rows, start: this.cellAt(click), code: undefined };
    this.#countMines();
  }

  /**
   * @param {Action} action
   * @param {number} index
   * @returns {boolean} Whether anything changed.
   */
  play(action, index) {
    const changed = this.#apply(action, index);
    this.hasBegun ||= changed;
    return changed;
  }

  /** @type {(action: Action, index: number) => boolean} */
  #apply(action, index) {
    if (this.outcome !== "unfinished" || (this.awaitsStart && index !== this.start) || this.isGap(index)) return false;
    if (action === "open" && this.opened.size === 0 && this.#canSlide) this.#startAt(index);
    if (action === "open") return this.#open([index]);
    if (action === "chord") {
      const around = this.map.neighbours(index);
      const flagged = around.filter((other) => this.flags.has(other)).length;
      return this.faceOf(index) === "open" && flagged === this.numberAt(index) && this.#open(around);
    }
    if (!this.showsClues || this.opened.has(index)) return false;
    if (!this.flags.delete(index)) this.flags.add(index);
    return true;
  }

  /** @param {number[]} pending */
  #open(pending) {
    let changed = false;
    for (const index of pending) {
      if (this.opened.has(index) || this.flags.has(index)) continue;
      changed = true;
      if (this.#places[index] === "*") {
        this.exploded.add(index);
      } else {
        this.opened.add(index);
        if (this.numberAt(index) === 0 && !this.#isHidden(index)) pending.push(...this.map.neighbours(index));
      }
    }
    return changed;
  }

  /**
   * @param {number} index
   * @returns {Face}
   */
  faceOf(index) {
    if (this.isGap(index)) return "gap";
    if (this.opened.has(index)) return this.#isHidden(index) ? "no-number" : "open";
    if (this.exploded.has(index)) return "exploded";
    if (this.awaitsStart && index === this.start) return "start";
    const flagged = this.flags.has(index);
    if (this.outcome === "lost" && flagged !== (this.#places[index] === "*")) return flagged ? "wrong-flag" : "mine";
    return flagged || this.outcome === "won" ? "flag" : "covered";
  }

  /** @returns {import("./api.js").Position} What the player sees, and no more. */
  position() {
    const { width, height, mineCount, grid, wrap, zones } = this.board;
    const covered = (/** @type {number} */ index) => (this.isGap(index) ? "_" : this.flags.has(index) ? "F" : "?");
    const shown = (/** @type {number} */ index) => (this.#isHidden(index) ? "~" : this.numberAt(index).toString(16));
    const letter = (/** @type {number} */ index) => (this.opened.has(index) ? shown(index) : covered(index));
    const row = (/** @type {number} */ y) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join("");
    return { rows: Array.from({ length: height }, (_, y) => row(y)), mineCount, grid, map: codeOfMap(this.board), wrap, zones };
  }
}

/**
 * @param {import("./api.js").Cell} cell
 * @returns {string} Such as B1.
 */
export function cellName({ x, y }) {
  return `${columnName(x)}${y + 1}`;
}

/** @param {number} x */
export function columnName(x) {
  const letter = (/** @type {number} */ n) => String.fromCharCode(65 + n);
  return `${x < 26 ? "" : letter(Math.floor(x / 26) - 1)}${letter(x % 26)}`;
}
