// The card for a game that is over.

import { inWords, secondsToMidnight, today } from "../game/dates.js";
import { cellName } from "../game/game.js";
import { element, make } from "../page.js";
import { bestTime, clock, isClean, squaresOf, streak, withNotes } from "../storage/results.js";
import { knownReview } from "../game/review.js";
import { isKept } from "../storage/store.js";
import { isTimed, longestPause } from "../game/timeline.js";

/** @type {Record<string, string | undefined>} */
const PATTERNS = {
  PATTERN_ONE_ONE: "a 1-1",
  PATTERN_ONE_TWO: "a 1-2",
  PATTERN_ONE_TWO_ONE: "a 1-2-1",
  PATTERN_ONE_TWO_TWO_ONE: "a 1-2-2-1",
  PATTERN_SUBSET: "a subset",
  PATTERN_OVERLAP: "an overlap",
  PATTERN_CHAIN: "a chain of numbers",
  PATTERN_MINE_COUNT: "the mine counter",
};

/** @type {(seconds: number) => string} */
const duration = (seconds) => (seconds < 60 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : clock(seconds));

/** @param {import("../storage/saved_game.js").SavedGame} saved Until the server has named the stalls, only the pauses are known. */
function longestStall({ game, state }) {
  if (!isTimed(state) || state.moves.length < 2) return "";
  const stalls = knownReview(game)?.replay.stalls;
  if (!stalls) return `Longest pause: ${duration(longestPause(state))}`;
  if (stalls.length === 0) return "No stall: one number always showed a way on";
  const { seconds, pattern, safeCell } = stalls.reduce((longest, stall) => (stall.seconds > longest.seconds ? stall : longest));
  return `Longest stall: ${duration(seconds)}, ${safeCell ? `on ${PATTERNS[pattern] ?? "a pattern"} near ${cellName(safeCell)}` : "with no safe cell"}`;
}

export function showWait() {
  const minutes = Math.ceil(secondsToMidnight() / 60);
  const text = minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
  if (element("card-wait").textContent !== text) element("card-wait").textContent = text;
}

/** @param {import("../storage/saved_game.js").SavedGame} saved */
export function showCard(saved) {
  const { result } = saved;
  element("card").hidden = !result;
  if (!result) return;
  const best = bestTime(saved.kind);
  const isBest = isClean(result) && result.seconds === best;
  element("card-title").textContent = withNotes(result.won ? "Cleared" : `Lost at ${Math.floor(100 * result.cleared)}%`, result);
  const squares = squaresOf(result).join("");
  if (element("card-squares").dataset.letters !== squares) {
    element("card-squares").dataset.letters = squares;
    element("card-squares").replaceChildren(...[...squares].map((letter) => make("i", { className: `pace-${letter}` })));
  }
  element("card-time").textContent = clock(result.seconds);
  element("card-best-name").textContent = saved.daily ? `Best on ${inWords(saved.daily.split("/")[0], { weekday: "short" })}` : "Best time";
  element("card-best").textContent = best === undefined ? "–" : `${isBest ? "★ " : ""}${clock(best)}`;
  const days = streak(today());
  element("card-streak").textContent = String(days);
  element("card-keep").hidden = !saved.daily || days < 2 || isKept();
  element("card-stall").textContent = longestStall(saved);
  showWait();
}
