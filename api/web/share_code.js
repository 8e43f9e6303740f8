// Reads share codes without asking the server.

const HEADER_BYTES = 4;
const NO_START = 255;
export const OTHER_GRID = "This board has another grid or shape, which this page cannot show.";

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
  if (code.startsWith("ng2")) throw new Error(OTHER_GRID);
  const damaged = new Error("The share code in this link is damaged or cut short.");
  if (!/^ng1[\w-]{12,}$/.test(code) || code.length % 4 === 0) throw damaged;
  const bytes = Uint8Array.from(atob(code.slice(3).replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const [width, height, x, y] = bytes;
  const checked = HEADER_BYTES + Math.ceil((width * height) / 8);
  if (bytes.length !== checked + 4 || new DataView(bytes.buffer).getUint32(checked, true) !== crc32(bytes.subarray(0, checked))) throw damaged;
  const cells = Array.from({ length: width * height }, (_, i) => ((bytes[HEADER_BYTES + (i >> 3)] >> (i & 7)) & 1 ? "*" : "."));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(""));
  const start = x === NO_START ? undefined : { x, y };
  if (start && rows[y]?.[x] !== ".") throw damaged;
  return { width, height, mineCount: cells.filter((cell) => cell === "*").length, rows, start, code };
}
