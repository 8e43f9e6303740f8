import { toJson } from "./engine.js";
import { checkedCell, invalidArgument } from "./error.js";

/**
 * @import { BoardInput, Cell, Move, Position } from "./messages.js"
 */

/**
 * How a cell is drawn; a number from 0 is an open one. "mine", "exploded" and "wrong-flag" show after a loss.
 * @typedef {number | "covered" | "flag" | "mine" | "exploded" | "wrong-flag"} Face
 */

/** The face of a place that has no cell. It is a number, as a further word would break programs that list the words. */
export const GAP = -1;
/** The face of an open cell whose number is hidden. */
export const HIDDEN = -2;

/**
 * To the right and down from the board's top left corner. A cell has an area of about 1.
 * @typedef {{x: number, y: number}} Point
 */

/** @type {Face[]} */
const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, "covered", "flag", "mine", "exploded", "wrong-flag", GAP];
FACES.push(9, 10, 11, 12, 13, 14);
FACES[32] = HIDDEN;
const ACTIONS = /** @type {const} */ (["ACTION_UNSPECIFIED", "ACTION_OPEN", "ACTION_FLAG", "ACTION_CHORD"]);
const OUTCOMES = /** @type {const} */ (["OUTCOME_UNFINISHED", "OUTCOME_WON", "OUTCOME_LOST"]);
// The module holds so many. Any other is played again when it is next used, so none has to be freed.
const MOST_HELD_GAMES = 32;
const LATEST_MS = 2 ** 31 - 1;

/**
 * @typedef {object} GameOptions
 * @property {boolean} [strict] Refuses a move that would open a cell which is not proven safe, unless no cell is safe.
 * @property {() => number} [clock] Milliseconds, for the times of the moves. Give one that stops while the game is paused.
 */

/** The rules on one board. A move that they do not allow changes nothing; one off the board throws. */
export class Game {
  #engine;
  #board;
  /** @type {Move[]} */
  #moves = [];
  #strict;
  #clock;
  /** By the clock, when the first move was. */
  #began = 0;
  #refusals = 0;

  /**
   * Use `newGame`.
   * @param {object} engine
   * @param {BoardInput} board
   * @param {GameOptions} [options]
   */
  constructor(engine, board, { strict = false, clock = () => performance.now() } = {}) {
    this.#strict = strict;
    this.#clock = clock;
    this.#engine = /** @type {import("./engine.js").Engine} */ (engine);
    this.#board = toJson(board);
    /** @readonly */
    this.width = this.#with(({ c }, game) => c.noguess_game_width(game));
    /** @readonly */
    this.height = this.#with(({ c }, game) => c.noguess_game_height(game));
  }

  /**
   * Opens a covered cell without a flag. A 0 opens its neighbours too, and a mine loses.
   * @param {Cell} cell
   * @returns {boolean} False if a strict game refuses it.
   */
  open(cell) {
    return this.play({ action: "ACTION_OPEN", cell });
  }

  /**
   * Sets or lifts a flag, once some cell is open.
   * @param {Cell} cell
   */
  flag(cell) {
    this.play({ action: "ACTION_FLAG", cell });
  }

  /**
   * Opens round a number that has that many flags.
   * @param {Cell} cell
   * @returns {boolean} False if a strict game refuses it.
   */
  chord(cell) {
    return this.play({ action: "ACTION_CHORD", cell });
  }

  /**
   * A move keeps its own `timeMs`, as when a saved game is restored, and the clock goes on from there.
   * @param {Move} move
   * @returns {boolean} False if a strict game refuses it.
   */
  play({ action, cell, timeMs }) {
    const { x, y } = checkedCell(cell);
    if (ACTIONS.indexOf(action) < 1) throw invalidArgument("action", "it is ACTION_OPEN, ACTION_FLAG or ACTION_CHORD");
    const now = this.#clock();
    const last = this.#moves.at(-1)?.timeMs;
    const earliest = last ?? 0;
    if (timeMs !== undefined && !(timeMs >= earliest && timeMs <= LATEST_MS)) {
      throw invalidArgument("timeMs", `it is the milliseconds since the first move, and now at least ${earliest}`);
    }
    const elapsed = last === undefined ? 0 : Math.min(Math.max(now - this.#began, last), LATEST_MS);
    const move = { action, cell: { x, y }, timeMs: Math.round(timeMs ?? elapsed) };
    const underWay = this.outcome === "OUTCOME_UNFINISHED";
    if (!this.#with((instance, game) => apply(instance, game, move))) {
      this.#refusals++;
      return false;
    }
    if (timeMs !== undefined || last === undefined) this.#began = now - move.timeMs;
    if (underWay) this.#moves.push(move);
    return true;
  }

  /** How many moves a strict game has refused. */
  get refusals() {
    return this.#refusals;
  }

  get outcome() {
    return OUTCOMES[this.#with(({ c }, game) => c.noguess_game_outcome(game)) - 1];
  }

  /** Mines minus flags, which may be negative. A win flags the remaining mines. */
  get minesCounter() {
    return this.#with(({ c }, game) => c.noguess_game_mines_counter(game));
  }

  /**
   * Up to the end of the game, with their times and without refused ones: to save it, or for `replay`.
   * @returns {Move[]}
   */
  moves() {
    return this.#moves.map((move) => ({ ...move, cell: { ...move.cell } }));
  }

  /** @returns {Face[][]} The rows from the top. */
  faces() {
    const { width, height } = this;
    const bytes = this.#with((instance, game) => instance.faces(game));
    return Array.from({ length: height }, (_, y) => Array.from(bytes.subarray(y * width, (y + 1) * width), (face) => FACES[face]));
  }

  /** @returns {Position} What the player sees, for `hint` and `odds`. */
  position() {
    return JSON.parse(this.#with((instance, game) => instance.reply((reply) => instance.c.noguess_game_position(game, reply)))).position;
  }

  /** @type {(cell: Cell) => Cell[]} The cells that it touches, on any grid. */
  neighbours(cell) {
    return this.#cell(cell).neighbours;
  }

  /** @type {(cell: Cell) => Point[]} Its corners, clockwise. */
  outline(cell) {
    return this.#cell(cell).outline;
  }

  /** @type {(cell: Cell) => Point[][]} Its outline, and on a map any holes and further parts. A hole goes anticlockwise. */
  rings(cell) {
    const { outline, rings = [] } = this.#cell(cell);
    return [outline, ...rings.map(({ corners }) => corners)];
  }

  /** @type {(cell: Cell) => Point} Where its number goes. */
  middle(cell) {
    return this.#cell(cell).middle;
  }

  /** @returns {Point} The bottom right corner of all outlines. */
  extent() {
    return JSON.parse(this.#with((instance, game) => instance.reply((reply) => instance.c.noguess_game_extent(game, reply))));
  }

  /** @type {(cell: Cell) => import("./messages.js").MapCell} */
  #cell(cell) {
    const { x, y } = checkedCell(cell);
    return JSON.parse(this.#with((instance, game) => instance.reply((reply) => instance.c.noguess_game_cell(game, x, y, reply))));
  }

  /**
   * @template Result
   * @param {(instance: import("./engine.js").Instance, game: number) => Result} work
   */
  #with(work) {
    return this.#engine.run((instance) => {
      const { games } = instance;
      const game = games.get(this) ?? this.#restore(instance);
      games.delete(this);
      games.set(this, game);
      if (games.size > MOST_HELD_GAMES) {
        const [[oldest, address]] = games;
        games.delete(oldest);
        instance.c.noguess_game_free(address);
      }
      return work(instance, game);
    });
  }

  /** @param {import("./engine.js").Instance} instance */
  #restore(instance) {
    const game = instance.newGame(this.#board, this.#strict);
    for (const move of this.#moves) apply(instance, game, move);
    return game;
  }
}

/** @type {(instance: import("./engine.js").Instance, game: number, move: Move) => boolean} Whether it was allowed. */
function apply(instance, game, { action, cell }) {
  const refusals = instance.c.noguess_game_refusals(game);
  instance.reply((error) => instance.c.noguess_game_play(game, ACTIONS.indexOf(action), cell.x, cell.y, error));
  return instance.c.noguess_game_refusals(game) === refusals;
}
