// The parts of the page that every module touches.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {(tag: string, properties: object) => HTMLElement} */
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @type {(button: Element, pressed: boolean) => void} */
export const setPressed = (button, pressed) => button.setAttribute("aria-pressed", String(pressed));

/** @type {(id: string) => boolean} */
export const isPressed = (id) => element(id).getAttribute("aria-pressed") === "true";

/** @type {(scope: "generate" | "solve") => boolean} Whether the server lets this player do that. */
export const may = (scope) => !document.body.classList.contains(`cannot-${scope}`);

/** @type {(grid?: string) => HTMLOptionElement | undefined} Its line in the list of grids that a player can order. */
export const gridOption = (grid = "") => [...element("grid").querySelectorAll("option")].find(({ value }) => value === grid);

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

/** @param {string} name A picture that is part of the page, and so needs no network. */
export function picture(name) {
  const svg = /** @type {SVGElement} */ (element("picture").firstElementChild?.cloneNode(true));
  svg.firstElementChild?.setAttribute("href", `#${name}-picture`);
  return svg;
}

/** @type {(text: string, lang?: string) => void} */
export function say(text, lang = "en") {
  Object.assign(element("message"), { textContent: text, lang, scrollTop: 0 });
}

/** @param {string} text It stays until it is closed. */
export function warn(text) {
  if (element("warning-text").textContent === text) return;
  element("warning-text").textContent = text;
  element("warning").hidden = false;
}

const COPIED_MS = 4000;
let copiedTimer = 0;

/**
 * Also shows the text, since the clipboard is closed to pages without TLS.
 * @param {string} text
 */
export async function copy(text) {
  clearTimeout(copiedTimer);
  const box = Object.assign(control("copied"), { value: text, rows: text.split("\n").length + 1 });
  try {
    await navigator.clipboard.writeText(text);
    element("copy-text").textContent = "Copied.";
    element("copy").hidden = false;
    copiedTimer = setTimeout(() => (element("copy").hidden = !element("copy").matches(":focus-within")), COPIED_MS);
  } catch {
    element("copy-text").textContent = "Copy this:";
    element("copy").hidden = false;
    box.focus();
    box.select();
  }
}

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

for (const button of document.querySelectorAll("#notices .close")) button.addEventListener("click", () => button.parentElement?.toggleAttribute("hidden", true));
for (const each of document.querySelectorAll("dialog")) {
  // Its content fills it, so a click on the dialog itself is one on the backdrop.
  each.addEventListener("click", ({ target }) => (target === each || /** @type {Element} */ (target).closest(".close")) && each.close());
}
