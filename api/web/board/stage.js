// Shows one scene at a time, so that the board, the counter and the message always agree.

import { BoardView } from "./board_view.js";
import { element, say } from "../page.js";

export const view = new BoardView();

/** @type {{walk: import("../game/scenes.js").Walk, at: number} | undefined} */
let walking;

/** Whether a hint or proof is being read. */
export const isWalking = () => walking !== undefined;

/** @param {import("../game/scenes.js").Scene} scene */
function draw({ game, marks = new Map(), text, lang, spots = [], zones = [] }) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  element("counter").textContent = String(game.minesCounter);
  element("table").dataset.outcome = walking ? "" : game.outcome;
  element("tools").hidden = isWalking();
  element("walk-controls").hidden = !isWalking();
  say(text, lang);
  view.draw(game, marks, zones);
  view.reveal(spots);
  if (element("dock").contains(focused) && (focused.offsetParent === null || focused.matches(":disabled"))) {
    if (walking) element("step-on").focus();
    else view.focus();
  }
}

/** @param {import("../game/scenes.js").Scene} scene */
export function show(scene) {
  walking = undefined;
  draw(scene);
}

/** @param {(at: number, walk: import("../game/scenes.js").Walk) => number} choose */
function turn(choose) {
  if (!walking) return;
  const { walk } = walking;
  const at = (walking.at = Math.min(Math.max(choose(walking.at, walk), 0), walk.last));
  element("step-count").textContent = `${at + 1}/${walk.last + 1}`;
  // A button that is really disabled would drop the focus.
  element("step-back").ariaDisabled = String(at === 0);
  element("step-on").ariaDisabled = String(at === walk.last);
  draw(walk.sceneAt(at));
}

export const readOn = () => turn((at) => at + 1);

/**
 * @param {import("../game/scenes.js").Walk} walk
 * @param {object} ways
 * @param {() => void} ways.close
 * @param {boolean} [ways.playable] Whether the game goes on meanwhile.
 * @param {() => void} [ways.deepen] Opens the walk up into all its steps.
 */
export function startWalk(walk, { close, playable = false, deepen }) {
  walking = { walk, at: 0 };
  element("walk-controls").dataset.playable = String(playable);
  element("step-to-player").hidden = walk.players === undefined;
  element("each-step").onclick = deepen ?? null;
  if (!deepen && document.activeElement === element("each-step")) element("step-on").focus();
  element("each-step").hidden = !deepen;
  element("close-walk").onclick = close;
  turn(() => 0);
}

element("step-back").onclick = () => turn((at) => at - 1);
element("step-on").onclick = readOn;
element("step-to-player").onclick = () => turn((at, walk) => walk.players ?? at);
element("table").addEventListener("keydown", ({ key }) => key === "Escape" && walking && element("close-walk").click());
