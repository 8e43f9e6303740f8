// The line over the board: what it is, and what it promises.

import * as api from "../game/api.js";
import { inWords } from "../game/dates.js";
import { describe } from "../game/difficulty.js";
import { element, gridOption, may } from "../page.js";

/** @typedef {import("./table.js").Seat} Seat */

const UNKNOWN = "not checked, may need a guess";

/** @type {WeakMap<Seat, string>} What the server has said of a board that came without a score. */
const verdicts = new WeakMap();
let checking = new AbortController();

/** @param {import("../game/api.js").Size} size Such as "12×12 wrapping hexagons". */
const sizeInWords = ({ width, height, grid, wrap }) => [`${width}×${height}`, wrap && "wrapping", (wrap || grid) && gridOption(grid)?.text.toLowerCase()].filter(Boolean).join(" ");

/** @param {Seat} seat */
export function titleOf({ place, saved }) {
  if (place.mode === "daily") return `${inWords(place.date ?? "")}, ${place.density}${saved.board?.title ? `: ${saved.board.title}` : ""}`;
  return `${{ shared: "shared board", free: "practice", classic: "classic" }[place.mode]}, ${sizeInWords(saved.game.board)}`;
}

/** @param {Seat} seat */
function promiseOf({ place, saved: { board, order, game } }) {
  if (place.mode === "classic") return "may need a guess";
  if (!board) return order.grade ? `${order.grade} logic, no guessing` : "no guessing";
  if (!board.start && !game.opensItself) return "no safe start, needs a guess";
  return place.mode === "shared" ? UNKNOWN : describe(board);
}

/** @param {Seat} seat */
export function showCaption(seat) {
  const { place, saved } = seat;
  const name = saved.board?.title ?? (place.mode === "shared" ? "Shared board" : "");
  element("board-name").textContent = [name, sizeInWords(saved.game.board)].filter(Boolean).join(" · ");
  element("promise").textContent = verdicts.get(seat) ?? promiseOf(seat);
  document.title = `noguess: ${titleOf(seat)}`;
}

export const stopChecking = () => checking.abort();

/** @param {Seat} seat Asks the server about its board, while the game goes on. */
export async function check(seat) {
  const { signal } = (checking = new AbortController());
  const { board, game } = seat.saved;
  const given = seat.place.mode === "daily" || seat.place.mode === "shared";
  if (!given || !board || !(board.start || game.opensItself) || board.difficulty || verdicts.has(seat) || !may("solve")) return;
  // Without an answer, the caption goes on saying only what is known.
  const verdict = await api.verifyBoard(board, signal).catch(() => undefined);
  if (!verdict || signal.aborted) return;
  verdicts.set(seat, verdict.guessFree ? describe(verdict) : "needs a guess");
  showCaption(seat);
}
