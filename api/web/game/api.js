// The calls that the page makes. openapi.json describes them all.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number, mineCount: number, grid?: string, wrap?: boolean, template?: string[]}} Size
 * @typedef {{kind: string, name: string, cells: Cell[], mines: number}} Zone
 * @typedef {Size & {rows: string[], code: string, map?: {code: string}, start?: Cell, zones?: Zone[], threeBv?: number, level?: string, title?: string, difficulty?: {score: number}}} Board
 * @typedef {{board: Board, map?: {cells: {cell: Cell, outline: Point[], neighbours: Cell[], middle: Point, rings?: {corners: Point[]}[]}[], step: Point, irregular?: boolean}}} MapReply
 * @typedef {{date: string, density: string, board: Board}} DailyBoard
 * @typedef {{periods: {startDate: string, densities: {name: string, days?: string[]}[]}[], limits: {maxSide: number}, scopes: string[]}} Schedule
 * @typedef {{rows: string[], mineCount: number, grid?: string, map?: {code: string}, wrap?: boolean, zones?: Zone[]}} Position
 * @typedef {{id: string, values: Record<string, any>, cells: Cell[], marks: {cell: Cell, role: string}[], zones?: number[]}} Sentence
 * @typedef {Record<string, Record<string, string | undefined> | undefined>} Catalog
 * @typedef {{pattern: string, seconds: number, safeCell?: Cell}} Stall
 * @typedef {{guesses: {provenMine?: Cell, sentences: Sentence[]}[], stalls: Stall[]}} Replay
 * @typedef {{rule: string, numbers: {cell: Cell}[], safe: Cell[], mines: Cell[], explanation: string, sentences: Sentence[]}} Step
 * @typedef {{safe: Cell[], steps: Step[], sentences: Sentence[]}} Hint
 * @typedef {{mineChances: number[], safe: Cell[], mines: Cell[], advisedGuess?: Cell, sentences: Sentence[]}} Odds
 * @typedef {{guessFree: boolean, start?: Cell, steps: Step[]}} Proof
 * @typedef {{guessFree: boolean, level: string, difficulty?: {score: number}}} Verdict
 * @typedef {Record<string, string | undefined>} Excuses What to tell a player, by an error's reason.
 */

const PATIENCE_MS = 20000;
// A call that comes too soon for the server's rate is made again, if the wait is short.
const LONGEST_WAIT_SECONDS = 3;
const MOST_WAITS = 3;
/** @type {Excuses} */
const DAILY_EXCUSES = {
  DATE_NOT_BEGUN: "That day's board is not out yet.",
  DATE_BEFORE_SCHEDULE: "The dailies had not begun on that day.",
  UNKNOWN_DENSITY: "That day has no board of that name.",
};
/** @type {(advice: string) => Excuses} */
const dealingExcuses = (advice) => ({
  SIDE_OUT_OF_RANGE: "This server does not deal a board of that size.",
  TOO_MANY_MINES: "That many mines do not fit round this first click. Try fewer.",
  NO_LAYOUT_EXISTS: `There is no such board from this first click. ${advice}`,
  DEADLINE_EXCEEDED: `No such board was found in time. ${advice}`,
});
/** @type {Excuses} */
const SOLVING_EXCUSES = {
  SIDE_OUT_OF_RANGE: "This board is too large for this server to work out.",
  TOO_TANGLED: "This position is too tangled to work out exactly.",
};

/** A failure that may pass, so that the same call is worth making again. */
export class PassingError extends Error {}

/** The server finds fault with the request itself. */
export class Refusal extends Error {}

/** @type {(url: string, request: RequestInit, waits?: number) => Promise<Response>} */
async function fetchInTurn(url, request, waits = 0) {
  const response = await fetch(url, request);
  const seconds = Number(response.headers.get("Retry-After") ?? Infinity);
  if (response.status !== 429 || !(seconds <= LONGEST_WAIT_SECONDS) || waits === MOST_WAITS) return response;
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  return fetchInTurn(url, request, waits + 1);
}

/**
 * @param {string} path
 * @param {AbortSignal} cancelled
 * @param {Excuses} [excuses]
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
async function call(path, cancelled, excuses = {}, body = undefined) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const signal = AbortSignal.any?.([cancelled, AbortSignal.timeout(PATIENCE_MS)]) ?? cancelled;
  const response = await fetchInTurn(`v1/${path}`, { ...(body && post), signal }).catch(() => {
    throw new PassingError(signal.aborted ? "The server did not answer in time." : "The server cannot be reached.");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  // A reply without a message was cut short, or came from a proxy.
  if (!reply?.message) throw new PassingError(response.ok ? "The server's answer was cut short." : `The server answered ${response.status}.`);
  if (response.status === 429 || response.status === 503) throw new PassingError("The server cannot take this just now.");
  throw new (response.status === 400 ? Refusal : Error)(excuses[reply.details?.[0]?.reason] ?? reply.message);
}

/** @type {(signal: AbortSignal) => Promise<Schedule>} */
export const getSchedule = (signal) => call("schedule", signal);

/** @type {(date: string, density: string, signal: AbortSignal) => Promise<DailyBoard>} */
export const getDaily = (date, density, signal) => call(`daily/${encodeURIComponent(date)}/${encodeURIComponent(density)}`, signal, DAILY_EXCUSES);

/** @type {(language: string, signal: AbortSignal) => Promise<Catalog>} */
export const getCatalog = (language, signal) => call(`messages/${language}`, signal);

/** @type {(board: Partial<Board>, signal: AbortSignal) => Promise<MapReply>} */
export const getMap = (board, signal) => call("boards:map", signal, {}, { board });

/** @type {(spec: Size & {start: Cell, threeBv?: {min: number}}, advice: string, signal: AbortSignal) => Promise<Board>} */
export const generateBoard = async (spec, advice, signal) => (await call("boards:generate", signal, dealingExcuses(advice), spec)).board;

/** @type {(spec: Size & {click: Cell}, advice: string, signal: AbortSignal) => Promise<Board>} */
export const dealClassic = async (spec, advice, signal) => (await call("boards:dealClassic", signal, dealingExcuses(advice), spec)).board;

/** @type {(position: Position, signal: AbortSignal) => Promise<Hint>} */
export const getHint = (position, signal) => call("positions:hint", signal, SOLVING_EXCUSES, { position });

/** @type {(position: Position) => boolean} The best guess cannot be found among hidden numbers or zones. */
const hasOnlyNumbers = ({ rows, zones }) => !zones && !rows.some((row) => row.includes("~"));

/** @type {(position: Position, signal: AbortSignal) => Promise<Odds>} */
export const getOdds = (position, signal) => call("positions:odds", signal, SOLVING_EXCUSES, { position, best: hasOnlyNumbers(position) });

/** @type {(board: Partial<Board>) => Partial<Board>} A board that was moved to the first click has no code. */
const briefly = ({ code, rows, start, grid, wrap }) => (code ? { code, start } : { rows, start, grid, wrap });

/** @type {(board: Partial<Board>, signal: AbortSignal) => Promise<Proof>} */
export const solveBoard = (board, signal) => call("boards:solve", signal, SOLVING_EXCUSES, { board: briefly(board) });

/** @type {(board: Board, signal: AbortSignal) => Promise<Verdict>} */
export const verifyBoard = (board, signal) => call("boards:verify", signal, SOLVING_EXCUSES, { board: briefly(board) });

/** @type {(board: Partial<Board>, moves: {action: string, cell: Cell, timeMs?: number}[], signal: AbortSignal) => Promise<Replay>} */
export const replayGame = (board, moves, signal) => call("games:replay", signal, SOLVING_EXCUSES, { board: briefly(board), moves });
