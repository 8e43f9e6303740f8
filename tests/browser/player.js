// What a player does and sees on the page. SCREENSHOTS=DIR also saves pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { browser, NOW, PROGRAM, serve } from "./stage.js";

export const address = await serve();
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A test that fails on any console error but those that `expected` matches. `before` gets the context. */
export function playing(name, { url = () => address, expected = /^$/, now = NOW, before, ...options }, body) {
  test(name, async (t) => {
    const context = await browser.newContext({ timezoneId: "Asia/Tokyo", locale: "en-US", viewport: { width: 900, height: 860 }, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(15000);
    const errors = [];
    context.on("console", (message) => message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    await context.clock.install({ time: new Date(now) });
    await before?.(context);
    await body(await visit(await context.newPage(), await url()));
    assert.deepEqual(errors, []);
  });
}

export const seated = (page) => page.waitForSelector("#table:not([inert]) .cell");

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
export const titled = (page, text) => page.locator("#table:not([inert]) #caption", { hasText: text }).waitFor();
export const complains = (page, text) => page.locator("#error", { hasText: text }).waitFor();
export const outcome = (page) => page.locator("#table").getAttribute("data-outcome");
export const shoot = (page, name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

export const noguess = (args, input) => execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
export const linkTo = (...rows) => `${address}#${noguess(["convert", "-", "--format=code"], rows.join("\n"))}`;
export const small = () => linkTo(".*.*.", ".....", "..S..");

/** Answers the next question, and resolves to its text. */
export const answer = (page, yes) => page.waitForEvent("dialog").then(async (dialog) => (await dialog[yes ? "accept" : "dismiss"](), dialog.message()));

export async function restart(page) {
  await Promise.all([(await outcome(page)) === "lost" || answer(page, true), button(page, "Restart").click()]);
}

export async function shared(page) {
  await button(page, "Share result").click();
  return page.inputValue("#copied");
}

/** Plays the daily on the table to a win or a loss, knowing its mines. */
export async function finishDaily(page, end) {
  const { rows } = (await (await fetch(page.url().replace("#", "v1/"))).json()).board;
  await page.evaluate(([mines, wanted]) => {
    document.querySelector(".cell.start")?.click();
    document.querySelectorAll(".cell").forEach((node, index) => mines[index] === wanted && node.matches(".covered") && node.click());
  }, [rows.join(""), end === "won" ? "." : "*"]);
  assert.equal(await outcome(page), end);
}

/** Holds back the calls that match, until the function that it resolves to lets them go. */
export async function stall(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return () => Promise.all(held.map((route) => route.continue())).then(() => page.unroute(pattern));
}
