// The buttons that export and import results.

import { today } from "../game/dates.js";
import { control, element, make } from "../page.js";
import { counted } from "../storage/results.js";
import { exportResults, importResults } from "../storage/results_file.js";

/** @type {(text: string, failed?: boolean) => void} */
function note(text, failed = false) {
  Object.assign(element("transfer-note"), { textContent: text, className: failed ? "failed" : "" });
}

/** @param {() => void} showResults */
export function onImport(showResults) {
  element("import-file").onchange = async () => {
    const [file] = control("import-file").files ?? [];
    if (!file) return;
    try {
      const { dailies, bestTimes } = await importResults(file);
      note(dailies + bestTimes > 0 ? `Imported the results of ${counted(dailies, "daily board")}, and ${counted(bestTimes, "best time")}.` : "This browser already has all that is in the file.");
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
