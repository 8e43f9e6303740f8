// Hints, odds, the proof and the reason for a loss, for the game on the table.

import * as api from "../game/api.js";
import { control, element, isPressed, may, setPressed } from "../page.js";
import { standing } from "../storage/results.js";
import { review } from "../game/review.js";
import { lossWalk, oddsScene, proofWalk, sentenceWalk, stepsWalk } from "../game/scenes.js";
import { loadWording } from "../game/sentences.js";
import { isWalking, readOn, show, startWalk } from "../board/stage.js";
import * as work from "./work.js";

/** @typedef {import("../game/sentences.js").Wording} Wording */

/** @type {import("../storage/saved_game.js").SavedGame} */
let saved;
/** @type {() => void} */
let showGame;
/** @type {import("../game/scenes.js").Scene | undefined} */
let lastOdds;

/** Where a proof begins. A board with no start of its own takes the player's. */
function proofStart() {
  const [first] = saved.game.opened;
  if (saved.game.opensItself) return undefined;
  return saved.game.board.start ?? (first === undefined ? undefined : saved.game.cellAt(first));
}

const mayHelp = () => saved.game.showsClues && saved.game.outcome === "unfinished";

/**
 * To be called after each change of the game.
 * @param {typeof saved} game
 * @param {typeof showGame} redraw
 * @returns {import("../board/board_view.js").Marks | undefined} The last odds, which stand until the next come, so that few cells change.
 */
export function follow(game, redraw) {
  // Odds count as help, so each game must ask for them anew.
  const isAnother = game !== saved;
  [saved, showGame] = [game, redraw];
  if (isAnother || !mayHelp()) setPressed(element("odds"), false);
  control("hint").disabled = control("odds").disabled = !mayHelp();
  control("proof").disabled = !proofStart() && !saved.game.opensItself;
  element("why").hidden = saved.game.outcome !== "lost" || !saved.game.showsClues;
  if (isPressed("odds")) showOdds();
  if (!isPressed("odds") || lastOdds?.game !== saved.game) lastOdds = undefined;
  return lastOdds?.marks;
}

/**
 * Asks the server, and for the words in which to say its reply.
 * @template Reply
 * @param {string} sign
 * @param {(signal: AbortSignal) => Promise<Reply>} request
 * @param {(reply: Reply, wording: Wording) => void} use
 * @param {{retry: () => void, failed?: () => void}} otherwise
 */
function ask(sign, request, use, otherwise) {
  work.run({ sign, request: (signal) => Promise.all([request(signal), loadWording(signal)]), use: ([reply, wording]) => use(reply, wording), ...otherwise });
}

/**
 * @param {string} opener The button that gets the focus back.
 * @param {import("../game/scenes.js").Walk} walk It takes the place of the odds.
 * @param {import("../game/scenes.js").Walk} [steps] The same at length.
 */
function read(opener, walk, steps) {
  setPressed(element("odds"), false);
  const close = () => {
    const byButton = element("dock").contains(document.activeElement);
    showGame();
    if (byButton) element(opener).focus();
  };
  startWalk(walk, { close, playable: opener === "hint", deepen: steps && (() => read(opener, steps)) });
}

function showHint() {
  if (isWalking()) return readOn();
  if (!mayHelp() || !may("solve")) return;
  const use = (/** @type {api.Hint} */ hint, /** @type {Wording} */ wording) => {
    saved.markHelped();
    read("hint", sentenceWalk(saved.game, wording, hint.sentences), hint.steps.length > 1 ? stepsWalk(saved.game, wording, hint) : undefined);
  };
  ask("Looking for a hint…", (signal) => api.getHint(saved.game.position(), signal), use, { retry: showHint });
}

/** @param {boolean} on */
function switchOdds(on) {
  setPressed(element("odds"), on);
  showGame();
}

function showOdds() {
  const use = (/** @type {api.Odds} */ odds, /** @type {Wording} */ wording) => {
    saved.markHelped();
    const scene = oddsScene(saved.game, wording, odds);
    // Later odds come while the player is tapping, so they leave the board where it is.
    show(lastOdds ? { ...scene, spots: [] } : scene);
    lastOdds = scene;
  };
  ask("Working out the odds…", (signal) => api.getOdds(saved.game.position(), signal), use, { retry: () => switchOdds(true), failed: () => switchOdds(false) });
}

function showWhy() {
  const use = (/** @type {import("../game/review.js").Review} */ { loss }, /** @type {Wording} */ wording) => {
    if (loss) read("why", lossWalk(wording, loss), loss.hint.steps.length > 1 ? stepsWalk(loss.before, wording, loss.hint) : undefined);
  };
  ask("Looking for the move that you missed…", (signal) => review(saved, signal), use, { retry: showWhy });
}

function showProof() {
  const use = (/** @type {api.Proof} */ proof, /** @type {Wording} */ wording) => {
    saved.markHelped();
    read("proof", proofWalk(saved.game, wording, proof));
  };
  ask("Writing the proof…", (signal) => api.solveBoard({ ...saved.game.board, start: proofStart() }, signal), use, { retry: showProof });
}

element("hint").onclick = showHint;
element("why").onclick = showWhy;
element("proof").onclick = () => {
  const counts = saved.daily && !saved.state.helped && !standing(saved.daily).some(({ won }) => won);
  if (!counts || confirm("The proof shows every move, so a win on this daily will count as helped. Show it?")) showProof();
};
element("odds").onclick = () => switchOdds(!isPressed("odds"));
element("table").addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "h" && !event.ctrlKey && !event.metaKey && !event.altKey) showHint();
});
