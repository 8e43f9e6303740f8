// One game in play: moves, the clock, help, and saving.

import * as api from "./api.js";
import { BoardView } from "./board_view.js";
import { Game, cellName } from "./game.js";
import { hintMarks, oddsMarks, proofScene } from "./marks.js";
import { attempt, control, copy, element, isPressed, say, setPressed } from "./page.js";
import * as store from "./store.js";

/**
 * @typedef {object} Sitting All that is needed to bring a game back.
 * @property {string} key Where it is saved.
 * @property {string} title
 * @property {api.Size} size
 * @property {api.Board} [board] Missing until the first click deals one.
 * @property {boolean} [classic]
 * @property {[import("./game.js").Action, number][]} moves
 * @property {number} seconds
 * @property {boolean} [helped]
 * @property {number} [restarts]
 */

const view = new BoardView(element("board"), press);
/** @type {Sitting} */
let sitting = { key: "", title: "", size: { width: 2, height: 2, mineCount: 0 }, moves: [], seconds: 0 };
let game = new Game(sitting.size);
/** @type {{board: api.Board, proof: api.Proof, at: number} | null} */
let lesson = null;
let dealing = false;
// Counts changes, so that a reply about an earlier position is dropped.
let version = 0;

const clock = (/** @type {number} */ seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const underWay = () => game.opened.size > 0 && game.outcome === "unfinished";
const canAskForHelp = () => !document.body.classList.contains("cannot-solve");
const save = () => sitting.key && store.save(sitting.key, sitting);

/** @param {Sitting} next */
export function sit(next) {
  sitting = next;
  game = new Game(next.board ?? next.size);
  for (const [action, index] of next.moves) game.play(action, index);
  lesson = null;
  element("table").hidden = false;
  changed();
  view.reveal(game.awaitsStart ? game.start ?? 0 : -1);
}

function status() {
  if (game.outcome === "won") return `Cleared in ${clock(sitting.seconds)}${sitting.helped ? ", with help" : ""}!`;
  if (game.outcome === "lost") return "That was a mine.";
  if (game.awaitsStart) return `Begin at the green ring on ${cellName(game.cellAt(game.start ?? 0))}.`;
  if (sitting.board) return "";
  return sitting.classic ? "Click anywhere. It is safe, but later you may have to guess." : "Click anywhere. You will never have to guess.";
}

function changed() {
  version++;
  save();
  const level = sitting.classic ? undefined : sitting.board?.level?.replace("LEVEL_", "").toLowerCase();
  element("caption").textContent = [sitting.title, level && `${level}\u00a0logic`].filter(Boolean).join(" · ");
  element("counter").textContent = String(game.minesCounter);
  element("timer").textContent = clock(sitting.seconds);
  element("table").dataset.outcome = game.outcome;
  element("share").hidden = game.outcome === "unfinished";
  element("copied").hidden = element("proof-controls").hidden = true;
  element("tools").hidden = false;
  control("hint").disabled = control("odds").disabled = !underWay();
  control("proof").disabled = control("link").disabled = control("restart").disabled = !sitting.board;
  view.draw(game);
  say(status());
  if (canAskForHelp() && game.outcome === "lost" && game.opened.size > 0) showMissedMove();
  if (underWay() && isPressed("odds")) showOdds();
}

/**
 * @template T
 * @param {() => Promise<T>} request
 * @param {(reply: T) => void} show Called only if the game is still as it was.
 */
function ask(request, show) {
  const asked = ++version;
  attempt(async () => {
    const reply = await request();
    if (asked !== version) return;
    if (game.outcome === "unfinished" && sitting.board) sitting.helped = true;
    show(reply);
    save();
  });
}

/**
 * @param {number} index
 * @param {"tap" | "flag" | "key"} kind
 */
function press(index, kind) {
  if (lesson || dealing) return;
  if (!sitting.board) return kind === "flag" ? undefined : deal(index);
  const flagging = kind === "flag" || (kind === "tap" && isPressed("flag-mode") && game.opened.size > 0);
  const action = game.opened.has(index) ? "chord" : flagging ? "flag" : "open";
  if (!game.play(action, index)) return;
  sitting.moves.push([action, index]);
  changed();
}

/** @param {number} index */
function deal(index) {
  const request = async () => {
    element("board").setAttribute("aria-busy", String((dealing = true)));
    try {
      return await (sitting.classic ? api.dealClassic : api.generateBoard)(sitting.size, game.cellAt(index));
    } finally {
      element("board").setAttribute("aria-busy", String((dealing = false)));
    }
  };
  ask(request, (board) => sit({ ...sitting, board, moves: [["open", index]] }));
}

function showHint() {
  if (!underWay() || lesson || !canAskForHelp()) return;
  ask(() => api.getHint(game.position()), (hint) => {
    view.draw(game, hintMarks(game, hint));
    if (hint.safe.length > 0) view.reveal(game.indexOf(hint.safe[0]));
    say(hint.explanation);
  });
}

function showOdds() {
  ask(() => api.getOdds(game.position()), (odds) => {
    view.draw(game, oddsMarks(game, odds));
    say(odds.advice);
  });
}

function showMissedMove() {
  const before = new Game(game.board);
  for (const [action, index] of sitting.moves.slice(0, -1)) before.play(action, index);
  ask(() => api.getHint(before.position()), (hint) => {
    view.draw(game, hintMarks(game, { ...hint, mines: [], wrongFlags: [] }));
    say(hint.safe.length > 0 ? `That was a mine, and there was a safe move. ${hint.explanation}` : "That was a mine. No cell was safe: you had to guess.");
  });
}

/** @param {number} steps */
function turnLesson(steps) {
  if (!lesson) return;
  lesson.at = Math.min(Math.max(lesson.at + steps, 0), lesson.proof.steps.length);
  const scene = proofScene(lesson.board, lesson.proof, lesson.at);
  view.draw(scene.game, scene.marks);
  view.reveal([...scene.marks.keys()][0]);
  say(scene.text);
}

function startLesson() {
  const { board } = sitting;
  if (!board) return;
  ask(() => api.solveBoard(board), (proof) => {
    lesson = { board, proof, at: 0 };
    element("tools").hidden = element("copied").hidden = true;
    element("proof-controls").hidden = false;
    element("table").dataset.outcome = "";
    element("step-on").focus();
    turnLesson(0);
  });
}

/** It tells how the game went, and nothing of where the mines are. */
function resultText() {
  const share = game.opened.size / (game.area - sitting.size.mineCount);
  const bar = "🟩".repeat(Math.floor(share * 10)) + (game.outcome === "lost" ? "💥" : "");
  const notes = [game.outcome === "won" ? clock(sitting.seconds) : `${Math.floor(100 * share)}% cleared`, sitting.helped && "with help", sitting.restarts && `try ${sitting.restarts + 1}`];
  return `noguess ${sitting.title}\n${bar} ${notes.filter(Boolean).join(", ")}\n${location.origin}${location.pathname}`;
}

element("hint").onclick = showHint;
element("proof").onclick = startLesson;
element("step-back").onclick = () => turnLesson(-1);
element("step-on").onclick = () => turnLesson(1);
element("close-proof").onclick = () => {
  sit(sitting);
  element("proof").focus();
};
element("share").onclick = () => copy(resultText());
element("link").onclick = () => copy(`${location.origin}${location.pathname}#${sitting.board?.code}`);
element("restart").onclick = () => sit({ ...sitting, moves: [], seconds: 0, restarts: (sitting.restarts ?? 0) + Math.sign(sitting.moves.length) });
element("flag-mode").onclick = () => setPressed(element("flag-mode"), !isPressed("flag-mode"));
element("odds").onclick = () => {
  setPressed(element("odds"), !isPressed("odds"));
  changed();
};
element("table").onkeydown = (event) => {
  if (event.key.toLowerCase() === "h" && !event.ctrlKey && !event.metaKey && !event.altKey) showHint();
};
addEventListener("pagehide", save);
setInterval(() => {
  if (underWay() && !lesson && !document.hidden) element("timer").textContent = clock(++sitting.seconds);
}, 1000);
