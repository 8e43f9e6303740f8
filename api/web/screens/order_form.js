// The form for a board of the player's own.

import { fetchMap, mapOf } from "../game/map.js";
import { mostMines, presetsFor, sampleOf, sideRules, sizeOf } from "../game/orders.js";
import { control, element, make } from "../page.js";
import { waitFor } from "./table.js";

/** @typedef {import("../game/orders.js").Order} Order */

const FIELDS = ["width", "height", "mines"];
/** @type {Order | undefined} */
let shown;

const chosenForm = () => ({ grid: control("grid").value, shape: control("shape").value, clues: element("clues").hidden ? "" : control("clues").value });

/** @param {import("../game/api.js").Size} size */
const numbersOf = ({ width, height, mineCount }) => [width, height, mineCount];

// A tiling cannot wrap, and its rows are too rough to cut a shape from.
function offerShapes() {
  control("shape").disabled = mapOf(sampleOf(chosenForm())).irregular;
  if (control("shape").disabled) control("shape").value = "";
}

/** @param {number[]} values */
function fill(values) {
  FIELDS.forEach((id, at) => (control(id).valueAsNumber = values[at]));
  const options = presetsFor(chosenForm()).map(({ name, size }) => make("option", { textContent: name, value: numbersOf(size).join() }));
  element("preset").replaceChildren(...options, make("option", { textContent: "Custom", value: "" }));
  control("preset").value = values.join();
  if (!control("preset").value) control("preset").value = "";
  element("custom").hidden = control("preset").value !== "";
}

/**
 * @param {string} [field] Without it, the form is in order.
 * @param {string} [text]
 */
function refuse(field, text = "") {
  element("form-error").textContent = text;
  for (const id of FIELDS) control(id).ariaInvalid = String(id === field);
  if (!field) return;
  element("custom").hidden = false;
  control(field).focus();
}

/**
 * @param {Order} order
 * @param {boolean} [always] Otherwise what the player is typing stays, unless the order has changed.
 */
export function showOrder(order, always = false) {
  if (!always && JSON.stringify(order) === JSON.stringify(shown)) return;
  shown = order;
  control("grid").value = order.size.grid ?? "";
  control("shape").value = order.shape ?? "";
  offerShapes();
  control("grade").value = order.grade ?? "";
  control("clues").value = order.clues ?? "";
  fill(numbersOf(order.size));
  refuse();
}

/** @param {"width" | "height"} side */
function faultOf(side) {
  const { least, most, even } = sideRules(chosenForm());
  const length = control(side).valueAsNumber;
  if (!Number.isInteger(length) || length < least || length > most) return `The ${side} must be a whole number from ${least} to ${most}.`;
  return even[side] && length % 2 === 1 ? `The ${side} must be even, or this grid cannot wrap.` : "";
}

/** @returns {Order | void} Nothing if the form is refused. */
function read() {
  for (const side of /** @type {const} */ (["width", "height"])) if (faultOf(side)) return refuse(side, faultOf(side));
  const [width, height, mineCount] = FIELDS.map((id) => control(id).valueAsNumber);
  const size = sizeOf(chosenForm(), width, height, mineCount);
  const most = mostMines(size);
  if (!Number.isInteger(mineCount) || mineCount < 0) return refuse("mines", `The number of mines must be a whole number from 0 to ${most}.`);
  if (mineCount > most) return refuse("mines", `Too many mines: this board has room for at most ${most}, since your first click and the cells round it are kept clear.`);
  return { size, grade: element("grade").hidden ? "" : control("grade").value, shape: chosenForm().shape || undefined, clues: chosenForm().clues || undefined };
}

// A preset has a size of its own on each grid and in each shape.
function fitPreset() {
  const presets = presetsFor(chosenForm());
  const chosen = element("preset").querySelector(":checked")?.textContent;
  const preset = control("preset").value ? (presets.find(({ name }) => name === chosen) ?? presets.at(-1)) : undefined;
  fill(preset ? numbersOf(preset.size) : FIELDS.map((id) => control(id).valueAsNumber));
}

/** @param {(order: Order) => void} place The order's map has come. */
export function onOrder(place) {
  /** Whether the numbers in the form are still those of another grid or shape. */
  let unfitted = false;
  const request = async (/** @type {AbortSignal} */ signal) => {
    await fetchMap(sampleOf(chosenForm()), signal);
    signal.throwIfAborted();
    offerShapes();
    if (unfitted) fitPreset();
    unfitted = false;
    const order = read();
    if (!order) return undefined;
    await fetchMap(order.size, signal);
    // It throws if the server has refused.
    mapOf(order.size);
    return order;
  };
  const submit = () => {
    if (!element("table").inert) waitFor(request, (order) => order && place(order), submit);
  };
  element("grade").onchange = element("clues").onchange = submit;
  element("preset").onchange = () => {
    element("custom").hidden = control("preset").value !== "";
    if (!control("preset").value) return;
    if (!unfitted) fill(control("preset").value.split(",").map(Number));
    submit();
  };
  element("grid").onchange = element("shape").onchange = () => {
    unfitted = true;
    submit();
  };
  element("own-choice").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
}
