// The catalogs, rendered by the real i18next, and by the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import i18next from "i18next";
import { playing } from "./player.js";
import { PROGRAM, ROOT } from "./stage.js";

const LANGUAGES = readdirSync(join(ROOT, "solver/messages")).map((name) => name.replace(".json", ""));
const catalogOf = (language) => JSON.parse(readFileSync(join(ROOT, `solver/messages/${language}.json`), "utf8"));
const textsOf = (language) => new Map(Object.entries(catalogOf(language)).flatMap(([group, texts]) => Object.entries(texts).map(([key, text]) => [`${group}.${key}`, text])));
const idOf = (key) => key.split("_")[0];

function ask(command, input, language = "en") {
  const words = [...command.split(" "), "--format", "json", ...(command.startsWith("generate") ? [] : ["--language", language])];
  try {
    return execFileSync(PROGRAM, words, { input, maxBuffer: 2 ** 30, encoding: "utf8" });
  } catch (error) {
    // A hint with no safe cell is an answer too.
    if (error.status === 1 && !error.stderr) return error.stdout;
    throw error;
  }
}

const parse = (lines) => lines.trim().split("\n").map((line) => JSON.parse(line));
const boards = ask("generate --size 11x11 --mines 36 --count 150 --seed s");
const zoned = ask("generate --size 8x8 --mines 15 --count 30 --seed s --hidden most --zones rows,columns,colours");

/** Positions with a few cells open, some of them with wrong flags. */
const positions = parse(boards).map(({ rows }, index) => {
  const isMine = (x, y) => Number(rows[y]?.[x] === "*");
  const number = (x, y) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => isMine(x + dx, y + dy))).reduce((a, b) => a + b);
  const mark = (x, y) => (!isMine(x, y) && (x * 7 + y * 5 + index) % 11 < index % 10 ? number(x, y) : (x + y) % (2 + (index % 40)) === 0 ? "F" : "?");
  return JSON.stringify({ rows: rows.map((row, y) => [...row].map((_, x) => mark(x, y)).join("")), mineCount: 36 });
}).join("\n");

/** Every part of every reply that has sentences. */
function explained(language) {
  const replay = '{"board": {"rows": [".*.*.", ".....", "....."]}, "moves": [{"action": "open", "cell": {"x": 2, "y": 2}}, {"action": "open", "cell": {"x": 1, "y": 0}}]}';
  const replies = [["solve -", boards + zoned], ["hint -", positions], ["odds -", positions], ["odds - --best", positions], ["replay -", replay]].flatMap(([command, input]) => parse(ask(command, input, language)));
  return replies.flatMap((reply) => [reply, ...(reply.steps ?? []), ...(reply.guesses ?? [])]).filter(({ sentences }) => sentences?.length > 0);
}

async function translator(lng) {
  const fail = (...what) => assert.fail(`${lng} lacks ${what.join(" ")}`);
  return i18next.createInstance().init({ lng, fallbackLng: false, resources: { [lng]: { translation: catalogOf(lng) } }, parseMissingKeyHandler: fail, missingInterpolationHandler: fail });
}

for (const language of LANGUAGES) {
  playing(`${language}: i18next and the page give exactly the program's explanations`, { locale: language }, async (page) => {
    const t = await translator(language);
    const ids = new Set();
    const parts = explained(language);
    const byPage = await page.evaluate(async (text) => {
      const { words } = await (await import("./game/sentences.js")).loadWording(new AbortController().signal);
      return JSON.stringify(JSON.parse(text).map(words));
    }, JSON.stringify(parts.map(({ sentences }) => sentences)));
    assert.deepEqual(JSON.parse(byPage), parts.map(({ explanation, advice }) => explanation ?? advice));
    for (const { sentences, explanation, advice } of parts) {
      const texts = sentences.map(({ id, values }) => t(id, values));
      assert.equal(texts.join(["ja", "zh"].includes(language) ? "" : " "), explanation ?? advice);
      assert.doesNotMatch(texts.join(" "), /undefined|NaN|[{}]| {2}/);
      sentences.forEach(({ id }) => ids.add(id));
    }
    assert.ok(ids.size > 50, `only ${ids.size} kinds of sentence came up`);
  });

  test(`${language}: every sentence is there in every plural form, with the values that English has`, async () => {
    const [english, own, t] = [textsOf("en"), textsOf(language), await translator(language)];
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const keys = new Set([...english.keys()].flatMap((key) => (key === idOf(key) ? key : forms.map((form) => `${idOf(key)}_${form}`))));
    assert.deepEqual(new Set(own.keys()), keys);
    const names = (text) => new Set([...text.matchAll(/{{(.*?)}}/g)].map(([, name]) => name).filter((name) => name !== "count"));
    const values = { amount: 2, cell: "A1", number: 3, otherCell: "B1", otherNumber: 1, terms: "3 − 1 = 2", risk: 12.5, chance: 50, numbers: ["A1", "B1"], mines: ["C1"], safe: ["D1"], others: ["E1"], zone: "3", zoneKind: "row" };
    for (const [key, text] of own) {
      assert.deepEqual(names(text), names(english.get(key) ?? english.get(`${idOf(key)}_other`)), key);
      for (const count of [1, 2, 1e6]) assert.doesNotMatch(t(idOf(key), { ...values, count }), /[{}]/);
    }
  });
}

playing("the page takes a catalog by language, script and region", {}, async (page) => {
  const cases = [["de-AT"], ["zh-TW", "zh", "ja"], ["zh-SG"], ["pt"], ["pt-PT"], ["pt-AO"], ["en-US@posix", "de"], ["fr"]];
  const chosen = await page.evaluate(async (each) => {
    const { chooseLanguage } = await import("./game/sentences.js");
    return each.map((wanted) => chooseLanguage(wanted, ["en", "de", "ja", "zh", "pt-PT", "pt-BR"]));
  }, cases);
  assert.deepEqual(chosen, ["de", "ja", "zh", "pt-BR", "pt-PT", "pt-PT", "de", "en"]);
});
