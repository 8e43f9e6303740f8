// The solver's sentences in the player's language.

import * as api from "./api.js";

/** Those that the server has a catalog for. */
const LANGUAGES = ["en", "de", "es", "ja", "zh"];

/** @typedef {{lang: string, words: (sentences: api.Sentence[]) => string}} Wording */

/**
 * Fills in a catalog's texts as i18next does.
 * @param {string} lang
 * @param {api.Catalog} catalog
 * @returns {Wording}
 */
function wordingOf(lang, catalog) {
  const plurals = new Intl.PluralRules(lang);
  /** @type {Record<string, {format: (value: any) => string} | undefined>} */
  const formats = { list: new Intl.ListFormat(lang), number: new Intl.NumberFormat(lang) };
  const fill = (/** @type {api.Sentence} */ { id, values }) => {
    const [group, key] = id.split(".");
    const text = catalog[group]?.[`${key}_${plurals.select(Number(values.count))}`] ?? catalog[group]?.[key] ?? id;
    const named = text.replace("$t(zoneName.{{zoneKind}})", () => catalog.zoneName?.[values.zoneKind] ?? "");
    return named.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g, (_, name, format) => formats[format]?.format(values[name]) ?? String(values[name]));
  };
  // Japanese and Chinese have no space after their full stop.
  return { lang, words: (sentences) => sentences.map(fill).join(" ").replaceAll("。 ", "。") };
}

/**
 * The catalog in the first wanted language and script that has one, of the same region if it can be.
 * @param {readonly string[]} wanted
 * @param {string[]} catalogs
 */
export function chooseLanguage(wanted, catalogs) {
  /** @type {Intl.Locale[]} */
  const locales = [];
  for (const tag of wanted) {
    // Browsers list zh after zh-TW, and do not mean another script by it.
    if (locales.some(({ language }) => language === tag)) continue;
    try {
      locales.push(new Intl.Locale(tag).maximize());
    } catch {
      // A system may give a name that is no language tag, such as en-US@posix.
    }
  }
  const offered = catalogs.map((name) => ({ name, locale: new Intl.Locale(name).maximize() }));
  for (const { language, script, region } of locales) {
    const fitting = offered.filter(({ locale }) => locale.language === language && locale.script === script);
    if (fitting.length > 0) return (fitting.find(({ locale }) => locale.region === region) ?? fitting[0]).name;
  }
  return "en";
}

/** @type {Wording | undefined} */
let loaded;

/** @param {AbortSignal} signal */
export async function loadWording(signal) {
  const lang = chooseLanguage(navigator.languages, LANGUAGES);
  return (loaded ??= wordingOf(lang, await api.getCatalog(lang, signal)));
}
