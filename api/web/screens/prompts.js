// What the page says under the board, when no hint is being read.

import { inWords, today } from "../game/dates.js";
import { cellName } from "../game/game.js";
import { byTouch, isPressed } from "../page.js";
import { standing, summary } from "../storage/results.js";

/** @typedef {import("./table.js").Seat} Seat */

// After so many moves, a player has found the controls.
const MOVES_WITH_CONTROLS = 4;

function controls() {
  if (byTouch()) return isPressed("flag-mode") ? "Tap to flag, and hold to open." : "Tap to open, and hold to flag.";
  return isPressed("flag-mode") ? "Click to flag, and hold to open." : "Click to open, and right-click to flag.";
}

/** @param {Seat} seat */
function firstMove({ place, saved: { game, board } }) {
  if (game.awaitsStart) return `Begin at the green ring on ${cellName(game.cellAt(game.start ?? 0))}.`;
  if (game.opensItself) return "Begin with the clues that you see.";
  if (board && !board.start) return "This board has no safe start, so the first click is a guess.";
  return place.mode === "classic" ? "Begin anywhere. It is safe, but later you may have to guess." : "Begin anywhere: your first cell is safe.";
}

/** @param {import("../game/game.js").Game} game */
function clueRules({ board, zones }) {
  const hides = board.rows?.some((row) => /[~=]/.test(row));
  return [hides && "A ~ is safe, but hides its number.", zones.length > 0 && "A count beside the board gives the mines in the cells that it lights."].filter(Boolean).join(" ");
}

/** @param {Seat} seat */
function firstResult({ saved }) {
  const [first] = saved.daily ? standing(saved.daily) : [];
  return first && JSON.stringify(first) !== JSON.stringify(saved.state.result) && `Your first result stands: ${first.won ? "won in" : "lost with"} ${summary(first)}.`;
}

/**
 * @param {Seat} seat
 * @param {string} [whyLost]
 */
export function promptFor(seat, whyLost = "That was a mine.") {
  const { game, state } = seat.saved;
  const { date = "" } = seat.place;
  const early = date > today() && `This board is early: ${inWords(date)} has begun in a later time zone. It counts for that day.`;
  if (game.outcome !== "unfinished") return [game.outcome === "lost" && whyLost, firstResult(seat), early].filter(Boolean).join(" ");
  // A board of the player's own shows its clues only once it is dealt.
  if (game.hasBegun) return state.moves.length > MOVES_WITH_CONTROLS ? "" : (state.moves.length === 1 && clueRules(game)) || controls();
  const rules = [game.board.map ? "Press a number to see the covered cells that it touches." : game.board.grid && `A cell touches all that share a corner with it: up to ${game.map.mostNeighbours}.`, game.board.wrap && "Opposite edges are joined, and the faded cells repeat the far side."];
  return [early, firstResult(seat), firstMove(seat), ...rules, clueRules(game)].filter(Boolean).join(" ");
}
