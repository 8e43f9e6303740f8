// The calls that the page makes. openapi.json describes them all.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{width: number, height: number, mineCount: number}} Size
 * @typedef {Size & {rows: string[], code: string, start?: Cell, level?: string, threeBv?: number}} Board
 * @typedef {{date: string, density: string, board: Board}} DailyBoard
 * @typedef {{periods: {startDate: string, densities: {name: string}[]}[], scopes: string[]}} Schedule
 * @typedef {{rows: string[], mineCount: number}} Position
 * @typedef {{numbers: {cell: Cell}[], safe: Cell[], mines: Cell[], explanation: string}} Step
 * @typedef {{safe: Cell[], mines: Cell[], wrongFlags: Cell[], steps: Step[], explanation: string}} Hint
 * @typedef {{mineChances: number[], safe: Cell[], mines: Cell[], guess?: {cell: Cell}, advice: string}} Odds
 * @typedef {{guessFree: boolean, start: Cell, steps: Step[]}} Proof
 */

const PATIENCE_MS = 20000;

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`v1/${path}`, { ...(body && post), signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Error(reply?.message ?? `The server answered ${response.status}.`);
}

/** @returns {Promise<Schedule>} */
export const getSchedule = () => call("schedule");

/** @type {(date: string, density: string) => Promise<DailyBoard>} */
export const getDaily = (date, density) => call(`daily/${encodeURIComponent(date)}/${encodeURIComponent(density)}`);

/** @type {(size: Size, start: Cell) => Promise<Board>} */
export const generateBoard = async (size, start) => (await call("boards:generate", { ...size, start })).board;

/** @type {(size: Size, click: Cell) => Promise<Board>} */
export const dealClassic = async (size, click) => (await call("boards:dealClassic", { ...size, click })).board;

/** @type {(position: Position) => Promise<Hint>} */
export const getHint = (position) => call("positions:hint", { position });

/** @type {(position: Position) => Promise<Odds>} */
export const getOdds = (position) => call("positions:odds", { position });

/** @type {(board: Board) => Promise<Proof>} */
export const solveBoard = ({ code }) => call("boards:solve", { board: { code } });
