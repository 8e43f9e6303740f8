// Draws a game with its coordinates. Of a large board, only the cells in view exist.

import { BoardFrame } from "./board_frame.js";
import { cellName, columnName } from "../game/game.js";
import { element, make, picture } from "../page.js";
import { cutOut } from "./polygon.js";
import { ZoneView } from "./zone_view.js";

/**
 * What a hint, the odds or a proof lays over a cell.
 * @typedef {{className: string, label: string, text?: string, risk?: number}} Mark
 * @typedef {{get: (index: number) => Mark | undefined}} Marks
 * @typedef {import("./board_frame.js").Span} Span
 * @typedef {import("../game/api.js").Cell} Cell
 * @typedef {import("../game/game.js").Game} Game
 */

// Up to this many cells are all there, for those who read the page without seeing it.
const MOST_CELLS_DRAWN_WHOLE = 2500;
const SPARE_CELLS = 3;
const FACE_LABELS = { "no-number": "safe, number hidden", gap: "no cell", covered: "covered", start: "safe start", flag: "flag", mine: "mine", exploded: "exploded mine", "wrong-flag": "wrong flag" };
/** @type {Record<string, string | undefined>} */
const FACE_PICTURES = { flag: "flag", "wrong-flag": "flag", mine: "mine", exploded: "mine" };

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
function fill(parent, [first, end], create) {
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

/**
 * Where a key takes the cursor. It passes over gaps, and a single step crosses a joined edge.
 * @type {(game: Game, from: Cell, dx: number, dy: number) => Cell}
 */
function stepped(game, from, dx, dy) {
  const { width, height, wrap } = game.board;
  const exists = (/** @type {Cell} */ cell) => !game.isGap(game.indexOf(cell));
  const distance = Math.abs(dx + dy);
  const line = Array.from({ length: dx ? width : height }, (_, at) => ({ x: from.x + Math.sign(dx) * (at + 1), y: from.y + Math.sign(dy) * (at + 1) }));
  const ahead = wrap && distance === 1 ? line.map((cell) => game.map.wrapped(cell)) : line.filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height);
  const found = ahead.filter(exists).slice(0, distance).at(-1);
  if (found || dx) return found ?? from;
  // The column has ended, but the shape may go on beside it.
  const beside = (/** @type {Cell} */ { y }) => Array.from({ length: width }, (_, x) => ({ x, y })).sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x));
  return ahead.flatMap(beside).find(exists) ?? from;
}

export class BoardView {
  grid = element("board");
  #frame = new BoardFrame(() => this.#fit());
  #zones = new ZoneView(() => this.#fit());
  /** @type {Game | undefined} */
  game;
  /** @type {Marks} */
  #marks = new Map();
  /** @type {WeakMap<Element, string>} */
  #looks = new WeakMap();
  /** @type {Span} */
  #columns = [0, 0];
  /** @type {Span} */
  #rows = [0, 0];
  /** The cell that the keys act on. */
  #cursor = { x: 0, y: 0 };
  /** @type {{way: string, began: number, at: number} | undefined} The last presses of one key on an irregular map. */
  #run;

  /** @param {EventTarget | null} target Moves the cursor there, and returns its cell, if it is one. */
  pointAt(target) {
    if (!this.game || !(target instanceof Element) || !target.matches(".cell, .echo")) return undefined;
    this.#moveCursor(this.game.map.wrapped({ x: placeOf(target), y: placeOf(target.parentElement) }));
    return this.game.indexOf(this.#cursor);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    if (!this.game) return;
    const cell = this.game.map.irregular ? this.#steppedOnMap(this.game, dx, dy) : stepped(this.game, this.#cursor, dx, dy);
    this.reveal([cell]);
    this.#moveCursor(cell)?.focus();
  }

  /** @type {(game: Game, dx: number, dy: number) => Cell} A page's step goes by the order of the rows, which passes every cell. */
  #steppedOnMap({ map }, dx, dy) {
    let index = map.indexOf(this.#cursor);
    const way = `${dx} ${dy}`;
    const began = this.#run?.way === way && this.#run.at === index ? this.#run.began : index;
    if (Math.abs(dy) > 1) {
      const all = [...(map.polygons?.keys() ?? [])];
      index = all[all.indexOf(index) + Math.sign(dy)] ?? index;
    } else {
      for (let step = 0; step < Math.abs(dx + dy); step++) index = map.nearestFrom(index, Math.sign(dx), dy, began);
    }
    this.#run = { way, began, at: index };
    return map.cellAt(index);
  }

  focus() {
    this.#nodeAt(this.#cursor)?.focus({ preventScroll: true });
  }

  /**
   * @param {Game} game
   * @param {Marks} marks
   * @param {number[]} citedZones
   */
  draw(game, marks, citedZones) {
    const { width, height, start } = game.board;
    const pointed = this.#cursor;
    const fresh = game.map !== this.game?.map;
    if (fresh) {
      for (const id of ["board", "letters", "numbers"]) element(id).replaceChildren();
      this.#frame.hold(game.map);
      Object.assign(this.grid, { ariaColCount: width, ariaRowCount: height });
    }
    // From before the first click, since that must not move the board under the finger.
    const inPlay = game.outcome === "unfinished";
    const turned = inPlay !== this.#frame.inPlay;
    [this.game, this.#marks, this.#frame.inPlay] = [game, marks, inPlay];
    this.#zones.draw(game, citedZones, this.#frame.margin);
    this.#frame.gutter = this.#zones.gutter;
    this.#frame.resize();
    if (!fresh && !turned && !game.awaitsStart) return;
    const cursor = fresh || game.awaitsStart ? (start ?? { x: width >> 1, y: height >> 1 }) : pointed;
    this.reveal([cursor]);
    this.#cursor = cursor;
    this.#fit();
  }

  /** @param {Cell[]} cells */
  reveal(cells) {
    this.#frame.reveal(cells);
  }

  /** @param {number[]} indexes Draws the eye to these cells for a moment. */
  flash(indexes) {
    const wanted = new Set(indexes.map(String));
    for (const node of this.grid.querySelectorAll(".cell, .echo")) {
      if (wanted.has(node.getAttribute("data-index") ?? "")) node.animate({ filter: ["brightness(1.35)", "brightness(1.35)", "none"] }, 700);
    }
  }

  /** @param {Cell} cell */
  #nodeAt({ x, y }) {
    return /** @type {HTMLElement | undefined} */ (this.grid.children[y - this.#rows[0]]?.children[x - this.#columns[0]]);
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    this.grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#cursor = cell;
    const node = this.#nodeAt(cell);
    node?.setAttribute("tabindex", "0");
    return node;
  }

  /** @param {Game} game The cursor must be on a cell that is drawn. */
  #keepCursor(game) {
    const cell = { x: clamp(clamp(this.#cursor.x, this.#columns), [0, game.board.width]), y: clamp(clamp(this.#cursor.y, this.#rows), [0, game.board.height]) };
    if (game.isGap(game.indexOf(cell))) this.pointAt(this.grid.querySelector(".cell"));
    else this.#moveCursor(cell);
  }

  #fit() {
    const { game } = this;
    if (!game) return;
    const view = this.#frame.view();
    const { columns, rows } = this.#frame.whole;
    const spare = game.area <= MOST_CELLS_DRAWN_WHOLE || game.map.irregular ? Infinity : SPARE_CELLS;
    /** @type {(from: number, length: number, whole: Span) => Span} */
    const span = (from, length, whole) => [clamp(Math.floor(from) - spare, whole), clamp(Math.ceil(from + length) + spare, whole) + 1];
    const focused = this.grid.contains(document.activeElement);
    this.#layOut(game.board, span(view.left, view.width, columns), span(view.top, view.height, rows));
    for (const row of this.grid.children) {
      for (const node of row.children) this.#paint(/** @type {HTMLElement} */ (node), game, { x: placeOf(node), y: placeOf(row) });
    }
    this.#keepCursor(game);
    if (focused && !this.grid.contains(document.activeElement)) this.focus();
    this.#frame.showArrows();
  }

  /**
   * @param {import("../game/api.js").Size} size
   * @param {Span} columns
   * @param {Span} rows
   */
  #layOut(size, columns, rows) {
    [this.#columns, this.#rows] = [columns, rows];
    const isColumn = (/** @type {number} */ x) => x >= 0 && x < size.width;
    const isRow = (/** @type {number} */ y) => y >= 0 && y < size.height;
    fill(element("letters"), columns, (x) => make("span", { textContent: isColumn(x) ? columnName(x) : "" }));
    fill(element("numbers"), rows, (y) => make("span", { textContent: isRow(y) ? y + 1 : "" }));
    fill(this.grid, rows, (y) => make("div", isRow(y) ? { role: "row", ariaRowIndex: y + 1 } : { ariaHidden: "true" }));
    for (const row of this.grid.children) {
      fill(row, columns, (x) => make("div", isColumn(x) && isRow(placeOf(row)) ? { role: "gridcell", tabIndex: -1, ariaColIndex: x + 1 } : { ariaHidden: "true" }));
    }
    const { margin } = this.#frame;
    this.grid.style.paddingLeft = element("letters").style.paddingLeft = `calc(${columns[0] + margin.x} * var(--column))`;
    this.grid.style.paddingTop = element("numbers").style.paddingTop = `calc(${rows[0] + margin.y} * var(--row))`;
  }

  /**
   * @param {HTMLElement} node
   * @param {Game} game
   * @param {Cell} place Beyond a joined edge, it echoes a cell of the far side.
   */
  #paint(node, game, place) {
    const cell = game.map.wrapped(place);
    const index = game.indexOf(cell);
    const face = game.faceOf(index);
    const number = face === "open" ? game.numberAt(index) : 0;
    const mark = this.#marks.get(index);
    const colours = this.#zones.colours.get(index) ?? [];
    const inZone = this.#zones.lit.has(index);
    const look = `${face} ${number} ${mark?.className} ${mark?.label} ${inZone} ${colours.map(({ tag, name }) => tag + name)}`;
    if (this.#looks.get(node) === look) return;
    const polygon = game.map.polygons?.get(index);
    if (polygon && !this.#looks.has(node)) {
      const [{ step }, { margin }] = [game.map, this.#frame];
      cutOut(node, polygon, { x: (margin.x + place.x - cell.x) * step.x, y: (margin.y + place.y - cell.y) * step.y });
    }
    this.#looks.set(node, look);
    const echo = cell.x !== place.x || cell.y !== place.y;
    node.className = face === "gap" ? "gap" : `${echo ? "echo" : "cell"} ${face} n${number} ${mark?.className ?? ""}`;
    node.classList.toggle("in-zone", inZone);
    const tint = colours.find((colour) => colour.tint)?.tint;
    // What a hint shows must not be dimmed by a colour.
    node.style.setProperty("--wash", tint && !mark ? `${tint}${face === "covered" || face === "flag" ? "99" : "4d"}` : "");
    node.dataset.index = String(index);
    const drawing = FACE_PICTURES[face];
    node.replaceChildren(...(drawing ? [picture(drawing)] : []), mark?.text ?? (number > 0 ? String(number) : face === "no-number" ? "~" : ""));
    if (colours.length > 0) node.append(make("i", { textContent: colours.map(({ tag }) => tag).join("") }));
    if (game.map.irregular && mark && mark.risk === undefined) node.append(make("b", { textContent: cellName(cell) }));
    if (game.map.irregular) node.title = cellName(cell);
    if (mark?.risk !== undefined) node.style.setProperty("--risk", String(Math.sqrt(mark.risk)));
    const label = face === "open" ? number || "empty" : FACE_LABELS[face];
    if (!echo) node.setAttribute("aria-label", [cellName(cell), label, ...colours.map(({ name }) => name), mark?.label].filter(Boolean).join(", "));
  }
}
