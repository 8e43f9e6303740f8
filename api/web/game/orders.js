// What a player can order for a game of their own.

import { GRADES } from "./difficulty.js";
import { gridOf } from "./grid.js";

/**
 * @typedef {import("./api.js").Size} Size
 * @typedef {{size: Size, grade?: string, shape?: string}} Order
 * @typedef {{grid?: string, shape?: string}} Form With neither, a board is a plain rectangle of squares.
 */

// `side` gives about as many cells to a shape, which stands in a square.
const PRESETS = [
  { name: "Beginner", width: 9, height: 9, mineCount: 10, side: 11 },
  { name: "Intermediate", width: 16, height: 16, mineCount: 40, side: 17 },
  { name: "Expert", width: 30, height: 16, mineCount: 99, side: 25 },
];
/** @type {Record<string, number | undefined>} More or fewer mines, by which these come near squares in difficulty. */
const EXTRA_SHARE = { GRID_HEX: 0.08, GRID_TRIANGLE: -0.02, wrap: 0.04 };
/** @type {Record<string, ((right: number, up: number) => boolean) | undefined>} Whether a point is in it. Both go from -1 to 1. */
const OUTLINES = {
  heart: (right, up) => (1.12 * right) ** 2 + (1.22 * up + 0.3 - 0.85 * Math.sqrt(Math.abs(right))) ** 2 <= 1.15,
  ring: (right, up) => Math.hypot(right, up) <= 1.02 && Math.hypot(right, up) >= 0.34,
};
const LONGEST_OTHER_SIDE = 64;
// Above this share of mines, an order that finds no board is more likely to have too many than too few.
const CROWDED = 0.25;

/** The server's, once it is known. */
export const limits = { maxSide: 255 };

/** @param {Form} form */
export function sideRules({ grid, shape }) {
  const wraps = shape === "wrap";
  const even = { width: wraps && grid === "GRID_TRIANGLE", height: wraps && Boolean(grid) };
  return { least: shape ? 5 : 2, most: Math.min(limits.maxSide, grid || shape ? LONGEST_OTHER_SIDE : Infinity), even };
}

/** @type {(form: Form, width: number, height: number, mineCount: number) => Size} */
export function sizeOf({ grid, shape = "" }, width, height, mineCount) {
  const outline = OUTLINES[shape];
  const row = (/** @type {number} */ y) => {
    // Hexagons in every second row lie half a cell further right.
    const shift = grid === "GRID_HEX" ? (y % 2) / 2 - 0.25 : 0;
    return Array.from({ length: width }, (_, x) => (outline?.((2 * (x + shift) + 1) / width - 1, 1 - (2 * y + 1) / height) ? "?" : "_")).join("");
  };
  const template = outline && Array.from({ length: height }, (_, y) => row(y));
  return { width, height, mineCount, ...(grid && { grid }), ...(shape === "wrap" && { wrap: true }), ...(template && { template }) };
}

/** @param {Size} size */
const cellCount = ({ width, height, template }) => template?.join("").replaceAll("_", "").length ?? width * height;

/** @param {Size} size The first click is safe, and so are its neighbours. */
export function mostMines(size) {
  const { around, reach } = gridOf(size);
  const pocket = Math.min(around[0].length + 1, Math.min(size.width, 2 * reach.x + 1) * Math.min(size.height, 3));
  return Math.max(cellCount(size) - pocket, 0);
}

/** @type {(form: Form) => {name: string, size: Size}[]} Those that the server takes. */
export function presetsFor(form) {
  const { step } = gridOf(form);
  const shaped = Boolean(OUTLINES[form.shape ?? ""]);
  // A shape is odd, so that it has a middle. A rectangle is even, so that it can wrap.
  const cells = (/** @type {number} */ length) => (shaped ? 2 * Math.floor(length / 2) + 1 : form.grid ? 2 * Math.round(length / 2) : length);
  const presets = PRESETS.map(({ name, width, height, mineCount, side }) => {
    const size = sizeOf(form, cells((shaped ? side : width) / step.x), cells((shaped ? side : height) / step.y), 0);
    const share = mineCount / (width * height) + (EXTRA_SHARE[form.grid ?? ""] ?? 0) + (EXTRA_SHARE[form.shape ?? ""] ?? 0);
    return { name, size: { ...size, mineCount: Math.round(share * cellCount(size)) } };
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
  // A small board of hexagons hardly ever has room for two.
  return demands?.chainStalls && size.grid === "GRID_HEX" ? { ...demands, chainStalls: { min: 1 } } : demands;
}

/** @param {Order} order What to try if no board is found for it. */
export function adviceFor({ size, grade = "" }) {
  const demanding = Boolean(GRADES[grade]?.difficulty.min);
  if (demanding && size.mineCount < CROWDED * cellCount(size)) return "Try more mines, a larger board, or gentler logic.";
  return grade ? "Try fewer mines, a larger board, or any logic." : "Try fewer mines, or a larger board.";
}
