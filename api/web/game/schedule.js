// What the server offers: its dailies, its scopes and its limits.

import * as api from "./api.js";
import { today } from "./dates.js";
import { limits } from "./orders.js";

/** @type {api.Schedule["periods"]} */
let periods = [];
let scheduleDate = "";

/** @type {() => string | undefined} The date of the first daily. Nothing if there is none, or the schedule has not come. */
export const firstDate = () => periods[0]?.startDate;

export const hasSchedule = () => scheduleDate !== "";

/** @param {AbortSignal} signal Once a day, since a server may keep coming periods to itself. */
export async function loadSchedule(signal) {
  if (scheduleDate === today()) return;
  const schedule = await api.getSchedule(signal);
  [periods, scheduleDate] = [schedule.periods, today()];
  for (const scope of ["generate", "solve"]) document.body.classList.toggle(`cannot-${scope}`, !schedule.scopes.includes(scope));
  document.body.classList.toggle("no-dailies", periods.length === 0);
  limits.maxSide = schedule.limits.maxSide;
}

/** @param {string} date */
export function densitiesOn(date) {
  const period = periods.filter(({ startDate }) => startDate <= date).at(-1) ?? periods[0];
  const day = new Date(date).toLocaleDateString("en", { weekday: "long", timeZone: "UTC" }).toLowerCase();
  return period?.densities.filter(({ days }) => !days?.length || days.includes(day)).map(({ name }) => name) ?? [];
}
