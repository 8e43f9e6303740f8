// The game on the table: its moves, its clock and its result.

import { addressOf } from "./address.js";
import * as api from "../game/api.js";
import { listen } from "../board/board_input.js";
import { check, showCaption, stopChecking, titleOf } from "./caption.js";
import { cellName } from "../game/game.js";
import { follow } from "./help.js";
import { adviceFor, CLUES, demandsOf } from "../game/orders.js";
import { byTouch, control, copy, element, isPressed, may, say, setPressed } from "../page.js";
import { promptFor } from "./prompts.js";
import { showCard, showWait } from "./result_card.js";
import { clock, shareLine, standing } from "../storage/results.js";
import { knownReview, review } from "../game/review.js";
import { lossScene } from "../game/scenes.js";
import { isWalking, show, view } from "../board/stage.js";
import * as store from "../storage/store.js";
import * as work from "./work.js";

/** @typedef {{place: import("./address.js").Place, saved: import("../storage/saved_game.js").SavedGame, onChange: () => void}} Seat */

/** @type {Seat | undefined} Nothing while another board is on its way. */
let seat;
let reviewing = new AbortController();
let awaitsFocus = false;

/** @param {Seat} next */
export function sit(next) {
  leave();
  seat = next;
  element("table").hidden = element("table").inert = false;
  next.saved.watch(!document.hidden);
  redraw();
  check(next);
  if (awaitsFocus) focusBoard();
}

/** Gives the keys to the board, as soon as there is one. */
export function focusBoard() {
  awaitsFocus = !seat;
  if (seat) view.focus();
}

/** Stops the clock, and takes the board out of play. */
export function leave() {
  seat?.saved.watch(false);
  seat = undefined;
  stopChecking();
  reviewing.abort();
  element("table").inert = true;
}

/** @type {(seat: Seat) => import("../storage/results.js").Result[]} The results that count. */
const resultsOf = ({ saved }) => (saved.daily ? standing(saved.daily) : saved.state.result ? [saved.state.result] : []);

function showTime() {
  const time = seat ? clock(seat.saved.seconds) : "";
  if (time && element("timer").textContent !== time) element("timer").textContent = time;
}

/** @param {Seat} seat */
function showGame(seat) {
  const { saved } = seat;
  const marks = follow(saved, redraw);
  const loss = knownReview(saved.game)?.loss;
  const scene = loss && lossScene(saved.game, loss);
  show({ game: saved.game, marks: scene?.marks ?? marks, text: promptFor(seat, scene?.text) });
}

/** @param {Seat} over Without an answer, the card goes on saying what the page itself knows. */
async function fetchReview(over) {
  const { signal } = (reviewing = new AbortController());
  const { game } = over.saved;
  if (game.outcome === "unfinished" || !game.showsClues || knownReview(game) || !may("solve")) return;
  if (!(await review(over.saved, signal).catch(() => undefined)) || signal.aborted) return;
  showCard(over.saved);
  if (!isWalking()) showGame(over);
}

export function redraw() {
  if (!seat) return;
  const { saved } = seat;
  work.drop();
  reviewing.abort();
  view.grid.ariaBusy = "false";
  control("link").disabled = !saved.board;
  control("restart").disabled = saved.state.moves.length === 0;
  element("link").hidden = resultsOf(seat).length > 0;
  element("share").hidden = !element("link").hidden;
  showCaption(seat);
  showCard(saved);
  showTime();
  seat.onChange();
  showGame(seat);
  fetchReview(seat);
  if (saved.isBehind) waitFor((signal) => saved.catchUp(signal), redraw, redraw);
}

/**
 * The board takes no move meanwhile.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} request
 * @param {(reply: T) => void} use
 * @param {() => void} retry
 */
export function waitFor(request, use, retry) {
  const release = () => (view.grid.ariaBusy = "false");
  view.grid.ariaBusy = "true";
  work.run({ sign: "Fetching the board…", request, use: (reply) => (release(), use(reply)), retry, failed: release });
}

/** @type {(game: import("../game/game.js").Game, index: number, kind: import("../board/board_input.js").Press) => import("../game/game.js").Action} */
function actionOf(game, index, kind) {
  if (game.opened.has(index)) return "chord";
  if (kind !== "tap" && kind !== "hold") return kind;
  return game.showsClues && (kind === "tap") === isPressed("flag-mode") ? "flag" : "open";
}

/** @type {(game: import("../game/game.js").Game, index: number) => void} Answers a press that has changed nothing. */
function explainRefusal(game, index) {
  if (game.awaitsStart && game.start !== undefined) {
    say(`Open the green ring on ${cellName(game.cellAt(game.start))} first. It is the one cell that is known to be safe.`);
    view.reveal([game.cellAt(game.start)]);
    view.flash([game.start]);
  } else if (game.outcome === "unfinished" && game.faceOf(index) === "open") {
    view.flash(game.map.neighbours(index).filter((other) => !game.opened.has(other)));
  }
}

/**
 * @param {number} index
 * @param {import("../board/board_input.js").Press} kind
 */
function press(index, kind) {
  if (!seat || view.game !== seat.saved.game || view.grid.ariaBusy === "true") return;
  const { saved } = seat;
  // The player aimed at a board that another tab has since changed.
  if (saved.sync()) return redraw();
  const action = actionOf(saved.game, index, kind);
  if (!saved.board) return action === "open" ? deal(seat, index) : undefined;
  if (saved.play(action, index)) redraw();
  else explainRefusal(saved.game, index);
}

/** @type {(order: import("../game/orders.js").Order, start: api.Cell, signal: AbortSignal) => Promise<api.Board>} */
async function dealPractice(order, start, signal) {
  const spec = { ...order.size, ...demandsOf(order), ...CLUES[order.clues ?? ""], start };
  const board = await api.generateBoard(spec, adviceFor(order), signal);
  if (board.threeBv !== 1) return board;
  // The first click would win it. Some sizes have no other board, so that is asked for only now.
  return api.generateBoard({ ...spec, threeBv: { min: 2 } }, "", signal).catch(() => board);
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
function deal({ place, saved }, index) {
  const { size } = saved.order;
  const cell = saved.game.cellAt(index);
  view.grid.ariaBusy = "true";
  work.run({
    sign: "Making your board…",
    request: (signal) => (place.mode === "classic" ? api.dealClassic({ ...size, click: cell }, adviceFor(saved.order), signal) : dealPractice(saved.order, cell, signal)),
    use: (board) => {
      if (!saved.sync()) saved.deal(board, index);
      redraw();
    },
    retry: () => press(index, "open"),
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
  view.focus();
}

/** @type {(seat: Seat) => string} */
const linkTo = ({ place, saved }) => addressOf(saved.daily ? place : { mode: "shared", code: saved.board?.code });

/** @param {Seat} seat A phone has a sheet of its own for that. */
async function share(seat) {
  const text = [`noguess ${titleOf(seat)}`, ...resultsOf(seat).map(shareLine), linkTo(seat)].join("\n");
  if (!navigator.share || !byTouch()) return copy(text);
  await navigator.share({ text }).catch(({ name }) => (name === "AbortError" ? undefined : copy(text)));
}

/** Takes up what other tabs have done, and runs the clock only while this one can be seen. */
function attend(seen = !document.hidden) {
  if (seat?.saved.watch(seen)) redraw();
}

const showFlagMode = () => setPressed(element("flag-mode"), store.preferences().flagMode ?? false);

listen(view, press);
showFlagMode();
element("share").onclick = () => seat && share(seat);
element("link").onclick = () => seat && copy(linkTo(seat));
element("restart").onclick = restart;
element("flag-mode").onclick = () => {
  store.prefer({ flagMode: !isPressed("flag-mode") });
  showFlagMode();
  if (seat && !isWalking() && !isPressed("odds")) say(promptFor(seat));
};
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, () => attend(), true);
addEventListener("pagehide", () => attend(false));
setInterval(showTime, 200);
setInterval(() => seat?.saved.noteTime(), 1000);
setInterval(showWait, 1000);
