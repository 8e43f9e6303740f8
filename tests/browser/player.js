// What a player does and sees on the page. SCREENSHOTS=DIR also saves pictures.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browser, noguess, NOW, serve } from "./stage.js";

export const address = await serve();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A test that fails on any console error but those that `expected` matches. `before` gets the context. Unless `firstVisit`, the rules are read already. */
export function playing(name, { url = () => address, expected = /^$/, now = NOW, before, firstVisit, ...options }, body) {
  test(name, async (t) => {
    const context = await browser.newContext({ timezoneId: "Asia/Tokyo", locale: "en-US", reducedMotion: "reduce", viewport: { width: 900, height: 860 }, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(15000);
    const errors = [];
    context.on("console", (message) => message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    await context.clock.install({ time: new Date(now) });
    await before?.(context);
    const page = await visit(await context.newPage(), await url());
    if (!firstVisit && (await page.isVisible("#how-to-play"))) await button(page, "Play").click();
    await body(page);
    assert.deepEqual(errors, []);
  });
}

export const seated = (page) => page.waitForSelector("#table:not([inert]) .cell");

/** A new order has come, with its map. */
export const settled = (page) => page.waitForSelector('#board:not([aria-busy="true"])');

export async function visit(page, url) {
  await page.goto(url);
  await seated(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await seated(page);
}

export const cell = (page, name) => page.locator(`.cell[aria-label^="${name},"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const count = (page, selector) => page.locator(selector).count();
export const says = (page, text) => page.locator("#message", { hasText: text }).waitFor();
export const captioned = (page, text) => page.locator("#table:not([inert]) #caption", { hasText: text }).waitFor();
export const titled = (page, text) => page.locator(`xpath=/html[contains(head/title, "${text}")]//*[@id="table"][not(@inert)]`).waitFor();
export const lacksBoard = (page, text) => page.locator("#missing", { hasText: text }).waitFor();
export const names = (page, selector) => page.locator(selector).evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
export const complains = (page, text) => page.locator("#error", { hasText: text }).waitFor();
export const outcome = (page) => page.locator("#table").getAttribute("data-outcome");
export const shoot = (page, name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

export const linkTo = (...rows) => `${address}#${noguess(["convert", "-", "--format=code"], rows.join("\n"))}`;
export const small = () => linkTo(".*.*.", ".....", "..S..");

/** Answers the next question, and resolves to its text. */
export const answer = (page, yes) => page.waitForEvent("dialog").then(async (dialog) => (await dialog[yes ? "accept" : "dismiss"](), dialog.message()));

export async function restart(page) {
  await Promise.all([(await outcome(page)) === "lost" || answer(page, true), button(page, "Restart").click()]);
}

export async function shared(page) {
  await button(page, "Share").click();
  await page.waitForSelector("#copied");
  const text = await page.inputValue("#copied");
  await page.evaluate(() => document.querySelector("#copy .close").click());
  return text;
}

/** Whether nothing hides the middle of it. */
export const inView = (locator) =>
  locator.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** Turns to the last sentence of what is being read, and returns them all. */
export async function readAll(page) {
  await page.waitForSelector("#step-on");
  const sentences = [await page.textContent("#message")];
  while (await page.isEnabled("#step-on")) {
    await page.click("#step-on");
    sentences.push(await page.textContent("#message"));
  }
  return sentences;
}

export async function hint(page) {
  await button(page, "Hint").click();
  return (await readAll(page)).join(" ");
}

/** The board of a daily whose address the page has. */
export const dailyOf = async (page) => (await (await fetch(page.url().replace("#", "v1/").replace("today", await page.evaluate(() => new Date().toLocaleDateString("sv"))))).json()).board;

/** Plays the daily on the table to a win or a loss, knowing its mines. */
export async function finishDaily(page, end) {
  const { rows } = await dailyOf(page);
  await page.evaluate(([mines, wanted]) => {
    document.querySelector(".cell.start")?.click();
    document.querySelectorAll(".cell").forEach((node) => mines[node.dataset.index] === wanted && node.matches(".covered") && node.click());
  }, [rows.join(""), end === "won" ? "." : "*"]);
  assert.equal(await outcome(page), end);
}

export async function pickDay(page, day) {
  await page.click("#date");
  await page.locator("#days").getByRole("button", { name: new RegExp(`^${day}`) }).click();
  await titled(page, day);
}

/** The sizes of a custom game. */
export async function order(page, fields) {
  await page.selectOption("#preset", "");
  for (const [field, value] of Object.entries(fields)) await page.fill(`#${field}`, String(value));
  await button(page, "New game").click();
}

/** Holds back the calls that match, until the function that it resolves to lets them go. */
export async function stall(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return () => Promise.all(held.map((route) => route.continue())).then(() => page.unroute(pattern));
}
