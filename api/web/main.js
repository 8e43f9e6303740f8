// Opens the board that the address names, and keeps the controls saying the same.

import { addressOf, currentPlace } from "./screens/address.js";
import * as api from "./game/api.js";
import { drawCalendar } from "./screens/calendar.js";
import { onChoice, showPicker } from "./screens/daily_picker.js";
import { isDate, today } from "./game/dates.js";
import { guardDoubleTaps } from "./screens/double_taps.js";
import { hideMissing, showMissing, stopRetrying } from "./screens/missing_board.js";
import { offerNext, offerUnfinished } from "./screens/offers.js";
import { onOrder, showOrder } from "./screens/order_form.js";
import { dialog, element, may, setPressed } from "./page.js";
import { SavedGame, dailyName, ownName, sharedName } from "./storage/saved_game.js";
import { densitiesOn, firstDate, hasSchedule, loadSchedule } from "./game/schedule.js";
import { fetchBoard, fetchMap } from "./game/map.js";
import * as store from "./storage/store.js";
import { adoptVersion1 } from "./storage/store_v1.js";
import * as table from "./screens/table.js";
import { onImport } from "./screens/transfer.js";
import * as work from "./screens/work.js";

/** @typedef {import("./screens/address.js").Place} Place */

let lastToday = today();
/** @type {table.Seat | undefined} The last board that was opened. */
let seat;
/** @type {Place} The board of the address, whether or not it has come. Over midnight it keeps its date. */
let wanted = { mode: "daily" };

/** @param {Place} [place] Fills in what it leaves open. */
function completed(place = { mode: (may("generate") && store.preferences().mode) || "daily" }) {
  if (place.mode !== "daily") return place;
  const date = place.date || today();
  const names = densitiesOn(date);
  // A bookmark of today's board must open on a day that lacks its density too.
  const usual = [place.density, store.preferences().density, "medium"].find((name) => name && names.includes(name));
  return { ...place, date, density: (place.date && place.density) || usual || names[0] };
}

/** @type {(place: Place) => string} Today's board goes by no date, so that a bookmark moves on with the days. */
const lastingAddress = (place) => addressOf({ ...place, date: place.date === today() ? undefined : place.date });

function showControls() {
  const { mode, date = "", density } = wanted;
  const first = firstDate();
  const daily = mode === "daily" && first !== undefined;
  for (const button of element("modes").children) setPressed(button, button.getAttribute("data-mode") === mode);
  element("own-choice").hidden = (mode !== "free" && mode !== "classic") || !may("generate");
  element("grade").hidden = element("clues").hidden = mode !== "free";
  element("daily-choice").hidden = !daily;
  if (!daily) return;
  const day = isDate(date) ? date : today();
  showPicker({ date: day, firstDate: first, density, densities: densitiesOn(day) });
  if (date === today()) element("new-day").hidden = true;
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 */
async function loadGame({ mode, date = "", density = "", code = "" }, signal) {
  if (mode === "shared") {
    const board = await fetchBoard(code, signal);
    return new SavedGame(sharedName(board), board);
  }
  if (mode !== "daily") {
    if (!may("generate")) throw new Error("This server deals only its dailies.");
    const saved = new SavedGame(ownName(mode));
    await saved.catchUp(signal);
    return saved;
  }
  if (!firstDate()) throw new Error("The dailies have not begun yet.");
  if (!isDate(date)) throw new Error("The date in this link is damaged or cut short.");
  const { board } = await api.getDaily(date, density, signal);
  await fetchMap(board, signal);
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
  const onChange = () => {
    element("unfinished").hidden ||= saved.underWay;
    if (saved.state.order) showOrder(saved.order);
    if (saved.state.result && saved.daily) showControls();
    if (saved.state.result) offerNext({ place, saved }, goToDaily);
  };
  hideMissing();
  table.sit((seat = { place, saved, onChange }));
  offerUnfinished({ place, saved }, goToDaily);
}

function open() {
  const asked = currentPlace();
  table.leave();
  stopRetrying();
  element("unfinished").hidden = true;
  wanted = completed(asked);
  if (hasSchedule()) showControls();
  const request = async (/** @type {AbortSignal} */ signal) => {
    await loadSchedule(signal);
    signal.throwIfAborted();
    const place = (wanted = completed(asked));
    history.replaceState(null, "", addressOf({ ...place, date: asked?.date }));
    showControls();
    return { place, saved: await loadGame(place, signal) };
  };
  const cancelled = () => {
    if (!seat) return showMissing("Cancelled.");
    history.replaceState(null, "", lastingAddress((wanted = seat.place)));
    showControls();
    sitAt(seat.place, seat.saved);
  };
  work.run({ sign: "Fetching the board…", request, use: ({ place, saved }) => sitAt(place, saved), retry: open, cancelled, tell: showMissing });
}

/** @param {Place} place */
function go(place) {
  const address = lastingAddress(completed(place));
  history[address === location.href ? "replaceState" : "pushState"](null, "", address);
  open();
}

/** @type {(date: string, density?: string) => void} */
function goToDaily(date, density = wanted.density) {
  go({ mode: "daily", date, density: density && densitiesOn(date).includes(density) ? density : undefined });
}

function noticeMidnight() {
  if (today() === lastToday) return;
  lastToday = today();
  element("new-day").hidden = !firstDate();
  if (hasSchedule()) showControls();
}

onChoice(goToDaily);
onOrder((order) => {
  if (!seat) return;
  const { saved } = seat;
  if (!saved.underWay || confirm("Give up the game that you are playing?")) {
    saved.replace(order);
    table.redraw();
  }
  showOrder(saved.order, true);
});
for (const button of element("modes").querySelectorAll("button")) button.onclick = () => go({ mode: /** @type {Place["mode"]} */ (button.dataset.mode) });
onImport(() => {
  drawCalendar();
  showControls();
  table.redraw();
});
element("play-new-day").onclick = element("play-today").onclick = () => {
  go({ mode: "daily" });
  table.focusBoard();
};
for (const each of document.querySelectorAll("dialog")) each.addEventListener("close", table.focusBoard);
element("how").onclick = () => dialog("how-to-play").showModal();
addEventListener("popstate", open);
addEventListener("storage", ({ key }) => hasSchedule() && key?.includes("/result/") && showControls());
document.addEventListener("visibilitychange", noticeMidnight);
setInterval(noticeMidnight, 1000);

guardDoubleTaps();
adoptVersion1();
if (!store.preferences().welcomed && ["game/", "result/"].every((start) => store.namesUnder(start).length === 0)) {
  dialog("how-to-play").showModal();
  store.prefer({ welcomed: true });
}
open();
