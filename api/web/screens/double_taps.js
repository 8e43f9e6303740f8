// Drops the second half of a double tap or click, if the first has put something else in its place.

const DOUBLE_TAP_MS = 500;
const MOST_DRIFT_PX = 20;

/** @type {(target: EventTarget | null) => Element | null} */
const pressable = (target) => (target instanceof Element ? target.closest("button, .cell, .echo") : null);

/** @type {{x: number, y: number, time: number, target: Element | null} | undefined} */
let last;
let byFinger = false;

/** @param {MouseEvent} click */
function isStray({ clientX, clientY, detail, target }) {
  // A browser counts a mouse's clicks, but not all count a finger's.
  if (!last?.target || !(byFinger ? performance.now() - last.time < DOUBLE_TAP_MS : detail > 1)) return false;
  // To read on does no harm.
  if (pressable(target)?.id === "step-on") return false;
  return Math.hypot(clientX - last.x, clientY - last.y) <= MOST_DRIFT_PX && pressable(document.elementFromPoint(last.x, last.y)) !== last.target;
}

/** @param {MouseEvent} click */
function guard(click) {
  // Keys and screen readers click with no place.
  if (click.detail === 0) return;
  if (isStray(click)) {
    click.stopPropagation();
    click.preventDefault();
  } else {
    last = { x: click.clientX, y: click.clientY, time: performance.now(), target: pressable(click.target) };
  }
}

export function guardDoubleTaps() {
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);
  addEventListener("click", guard, true);
}
