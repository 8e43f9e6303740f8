// The rules of Minesweeper. Cells are numbered row by row.

/**
 * @typedef {"open" | "flag" | "chord"} Action
 * @typedef {"covered" | "start" | "flag" | "open" | "mine" | "exploded" | "wrong-flag"} Face
 */

export class Game {
  #numbers;

  /** @param {import("./api.js").Size & Partial<import("./api.js").Board>} board Without rows, it is not dealt yet. */
  constructor(board) {
    this.board = board;
    this.area = board.width * board.height;
    this.mines = (board.rows ?? []).join("");
    this.start = board.start && this.indexOf(board.start);
    /** @type {Set<number>} */
    this.opened = new Set();
    /** @type {Set<number>} */
    this.flags = new Set();
    /** @type {Set<number>} */
    this.exploded = new Set();
    this.#numbers = new Uint8Array(this.area);
    for (let mine = this.mines.indexOf("*"); mine >= 0; mine = this.mines.indexOf("*", mine + 1)) {
      for (const index of this.neighbours(mine)) this.#numbers[index]++;
    }
  }

  /**
   * @param {Game["board"]} board
   * @param {[Action, number][]} moves
   */
  static after(board, moves) {
    const game = new Game(board);
    for (const [action, index] of moves) game.play(action, index);
    return game;
  }

  /** @param {import("./api.js").Cell} cell */
  indexOf({ x, y }) {
    return y * this.board.width + x;
  }

  /** @param {number} index */
  cellAt(index) {
    return { x: index % this.board.width, y: Math.floor(index / this.board.width) };
  }

  /** @param {number} index */
  neighbours(index) {
    const { x, y } = this.cellAt(index);
    const around = [];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, this.board.height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, this.board.width - 1); column++) {
        if (row !== y || column !== x) around.push(this.indexOf({ x: column, y: row }));
      }
    }
    return around;
  }

  /** @param {number} index */
  numberAt(index) {
    return this.#numbers[index];
  }

  get outcome() {
    if (this.exploded.size > 0) return "lost";
    return this.opened.size > 0 && this.opened.size + this.board.mineCount === this.area ? "won" : "unfinished";
  }

  get minesCounter() {
    return this.outcome === "won" ? 0 : this.board.mineCount - this.flags.size;
  }

  /** Whether the marked start has yet to be opened. No other move counts until it is. */
  get awaitsStart() {
    return this.start !== undefined && this.opened.size === 0;
  }

  /**
   * @param {Action} action
   * @param {number} index
   * @returns {boolean} Whether anything changed.
   */
  play(action, index) {
    if (this.outcome !== "unfinished" || (this.awaitsStart && index !== this.start)) return false;
    if (action === "open") return this.#open([index]);
    if (action === "chord") {
      const around = this.neighbours(index);
      const flagged = around.filter((other) => this.flags.has(other)).length;
      return this.opened.has(index) && flagged === this.numberAt(index) && this.#open(around);
    }
    if (this.opened.size === 0 || this.opened.has(index)) return false;
    if (!this.flags.delete(index)) this.flags.add(index);
    return true;
  }

  /** @param {number[]} pending */
  #open(pending) {
    let changed = false;
    for (const index of pending) {
      if (this.opened.has(index) || this.flags.has(index)) continue;
      changed = true;
      if (this.mines[index] === "*") {
        this.exploded.add(index);
      } else {
        this.opened.add(index);
        if (this.numberAt(index) === 0) pending.push(...this.neighbours(index));
      }
    }
    return changed;
  }

  /**
   * @param {number} index
   * @returns {Face}
   */
  faceOf(index) {
    if (this.opened.has(index)) return "open";
    if (this.exploded.has(index)) return "exploded";
    if (this.awaitsStart && index === this.start) return "start";
    const flagged = this.flags.has(index);
    if (this.outcome === "lost" && flagged !== (this.mines[index] === "*")) return flagged ? "wrong-flag" : "mine";
    return flagged || this.outcome === "won" ? "flag" : "covered";
  }

  /** @returns {import("./api.js").Position} What the player sees, and no more. */
  position() {
    const { width, height, mineCount } = this.board;
    const letter = (/** @type {number} */ index) => (this.opened.has(index) ? this.numberAt(index) : this.flags.has(index) ? "F" : "?");
    const row = (/** @type {number} */ y) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join("");
    return { rows: Array.from({ length: height }, (_, y) => row(y)), mineCount };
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
