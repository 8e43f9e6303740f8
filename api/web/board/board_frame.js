// The frame round the board: how large the cells are, and which of them are in view.

import { BoardMap } from "../game/map.js";
import { element, isPressed, setPressed } from "../page.js";

/**
 * @typedef {import("../game/api.js").Cell} Cell
 * @typedef {[first: number, end: number]} Span
 */

// These are the sides of a square with the smallest cell's area, in pixels.
const LARGEST = 48;
const EASY_TO_HIT = 30;
const WORTH_ZOOMING = 23;
const SMALLEST_TO_PLAY = 17;
const SMALLEST = 10;
// On an irregular map even the smallest cell is larger than that square, and most are far larger.
const IRREGULAR_SCALE = 0.8;

export class BoardFrame {
  #frame = element("frame");
  #scroller = element("scroller");
  #map = new BoardMap({ width: 1, height: 1 });
  /** @type {boolean | undefined} The player's own choice of large cells, or else as much of the board as fits. */
  #zoomed;
  /** Cells that are too small to play on still show the whole board, once the game is over. */
  inPlay = false;
  /** The pixels that the counts of zones take beside and below the board. */
  gutter = { x: 0, y: 0 };
  #side = LARGEST;
  #onChange;

  /** @param {() => void} onChange Other cells may have come into view. */
  constructor(onChange) {
    this.#onChange = this.#scroller.onscroll = onChange;
    // Sizing the cells can resize the frame again, which an observer must not do within its own turn.
    new ResizeObserver(() => requestAnimationFrame(() => this.resize())).observe(this.#frame);
    element("zoom").onclick = () => {
      this.#zoomed = !isPressed("zoom");
      this.resize();
    };
  }

  /** The columns and rows beyond each edge of a board that wraps. They repeat the far side. */
  get margin() {
    return this.#map.wrap ? this.#map.reach : { x: 0, y: 0 };
  }

  /** @returns {{columns: Span, rows: Span}} */
  get whole() {
    const { x, y } = this.margin;
    return { columns: [-x, this.#map.width + x], rows: [-y, this.#map.height + y] };
  }

  /** @param {BoardMap} map */
  hold(map) {
    [this.#map, this.#zoomed] = [map, undefined];
    const { step, drift } = map;
    this.#frame.toggleAttribute("data-polygons", Boolean(map.polygons));
    this.#frame.toggleAttribute("data-irregular", map.irregular);
    const lengths = { "step-x": step.x, "step-y": step.y, "drift-x": drift.x, "drift-y": drift.y, ...this.#extent() };
    for (const [property, length] of Object.entries(lengths)) this.#frame.style.setProperty(`--${property}`, String(length));
    this.#frame.style.setProperty("--ruler", map.irregular ? "1px" : map.height > 99 ? "24px" : "16px");
  }

  #extent() {
    const { step, overhang } = this.#map;
    const { columns, rows } = this.whole;
    return { across: (columns[1] - columns[0]) * step.x + overhang.x, down: (rows[1] - rows[0]) * step.y + overhang.y };
  }

  get #ruler() {
    return parseFloat(this.#frame.style.getPropertyValue("--ruler"));
  }

  /** The middle of the view stays where it is. */
  resize() {
    if (this.#frame.clientWidth === 0 || !this.#ruler) return;
    const { across, down } = this.#extent();
    const { left, top, width, height } = this.view();
    const widest = Math.min((this.#frame.clientWidth - this.#ruler - this.gutter.x - 2) / across, LARGEST);
    const limitHeight = (/** @type {number} */ side) => (this.#frame.style.maxHeight = `${Math.ceil(down * side) + this.#ruler + this.gutter.y + 2}px`);
    const scale = this.#map.irregular ? IRREGULAR_SCALE : 1;
    limitHeight(Math.max(widest, scale * EASY_TO_HIT));
    const fitting = Math.min(widest, (this.#frame.clientHeight - this.#ruler - this.gutter.y - 2) / down);
    const zoomed = this.#zoomed ?? fitting < scale * (this.inPlay ? SMALLEST_TO_PLAY : SMALLEST);
    const side = Math.floor(2 * Math.max(fitting, scale * (zoomed ? EASY_TO_HIT : SMALLEST))) / 2;
    limitHeight(Math.max(widest, side));
    element("zoom").hidden = fitting >= scale * WORTH_ZOOMING && side <= fitting;
    setPressed(element("zoom"), zoomed);
    const changed = side !== this.#side;
    this.#frame.style.setProperty("--cell", `${(this.#side = side)}px`);
    if (changed) this.#centreOn({ x: left + width / 2, y: top + height / 2 });
    this.#onChange();
  }

  get #stepPixels() {
    const { step } = this.#map;
    return { x: step.x * this.#side, y: step.y * this.#side };
  }

  /** The part of the board that is in view, in columns and rows. */
  view() {
    const step = this.#stepPixels;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const [left, top] = [scrollLeft / step.x - this.margin.x, scrollTop / step.y - this.margin.y];
    return { left, top, width: (clientWidth - this.#ruler - this.gutter.x) / step.x, height: (clientHeight - this.#ruler - this.gutter.y) / step.y };
  }

  /** @param {Partial<Cell>} point */
  #centreOn({ x, y }) {
    const { width, height } = this.view();
    if (x !== undefined) this.#scroller.scrollLeft = (x + this.margin.x - width / 2) * this.#stepPixels.x;
    if (y !== undefined) this.#scroller.scrollTop = (y + this.margin.y - height / 2) * this.#stepPixels.y;
  }

  /** @param {Cell[]} wanted Unless they are in view, they come to the middle. If not all fit, the first ones do. */
  reveal(wanted) {
    if (wanted.length === 0) return;
    const cells = wanted.map((cell) => this.#map.whereIs(cell));
    const { left, top, width, height } = this.view();
    const { step, overhang } = this.#map;
    const middle = (/** @type {"x" | "y"} */ axis, /** @type {number} */ from, /** @type {number} */ length) => {
      const breadth = 1 + overhang[axis] / step[axis];
      let [first, last] = [cells[0][axis], cells[0][axis]];
      for (const cell of cells) {
        const place = this.#placeNear(axis, cell[axis], first);
        if (Math.max(last, place) - Math.min(first, place) + breadth <= length) [first, last] = [Math.min(first, place), Math.max(last, place)];
      }
      return first + 0.1 < from || last + breadth - 0.1 > from + length ? (first + last + breadth) / 2 : undefined;
    };
    this.#centreOn({ x: middle("x", left, width), y: middle("y", top, height) });
    this.#onChange();
  }

  /**
   * A column or row, or its echo beyond a joined edge if that is nearer to `other`.
   * @param {"x" | "y"} axis
   * @param {number} place
   * @param {number} other
   */
  #placeNear(axis, place, other) {
    if (!this.#map.wrap) return place;
    const side = axis === "x" ? this.#map.width : this.#map.height;
    const drawn = [place, place - side, place + side].filter((each) => each >= -this.margin[axis] && each < side + this.margin[axis]);
    return drawn.sort((a, b) => Math.abs(a - other) - Math.abs(b - other))[0];
  }

  /** An arrow on each side where the board goes on out of view. */
  showArrows() {
    const { left, top, width, height } = this.view();
    const beyond = { left, right: this.#map.width - left - width, above: top, below: this.#map.height - top - height };
    for (const [side, cells] of Object.entries(beyond)) element(`more-${side}`).hidden = cells < 0.3;
  }
}
