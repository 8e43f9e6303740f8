// Reads share codes without asking the server.

const NO_START = 255;
const GRID_BYTES = ["GRID_SQUARE", "GRID_HEX", "GRID_TRIANGLE"];
const WRAPS = 64;
const HAS_GAPS = 128;

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * @param {string} code
 * @returns {import("./api.js").Board}
 */
export function parseShareCode(code) {
  const damaged = new Error("The share code in this link is damaged or cut short. Ask for the link again, and copy all of it.");
  if (!/^ng[12][\w-]{12,}$/.test(code) || code.length % 4 === 0) throw damaged;
  const bytes = Uint8Array.from(atob(code.slice(3).replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const [width, height, x, y] = bytes;
  const [traits, minesAt] = code.startsWith("ng2") ? [bytes[4], 5] : [0, 4];
  const planeBytes = Math.ceil((width * height) / 8);
  const gapsAt = minesAt + planeBytes;
  const checked = gapsAt + (traits & HAS_GAPS ? planeBytes : 0);
  if (bytes.length !== checked + 4 || new DataView(bytes.buffer).getUint32(checked, true) !== crc32(bytes.subarray(0, checked))) throw damaged;
  const isSet = (/** @type {number} */ plane, /** @type {number} */ i) => (bytes[plane + (i >> 3)] >> (i & 7)) & 1;
  const cells = Array.from({ length: width * height }, (_, i) => (traits & HAS_GAPS && isSet(gapsAt, i) ? "_" : isSet(minesAt, i) ? "*" : "."));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(""));
  const start = x === NO_START ? undefined : { x, y };
  const grid = GRID_BYTES[traits % WRAPS];
  if (!grid || Math.min(width, height) < 2 || (start && rows[y]?.[x] !== ".")) throw damaged;
  return { width, height, mineCount: cells.filter((cell) => cell === "*").length, rows, start, code, grid, wrap: Boolean(traits & WRAPS) };
}
