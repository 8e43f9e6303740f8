// Nothing moves under a finger, and the keys stay with the board.

import assert from "node:assert/strict";
import { address, button, cell, count, finishDaily, outcome, PHONE, pickDay, playing, seated, shoot, small, titled, visit } from "./player.js";
import { file, serve } from "./stage.js";

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const boardHasFocus = (page) => page.waitForSelector(".cell:focus");

async function doubleTap(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  for (const drift of [0, 2]) await page.touchscreen.tap(x + width / 2 + drift, y + height / 2);
}

playing("the first tap on a board that must be enlarged leaves it where it is", { ...SHORT_PHONE, url: () => `${address}#free` }, async (page) => {
  await page.selectOption("#preset", { label: "Intermediate" });
  await page.waitForSelector('.cell[aria-label^="P16,"]');
  const before = await cell(page, "G8").boundingBox();
  await shoot(page, "short");
  await doubleTap(page, cell(page, "G8"));
  await page.waitForSelector(".cell.open");
  assert.deepEqual([await cell(page, "G8").boundingBox(), await outcome(page), await page.getAttribute("#zoom", "aria-pressed")], [before, "unfinished", "true"]);
});

async function losePractice(page) {
  const [reply] = await Promise.all([page.waitForResponse(/generate/), cell(page, "E5").click()]);
  await page.waitForSelector(".cell.open");
  await page.click(`[data-index="${(await reply.json()).board.rows.join("").indexOf("*")}"]`);
}

for (const [name, options, twice] of [["tap", SHORT_PHONE, doubleTap], ["click", {}, (page, locator) => locator.dblclick()]]) {
  playing(`a double ${name} that closes a hint does not press what comes in its place`, { ...options, url: () => `${address}#free` }, async (page) => {
    await losePractice(page);
    await button(page, "Why?").click();
    await page.waitForSelector("#step-on");
    await twice(page, button(page, "Back to the game"));
    assert.deepEqual([await outcome(page), await page.isVisible("#next")], ["lost", true]);
    await page.clock.fastForward(1000);
    await button(page, "Next board").click();
    assert.equal(await outcome(page), "unfinished");
  });
}

playing("a double tap that closes a dialog opens no cell behind it", SHORT_PHONE, async (page) => {
  await page.tap(".cell.start");
  const opened = await count(page, ".cell.open");
  await page.click("#date");
  await doubleTap(page, page.locator("#days").getByRole("button", { name: /today/ }));
  await page.click("#how");
  await doubleTap(page, button(page, "Play"));
  await seated(page);
  assert.deepEqual([await count(page, ".cell.open"), await outcome(page)], [opened, "unfinished"]);
});

playing("the board has the keys after a dialog, and after the button that leads on", { firstVisit: true }, async (page) => {
  await button(page, "Play").click();
  await boardHasFocus(page);
  await pickDay(page, "12 March 2026");
  await boardHasFocus(page);
  await finishDaily(page, "won");
  await button(page, "Play hard").click();
  await titled(page, "hard");
  await boardHasFocus(page);
  await page.keyboard.press("Space");
  assert.ok((await count(page, ".cell.open")) > 0);
});

playing("a practice board is not won by its first click, unless none other exists, and then sets no time", { url: () => `${address}#free`, expected: /400/ }, async (page) => {
  await page.selectOption("#preset", "");
  await page.fill("#mines", "2");
  for (let game = 0; game < 8; game++) {
    await button(page, "New game").click();
    await page.waitForFunction(() => !document.querySelector(".cell.open"));
    await cell(page, "E5").click();
    await page.waitForSelector(".cell.open");
    assert.equal(await outcome(page), "unfinished");
    await page.evaluate(() => (globalThis.confirm = () => true));
  }
  await page.fill("#mines", "0");
  await button(page, "New game").click();
  await page.waitForFunction(() => !document.querySelector(".cell.open"));
  await cell(page, "E5").click();
  await page.waitForSelector("#card");
  assert.equal(await page.textContent("#card-best"), "–");
});

playing("a link is read without the punctuation that follows it", {}, async (page) => {
  for (const end of [".", ")", ").", "%29", "!?"]) {
    await page.goto("about:blank");
    await visit(page, `${small()}${end}`);
    await titled(page, "shared");
    await visit(page, `${address}#daily/2026-03-12/hard${end}`);
    await titled(page, "12 March 2026, hard");
  }
});

const slow = await serve("--access", file("slow.json", JSON.stringify({ anonymous: { scopes: ["solve"], callsPerSecond: 1 } })));

playing("why a game was lost is told at a rate of one call a second", { url: () => slow, expected: /429/ }, async (page) => {
  await finishDaily(page, "lost");
  await button(page, "Why?").click();
  await page.waitForSelector("#step-on");
  assert.equal(await page.isVisible("#error"), false);
});
