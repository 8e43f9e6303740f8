// What the page offers to play next.

import { inWords, today } from "../game/dates.js";
import { element } from "../page.js";
import { standing } from "../storage/results.js";
import { unfinishedDailies } from "../storage/saved_game.js";
import { densitiesOn } from "../game/schedule.js";
import * as store from "../storage/store.js";
import { focusBoard, redraw } from "./table.js";

/**
 * @typedef {Pick<import("./table.js").Seat, "place" | "saved">} Seat
 * @typedef {(date: string, density?: string) => void} GoToDaily
 */

const REMEMBERED_MS = 7 * 86400000;

/** @type {(seat: Seat, goToDaily: GoToDaily) => void} The button that leads on from a game that is over. */
export function offerNext({ place: { mode, date = today(), density = "" }, saved }, goToDaily) {
  const own = mode === "free" || mode === "classic";
  const names = densitiesOn(date);
  const after = names.indexOf(density) + 1;
  const unplayed = [...names.slice(after), ...names.slice(0, after)].find((name) => standing(`${date}/${name}`).length === 0);
  element("next").hidden = !own && !unplayed;
  element("next").textContent = own ? "Next board" : mode === "daily" ? `Play ${unplayed}` : "Play daily";
  element("next").onclick = () => {
    if (own) {
      saved.replace(saved.order);
      redraw();
    } else {
      goToDaily(date, unplayed);
    }
    focusBoard();
  };
}

/** @type {(seat: Seat, goToDaily: GoToDaily) => void} Points from today's board to a recent one that is half done. */
export function offerUnfinished({ place, saved }, goToDaily) {
  const left = unfinishedDailies().filter(({ daily, savedAt }) => daily < today() && Date.now() - savedAt < REMEMBERED_MS && standing(daily).length === 0);
  const daily = left.sort((a, b) => a.savedAt - b.savedAt).at(-1)?.daily;
  element("unfinished").hidden = !daily || place.date !== today() || saved.underWay || daily === store.preferences().passedOver;
  if (!daily) return;
  const [date, density] = daily.split("/");
  element("unfinished-text").textContent = `Your ${density} game of ${inWords(date)} is half done.`;
  element("finish").onclick = () => {
    goToDaily(date, density);
    focusBoard();
  };
  element("pass-over").onclick = () => store.prefer({ passedOver: daily });
}
