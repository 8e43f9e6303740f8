// What a player can order for a game of their own.

import { GRADES } from "./difficulty.js";
import { mapOf } from "./map.js";
import { gridOption } from "../page.js";

/**
 * @typedef {import("./api.js").Size} Size
 * @typedef {{size: Size, grade?: string, shape?: string, clues?: string}} Order
 * @typedef {{grid?: string, shape?: string}} Form With neither, a board is a plain rectangle of squares.
 */

// `side` gives about as many cells to a shape, which stands in a square.
const PRESETS = [
  { name: "Beginner", width: 9, height: 9, mineCount: 10, side: 11 },
  { name: "Intermediate", width: 16, height: 16, mineCount: 40, side: 17 },
  { name: "Expert", width: 30, height: 16, mineCount: 99, side: 25 },
];
// More mines, by which a board that wraps comes near a plain one in difficulty.
const EXTRA_SHARE_TO_WRAP = 0.04;
/** @type {Record<string, ((right: number, up: number) => boolean) | undefined>} Whether a point is in it. Both go from -1 to 1. */
const OUTLINES = {
  heart: (right, up) => (1.12 * right) ** 2 + (1.22 * up + 0.3 - 0.85 * Math.sqrt(Math.abs(right))) ** 2 <= 1.15,
  ring: (right, up) => Math.hypot(right, up) <= 1.02 && Math.hypot(right, up) >= 0.34,
};
const LONGEST_OTHER_SIDE = 64;
// A tiling leaves some places empty, but has a cell in about this share of them, and in at least the second.
const USUAL_FILL = 0.95;
const LEAST_FILL = 0.6;
// Above this share of mines, an order that finds no board is more likely to have too many than too few.
const CROWDED = 0.25;

// Without the level count, which these clues would nearly always take for the last few cells.
const FEW_NUMBERS = { hidden: { most: true }, level: { max: "LEVEL_CHAIN" } };
/** @type {Record<string, object | undefined>} What each choice of clues orders. */
export const CLUES = { hidden: FEW_NUMBERS, lines: { ...FEW_NUMBERS, zones: ["rows", "columns"] }, colours: { ...FEW_NUMBERS, zones: ["colours"] } };

/** The server's, once it is known. */
export const limits = { maxSide: 255 };

/** @type {(form: Form) => import("./map.js").Plan} A small board that shows what the form's grid is like. The functions below need its map. */
export const sampleOf = ({ grid }) => ({ width: 8, height: 6, grid });

/** @type {(form: Form) => {extraShare: number, chainStalls: number}} What the list of grids in index.html says of it. */
function tuningOf({ grid }) {
  const { extraShare = 0, chainStalls = 0 } = gridOption(grid)?.dataset ?? {};
  return { extraShare: Number(extraShare), chainStalls: Number(chainStalls) };
}

/** @param {Form & {clues?: string}} form */
export function sideRules({ grid, shape, clues }) {
  const sample = mapOf(sampleOf({ grid }));
  const waysFrom = (/** @type {number} */ index) => sample.neighbours(index).map((other) => other - index).join();
  const inside = sample.indexOf({ x: 3, y: 2 });
  // Where cells of two kinds take turns, only an even side can be joined.
  const even = { width: shape === "wrap" && waysFrom(inside) !== waysFrom(inside + 1), height: shape === "wrap" && waysFrom(inside) !== waysFrom(inside + sample.width) };
  return { least: shape || sample.irregular ? 5 : 2, most: Math.min(limits.maxSide, grid || shape || clues ? LONGEST_OTHER_SIDE : Infinity), even };
}

/** @type {(form: Form, width: number, height: number, mineCount: number) => Size} */
export function sizeOf({ grid, shape = "" }, width, height, mineCount) {
  const outline = OUTLINES[shape];
  const { polygons, step, width: sampleWidth } = mapOf(sampleOf({ grid }));
  const stagger = (polygons?.get(sampleWidth)?.left ?? 0) / step.x;
  const row = (/** @type {number} */ y) => {
    // Every second row may lie further right.
    const shift = ((y % 2) - 0.5) * stagger;
    return Array.from({ length: width }, (_, x) => (outline?.((2 * (x + shift) + 1) / width - 1, 1 - (2 * y + 1) / height) ? "?" : "_")).join("");
  };
  const template = outline && Array.from({ length: height }, (_, y) => row(y));
  return { width, height, mineCount, ...(grid && { grid }), ...(shape === "wrap" && { wrap: true }), ...(template && { template }) };
}

/** @param {Size} size */
const cellCount = ({ width, height, template }) => template?.join("").replaceAll("_", "").length ?? width * height;

/** @param {Size} size The first click is safe, and so are its neighbours. */
export function mostMines(size) {
  const { mostNeighbours, reach, irregular } = mapOf(sampleOf(size));
  if (irregular) return Math.max(Math.floor(LEAST_FILL * cellCount(size)) - mostNeighbours - 1, 0);
  const pocket = Math.min(mostNeighbours + 1, Math.min(size.width, 2 * reach.x + 1) * Math.min(size.height, 3));
  return Math.max(cellCount(size) - pocket, 0);
}

/** @type {(form: Form) => {name: string, size: Size}[]} Those that the server takes. */
export function presetsFor(form) {
  const map = mapOf(sampleOf(form));
  // A tiling with large cells has fewer of them, so that its small ones stay large enough to tap.
  const step = map.irregular ? { x: (map.step.x * map.step.y) ** 0.25, y: (map.step.x * map.step.y) ** 0.25 } : map.step;
  const shaped = Boolean(OUTLINES[form.shape ?? ""]);
  // A shape is odd, so that it has a middle. A rectangle is even, so that it can wrap.
  const cells = (/** @type {number} */ length) => (shaped ? 2 * Math.floor(length / 2) + 1 : form.grid ? Math.max(2 * Math.round(length / 2), map.irregular ? 8 : 0) : length);
  const presets = PRESETS.map(({ name, width, height, mineCount, side }) => {
    const size = sizeOf(form, cells((shaped ? side : width) / step.x), cells((shaped ? side : height) / step.y), 0);
    const share = mineCount / (width * height) + tuningOf(form).extraShare + (form.shape === "wrap" ? EXTRA_SHARE_TO_WRAP : 0);
    return { name, size: { ...size, mineCount: Math.round(share * cellCount(size) * (map.irregular ? USUAL_FILL : 1)) } };
  });
  return presets.filter(({ size }) => Math.max(size.width, size.height) <= limits.maxSide);
}

/** @returns {Order} */
export function firstOrder() {
  const side = limits.maxSide;
  return { size: presetsFor({})[0]?.size ?? { width: side, height: side, mineCount: side > 3 ? Math.round(side ** 2 / 8) : 0 } };
}

/** @param {Order} order What its difficulty asks of the generator. */
export function demandsOf({ size, grade = "" }) {
  const demands = GRADES[grade];
  const { chainStalls } = tuningOf(size);
  return demands?.chainStalls && chainStalls ? { ...demands, chainStalls: { min: chainStalls } } : demands;
}

/** @param {Order} order What to try if no board is found for it. */
export function adviceFor({ size, grade = "" }) {
  const demanding = Boolean(GRADES[grade]?.difficulty.min);
  if (demanding && size.mineCount < CROWDED * cellCount(size)) return "Try more mines, a larger board, or gentler logic.";
  return grade ? "Try fewer mines, a larger board, or any logic." : "Try fewer mines, or a larger board.";
}
