// What the server makes of a game that is over.

import * as api from "./api.js";
import { Game } from "./game.js";
import { isTimed } from "./timeline.js";

/** @typedef {{replay: api.Replay, loss?: import("./scenes.js").Loss}} Review */

/** @type {WeakMap<Game, Review>} */
const reviews = new WeakMap();
/** @type {WeakMap<Game, api.Replay>} */
const replays = new WeakMap();

/** @type {(game: Game) => Review | undefined} */
export const knownReview = (game) => reviews.get(game);

/** @type {(saved: import("../storage/saved_game.js").SavedGame, signal: AbortSignal) => Promise<Review>} */
export async function review({ game, state }, signal) {
  const known = reviews.get(game);
  if (known) return known;
  const timed = isTimed(state);
  const moves = state.moves.map(([action, index, ms]) => ({ action, cell: game.cellAt(index), timeMs: timed ? ms : undefined }));
  const before = Game.after(game.board, state.moves.slice(0, -1));
  // One call at a time, and none twice, since the server may allow only one a second.
  const replay = replays.get(game) ?? (await api.replayGame(game.board, moves, signal));
  replays.set(game, replay);
  const hint = game.outcome === "lost" ? await api.getHint(before.position(), signal) : undefined;
  const made = { replay, loss: hint && { before, hint, replay } };
  reviews.set(game, made);
  return made;
}
