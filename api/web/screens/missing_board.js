// What stands in the place of a board that could not be had.

import { element } from "../page.js";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30000;

let wait = FIRST_WAIT_MS;
let timer = 0;

export function stopRetrying() {
  clearTimeout(timer);
  window.ononline = null;
}

/**
 * @param {string} text
 * @param {() => void} [retry] It is called by itself too: ever less often, and when the network comes back.
 */
export function showMissing(text, retry) {
  stopRetrying();
  document.title = "noguess";
  element("table").hidden = true;
  element("missing").hidden = false;
  element("missing-text").textContent = retry ? `${text} The page keeps trying.` : text;
  element("try-again").hidden = !retry;
  element("play-today").hidden = Boolean(retry);
  if (!retry) return;
  element("try-again").onclick = window.ononline = retry;
  timer = setTimeout(retry, wait);
  wait = Math.min(2 * wait, LONGEST_WAIT_MS);
}

export function hideMissing() {
  wait = FIRST_WAIT_MS;
  element("missing").hidden = true;
}
