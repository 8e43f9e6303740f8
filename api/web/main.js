// Opens the board that the address names, and keeps the controls saying the same.

import { addressOf, currentPlace } from "./address.js";
import * as api from "./api.js";
import { showCalendar } from "./calendar.js";
import { onChoice, showPicker } from "./daily_picker.js";
import { isDate, today } from "./dates.js";
import { onOrder, showOrder } from "./order_form.js";
import { control, element, may, setPressed } from "./page.js";
import { SavedGame, dailyName, ownName, sharedName } from "./saved_game.js";
import { OTHER_GRID, parseShareCode } from "./share_code.js";
import * as store from "./store.js";
import { adoptVersion1 } from "./store_v1.js";
import * as table from "./table.js";
import * as work from "./work.js";

/** @typedef {import("./address.js").Place} Place */

/** @type {api.Schedule["periods"]} */
let periods = [];
let scheduleDate = "";
let lastToday = today();
/** @type {table.Seat | undefined} The last board that was opened. */
let seat;

/** @param {AbortSignal} signal Once a day, since a server may keep coming periods to itself. */
async function loadSchedule(signal) {
  if (scheduleDate === today()) return;
  const schedule = await api.getSchedule(signal);
  [periods, scheduleDate] = [schedule.periods, today()];
  for (const scope of ["generate", "solve"]) document.body.classList.toggle(`cannot-${scope}`, !schedule.scopes.includes(scope));
  control("width").max = control("height").max = String(schedule.limits.maxSide);
}

/** @param {string} date */
function densitiesOn(date) {
  const period = periods.filter(({ startDate }) => startDate <= date).at(-1) ?? periods[0];
  const day = new Date(date).toLocaleDateString("en", { weekday: "long", timeZone: "UTC" }).toLowerCase();
  return period?.densities.filter(({ days }) => !days?.length || days.includes(day)).map(({ name }) => name) ?? [];
}

/** @param {Place} [place] Fills in what it leaves open. */
function completed(place = { mode: (may("generate") && store.preferences().mode) || "daily" }) {
  if (place.mode !== "daily") return place;
  const date = place.date || today();
  const names = densitiesOn(date);
  const usual = [store.preferences().density, "medium"].find((name) => name && names.includes(name));
  return { ...place, date, density: place.density || usual || names[0] };
}

/** Names the board of the address, whether or not it has come. */
function showControls() {
  const { mode, date = "", density } = completed(currentPlace());
  const daily = mode === "daily" && periods.length > 0;
  for (const button of element("modes").children) setPressed(button, button.getAttribute("data-mode") === mode);
  element("own-choice").hidden = (mode !== "free" && mode !== "classic") || !may("generate");
  element("grade-choice").hidden = mode !== "free";
  element("daily-choice").hidden = element("calendar").hidden = !daily;
  if (!daily) return;
  const shown = { date: isDate(date) ? date : today(), firstDate: periods[0].startDate };
  showPicker({ ...shown, density, densities: densitiesOn(date) });
  showCalendar({ ...shown, choose: goToDaily });
  if (date === today()) element("new-day").hidden = true;
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 */
async function loadGame({ mode, date = "", density = "", code = "" }, signal) {
  if (mode === "shared") {
    const board = parseShareCode(code);
    return new SavedGame(sharedName(board), board);
  }
  if (mode !== "daily") {
    if (!may("generate")) throw new Error("This server deals only its dailies.");
    return new SavedGame(ownName(mode));
  }
  if (periods.length === 0) throw new Error("The dailies have not begun yet.");
  if (!isDate(date)) throw new Error("The date in this link is damaged or cut short.");
  const { board } = await api.getDaily(date, density, signal);
  if (!board.code.startsWith("ng1")) throw new Error(OTHER_GRID);
  return new SavedGame(dailyName(`${date}/${density}`, board), board, `${date}/${density}`);
}

/**
 * @param {Place} place
 * @param {SavedGame} saved
 */
function sitAt(place, saved) {
  const { mode, density } = place;
  if (mode !== "shared") store.prefer({ mode, ...(density && { density }) });
  if (mode === "free" || mode === "classic") showOrder(saved.order, true);
  const onChange = () => (saved.daily ? saved.state.result && showControls() : saved.state.order && showOrder(saved.order));
  table.sit((seat = { place, saved, onChange }));
}

/** @param {Place} [asked] */
function open(asked = currentPlace()) {
  table.leave();
  if (scheduleDate) showControls();
  const request = async (/** @type {AbortSignal} */ signal) => {
    await loadSchedule(signal);
    signal.throwIfAborted();
    const place = completed(asked);
    history.replaceState(asked?.date ? history.state : { latest: place.mode === "daily" }, "", addressOf(place));
    showControls();
    return { place, saved: await loadGame(place, signal) };
  };
  const cancelled = () => {
    if (!seat) return work.complain("Cancelled.", () => open(asked));
    history.replaceState(null, "", addressOf(seat.place));
    showControls();
    sitAt(seat.place, seat.saved);
  };
  work.run({ sign: "Fetching the board…", request, use: ({ place, saved }) => sitAt(place, saved), retry: () => open(asked), cancelled });
}

/** @param {Place} place */
function go(place) {
  const whole = completed(place);
  const address = addressOf(whole);
  history[address === location.href ? "replaceState" : "pushState"]({ latest: whole.date === today() }, "", address);
  open(place);
}

/** @type {(date: string, density?: string) => void} */
function goToDaily(date, density = currentPlace()?.density) {
  go({ mode: "daily", date, density: density && densitiesOn(date).includes(density) ? density : undefined });
}

function noticeMidnight() {
  if (today() === lastToday) return;
  lastToday = today();
  element("new-day").hidden = periods.length === 0;
  if (scheduleDate) showControls();
}

onChoice(goToDaily);
onOrder((order) => {
  if (!seat || element("table").inert) return;
  const { saved } = seat;
  if (!saved.underWay || confirm("Give up the game that you are playing?")) {
    saved.replace(order);
    table.redraw();
  }
  showOrder(saved.order, true);
});
for (const button of element("modes").querySelectorAll("button")) button.onclick = () => go({ mode: /** @type {Place["mode"]} */ (button.dataset.mode) });
element("play-new-day").onclick = () => go({ mode: "daily" });
addEventListener("popstate", () => open());
addEventListener("storage", ({ key }) => scheduleDate && key?.includes("/result/") && showControls());
document.addEventListener("visibilitychange", noticeMidnight);
setInterval(noticeMidnight, 1000);

adoptVersion1();
// A player who was on the latest daily gets the latest again. A link to a date keeps its date.
open(history.state?.latest ? { mode: "daily", density: currentPlace()?.density } : undefined);
