// Gives a node the place and the shape of a cell that is no plain square.

/** @typedef {import("../game/api.js").Point} Point */

// A large cell's number grows with it, up to so many times.
const MOST_ZOOM = 2.2;

/** @type {(sides: number) => string} */
const length = (sides) => `calc(${sides.toFixed(4)} * var(--cell))`;

/** @type {(point: Point, from: Point, to: Point) => number} To the side between those two. */
function distance(point, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.min(Math.max(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(from.x + along * dx - point.x, from.y + along * dy - point.y);
}

/** @type {(ring: Point[], at: number) => Point} How far a corner moves when both its sides move inwards by 1. */
function inwardsAt(ring, at) {
  const [before, after] = [at - 1, at].map((first) => {
    const [from, to] = [ring[(first + ring.length) % ring.length], ring[(first + 1) % ring.length]];
    const side = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    return { x: (from.y - to.y) / side, y: (to.x - from.x) / side };
  });
  // A sharp corner would move very far.
  const bluntness = Math.max(1 + before.x * after.x + before.y * after.y, 0.15);
  return { x: (before.x + after.x) / bluntness, y: (before.y + after.y) / bluntness };
}

/**
 * The node is the polygon's box, cut to its outline. board.css says how it uses the rest.
 * @param {HTMLElement} node
 * @param {import("../game/map.js").Polygon} polygon
 * @param {Point} shift From the map's corner to the board's.
 */
export function cutOut({ style }, { rings, middle, left, top, right, bottom }, shift) {
  const across = (/** @type {number} */ x) => `${((100 * (x - left)) / (right - left)).toFixed(2)}%`;
  const down = (/** @type {number} */ y) => `${((100 * (y - top)) / (bottom - top)).toFixed(2)}%`;
  /** @type {(place: (ring: Point[], at: number) => string) => string} A line of no width leads to each further ring and back. */
  const path = (place) => `polygon(${rings.flatMap((ring) => [...ring.map((_, at) => place(ring, at)), ...(rings.length > 1 ? [place(ring, 0), place(rings[0], 0)] : [])]).join()})`;
  // From the middle to each side of the box, clockwise from the top.
  const sides = [middle.y - top, right - middle.x, bottom - middle.y, middle.x - left];
  const radius = Math.min(...rings.flatMap((ring) => ring.map((corner, at) => distance(middle, corner, ring[(at + 1) % ring.length]))));
  const tip = rings[0].reduce((best, corner) => (Math.abs(corner.y - middle.y) > Math.abs(best.y - middle.y) + 0.01 ? corner : best));
  const reach = Math.min(0.55, (1.1 * radius) / Math.hypot(tip.x - middle.x, tip.y - middle.y));
  Object.assign(style, {
    left: length(left + shift.x),
    top: length(top + shift.y),
    width: length(right - left),
    height: length(bottom - top),
    padding: sides.map((side, at) => length(Math.max(side - sides[(at + 2) % 4], 0))).join(" "),
    clipPath: path((ring, at) => `${across(ring[at].x)} ${down(ring[at].y)}`),
  });
  const properties = {
    "middle-x": across(middle.x),
    "middle-y": down(middle.y),
    "tip-x": across(middle.x + reach * (tip.x - middle.x)),
    "tip-y": down(middle.y + reach * (tip.y - middle.y)),
    zoom: Math.min(Math.max(1.4 * radius, 1), MOST_ZOOM).toFixed(2),
    "face-path": path((ring, at) => {
      const { x, y } = inwardsAt(ring, at);
      return `calc(${across(ring[at].x)} + ${x.toFixed(2)} * var(--rim-width)) calc(${down(ring[at].y)} + ${y.toFixed(2)} * var(--rim-width))`;
    }),
  };
  for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
}
