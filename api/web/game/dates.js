// Calendar dates, as YYYY-MM-DD.

const DAY_MS = 86400000;

/** @type {(time: number) => string} */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The player's own date, which the server serves as soon as it has begun anywhere. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60000);

export const secondsToMidnight = () => (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @type {(text: string) => boolean} */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** @type {(date: string, monthsLater?: number) => string} */
export const firstOfMonth = (date, monthsLater = 0) => dateAt(Date.UTC(Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1 + monthsLater));

/** @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string} By default, the one way in which players see a date. */
export const inWords = (date, parts = { day: "numeric", month: "long", year: "numeric" }) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
