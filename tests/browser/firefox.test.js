// The page's main jobs in Debian's Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { file, nameOf, noguess, ROOT, serve } from "./stage.js";

// This browser has the real date, so the server needs it too.
const address = await serve("--schedule", join(ROOT, "examples/weekly.json"));
file("clock", new Date().toISOString());
const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim(),
  extraPrefsFirefox: { "intl.accept_languages": "es-MX, en", "ui.prefersReducedMotion": 1, "services.settings.server": "data:,#remote-settings-dummy/v1" },
});
after(() => firefox.close());

const cell = (name) => `.cell[aria-label^="${name},"]`;
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
const shows = (page, selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);
const small = noguess(["convert", "-", "--format=code"], ".*.*.\n.....\n..S..");

function playing(name, hash, viewport, body) {
  test(`Firefox: ${name}`, async (t) => {
    const context = await firefox.createBrowserContext();
    t.after(() => context.close());
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport(viewport);
    await page.goto(`${address}#${hash}`);
    await page.waitForSelector("#table:not([inert]) .cell");
    await page.click("#how-to-play .primary");
    await body(page);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `firefox-${name.split(" ", 3).join("-")}.png`) });
    assert.deepEqual(errors, []);
  });
}

const DESKTOP = { width: 1100, height: 800 };
const PHONE = { width: 360, height: 640 };

playing("a daily is won, kept, shared and counted", "daily/today/easy", PHONE, async (page) => {
  const date = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  const { board } = await (await fetch(`${address}v1/daily/${date}/easy`)).json();
  await page.click(".cell.start");
  await page.reload();
  await page.waitForSelector(".cell.open");
  for (const [index, letter] of [...board.rows.join("")].entries()) if (letter === ".") await (await page.$(`.covered[data-index="${index}"]`))?.click();
  await shows(page, "#card-stall", "stall");
  assert.deepEqual([await textOf(page, "#card-title"), await textOf(page, "#card-streak")], ["Cleared", "1"]);
  assert.ok(await page.$eval("#share", (node) => node.getBoundingClientRect().bottom <= innerHeight));
  await page.click("#share");
  await page.waitForSelector("#copy", { visible: true });
  assert.match(await page.$eval("#copied", (node) => node.value), new RegExp(`[🟩🟨🟧]{10} \\d+:\\d\\d\\n.*#daily/${date}/easy$`, "u"));
});

playing("the mouse flags and chords, and a hint is in Spanish", small, DESKTOP, async (page) => {
  await page.click(cell("C3"));
  await page.click("#hint");
  await shows(page, "#message", "1-2-1: los números");
  await page.click(cell("B1"), { button: "right" });
  await page.keyboard.down("Shift");
  await page.click(cell("D1"));
  await page.keyboard.up("Shift");
  await page.click("#odds");
  await page.waitForSelector(".cell.odds.flag");
  for (const name of ["B2", "D2"]) await page.click(cell(name), { button: "middle" });
  assert.equal(await textOf(page, "#card-title"), "Cleared, with help");
});

playing("the keyboard loses, is told why, and restarts", small, DESKTOP, async (page) => {
  await page.focus(".cell.start");
  for (const key of [" ", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#message", "The numbers showed that B1 was a mine");
  await page.focus("#restart");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "C3, safe start");
});

for (const grid of ["hex", "triangle"]) {
  const board = JSON.parse(noguess(["generate", "--seed=page", "--format=json", "--size=10x6", "--mines=9", "--wrap", `--grid=${grid}`]));
  playing(`wrapping ${grid} cells take their own clicks`, board.code, DESKTOP, async (page) => {
    const { steps } = JSON.parse(noguess(["solve", "-", "--format=json"], board.code));
    for (const place of [board.start, ...steps.flatMap(({ safe }) => safe)]) await (await page.$(`${cell(nameOf(place))}.covered`))?.click();
    assert.equal(await textOf(page, "#card-title"), "Cleared");
  });
}

playing("an own game is dealt in a shape", "free", PHONE, async (page) => {
  await page.select("#grid", "GRID_HEX");
  await page.select("#shape", "heart");
  await page.waitForSelector(".gap");
  await page.click(cell("F5"));
  await page.waitForSelector('[aria-label="F5, empty"]');
});

playing("results are imported, and the calendar opens their day", "daily/2026-03-14/easy", PHONE, async (page) => {
  const result = { won: true, seconds: 5, cleared: 1, helped: false, tries: 1 };
  await page.click("#date");
  await (await page.$("#import-file")).uploadFile(file("results.json", JSON.stringify({ format: "noguess-results", version: 1, dailies: { "2026-03-02/easy": [result] }, bestTimes: {} })));
  await page.waitForSelector("#days .won");
  await page.click("#days .won");
  await shows(page, "#message", "Your first result stands: won in 0:05");
});
