// A month of dailies with the days won, and the streak.

import { addDays, firstOfMonth, today } from "./dates.js";
import { control, element, make } from "./page.js";
import { streak, wins } from "./results.js";

/** @type {{date: string, firstDate: string, choose: (date: string) => void}} */
let shown = { date: "", firstDate: "", choose() {} };
let month = "";

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
const inWords = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/**
 * @param {string} date
 * @param {{density: string, atFirst: boolean}[]} won
 */
function dayButton(date, won) {
  const results = won.map(({ density, atFirst }) => `won ${density}${atFirst ? "" : " after a loss"}`);
  const label = [inWords(date, { day: "numeric", month: "long" }), ...results].join(", ");
  return make("button", {
    textContent: Number(date.slice(8)),
    className: won.some(({ atFirst }) => atFirst) ? "won" : won.length > 0 ? "won-later" : "",
    ariaLabel: label,
    title: label,
    value: date,
    ariaCurrent: date === shown.date ? "date" : null,
    disabled: date < shown.firstDate || date > today(),
    onclick: () => shown.choose(date),
  });
}

function draw() {
  const won = wins();
  const days = streak(won, today());
  const buttons = [];
  for (let date = month; firstOfMonth(date) === month; date = addDays(date, 1)) buttons.push(dayButton(date, won.get(date) ?? []));
  buttons[0].style.gridColumnStart = String(new Date(month).getUTCDay() || 7);
  const focused = element("days").querySelector(":focus")?.getAttribute("value");
  element("days").replaceChildren(...buttons);
  buttons.find((button) => button.getAttribute("value") === focused)?.focus({ preventScroll: true });
  element("month").textContent = inWords(month, { month: "long", year: "numeric" });
  element("streak").textContent = `Streak: ${days} ${days === 1 ? "day" : "days"} · Days won: ${won.size}`;
  control("month-before").disabled = month <= shown.firstDate;
  control("month-after").disabled = month >= firstOfMonth(today());
}

/** @param {typeof shown} daily */
export function showCalendar(daily) {
  if (daily.date !== shown.date) month = firstOfMonth(daily.date);
  shown = daily;
  draw();
}

/** @param {number} days From the first of this month into another. */
function turn(days) {
  month = firstOfMonth(addDays(month, days));
  draw();
}

element("month-before").onclick = () => turn(-1);
element("month-after").onclick = () => turn(31);
