// The controls that choose a daily: the date, its arrows and the densities.

import { openCalendar } from "./calendar.js";
import { addDays, inWords, today } from "../game/dates.js";
import { control, element, make, setPressed } from "../page.js";
import { counted, standingWord, streak } from "../storage/results.js";

let shown = { date: "", firstDate: "" };
/** @type {(date: string, density?: string) => void} */
let choose;

/** @param {typeof choose} handler */
export function onChoice(handler) {
  choose = handler;
}

/** @param {{date: string, density?: string, densities: string[], firstDate: string}} daily */
export function showPicker({ date, density, densities, firstDate }) {
  shown = { date, firstDate };
  const focused = document.activeElement;
  element("date").textContent = inWords(date);
  control("day-before").disabled = date <= firstDate;
  control("day-after").disabled = date >= today();
  element("today").hidden = date === today();
  if (element("daily-choice").contains(focused) && focused?.matches(":disabled, [hidden]")) element("date").focus();
  const days = streak(today());
  element("streak-days").textContent = String(days);
  element("streak").ariaLabel = element("streak").title = `Streak: ${counted(days, "day")}`;
  const buttons = element("densities");
  if (buttons.dataset.names !== densities.join()) {
    buttons.dataset.names = densities.join();
    buttons.replaceChildren(...densities.map((name) => make("button", { textContent: name, onclick: () => choose(shown.date, name) })));
  }
  for (const button of buttons.children) {
    setPressed(button, button.textContent === density);
    button.className = standingWord(`${date}/${button.textContent}`) ?? "";
  }
}

element("day-before").onclick = () => choose(addDays(shown.date, -1));
element("day-after").onclick = () => choose(addDays(shown.date, 1));
element("today").onclick = () => choose(today());
element("date").onclick = element("streak").onclick = () => openCalendar({ ...shown, choose });
