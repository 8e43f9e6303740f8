// The form for a board of the player's own.

import { control, element } from "./page.js";

/** @typedef {import("./saved_game.js").Order} Order */

const FIELDS = ["width", "height", "mines"];
/** @type {Order | undefined} */
let shown;

/** @param {number[]} values */
function fill(values) {
  FIELDS.forEach((id, at) => (control(id).valueAsNumber = values[at]));
  control("preset").value = values.join();
  if (!control("preset").value) control("preset").value = "";
}

/**
 * @param {string} [field] Without it, the form is in order.
 * @param {string} [text]
 */
function refuse(field, text = "") {
  element("form-error").textContent = text;
  for (const id of FIELDS) control(id).ariaInvalid = String(id === field);
  if (field) control(field).focus();
}

/**
 * @param {Order} order
 * @param {boolean} [always] Otherwise what the player is typing stays, unless the order has changed.
 */
export function showOrder(order, always = false) {
  if (!always && JSON.stringify(order) === JSON.stringify(shown)) return;
  shown = order;
  fill([order.size.width, order.size.height, order.size.mineCount]);
  control("grade").value = order.grade ?? "";
  refuse();
}

/** @returns {Order | undefined} Nothing if the form is refused. */
function read() {
  const [width, height, mineCount] = FIELDS.map((id) => control(id).valueAsNumber);
  const badSide = ["width", "height"].find((id) => !control(id).validity.valid);
  // The first click is safe, and so are its neighbours.
  const most = width * height - Math.min(width, 3) * Math.min(height, 3);
  if (badSide) refuse(badSide, `The ${badSide} must be a whole number from 2 to ${control(badSide).max}.`);
  else if (!control("mines").validity.valid) refuse("mines", `The number of mines must be a whole number from 0 to ${most}.`);
  else if (mineCount > most) refuse("mines", `Too many mines: ${width}×${height} has room for at most ${most}, since your first click and the cells round it are kept clear.`);
  else return { size: { width, height, mineCount }, grade: element("grade-choice").hidden ? "" : control("grade").value };
  return undefined;
}

/** @param {(order: Order) => void} place */
export function onOrder(place) {
  const submit = () => {
    const order = read();
    if (order) place(order);
  };
  element("grade").onchange = submit;
  element("preset").onchange = () => {
    if (!control("preset").value) return;
    fill(control("preset").value.split(",").map(Number));
    submit();
  };
  element("own-choice").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
}
