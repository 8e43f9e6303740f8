// Hints, odds and the proof, for the game on the table.

import * as api from "./api.js";
import { Game } from "./game.js";
import { control, element, isPressed, may, setPressed } from "./page.js";
import { hintScene, hintWalk, lossScene, oddsScene, proofWalk } from "./scenes.js";
import { isWalking, show, startWalk } from "./stage.js";
import * as work from "./work.js";

/** @type {import("./saved_game.js").SavedGame} */
let saved;
/** @type {() => void} */
let showGame;
/** @type {import("./scenes.js").Scene | undefined} */
let lastOdds;

/**
 * To be called after each change of the game.
 * @param {typeof saved} game
 * @param {typeof showGame} redraw
 * @returns {import("./board_view.js").Marks | undefined} The last odds, which stand until the next come, so that few cells change.
 */
export function follow(game, redraw) {
  // Odds count as help, so each game must ask for them anew.
  if (game !== saved || !game.underWay) setPressed(element("odds"), false);
  [saved, showGame] = [game, redraw];
  control("hint").disabled = control("odds").disabled = !saved.underWay;
  control("proof").disabled = !saved.board;
  if (may("solve") && saved.game.outcome === "lost" && saved.game.opened.size > 0) showMissedMove();
  if (isPressed("odds")) showOdds();
  if (!isPressed("odds") || lastOdds?.game !== saved.game) lastOdds = undefined;
  return lastOdds?.marks;
}

/**
 * Shows a hint, with a way to open it up into its steps.
 * @param {import("./scenes.js").Scene} scene
 * @param {import("./scenes.js").Walk} walk
 */
function present(scene, walk) {
  show(scene);
  element("explain").hidden = walk.last < 1;
  element("explain").onclick = () =>
    startWalk(walk, () => {
      present(scene, walk);
      element("explain").focus();
    });
}

function showHint() {
  if (!saved.underWay || isWalking() || !may("solve")) return;
  const use = (/** @type {api.Hint} */ hint) => {
    saved.markHelped();
    present(hintScene(saved.game, hint), hintWalk(saved.game, hint));
  };
  work.run({ sign: "Looking for a hint…", request: (signal) => api.getHint(saved.game.position(), signal), use, retry: showHint });
}

/** @param {boolean} on */
function switchOdds(on) {
  setPressed(element("odds"), on);
  showGame();
}

function showOdds() {
  const use = (/** @type {api.Odds} */ odds) => {
    saved.markHelped();
    show((lastOdds = oddsScene(saved.game, odds)));
  };
  work.run({ sign: "Working out the odds…", request: (signal) => api.getOdds(saved.game.position(), signal), use, retry: () => switchOdds(true), failed: () => switchOdds(false) });
}

function showMissedMove() {
  const { board, game, state } = saved;
  if (!board) return;
  const before = Game.after(game.board, state.moves.slice(0, -1));
  const moves = state.moves.map(([action, index]) => ({ action, cell: game.cellAt(index) }));
  const request = (/** @type {AbortSignal} */ signal) => Promise.all([api.getHint(before.position(), signal), api.replayGame(board, moves, signal)]);
  const use = (/** @type {[api.Hint, api.Replay]} */ [hint, replay]) => present(lossScene(game, before, hint, replay), hintWalk(before, hint));
  work.run({ sign: "Looking for the move that you missed…", request, use, retry: showMissedMove });
}

function showProof() {
  const { board } = saved;
  if (!board) return;
  const use = (/** @type {api.Proof} */ proof) => {
    saved.markHelped();
    startWalk(proofWalk(saved.game, proof), () => {
      showGame();
      element("proof").focus();
    });
  };
  work.run({ sign: "Writing the proof…", request: (signal) => api.solveBoard(board, signal), use, retry: showProof });
}

element("hint").onclick = showHint;
element("proof").onclick = showProof;
element("odds").onclick = () => switchOdds(!isPressed("odds"));
element("table").onkeydown = (event) => {
  if (event.key.toLowerCase() === "h" && !event.ctrlKey && !event.metaKey && !event.altKey) showHint();
};
