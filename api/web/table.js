// The game on the table: its moves, its clock and its result.

import { addressOf } from "./address.js";
import * as api from "./api.js";
import { listen } from "./board_input.js";
import { check, showCaption, stopChecking, titleOf } from "./caption.js";
import { GRADES } from "./difficulty.js";
import { cellName } from "./game.js";
import { follow } from "./help.js";
import { control, copy, element, isPressed, setPressed } from "./page.js";
import { clock, shareLine, standing, summary } from "./results.js";
import { isWalking, show, view } from "./stage.js";
import * as store from "./store.js";
import * as work from "./work.js";

/** @typedef {{place: import("./address.js").Place, saved: import("./saved_game.js").SavedGame, onChange: () => void}} Seat */

/** @type {Seat | undefined} Nothing while another board is on its way. */
let seat;

/** @param {Seat} next */
export function sit(next) {
  leave();
  seat = next;
  element("table").hidden = element("table").inert = false;
  next.saved.watch(!document.hidden);
  redraw();
  check(next);
}

/** Stops the clock, and takes the board out of play. */
export function leave() {
  seat?.saved.watch(false);
  seat = undefined;
  stopChecking();
  element("table").inert = true;
}

/** @param {Seat} seat */
function status({ place, saved: { game, board, state } }) {
  if (state.result?.won) return `Cleared in ${summary(state.result)}!`;
  if (game.outcome === "lost") return "That was a mine.";
  if (game.awaitsStart) return `Begin at the green ring on ${cellName(game.cellAt(game.start ?? 0))}.`;
  if (board) return game.opened.size === 0 ? "This board has no safe start, so the first click is a guess." : "";
  return place.mode === "classic" ? "Click anywhere. It is safe, but later you may have to guess." : "Click anywhere. You will never have to guess.";
}

/** @type {(seat: Seat) => import("./results.js").Result[]} The results that count. */
const resultsOf = ({ saved }) => (saved.daily ? standing(saved.daily) : saved.state.result ? [saved.state.result] : []);

/** @param {Seat} seat */
function showStanding(seat) {
  const [first] = resultsOf(seat);
  const stands = first && JSON.stringify(first) !== JSON.stringify(seat.saved.state.result);
  element("standing").textContent = stands ? `Your first result stands: ${first.won ? "won in" : "lost with"} ${summary(first)}.` : "";
  element("share").hidden = !first;
}

function showTime() {
  const time = seat ? clock(seat.saved.seconds) : "";
  if (time && element("timer").textContent !== time) element("timer").textContent = time;
}

export function redraw() {
  if (!seat) return;
  const { saved } = seat;
  work.drop();
  view.grid.ariaBusy = "false";
  control("link").disabled = !saved.board;
  control("restart").disabled = saved.state.moves.length === 0;
  showCaption(seat);
  showStanding(seat);
  showTime();
  show({ game: saved.game, text: status(seat), marks: follow(saved, redraw) });
  seat.onChange();
}

/**
 * @param {number} index
 * @param {import("./board_input.js").Press} kind
 */
function press(index, kind) {
  if (!seat || isWalking() || view.grid.ariaBusy === "true") return;
  const { saved } = seat;
  // The player aimed at a board that another tab has since changed.
  if (saved.sync()) return redraw();
  if (!saved.board) return kind === "flag" ? undefined : deal(seat, index);
  const flagging = kind === "flag" || (kind === "tap" && isPressed("flag-mode") && saved.game.opened.size > 0);
  if (saved.play(saved.game.opened.has(index) ? "chord" : flagging ? "flag" : "open", index)) redraw();
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
function deal({ place, saved }, index) {
  const { size, grade = "" } = saved.order;
  const cell = saved.game.cellAt(index);
  view.grid.ariaBusy = "true";
  work.run({
    sign: "Making your board…",
    request: (signal) => (place.mode === "classic" ? api.dealClassic(size, cell, signal) : api.generateBoard(size, GRADES[grade], cell, signal)),
    use: (board) => {
      if (!saved.sync()) saved.deal(board, index);
      redraw();
    },
    retry: () => press(index, "key"),
    failed: redraw,
  });
}

function restart() {
  if (!seat) return;
  const { saved } = seat;
  const afterWin = saved.daily ? "Play it again for practice? Your result stands." : "Clear this win and play the board again?";
  if (saved.game.outcome !== "lost" && !confirm(saved.underWay ? "Give up this try and start again?" : afterWin)) return;
  saved.restart();
  redraw();
}

/** @type {(seat: Seat) => string} */
const linkTo = ({ place, saved }) => addressOf(saved.daily ? place : { mode: "shared", code: saved.board?.code });

/** Takes up what other tabs have done, and runs the clock only while this one can be seen. */
function attend(seen = !document.hidden) {
  if (seat?.saved.watch(seen)) redraw();
}

const showFlagMode = () => setPressed(element("flag-mode"), store.preferences().flagMode ?? false);

listen(view, press);
showFlagMode();
element("share").onclick = () => seat && copy([`noguess ${titleOf(seat)}`, ...resultsOf(seat).map(shareLine), linkTo(seat)].join("\n"));
element("link").onclick = () => seat && copy(linkTo(seat));
element("restart").onclick = restart;
element("flag-mode").onclick = () => {
  store.prefer({ flagMode: !isPressed("flag-mode") });
  showFlagMode();
};
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, () => attend(), true);
addEventListener("pagehide", () => attend(false));
setInterval(showTime, 200);
