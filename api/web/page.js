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

/** @param {string} text */
export function say(text) {
  element("message").textContent = text;
}

/** @param {string} text It stays until it is closed. */
export function warn(text) {
  if (element("warning-text").textContent === text) return;
  element("warning-text").textContent = text;
  element("warning").hidden = false;
}

/**
 * Also shows the text, since the clipboard is closed to pages without TLS.
 * @param {string} text
 */
export async function copy(text) {
  const box = control("copied");
  box.value = text;
  box.hidden = false;
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    say("Copied.");
  } catch {
    say("Copy the text below.");
  }
}

for (const button of document.querySelectorAll(".close")) button.addEventListener("click", () => button.parentElement?.toggleAttribute("hidden", true));
