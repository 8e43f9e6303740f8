// The calls that the page makes. openapi.json describes them all.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{width: number, height: number, mineCount: number}} Size
 * @typedef {Size & {rows: string[], code: string, start?: Cell, level?: string, title?: string, difficulty?: {score: number}}} Board
 * @typedef {{date: string, density: string, board: Board}} DailyBoard
 * @typedef {{periods: {startDate: string, densities: {name: string, days?: string[]}[]}[], limits: {maxSide: number}, scopes: string[]}} Schedule
 * @typedef {{rows: string[], mineCount: number}} Position
 * @typedef {{id: string, cells: Cell[]}} Sentence
 * @typedef {{guesses: {provenMine?: Cell, explanation: string, sentences: Sentence[]}[]}} Replay
 * @typedef {{numbers: {cell: Cell}[], safe: Cell[], mines: Cell[], explanation: string}} Step
 * @typedef {{safe: Cell[], mines: Cell[], wrongFlags: Cell[], steps: Step[], explanation: string, sentences: Sentence[]}} Hint
 * @typedef {{mineChances: number[], safe: Cell[], mines: Cell[], advisedGuess?: Cell, advice: string}} Odds
 * @typedef {{guessFree: boolean, start: Cell, steps: Step[]}} Proof
 * @typedef {{guessFree: boolean, level: string, difficulty?: {score: number}}} Verdict
 * @typedef {Record<string, string | undefined>} Wording What to tell a player, by an error's reason.
 */

const PATIENCE_MS = 20000;
const NO_SUCH_BOARD = "Try fewer mines, or another difficulty.";
/** @type {Wording} */
const DAILY_WORDING = {
  DATE_NOT_BEGUN: "That day's board is not out yet.",
  DATE_BEFORE_SCHEDULE: "The dailies had not begun on that day.",
  UNKNOWN_DENSITY: "That day has no board of that name.",
};
/** @type {Wording} */
const DEALING_WORDING = {
  TOO_MANY_MINES: "That many mines do not fit round this first click. Try fewer.",
  NO_LAYOUT_EXISTS: `There is no such board from this first click. ${NO_SUCH_BOARD}`,
  DEADLINE_EXCEEDED: `No such board was found in time. ${NO_SUCH_BOARD}`,
};
/** @type {Wording} */
const SOLVING_WORDING = { TOO_TANGLED: "This position is too tangled to work out exactly." };

/** A failure that may pass, so that the same call is worth making again. */
export class PassingError extends Error {}

/**
 * @param {string} path
 * @param {AbortSignal} cancelled
 * @param {Wording} [wording]
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
async function call(path, cancelled, wording = {}, body = undefined) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const signal = AbortSignal.any?.([cancelled, AbortSignal.timeout(PATIENCE_MS)]) ?? cancelled;
  const response = await fetch(`v1/${path}`, { ...(body && post), signal }).catch(() => {
    throw new PassingError(signal.aborted ? "The server did not answer in time." : "The server cannot be reached.");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  // A reply without a message was cut short, or came from a proxy.
  if (!reply?.message) throw new PassingError(response.ok ? "The server's answer was cut short." : `The server answered ${response.status}.`);
  if (response.status === 429 || response.status === 503) throw new PassingError("The server cannot take this just now.");
  throw new Error(wording[reply.details?.[0]?.reason] ?? reply.message);
}

/** @type {(signal: AbortSignal) => Promise<Schedule>} */
export const getSchedule = (signal) => call("schedule", signal);

/** @type {(date: string, density: string, signal: AbortSignal) => Promise<DailyBoard>} */
export const getDaily = (date, density, signal) => call(`daily/${encodeURIComponent(date)}/${encodeURIComponent(density)}`, signal, DAILY_WORDING);

/** @type {(size: Size, difficulty: {min: number, max?: number} | undefined, start: Cell, signal: AbortSignal) => Promise<Board>} */
export const generateBoard = async (size, difficulty, start, signal) => (await call("boards:generate", signal, DEALING_WORDING, { ...size, difficulty, start })).board;

/** @type {(size: Size, click: Cell, signal: AbortSignal) => Promise<Board>} */
export const dealClassic = async (size, click, signal) => (await call("boards:dealClassic", signal, DEALING_WORDING, { ...size, click })).board;

/** @type {(position: Position, signal: AbortSignal) => Promise<Hint>} */
export const getHint = (position, signal) => call("positions:hint", signal, SOLVING_WORDING, { position });

/** @type {(position: Position, signal: AbortSignal) => Promise<Odds>} */
export const getOdds = (position, signal) => call("positions:odds", signal, SOLVING_WORDING, { position, best: true });

/** @type {(board: Board, signal: AbortSignal) => Promise<Proof>} */
export const solveBoard = ({ code }, signal) => call("boards:solve", signal, SOLVING_WORDING, { board: { code } });

/** @type {(board: Board, signal: AbortSignal) => Promise<Verdict>} */
export const verifyBoard = ({ code }, signal) => call("boards:verify", signal, SOLVING_WORDING, { board: { code } });

/** @type {(board: Board, moves: {action: string, cell: Cell}[], signal: AbortSignal) => Promise<Replay>} */
export const replayGame = ({ code }, moves, signal) => call("games:replay", signal, SOLVING_WORDING, { board: { code }, moves });
