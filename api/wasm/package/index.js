// Minesweeper boards that never force a guess. Requests and replies are those of the service, in JSON.

import { Engine, toJson } from "./engine.js";
import { checkedCell, invalidArgument } from "./error.js";
import { Game } from "./game.js";
import { arePlain, boardLike } from "./next_board.js";

export { NoguessError } from "./error.js";
export { GAP, HIDDEN } from "./game.js";

/**
 * @typedef {import("./messages.js").Board} Board
 * @typedef {import("./messages.js").BoardInput} BoardInput
 * @typedef {import("./messages.js").Cell} Cell
 * @typedef {import("./messages.js").DealClassicBoardResponse} DealClassicBoardResponse
 * @typedef {import("./messages.js").DeduceRequest} DeduceRequest
 * @typedef {import("./messages.js").DeduceResponse} DeduceResponse
 * @typedef {import("./messages.js").Difficulty} Difficulty
 * @typedef {import("./messages.js").Drill} Drill
 * @typedef {import("./messages.js").GenerateBoardRequest} GenerateBoardRequest
 * @typedef {import("./messages.js").GenerateBoardResponse} GenerateBoardResponse
 * @typedef {import("./messages.js").GenerateDrillRequest} GenerateDrillRequest
 * @typedef {import("./messages.js").GenerateDrillResponse} GenerateDrillResponse
 * @typedef {import("./messages.js").GetHintRequest} GetHintRequest
 * @typedef {import("./messages.js").GetOddsRequest} GetOddsRequest
 * @typedef {import("./messages.js").Hint} Hint
 * @typedef {import("./messages.js").Map} BoardMap
 * @typedef {import("./messages.js").MendBoardRequest} MendBoardRequest
 * @typedef {import("./messages.js").MendBoardResponse} MendBoardResponse
 * @typedef {import("./messages.js").Move} Move
 * @typedef {import("./messages.js").Odds} Odds
 * @typedef {import("./messages.js").Position} Position
 * @typedef {import("./messages.js").ReplayGameResponse} ReplayGameResponse
 * @typedef {import("./messages.js").SolveBoardRequest} SolveBoardRequest
 * @typedef {import("./messages.js").SolveBoardResponse} SolveBoardResponse
 * @typedef {import("./messages.js").Step} Step
 * @typedef {import("./messages.js").VerifyBoardRequest} VerifyBoardRequest
 * @typedef {import("./messages.js").VerifyBoardResponse} VerifyBoardResponse
 * @typedef {Omit<import("./messages.js").DealClassicBoardRequest, "date" | "timeZone">} DealClassicBoardRequest
 * @typedef {{board: BoardInput, moves: import("./messages.js").MoveInput[], earlyFlags?: boolean, seconds?: number}} ReplayGameRequest
 * @typedef {import("./messages.js").Zone} Zone
 * @typedef {import("./game.js").Face} Face
 * @typedef {import("./game.js").GameOptions} GameOptions
 */

/**
 * @typedef {object} Options
 * @property {number} [timeoutMs] After this long the call throws, and never gives a lesser answer. Default: 10,000.
 */

export { Game };

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** @param {Options} options */
function checkedTimeout({ timeoutMs } = {}) {
  if (timeoutMs !== undefined && !(timeoutMs > 0)) throw invalidArgument("timeoutMs", "it must be more than 0");
  return Math.min(Math.ceil(timeoutMs ?? 0), LONGEST_TIMEOUT_MS);
}

/** Each call returns when it is done, so put long ones in a worker. An error is a NoguessError. */
export class Noguess {
  #engine;
  /** The last order but for its seed and index, and a board of it. @type {{order: string, board: Board} | undefined} */
  #last;

  /**
   * Use `load`.
   * @param {object} engine
   */
  constructor(engine) {
    // Its type needs those of a browser, so it stays out of the package's own.
    this.#engine = /** @type {Engine} */ (engine);
  }

  /**
   * A proven guess-free board. For a free first click, pass the clicked cell as `start`.
   * @overload
   * @param {GenerateBoardRequest & {given?: undefined, paper?: false}} request
   * @param {Options} [options]
   * @returns {GenerateBoardResponse & {board: {start: Cell}}}
   */
  /**
   * With given cells, a board has no start.
   * @overload
   * @param {GenerateBoardRequest} request
   * @param {Options} [options]
   * @returns {GenerateBoardResponse}
   */
  /**
   * @param {GenerateBoardRequest} request
   * @param {Options} [options]
   * @returns {GenerateBoardResponse}
   */
  generate(request, options) {
    if (!arePlain(request?.seed, request?.index)) return this.#call("noguess_generate", request, options);
    const { seed = "", index = -1, ...rest } = request;
    const order = toJson(rest);
    const last = this.#last;
    if (order !== last?.order || last.board.code.startsWith("ng3") || last.board.map) {
      const reply = this.#call("noguess_generate", request, options);
      this.#last = { order, board: JSON.parse(toJson(reply.board)) };
      return reply;
    }
    const timeoutMs = checkedTimeout(options);
    const board = this.#engine.run((instance) => {
      const words = instance.withText(`${seed}\n${order}`, (text) => instance.reply((reply) => instance.c.next_board(text, index, timeoutMs, instance.numbers.byteOffset, reply)));
      return words && boardLike(last.board, words, instance.numbers);
    });
    return board ? { board, seed } : this.#call("noguess_generate", request, options);
  }

  /**
   * An unfiltered board around the player's first click.
   * @param {DealClassicBoardRequest} request
   * @param {Options} [options]
   * @returns {DealClassicBoardResponse & {board: {start: Cell}}}
   */
  dealClassic(request, options) {
    return this.#call("noguess_deal_classic", request, options);
  }

  /**
   * The nearest guess-free board, with the cells that differ.
   * @param {MendBoardRequest} request
   * @param {Options} [options]
   * @returns {MendBoardResponse}
   */
  mend(request, options) {
    return this.#call("noguess_mend", request, options);
  }

  /**
   * A position in which a level or a pattern is the easiest way on, with its whole answer.
   * @param {GenerateDrillRequest} request
   * @param {Options} [options]
   * @returns {GenerateDrillResponse}
   */
  drill(request, options) {
    return this.#call("noguess_drill", request, options);
  }

  /**
   * Whether a board is guess-free from its start, and if not, where logic stops.
   * @param {VerifyBoardRequest} request
   * @param {Options} [options]
   * @returns {VerifyBoardResponse}
   */
  verify(request, options) {
    return this.#call("noguess_verify", request, options);
  }

  /**
   * A proof from the start to the win, the easiest step first.
   * @param {SolveBoardRequest} request
   * @param {Options} [options]
   * @returns {SolveBoardResponse}
   */
  solve(request, options) {
    return this.#call("noguess_solve", request, options);
  }

  /**
   * The easiest way to a safe cell.
   * @param {GetHintRequest} request
   * @param {Options} [options]
   * @returns {Hint}
   */
  hint(request, options) {
    return this.#call("noguess_hint", request, options);
  }

  /**
   * Each cell's exact chance of a mine.
   * @param {GetOddsRequest} request
   * @param {Options} [options]
   * @returns {Odds}
   */
  odds(request, options) {
    return this.#call("noguess_odds", request, options);
  }

  /**
   * Every cell of a position that is decided.
   * @param {DeduceRequest} request
   * @param {Options} [options]
   * @returns {DeduceResponse}
   */
  deduce(request, options) {
    return this.#call("noguess_deduce", request, options);
  }

  /**
   * Plays a list of moves, and finds those that were guesses. With times, it also lists the stalls.
   * @param {ReplayGameRequest} request
   * @param {Options} [options]
   * @returns {ReplayGameResponse}
   */
  replay(request, options) {
    return this.#call("noguess_replay", request, options);
  }

  /**
   * A code says nothing of the board's kind or level: verify it.
   * @param {string} code
   * @returns {Board}
   */
  readShareCode(code) {
    // C would take a NUL for the end.
    if (typeof code !== "string" || code.includes("\0")) throw invalidArgument("code", "it is not plain text");
    return JSON.parse(this.#ask("noguess_read_share_code", code));
  }

  /** @param {BoardInput} board */
  writeShareCode(board) {
    return this.#ask("noguess_write_share_code", toJson(board));
  }

  /**
   * The same puzzle, moved so that its start lies on `cell`. The board must wrap, and have no gaps.
   * @param {BoardInput} board
   * @param {Cell} cell
   * @returns {Board}
   */
  startAt(board, cell) {
    const { x, y } = checkedCell(cell);
    return JSON.parse(this.#ask("noguess_start_at", toJson(board), x, y));
  }

  /**
   * With only the given cells open. If the board has a start, it is guess-free only if that is opened first.
   * @param {BoardInput} board
   * @param {GameOptions} [options]
   */
  newGame(board, options) {
    return new Game(this.#engine, board, options);
  }

  /** The size of the module's memory. */
  get memoryBytes() {
    return this.#engine.memoryBytes;
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {Options} [options]
   */
  #call(name, request, options) {
    const timeoutMs = checkedTimeout(options);
    return JSON.parse(this.#ask(name, toJson(request), timeoutMs));
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {number[]} more The arguments between the text and the reply.
   */
  #ask(name, text, ...more) {
    return this.#engine.run((instance) => instance.withText(text, (address) => instance.reply((reply) => instance.c[name](address, ...more, reply))));
  }
}

/** Compiles the module, once, from the package's own bytes. */
export async function load() {
  return new Noguess(await Engine.load());
}
