// Which cells touch, and how they lie. The page knows only plain squares, and asks the server for all else.

import * as api from "./api.js";

/**
 * Lengths are in the sides of a square with about the area of the smallest cell.
 * @typedef {import("./api.js").Cell} Cell
 * @typedef {import("./api.js").Point} Point
 * @typedef {Omit<import("./api.js").Size, "mineCount"> & {rows?: string[], map?: {code: string}}} Plan All that a map depends on.
 * @typedef {{rings: Point[][], middle: Point, left: number, top: number, right: number, bottom: number}} Polygon Its outlines go clockwise, and its holes the other way.
 */

const AROUND_A_SQUARE = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** @type {(rings: Point[][], middle: Point) => Polygon} */
function polygonOf(rings, middle) {
  const [xs, ys] = [rings.flat().map(({ x }) => x), rings.flat().map(({ y }) => y)];
  return { rings, middle, left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Cells are numbered row by row, gaps included. */
export class BoardMap {
  /** From one column and row to the next. */
  step = { x: 1, y: 1 };
  /** How far cells reach beyond their steps. */
  overhang = { x: 0, y: 0 };
  /** How far the middles of a column and of a row lie beyond the middle of their step. */
  drift = { x: 0, y: 0 };
  /** The furthest neighbour, in columns and rows. */
  reach = { x: 1, y: 1 };
  mostNeighbours = AROUND_A_SQUARE.length;
  /** Whether rows and columns say only roughly where a cell lies. */
  irregular = false;
  /** @type {Map<number, Polygon & {neighbours: number[]}> | undefined} Plain squares have none. */
  polygons;

  /**
   * @param {Plan} plan
   * @param {import("./api.js").MapReply["map"]} [map]
   */
  constructor({ width, height, wrap }, map) {
    this.width = width;
    this.height = height;
    this.wrap = Boolean(wrap);
    if (!map) return;
    const step = (this.step = map.step);
    this.polygons = new Map();
    this.irregular = Boolean(map.irregular);
    [this.drift, this.reach, this.mostNeighbours] = [{ x: Infinity, y: Infinity }, { x: 0, y: 0 }, 0];
    const apart = (/** @type {number} */ steps, /** @type {number} */ side) => Math.min(Math.abs(steps), wrap ? side - Math.abs(steps) : side);
    for (const { cell, outline, neighbours, middle, rings = [] } of map.cells) {
      const polygon = polygonOf([outline, ...rings.map(({ corners }) => corners)], middle);
      const { left, top, right, bottom } = polygon;
      this.polygons.set(this.indexOf(cell), { ...polygon, neighbours: neighbours.map((other) => this.indexOf(other)) });
      this.mostNeighbours = Math.max(this.mostNeighbours, neighbours.length);
      // There, the steps add up to the whole board.
      if (this.irregular) continue;
      this.overhang = { x: Math.max(this.overhang.x, right - (cell.x + 1) * step.x), y: Math.max(this.overhang.y, bottom - (cell.y + 1) * step.y) };
      this.drift = { x: Math.min(this.drift.x, (left + right) / 2 - (cell.x + 0.5) * step.x), y: Math.min(this.drift.y, (top + bottom) / 2 - (cell.y + 0.5) * step.y) };
      for (const { x, y } of neighbours) this.reach = { x: Math.max(this.reach.x, apart(x - cell.x, width)), y: Math.max(this.reach.y, apart(y - cell.y, height)) };
    }
    if (this.irregular) [this.drift, this.reach] = [{ x: 0, y: 0 }, { x: width, y: height }];
  }

  /** @param {Cell} cell */
  indexOf({ x, y }) {
    return y * this.width + x;
  }

  /** @param {number} index */
  cellAt(index) {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** @type {(cell: Cell) => Point} The column and row, perhaps with fractions, at which it is drawn. */
  whereIs(cell) {
    const middle = this.irregular && this.polygons?.get(this.indexOf(cell))?.middle;
    return middle ? { x: middle.x / this.step.x - 0.5, y: middle.y / this.step.y - 0.5 } : cell;
  }

  /**
   * The nearest cell in a direction, on an irregular map. One that lies off to a side counts as further, and so does
   * one that leaves the line on which the steps in this direction `began`.
   * @type {(from: number, dx: number, dy: number, began?: number) => number}
   */
  nearestFrom(from, dx, dy, began = from) {
    const [origin, line] = [from, began].map((index) => this.polygons?.get(index)?.middle ?? { x: 0, y: 0 });
    let [nearest, least] = [from, Infinity];
    for (const [index, { middle }] of this.polygons ?? []) {
      const ahead = (middle.x - origin.x) * dx + (middle.y - origin.y) * dy;
      const [aside, astray] = [origin, line].map(({ x, y }) => (middle.y - y) * dx - (middle.x - x) * dy);
      // Of two that mirror each other, each key takes the one on its right, so the four keys reach all four.
      const way = Math.hypot(ahead, aside) * (1 + (aside / ahead) ** 2 / 4) + (Math.abs(astray) - Math.abs(aside)) / 2 - aside / 30;
      if (ahead > 0.01 && Math.abs(aside) < 2 * ahead && way < least) [nearest, least] = [index, way];
    }
    return nearest;
  }

  /** @param {Cell} place Beyond an edge, it stands for a cell of the far side. */
  wrapped({ x, y }) {
    return { x: ((x % this.width) + this.width) % this.width, y: ((y % this.height) + this.height) % this.height };
  }

  /** @param {number} index */
  neighbours(index) {
    if (this.polygons) return this.polygons.get(index)?.neighbours ?? [];
    const cell = this.cellAt(index);
    const places = AROUND_A_SQUARE.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
    return places.filter(({ x, y }) => x >= 0 && x < this.width && y >= 0 && y < this.height).map((place) => this.indexOf(place));
  }

  /**
   * Moves a board that wraps and has no gaps, so that `from` comes to lie at `to`. To keep neighbours
   * together, it may have to shift every second row, or turn the board over.
   * @param {number} from
   * @param {number} to
   * @returns {((index: number) => number) | undefined}
   */
  slide(from, to) {
    const [first, last] = [this.cellAt(from), this.cellAt(to)];
    const moves = [1, -1].flatMap((down) =>
      [0, 1, -1].map((shear) => (/** @type {number} */ index) => {
        const { x, y } = this.cellAt(index);
        return this.indexOf(this.wrapped({ x: last.x + x - first.x + ((y - first.y) & 1) * shear, y: last.y + down * (y - first.y) }));
      }),
    );
    return moves.find((move) => [...(this.polygons ?? [])].every(([index, { neighbours }]) => neighbours.every((other) => this.neighbours(move(index)).includes(move(other)))));
  }
}

/** @type {Map<string, BoardMap | Error>} An error is the server's refusal. */
const maps = new Map();

/** @type {(plan: Plan) => string[] | undefined} Rows with no mines, if there are gaps. */
function gappedRows({ rows, template }) {
  const drawn = rows ?? template;
  return drawn?.some((row) => row.includes("_")) ? drawn.map((row) => row.replace(/[^_]/g, ".")) : undefined;
}

/** @type {(plan: Plan) => {code: string} | undefined} What a request needs of a board's own map. */
export const codeOfMap = ({ map }) => map && { code: map.code };

/** @type {(plan: Plan) => string} */
const keyOf = (plan) => JSON.stringify([plan.width, plan.height, plan.grid || "", Boolean(plan.wrap), gappedRows(plan), plan.map?.code]);

/** @type {(plan: Plan) => boolean} Whether mapOf needs no fetchMap first. */
export const hasMap = (plan) => !(plan.grid || plan.wrap || gappedRows(plan)) || maps.has(keyOf(plan));

/** @type {(plan: Plan) => BoardMap} Boards that differ only in their mines share one. */
export function mapOf(plan) {
  if (!hasMap(plan)) throw new Error("This board's map has not come.");
  const map = maps.get(keyOf(plan)) ?? new BoardMap(plan);
  if (map instanceof Error) throw map;
  maps.set(keyOf(plan), map);
  return map;
}

/** @type {(plan: Plan, signal: AbortSignal) => Promise<void>} */
export async function fetchMap(plan, signal) {
  if (hasMap(plan)) return;
  const { width, height, grid, wrap } = plan;
  try {
    const rows = gappedRows(plan) ?? Array(height).fill(".".repeat(width));
    const { board, map } = await api.getMap({ rows, grid, wrap, map: codeOfMap(plan) }, signal);
    const fetched = new BoardMap(plan, map);
    // The boards that are dealt on a tiling have its gaps, which their order does not.
    maps.set(keyOf(plan), fetched).set(keyOf(board), fetched);
  } catch (error) {
    if (!(error instanceof api.Refusal || error instanceof RangeError)) throw error;
    maps.set(keyOf(plan), error);
  }
}

/** @type {(code: string, signal: AbortSignal) => Promise<import("./api.js").Board>} Its map comes with it. */
export async function fetchBoard(code, signal) {
  const { board, map } = await api.getMap({ code }, signal).catch((error) => {
    throw error instanceof api.Refusal ? new Error("The share code in this link is damaged or cut short. Ask for the link again, and copy all of it.") : error;
  });
  if (!hasMap(board)) maps.set(keyOf(board), new BoardMap(board, map));
  return board;
}
