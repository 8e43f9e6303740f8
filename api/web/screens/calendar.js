// The player's dailies, a month at a time.

import { addDays, firstOfMonth, inWords, today } from "../game/dates.js";
import { dialog, element, make } from "../page.js";
import { counted, datesThatAre, playedDailies, STANDINGS, standingWord, streak } from "../storage/results.js";
import { unfinishedDailies } from "../storage/saved_game.js";

/** A day looks like the first of these that any of its dailies is. */
const STATES = { won: STANDINGS.won, "won-later": STANDINGS["won-later"], "half-done": "half done", lost: STANDINGS.lost };

/** @typedef {{date: string, density: string, state: keyof STATES}} Played */

/** @type {{date: string, firstDate: string, choose: (date: string, density?: string) => void}} */
let shown = { date: "", firstDate: "", choose() {} };
let month = "";

/** @returns {Played[]} */
function playedThisMonth() {
  const from = month.slice(0, 8);
  /** @type {(daily: string, state?: Played["state"]) => Played} */
  const played = (daily, state = "half-done") => ({ date: daily.slice(0, 10), density: daily.slice(11), state });
  const ended = playedDailies().filter((daily) => daily.startsWith(from));
  return [...ended.map((daily) => played(daily, standingWord(daily))), ...unfinishedDailies(from).map(({ daily }) => played(daily))];
}

/**
 * @param {string} date
 * @param {Played[]} played
 */
function dayButton(date, played) {
  const label = [inWords(date), ...(date === today() ? ["today"] : []), ...played.map(({ density, state }) => `${density} ${STATES[state]}`)].join(", ");
  const [marked] = Object.keys(STATES).flatMap((name) => played.filter(({ state }) => state === name));
  const opened = played.find(({ state }) => state === "half-done") ?? marked;
  return make("button", {
    textContent: Number(date.slice(8)),
    className: marked?.state ?? "",
    ariaLabel: label,
    title: label,
    value: date,
    ariaCurrent: date === today() ? "date" : null,
    disabled: date < shown.firstDate || (date > today() && played.length === 0),
    onclick: () => {
      dialog("calendar").close();
      shown.choose(date, opened?.density);
    },
  });
}

export function drawCalendar() {
  const played = playedThisMonth();
  const buttons = [];
  for (let date = month; firstOfMonth(date) === month; date = addDays(date, 1)) buttons.push(dayButton(date, played.filter((each) => each.date === date)));
  buttons[0].style.gridColumnStart = String(new Date(month).getUTCDay() || 7);
  element("days").replaceChildren(...buttons);
  element("month").textContent = inWords(month, { month: "long", year: "numeric" });
  element("totals").textContent = `Streak: ${counted(streak(today()), "day")} · Days won: ${datesThatAre(["won", "won-later"]).size}`;
  for (const id of ["month-before", "year-before"]) element(id).ariaDisabled = String(month <= shown.firstDate);
  for (const id of ["month-after", "year-after"]) element(id).ariaDisabled = String(month >= lastMonth());
}

const lastMonth = () => firstOfMonth(shown.date > today() ? shown.date : today());

/** @param {typeof shown} daily */
export function openCalendar(daily) {
  [shown, month] = [daily, firstOfMonth(daily.date)];
  drawCalendar();
  element("transfer-note").textContent = "";
  dialog("calendar").showModal();
  /** @type {HTMLElement | null} */ (element("days").querySelector(`[value="${daily.date}"]`))?.focus();
}

/** @param {number} months */
function turn(months) {
  month = [firstOfMonth(shown.firstDate), firstOfMonth(month, months), lastMonth()].sort()[1];
  drawCalendar();
}

for (const [id, months] of Object.entries({ "year-before": -12, "month-before": -1, "month-after": 1, "year-after": 12 })) element(id).onclick = () => turn(months);
