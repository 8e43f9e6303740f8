// Gives a node the place and the shape of a cell that is no plain square.

/** @typedef {import("../game/api.js").Point} Point */

/** @type {(sides: number) => string} */
const length = (sides) => `calc(${sides.toFixed(4)} * var(--cell))`;

/** @type {(point: Point, from: Point, to: Point) => number} To the line through those two. */
const distance = (point, from, to) => Math.abs((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)) / Math.hypot(to.x - from.x, to.y - from.y);

/**
 * The node is the polygon's box, cut to its outline. board.css says how it uses the rest.
 * @param {HTMLElement} node
 * @param {import("../game/map.js").Polygon} polygon
 * @param {Point} shift From the map's corner to the board's.
 */
export function cutOut({ style }, { outline, middle, left, top, right, bottom }, shift) {
  const across = (/** @type {number} */ x) => `${((100 * (x - left)) / (right - left)).toFixed(2)}%`;
  const down = (/** @type {number} */ y) => `${((100 * (y - top)) / (bottom - top)).toFixed(2)}%`;
  // From the middle to each side of the box, clockwise from the top.
  const sides = [middle.y - top, right - middle.x, bottom - middle.y, middle.x - left];
  const radius = Math.min(...outline.map((corner, at) => distance(middle, corner, outline[(at + 1) % outline.length])));
  const tip = outline.reduce((best, corner) => (Math.abs(corner.y - middle.y) > Math.abs(best.y - middle.y) + 0.01 ? corner : best));
  Object.assign(style, {
    left: length(left + shift.x),
    top: length(top + shift.y),
    width: length(right - left),
    height: length(bottom - top),
    padding: sides.map((side, at) => length(Math.max(side - sides[(at + 2) % 4], 0))).join(" "),
    clipPath: `polygon(${outline.map(({ x, y }) => `${across(x)} ${down(y)}`).join()})`,
  });
  const properties = {
    "middle-x": across(middle.x),
    "middle-y": down(middle.y),
    "tip-x": across(middle.x + 0.55 * (tip.x - middle.x)),
    "tip-y": down(middle.y + 0.55 * (tip.y - middle.y)),
    // This shrinks the outline towards its middle, until the nearest edge has moved by the rim's width.
    inset: sides.map((side) => `calc(${(side / radius).toFixed(3)} * var(--rim-width))`).join(" "),
  };
  for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
}
