// The controls that choose a daily: the date, its arrows and the densities.

import { addDays, isDate, today } from "./dates.js";
import { control, element, make, setPressed } from "./page.js";
import { complain } from "./work.js";

// The field changes with each key, so a typed date counts only after a pause, on Enter or on leaving it.
// It has no `min` and no near `max`, since browsers bend half-typed dates to fit them.
const TYPING_PAUSE_MS = 1500;

let shown = { date: "", firstDate: "" };
/** @type {(date: string, density?: string) => void} */
let choose;
/** @type {number | undefined} Set while a date is being typed. */
let typing;

/** @param {typeof choose} handler */
export function onChoice(handler) {
  choose = handler;
}

/** @param {{date: string, density?: string, densities: string[], firstDate: string}} daily */
export function showPicker({ date, density, densities, firstDate }) {
  if (date !== shown.date || typing === undefined) showDate(date);
  shown = { date, firstDate };
  control("day-before").disabled = date <= firstDate;
  control("day-after").disabled = date >= today();
  control("today").disabled = date === today();
  const buttons = element("densities");
  if (buttons.dataset.names !== densities.join()) {
    buttons.dataset.names = densities.join();
    buttons.replaceChildren(...densities.map((name) => make("button", { textContent: name, onclick: () => choose(shown.date, name) })));
  }
  for (const button of buttons.children) setPressed(button, button.textContent === density);
}

/** @param {string} date Setting the value that it has would move the caret. */
function showDate(date) {
  if (control("date").value !== date) control("date").value = date;
}

/** @param {boolean} finished Whether the player is done with the field. */
function takeDate(finished) {
  clearTimeout(typing);
  if (finished) typing = undefined;
  const date = control("date").value;
  if (date === shown.date) return;
  if (isDate(date) && date >= shown.firstDate && date <= today()) return choose(date);
  // A year that begins with 0 is still being typed.
  if (!finished && (!date || date.startsWith("0"))) return;
  complain(`${date ? `There is no daily for ${date}.` : "That is not a whole date."} They run from ${shown.firstDate} to ${today()}.`);
  if (finished) showDate(shown.date);
}

function awaitPause() {
  clearTimeout(typing);
  typing = setTimeout(() => takeDate(false), TYPING_PAUSE_MS);
}

element("day-before").onclick = () => choose(addDays(shown.date, -1));
element("day-after").onclick = () => choose(addDays(shown.date, 1));
element("today").onclick = () => choose(today());
element("date").onkeydown = ({ key }) => (key === "Enter" ? takeDate(true) : awaitPause());
element("date").onpointerdown = () => {
  clearTimeout(typing);
  typing = undefined;
};
element("date").onchange = () => (typing === undefined ? takeDate(true) : awaitPause());
element("date").onblur = () => takeDate(true);
