// Shows one scene at a time, so that the board, the counter and the message always agree.

import { BoardView } from "./board_view.js";
import { control, element, say } from "./page.js";

export const view = new BoardView();

/** @type {{walk: import("./scenes.js").Walk, at: number} | undefined} */
let walking;

/** Whether the board shows a step of a proof or hint, and so takes no moves. */
export const isWalking = () => walking !== undefined;

/** @param {import("./scenes.js").Scene} scene */
function draw({ game, marks = new Map(), text, spot }) {
  element("counter").textContent = String(game.minesCounter);
  element("table").dataset.outcome = walking ? "" : game.outcome;
  element("tools").hidden = isWalking();
  element("walk-controls").hidden = !isWalking();
  element("copied").hidden = element("explain").hidden = true;
  say(text);
  view.draw(game, marks);
  if (spot) view.reveal(spot);
}

/** @param {import("./scenes.js").Scene} scene */
export function show(scene) {
  walking = undefined;
  draw(scene);
}

/** @param {(at: number, walk: import("./scenes.js").Walk) => number} choose */
function turn(choose) {
  if (!walking) return;
  const { walk } = walking;
  walking.at = Math.min(Math.max(choose(walking.at, walk), 0), walk.last);
  draw(walk.sceneAt(walking.at));
}

/**
 * @param {import("./scenes.js").Walk} walk
 * @param {() => void} onClose
 */
export function startWalk(walk, onClose) {
  walking = { walk, at: 0 };
  element("step-to-player").hidden = walk.players === undefined;
  element("close-walk").onclick = onClose;
  turn(() => 0);
  control("step-on").focus({ preventScroll: true });
}

element("step-back").onclick = () => turn((at) => at - 1);
element("step-on").onclick = () => turn((at) => at + 1);
element("step-to-player").onclick = () => turn((at, walk) => walk.players ?? at);
