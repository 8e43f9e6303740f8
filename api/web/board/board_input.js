// Turns the mouse, touch and keys into presses on cells.

/**
 * What a tap and a hold do depends on flag mode.
 * @typedef {"tap" | "hold" | "open" | "flag" | "chord"} Press
 */

const HOLD_MS = 400;
const MIDDLE_BUTTON = 1;
const MOST_DRIFT_PX = 10;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-255, 0], End: [255, 0], PageUp: [0, -10], PageDown: [0, 10] };

/** @type {(event: MouseEvent) => boolean} */
const isModified = ({ shiftKey, ctrlKey, metaKey }) => shiftKey || ctrlKey || metaKey;

/**
 * @param {import("./board_view.js").BoardView} view
 * @param {(index: number, press: Press) => void} onPress
 */
export function listen(view, onPress) {
  const { grid } = view;
  /** @type {PointerEvent | undefined} The press that may yet be a hold. */
  let down;
  let timer = 0;
  let held = false;
  /** Whether the press has had its effect, so that a click which follows has none. */
  let spent = false;
  let touching = false;

  const press = (/** @type {EventTarget | null} */ target, /** @type {Press} */ kind) => {
    const index = view.pointAt(target);
    if (index !== undefined) onPress(index, kind);
  };
  const letGo = () => {
    clearTimeout(timer);
    grid.querySelector("[data-held]")?.removeAttribute("data-held");
    down = undefined;
  };

  grid.onpointerdown = (event) => {
    letGo();
    touching = event.pointerType === "touch";
    held = spent = false;
    if (!event.isPrimary || event.button !== 0) return;
    down = event;
    timer = setTimeout(() => {
      held = spent = true;
      /** @type {Element} */ (event.target).setAttribute("data-held", "");
    }, HOLD_MS);
  };
  grid.onpointermove = (event) => {
    if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > MOST_DRIFT_PX) letGo();
  };
  // A hold counts only with the release, since a finger that rests may go on to scroll.
  grid.onpointerup = (event) => {
    if (down && held) press(down.target, isModified(event) ? "flag" : "hold");
    letGo();
  };
  grid.onpointercancel = grid.onpointerleave = letGo;
  grid.onclick = (event) => {
    if (!spent) press(event.target, isModified(event) ? "flag" : "tap");
    spent = false;
  };
  // The middle button would otherwise begin to scroll, or paste.
  grid.onmousedown = (event) => {
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  };
  grid.onmouseup = (event) => {
    if (event.button !== MIDDLE_BUTTON) return;
    event.preventDefault();
    press(event.target, "chord");
  };
  grid.oncontextmenu = (event) => {
    event.preventDefault();
    // A long touch asks for the menu too.
    if (touching) return;
    // On a Mac, so does a click with Ctrl, which Safari then reports as a click as well.
    spent = down !== undefined;
    letGo();
    press(event.target, "flag");
  };
  grid.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    view.pointAt(event.target);
    if (step) view.step(step[0], step[1]);
    else if (event.key === " " || event.key === "Enter") press(event.target, event.shiftKey ? "flag" : "open");
    else if (event.key.toLowerCase() === "f") press(event.target, "flag");
    else return;
    event.preventDefault();
  };
}
