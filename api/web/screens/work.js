// The one piece of work that the page waits for: its sign, its Cancel button and its errors.

import { PassingError } from "../game/api.js";
import { element } from "../page.js";

// Quick work shows no sign, so that the page does not flicker.
const SIGN_AFTER_MS = 300;

let running = new AbortController();
let signTimer = 0;

/** Drops the work in hand and the last error, as they are about something that is no longer shown. */
export function drop() {
  running.abort();
  clearTimeout(signTimer);
  element("busy").hidden = element("error").hidden = true;
}

/**
 * @param {string} text
 * @param {() => void} [retry]
 */
function complain(text, retry) {
  element("error-text").textContent = text;
  element("error").hidden = false;
  element("retry").hidden = !retry;
  element("retry").onclick = retry ?? null;
}

/**
 * Starts work in place of any other.
 * @template T
 * @param {object} work
 * @param {string} work.sign
 * @param {(signal: AbortSignal) => Promise<T>} work.request
 * @param {(reply: T) => void} work.use Not called once the work is dropped.
 * @param {() => void} work.retry Offered only where it can help.
 * @param {() => void} [work.failed]
 * @param {() => void} [work.cancelled] The same as `failed` if left out.
 * @param {typeof complain} [work.tell] Shows the error.
 */
export async function run({ sign, request, use, retry, failed, cancelled = failed, tell = complain }) {
  drop();
  const { signal } = (running = new AbortController());
  signTimer = setTimeout(() => {
    element("busy").hidden = false;
    element("busy-text").textContent = sign;
  }, SIGN_AFTER_MS);
  element("cancel").onclick = () => {
    drop();
    cancelled?.();
  };
  let reply;
  try {
    reply = await request(signal);
  } catch (error) {
    if (signal.aborted) return;
    drop();
    failed?.();
    return tell(/** @type {Error} */ (error).message, error instanceof PassingError ? retry : undefined);
  }
  if (signal.aborted) return;
  drop();
  use(reply);
}
