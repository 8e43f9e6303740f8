// Draws a game with its coordinates. Of a large board, only the cells in view exist.

import { cellName, columnName } from "./game.js";
import { element, make } from "./page.js";

/**
 * What a hint, the odds or a proof lays over a cell.
 * @typedef {{className: string, label: string, text?: string, risk?: number}} Mark
 * @typedef {{get: (index: number) => Mark | undefined}} Marks
 * @typedef {[first: number, end: number]} Span
 */

// Up to this many cells are all there, for those who read the page without seeing it.
const MOST_CELLS_DRAWN_WHOLE = 2500;
const SPARE_CELLS = 3;
const FACE_LABELS = { covered: "covered", start: "safe start", flag: "flag", mine: "mine", exploded: "exploded mine", "wrong-flag": "wrong flag" };

/** @type {(value: number, span: Span) => number} */
const clamp = (value, [first, end]) => Math.min(Math.max(value, first), end - 1);

/** @type {(node: Element | null) => number} The row or column that a node stands for. */
const placeOf = (node) => Number(node?.getAttribute("data-at"));

/**
 * Gives `parent` a child for each place in a span, and keeps those that it has already.
 * @param {Element} parent
 * @param {Span} span
 * @param {(at: number) => HTMLElement} create
 */
function slide(parent, [first, end], create) {
  const child = (/** @type {number} */ at) => {
    const node = create(at);
    node.dataset.at = String(at);
    return node;
  };
  while (parent.firstElementChild && placeOf(parent.firstElementChild) < first) parent.firstElementChild.remove();
  while (parent.lastElementChild && placeOf(parent.lastElementChild) >= end) parent.lastElementChild.remove();
  if (!parent.firstElementChild) parent.append(child(first));
  for (let at = placeOf(parent.firstElementChild) - 1; at >= first; at--) parent.prepend(child(at));
  for (let at = placeOf(parent.lastElementChild) + 1; at < end; at++) parent.append(child(at));
}

export class BoardView {
  grid = element("board");
  #scroller = element("scroller");
  /** @type {import("./game.js").Game | undefined} */
  #game;
  /** @type {Marks} */
  #marks = new Map();
  /** @type {WeakMap<Element, string>} */
  #looks = new WeakMap();
  /** @type {Span} */
  #columns = [0, 0];
  /** @type {Span} */
  #rows = [0, 0];
  #cursor = { x: 0, y: 0 };

  constructor() {
    this.#scroller.onscroll = () => this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#scroller);
  }

  /** The cell that the keys act on. */
  get cursor() {
    return this.#game?.indexOf(this.#cursor);
  }

  /** @param {EventTarget | null} target Moves the cursor there, and returns its cell, if it is one. */
  pointAt(target) {
    if (!(target instanceof Element) || !target.matches(".cell")) return undefined;
    this.#moveCursor({ x: placeOf(target), y: placeOf(target.parentElement) });
    return this.cursor;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    if (!this.#game) return;
    const { width, height } = this.#game.board;
    const cell = { x: clamp(this.#cursor.x + dx, [0, width]), y: clamp(this.#cursor.y + dy, [0, height]) };
    this.reveal(cell);
    this.#moveCursor(cell)?.focus();
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {Marks} marks
   */
  draw(game, marks) {
    const { width, height } = game.board;
    if (width !== this.#game?.board.width || height !== this.#game.board.height) {
      for (const id of ["board", "letters", "numbers"]) element(id).replaceChildren();
      element("frame").style.cssText = `--width: ${width}; --height: ${height}`;
      Object.assign(this.grid, { ariaColCount: width, ariaRowCount: height });
    }
    this.#game = game;
    this.#marks = marks;
    this.#fit();
    if (game.awaitsStart && game.board.start) {
      this.#scrollTo(game.board.start);
      this.#moveCursor(game.board.start);
    }
  }

  /** @param {import("./api.js").Cell} cell It is scrolled to, in its frame and in the window. */
  reveal(cell) {
    this.#scrollTo(cell);
    this.#nodeAt(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {import("./api.js").Cell} cell */
  #nodeAt({ x, y }) {
    return /** @type {HTMLElement | undefined} */ (this.grid.children[y - this.#rows[0]]?.children[x - this.#columns[0]]);
  }

  /** @param {import("./api.js").Cell} cell */
  #moveCursor(cell) {
    this.grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#cursor = cell;
    const node = this.#nodeAt(cell);
    node?.setAttribute("tabindex", "0");
    return node;
  }

  /** The part of the board that is in view, in cells. */
  #view() {
    const side = this.grid.getBoundingClientRect().width / (this.#game?.board.width ?? 1) || 1;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const [across, down] = [clientWidth - element("numbers").offsetWidth, clientHeight - element("letters").offsetHeight];
    return { side, left: scrollLeft / side, top: scrollTop / side, width: across / side, height: down / side };
  }

  /** @param {import("./api.js").Cell} cell One that is out of view comes to the middle, with what is round it. */
  #scrollTo({ x, y }) {
    const { side, left, top, width, height } = this.#view();
    if (x + 0.1 < left || x + 0.9 > left + width) this.#scroller.scrollLeft = (x + 0.5 - width / 2) * side;
    if (y + 0.1 < top || y + 0.9 > top + height) this.#scroller.scrollTop = (y + 0.5 - height / 2) * side;
    this.#fit();
  }

  #fit() {
    const game = this.#game;
    if (!game) return;
    const { width, height } = game.board;
    const view = this.#view();
    const spare = game.area <= MOST_CELLS_DRAWN_WHOLE ? Infinity : SPARE_CELLS;
    /** @type {(from: number, length: number, most: number) => Span} */
    const span = (from, length, most) => [clamp(Math.floor(from) - spare, [0, most]), clamp(Math.ceil(from + length) + spare, [1, most + 1])];
    const focused = this.grid.contains(document.activeElement);
    this.#layOut(span(view.left, view.width, width), span(view.top, view.height, height));
    for (const row of this.grid.children) {
      for (const node of row.children) this.#paint(/** @type {HTMLElement} */ (node), game, { x: placeOf(node), y: placeOf(row) });
    }
    const cursor = this.#moveCursor({ x: clamp(this.#cursor.x, this.#columns), y: clamp(this.#cursor.y, this.#rows) });
    if (focused && !this.grid.contains(document.activeElement)) cursor?.focus({ preventScroll: true });
    const more = { left: view.left, right: width - view.left - view.width, above: view.top, below: height - view.top - view.height };
    for (const [side, cells] of Object.entries(more)) element(`more-${side}`).hidden = cells < 0.3;
  }

  /**
   * @param {Span} columns
   * @param {Span} rows
   */
  #layOut(columns, rows) {
    [this.#columns, this.#rows] = [columns, rows];
    slide(element("letters"), columns, (x) => make("span", { textContent: columnName(x) }));
    slide(element("numbers"), rows, (y) => make("span", { textContent: y + 1 }));
    slide(this.grid, rows, (y) => make("div", { role: "row", ariaRowIndex: y + 1 }));
    for (const row of this.grid.children) slide(row, columns, (x) => make("div", { role: "gridcell", tabIndex: -1, ariaColIndex: x + 1 }));
    this.grid.style.paddingLeft = element("letters").style.paddingLeft = `calc(${columns[0]} * var(--cell))`;
    this.grid.style.paddingTop = element("numbers").style.paddingTop = `calc(${rows[0]} * var(--cell))`;
  }

  /**
   * @param {HTMLElement} node
   * @param {import("./game.js").Game} game
   * @param {import("./api.js").Cell} cell
   */
  #paint(node, game, cell) {
    const index = game.indexOf(cell);
    const face = game.faceOf(index);
    const number = face === "open" ? game.numberAt(index) : 0;
    const mark = this.#marks.get(index);
    const look = `${face} ${number} ${mark?.className} ${mark?.label}`;
    if (this.#looks.get(node) === look) return;
    this.#looks.set(node, look);
    node.className = `cell ${face} n${number} ${mark?.className ?? ""}`;
    node.textContent = mark?.text ?? (number > 0 ? String(number) : "");
    if (mark?.risk !== undefined) node.style.setProperty("--risk", String(Math.sqrt(mark.risk)));
    const label = face === "open" ? number || "empty" : FACE_LABELS[face];
    node.setAttribute("aria-label", `${cellName(cell)}, ${label}${mark ? `, ${mark.label}` : ""}`);
  }
}
