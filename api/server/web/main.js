// Chooses the game: a daily, a board of the player's own, or one from a link.

import * as api from "./api.js";
import { attempt, control, element, setPressed } from "./page.js";
import { parseShareCode } from "./share_code.js";
import * as store from "./store.js";
import { sit } from "./table.js";

/** @type {api.Schedule} */
let schedule = { periods: [], scopes: [] };
let choice = { mode: "daily", date: today(), density: "medium", madeOn: today(), ...store.load("choice") };

/** The player's own date, which the server serves as soon as it has begun anywhere. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @type {(date: string, days: number) => string} */
const addDays = (date, days) => new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);

/** @param {string} mode */
function showMode(mode) {
  for (const button of element("modes").children) setPressed(button, button.getAttribute("data-mode") === mode);
  element("daily-choice").hidden = mode !== "daily";
  element("own-choice").hidden = mode !== "free" && mode !== "classic";
}

/**
 * Goes on with the saved game if it was on this same board.
 * @param {string} key
 * @param {string} title
 * @param {api.Board} board
 */
function sitAt(key, title, board) {
  const saved = store.load(key);
  const { width, height, mineCount } = board;
  sit(saved?.board?.code === board.code ? saved : { key, title, board, size: { width, height, mineCount }, moves: [], seconds: 0 });
}

async function openDaily() {
  if (schedule.periods.length === 0) throw new Error("The dailies have not begun yet.");
  const asked = choice;
  const { date } = asked;
  const period = schedule.periods.filter(({ startDate }) => startDate <= date).at(-1) ?? schedule.periods[0];
  const names = period.densities.map(({ name }) => name);
  const density = names.includes(asked.density) ? asked.density : names[0];
  Object.assign(control("date"), { value: date, min: schedule.periods[0].startDate, max: today() });
  control("day-before").disabled = date <= schedule.periods[0].startDate;
  control("day-after").disabled = date >= today();
  const buttons = element("densities");
  if (buttons.textContent !== names.join("")) {
    buttons.replaceChildren(...names.map((name) => Object.assign(document.createElement("button"), { textContent: name, onclick: () => choose({ density: name }) })));
  }
  for (const button of buttons.children) setPressed(button, button.textContent === density);
  const { board } = await api.getDaily(date, density);
  if (choice === asked) sitAt(`${date}/${density}`, `${date} ${density}`, board);
}

/** @param {api.Size} size */
function showSize({ width, height, mineCount }) {
  [control("width").valueAsNumber, control("height").valueAsNumber, control("mines").valueAsNumber] = [width, height, mineCount];
  control("preset").value = [width, height, mineCount].join();
  if (!control("preset").value) control("preset").value = "";
}

function newOwnGame() {
  const [width, height, mineCount] = ["width", "height", "mines"].map((id) => control(id).valueAsNumber);
  const classic = choice.mode === "classic";
  const size = { width, height, mineCount };
  showSize(size);
  element("error").hidden = true;
  sit({ key: choice.mode, title: `${classic ? "classic" : "guess-free"} ${width}×${height}`, size, classic, moves: [], seconds: 0 });
}

/** @param {object} change */
function choose(change) {
  choice = { ...choice, ...change, madeOn: today() };
  store.save("choice", choice);
  history.replaceState(null, "", location.pathname);
  attempt(openChoice);
}

async function openChoice() {
  const code = location.hash.slice(1).replace(/^code=/, "");
  showMode(code ? "" : choice.mode);
  if (code) return sitAt("shared", "shared board", parseShareCode(code));
  if (choice.mode === "daily") return openDaily();
  const saved = store.load(choice.mode);
  showSize(saved?.size ?? { width: 9, height: 9, mineCount: 10 });
  return saved ? sit(saved) : newOwnGame();
}

async function start() {
  schedule = await api.getSchedule();
  for (const scope of ["generate", "solve"]) document.body.classList.toggle(`cannot-${scope}`, !schedule.scopes.includes(scope));
  if (!schedule.scopes.includes("generate")) choice.mode = "daily";
  if (choice.madeOn !== today()) choice.date = today();
  for (const button of element("modes").querySelectorAll("button")) button.onclick = () => choose({ mode: button.dataset.mode });
  addEventListener("hashchange", () => attempt(openChoice));
  await attempt(openChoice);
}

element("day-before").onclick = () => choose({ date: addDays(choice.date, -1) });
element("day-after").onclick = () => choose({ date: addDays(choice.date, 1) });
element("date").onchange = () => control("date").validity.valid && choose({ date: control("date").value });
element("preset").onchange = () => {
  const [width, height, mineCount] = control("preset").value.split(",").map(Number);
  if (!height) return;
  showSize({ width, height, mineCount });
  newOwnGame();
};
element("own-choice").onsubmit = (event) => {
  event.preventDefault();
  newOwnGame();
};
attempt(start);
