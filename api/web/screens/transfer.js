// The buttons that export and import results.

import { inWords, today } from "../game/dates.js";
import { control, element, make } from "../page.js";
import { counted, playedDailies, standing, STANDINGS, streak, summary, wordFor } from "../storage/results.js";
import { changesFrom, exportResults, makeChanges } from "../storage/results_file.js";

/** @typedef {import("../storage/results_file.js").Changes} Changes */

const MOST_LISTED = 5;

/** @type {(text: string, failed?: boolean) => void} */
function note(text, failed = false) {
  Object.assign(element("transfer-note"), { textContent: text, className: failed ? "failed" : "" });
  element("transfer-note").scrollIntoView({ block: "nearest" });
}

/** @param {import("../storage/results.js").Result[]} results Such as "won after a loss (1:02, try 2)". */
const inBrief = (results) => `${STANDINGS[wordFor(results) ?? "lost"]} (${summary(results[results.length - 1])})`;

/** @param {Changes} changes The streak as it is, and as it would be. */
function streaks({ dailies }) {
  const results = new Map(playedDailies().map((daily) => [daily, standing(daily)]));
  for (const { daily, after } of dailies) results.set(daily, after);
  const won = [...results].filter(([, [first]]) => first?.won).map(([daily]) => daily.split("/")[0]);
  return [streak(today()), streak(today(), new Set(won))];
}

/** @param {Changes} changes Nothing unless a win that stands here would make way for an earlier result. */
function warningOf(changes) {
  const replaced = changes.dailies.filter(({ before, after }) => (before[0]?.won ? true : before[1] && !after[0].won && before[1].at !== after[1].at));
  if (replaced.length === 0) return undefined;
  const lines = replaced.slice(0, MOST_LISTED).map(({ daily, before, after }) => `${inWords(daily.split("/")[0])}, ${daily.split("/")[1]}: ${inBrief(before)} becomes ${inBrief(after)}.`);
  if (replaced.length > MOST_LISTED) lines.push(`And ${replaced.length - MOST_LISTED} more.`);
  const [now, then] = streaks(changes);
  const ofStreak = now === then ? `Your streak would stay at ${counted(now, "day")}.` : `Your streak would go from ${counted(now, "day")} to ${then}.`;
  return [`The earlier result stands, so this file would replace ${counted(replaced.length, "win")} in this browser.`, lines.join("\n"), `${ofStreak} Import it?`].join("\n\n");
}

/** @param {File} file */
async function importFile(file) {
  const changes = await changesFrom(file);
  const { dailies, bestTimes } = changes;
  if (dailies.length + bestTimes.length === 0) return "This browser already has all that is in the file.";
  const warning = warningOf(changes);
  if (warning && !confirm(warning)) return "Nothing was imported. Your results are as they were.";
  makeChanges(changes);
  return `Imported the results of ${counted(dailies.length, "daily board")}, and ${counted(bestTimes.length, "best time")}.`;
}

/** @param {() => void} showResults */
export function onImport(showResults) {
  element("import-file").onchange = async () => {
    const [file] = control("import-file").files ?? [];
    if (!file) return;
    try {
      note(await importFile(file));
    } catch (error) {
      note(`Nothing was imported from ${file.name}. ${/** @type {Error} */ (error).message}`, true);
    }
    control("import-file").value = "";
    showResults();
  };
}

let exported = "";

element("import").onclick = () => element("import-file").click();
element("export").onclick = () => {
  URL.revokeObjectURL(exported);
  exported = URL.createObjectURL(new Blob([exportResults()], { type: "application/json" }));
  const download = `noguess-results-${today()}.json`;
  make("a", { href: exported, download }).click();
  note(`Import ${download} in your other browser.`);
};
