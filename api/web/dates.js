// Calendar dates, as YYYY-MM-DD.

const DAY_MS = 86400000;

/** @type {(time: number) => string} */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The player's own date, which the server serves as soon as it has begun anywhere. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60000);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @type {(text: string) => boolean} */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** @type {(date: string) => string} */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;
