// What the address says. It alone chooses the board, so links, reloads, Back and Forward all agree.

/**
 * A daily that lacks its date is today's, and one that lacks its density has the player's last.
 * @typedef {{mode: "daily" | "free" | "classic" | "shared", date?: string, density?: string, code?: string}} Place
 */

/** @returns {Place | undefined} Nothing if the address names no board. */
export function currentPlace() {
  // A link that ends a sentence often takes its punctuation along.
  const text = location.hash.slice(1).replace(/([.,;:!?)\]}>'"*]|%[0-9A-F]{2})+$/i, "");
  const [mode, date, density] = text.split("/");
  if (!text) return undefined;
  if (mode === "free" || mode === "classic") return { mode };
  if (mode === "daily") return { mode, date: date === "today" ? undefined : date, density };
  return { mode: "shared", code: text.replace(/^code=/, "") };
}

/** @param {Place} place */
export function addressOf({ mode, date, density, code }) {
  const parts = mode === "shared" ? [code] : mode === "daily" ? [mode, date || "today", density] : [mode];
  return new URL(`#${parts.filter(Boolean).join("/")}`, location.href).href;
}
