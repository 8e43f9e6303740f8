// Which cells touch, and how they lie. A cell is always (x, y).

/**
 * @typedef {import("./api.js").Cell} Cell
 * @typedef {import("./api.js").Size} Size
 * @typedef {object} Grid Its lengths are in the sides of a square with a cell's area.
 * @property {string} name What its cells are called.
 * @property {Cell} step From one column and row to the next.
 * @property {Cell} overhang How far the last cells reach beyond their step.
 * @property {Cell} reach The furthest neighbour, in columns and rows.
 * @property {(cell: Cell) => number} kindOf
 * @property {Cell[][]} around For each kind of cell, the way to each neighbour.
 */

/** @param {string[]} rows The cell is in the middle. */
const drawn = (...rows) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x: x - (row.length >> 1), y: y - 1 }] : [])));

/** @type {Record<string, Grid>} */
const GRIDS = {
  GRID_SQUARE: {
    name: "squares",
    step: { x: 1, y: 1 },
    overhang: { x: 0, y: 0 },
    reach: { x: 1, y: 1 },
    kindOf: () => 0,
    around: [drawn("###", "#.#", "###")],
  },
  GRID_HEX: {
    name: "hexagons",
    step: { x: 1.08, y: 0.936 },
    overhang: { x: 0.54, y: 0.312 },
    reach: { x: 1, y: 1 },
    kindOf: ({ y }) => y & 1,
    around: [drawn("##.", "#.#", "##."), drawn(".##", "#.#", ".##")],
  },
  GRID_TRIANGLE: {
    name: "triangles",
    step: { x: 0.8, y: 1.386 },
    overhang: { x: 0.8, y: 0 },
    reach: { x: 2, y: 1 },
    kindOf: ({ x, y }) => (x + y) & 1,
    around: [drawn(".###.", "##.##", "#####"), drawn("#####", "##.##", ".###.")],
  },
};

/** @type {(size: {grid?: string}) => Grid} */
export const gridOf = ({ grid }) => GRIDS[grid || "GRID_SQUARE"];

/** @type {(size: Size, cell: Cell) => Cell} The cell that a place beyond an edge stands for. */
export const wrapped = ({ width, height }, { x, y }) => ({ x: ((x % width) + width) % width, y: ((y % height) + height) % height });

/** @type {(size: Size, cell: Cell) => Cell[]} With any gaps among them. */
export function placesAround(size, cell) {
  const grid = gridOf(size);
  const places = grid.around[grid.kindOf(cell)].map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
  if (size.wrap) return places.map((place) => wrapped(size, place));
  return places.filter(({ x, y }) => x >= 0 && x < size.width && y >= 0 && y < size.height);
}

/**
 * Moves a board that wraps, so that `from` comes to lie at `to`. Between cells of two kinds, hexagons
 * shift every second row, and triangles turn over.
 * @type {(size: Size, from: Cell, to: Cell) => (cell: Cell) => Cell}
 */
export function slide(size, from, to) {
  const { kindOf } = gridOf(size);
  const change = kindOf(to) - kindOf(from);
  const down = size.grid === "GRID_TRIANGLE" && change !== 0 ? -1 : 1;
  const shear = size.grid === "GRID_HEX" ? change : 0;
  return ({ x, y }) => wrapped(size, { x: to.x + x - from.x + ((y - from.y) & 1) * shear, y: to.y + down * (y - from.y) });
}
