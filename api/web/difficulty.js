// Difficulty in a player's words.

/** @type {Record<string, {min: number, max?: number} | undefined>} The scores that each word stands for. */
export const GRADES = { gentle: { min: 0, max: 3 }, moderate: { min: 4, max: 9 }, tough: { min: 10, max: 19 }, fiendish: { min: 20 } };

/** @type {Record<string, string | undefined>} For a board whose score is not known. */
const LEVELS = { LEVEL_SINGLE: "gentle", LEVEL_PAIR: "takes patterns", LEVEL_CHAIN: "takes long reasoning", LEVEL_COUNT: "takes the mine counter" };

/** @param {{level?: string, difficulty?: {score: number}}} board It is guess-free. */
export function describe({ level, difficulty }) {
  const grade = difficulty && Object.keys(GRADES).find((name) => difficulty.score <= (GRADES[name]?.max ?? Infinity));
  return ["no guessing", grade ?? LEVELS[level ?? ""]].filter(Boolean).join(" · ");
}
