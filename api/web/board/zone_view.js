// The counts of zones: a row's at its end, a column's below it, and any other's in a key under the board.
// The lines of an irregular map are not straight, so they stand in the key too.

import { element, make, setPressed } from "../page.js";

/**
 * @typedef {import("../game/api.js").Zone} Zone
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {{tag: string, tint?: string, name: string}} Colour The tag is for those who cannot tell the tints apart.
 */

/** @type {Record<string, string | undefined>} */
const TINTS = { red: "#ef4444", green: "#22c55e", blue: "#3b82f6", yellow: "#facc15", purple: "#9333ea", orange: "#f97316", cyan: "#06b6d4", magenta: "#ec4899" };
const OTHER_TINT = "#94a3b8";
/** @type {Record<string, {word: string, strip: string, arrow: string} | undefined>} */
const LINES = { ZONE_ROW: { word: "Row", strip: "row-counts", arrow: "→" }, ZONE_COLUMN: { word: "Column", strip: "column-counts", arrow: "↓" } };
const KEY = "zone-key";
const STRIP_PIXELS = 26;

export class ZoneView {
  /** @type {Zone[]} */
  #zones = [];
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {Map<number, Colour[]>} By cell. */
  colours = new Map();
  /** @type {Set<number>} The cells of the zone that is touched. */
  lit = new Set();
  /** @type {Zone | undefined} It stays lit until it is pressed again. */
  #pressed;
  #onChange;

  /** @param {() => void} onChange Other cells are lit. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The room that the counts take beside and below the board. */
  get gutter() {
    const room = (/** @type {string} */ strip) => (element(strip).hidden ? 0 : STRIP_PIXELS);
    return { x: room("row-counts"), y: room("column-counts") };
  }

  /**
   * @param {Game} game
   * @param {number[]} cited
   * @param {import("../game/api.js").Cell} margin The columns and rows before the first.
   */
  draw(game, cited, margin) {
    if (game.zones !== this.#zones && game.zones.length + this.#zones.length > 0) this.#build(game, margin);
    game.zones.forEach((zone, at) => {
      const button = this.#buttons[at];
      const flags = game.flagsIn(zone);
      // No flag can meet a 0, so that stays bright while it has cells to open.
      const isSpent = () => zone.cells.every((cell) => game.faceOf(game.indexOf(cell)) !== "covered");
      button.classList.toggle("met", flags === zone.mines && (flags > 0 || isSpent()));
      button.classList.toggle("cited", cited.includes(at));
      button.ariaLabel = `${LINES[zone.kind]?.word ?? "Zone"} ${zone.name}: ${zone.mines} ${zone.mines === 1 ? "mine" : "mines"}, ${flags} flagged`;
    });
  }

  /** @type {(game: Game, margin: import("../game/api.js").Cell) => void} */
  #build(game, margin) {
    [this.#zones, this.#pressed, this.lit, this.colours] = [game.zones, undefined, new Set(), new Map()];
    const strips = ["row-counts", "column-counts", KEY].map(element);
    for (const strip of strips) strip.replaceChildren();
    let others = 0;
    this.#buttons = game.zones.map((zone) => {
      const cells = zone.cells.map((cell) => game.indexOf(cell));
      const button = this.#buttonFor(zone, game);
      const line = LINES[zone.kind];
      element(line && !game.map.irregular ? line.strip : KEY).append(button);
      const [{ x, y }] = zone.cells;
      button.style.setProperty("--at", String(zone.kind === "ZONE_ROW" ? y + margin.y : x + margin.x));
      if (line && !game.map.irregular) return button;
      const tint = zone.kind === "ZONE_COLOUR" && Object.hasOwn(TINTS, zone.name) ? TINTS[zone.name] : undefined;
      /** @type {Colour} */
      const colour = line ? { name: `${line.word} ${zone.name}`, tag: line.arrow + zone.name } : { name: zone.name, tint: tint ?? OTHER_TINT, tag: tint ? zone.name[0].toUpperCase() : `Z${++others}` };
      for (const index of cells) this.colours.set(index, [...(this.colours.get(index) ?? []), colour]);
      button.style.setProperty("--tint", colour.tint ?? OTHER_TINT);
      button.prepend(make("i", { textContent: colour.tag }), tint || line ? "" : `${zone.name}: `);
      return button;
    });
    for (const strip of strips) strip.hidden = strip.childElementCount === 0;
  }

  /** @type {(zone: Zone, game: Game) => HTMLElement} */
  #buttonFor(zone, game) {
    const button = make("button", { className: "count", textContent: zone.mines, ariaPressed: "false" });
    const light = (/** @type {Zone | undefined} */ shown) => {
      this.lit = new Set(shown?.cells.map((cell) => game.indexOf(cell)));
      this.#onChange();
    };
    button.onpointerenter = ({ pointerType }) => pointerType === "mouse" && light(zone);
    button.onpointerleave = () => light(this.#pressed);
    button.onclick = () => {
      this.#pressed = this.#pressed === zone ? undefined : zone;
      this.#buttons.forEach((each, at) => setPressed(each, this.#zones[at] === this.#pressed));
      light(this.#pressed);
    };
    return button;
  }
}
