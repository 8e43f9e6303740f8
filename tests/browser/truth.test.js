// What the page says is so.

import assert from "node:assert/strict";
import { address, answer, button, captioned, cell, complains, count, finishDaily, linkTo, order, outcome, playing, reload, restart, shared, small, stall, titled, visit } from "./player.js";
import { file, serve } from "./stage.js";

const free = () => `${address}#free`;
const needsGuess = () => linkTo("*.", "..", "..", "S.");

playing("an order that cannot be is refused in the form", { url: free }, async (page) => {
  for (const [field, value, text] of [["mines", "81", "room for at most 72"], ["mines", "73", "room for at most 72"], ["mines", "", "from 0 to 72"], ["width", "256", "from 2 to 255"], ["width", "2.5", "whole number"]]) {
    await order(page, { [field]: value });
    assert.match(await page.textContent("#form-error"), new RegExp(text));
    assert.deepEqual([await outcome(page), await page.textContent("#counter")], ["unfinished", "10"]);
  }
});

playing("a player orders a difficulty, and gets it", { url: free, expected: /Failed to load resource/ }, async (page) => {
  page.on("dialog", (dialog) => dialog.accept());
  for (const [grade, least, most] of [["gentle", 0, 3], ["moderate", 4, 9], ["tough", 10, 19], ["fiendish", 20, 999]]) {
    await page.selectOption("#grade", grade);
    const [reply] = await Promise.all([page.waitForResponse(/generate/), cell(page, "E5").click()]);
    const { score, chainStalls, longestEasyRun } = (await reply.json()).board.difficulty;
    assert.ok(score >= least && score <= most, `${grade} ${score}`);
    assert.ok(grade !== "fiendish" || (chainStalls >= 2 && longestEasyRun <= 0.3));
    await page.waitForSelector(".cell.open");
    await captioned(page, `${grade} logic, no guessing`);
  }
  await order(page, { mines: 1 });
  await cell(page, "E5").click();
  await complains(page, "Try more mines, a larger board, or gentler logic.");
  assert.equal(await button(page, "Retry").count(), 0);
});

for (const [most, offered] of [[16, ["Beginner", "Intermediate", "Custom"]], [8, ["Custom"]]]) {
  playing(`a server whose sides end at ${most} is offered no more`, { url: async () => `${await serve(`--max-side=${most}`)}#free` }, async (page) => {
    assert.deepEqual(await page.locator("#preset option").allTextContents(), offered);
    await cell(page, "A1").click();
    await page.waitForSelector(".cell.open");
  });
}

playing("holding the mouse flags, and flag mode lasts over a reload", { url: small }, async (page) => {
  await cell(page, "C3").click();
  await cell(page, "B1").hover();
  await page.mouse.down();
  await page.waitForSelector(".cell[data-held]");
  await page.mouse.up();
  assert.equal(await cell(page, "B1").getAttribute("aria-label"), "B1, flag");
  await button(page, "Flag mode").click();
  await reload(page);
  await cell(page, "D1").click();
  assert.equal(await count(page, ".cell.flag"), 2);
});

playing("odds do not follow the player to the next game", {}, async (page) => {
  await page.click(".cell.start");
  await button(page, "Odds").click();
  await page.waitForSelector(".cell.odds");
  await button(page, "easy").click();
  await titled(page, "easy");
  await page.click(".cell.start");
  assert.equal(await button(page, "Odds").getAttribute("aria-pressed"), "false");
  await finishDaily(page, "won");
  assert.doesNotMatch(await shared(page), /help/);
});

playing("the proof after a loss is help, and its counter is its own", {}, async (page) => {
  await finishDaily(page, "lost");
  await Promise.all([answer(page, true), button(page, "Proof").click()]);
  for (let step = 0; step < 12; step++) await button(page, "Next").click();
  const flags = await count(page, ".cell.flag");
  assert.ok(flags > 0);
  assert.equal(Number(await page.textContent("#counter")), 27 - flags);
  await button(page, "Back to the game").click();
  assert.equal(await page.textContent("#counter"), "27");
  await restart(page);
  await finishDaily(page, "won");
  assert.match(await shared(page), /with help, try 2/);
});

playing("slow dealing shows a sign, can be cancelled, and holds up no other board", { url: free }, async (page) => {
  const release = await stall(page, /generate/);
  await cell(page, "A1").click();
  await page.getByText("Making your board").waitFor();
  await button(page, "Cancel").click();
  assert.deepEqual([await page.isVisible("#busy"), await page.getAttribute("#board", "aria-busy")], [false, "false"]);
  await cell(page, "A1").click();
  await button(page, "Daily").click();
  await page.click(".cell.start");
  await release();
  await finishDaily(page, "won");
});

playing("odds that fail are off, and a busy server is worth a Retry", { url: small, expected: /Failed to load resource/ }, async (page) => {
  await cell(page, "C3").click();
  await page.route(/odds/, (route) => route.fulfill({ status: 429, json: { code: 8, message: "the queue is full" } }), { times: 1 });
  await button(page, "Odds").click();
  await complains(page, "cannot take this just now");
  assert.equal(await button(page, "Odds").getAttribute("aria-pressed"), "false");
  await button(page, "Retry").click();
  await page.waitForSelector(".cell.odds");
  assert.equal(await button(page, "Odds").getAttribute("aria-pressed"), "true");
});

playing("a shared board says whether it needs a guess", { url: small }, async (page) => {
  await captioned(page, "gentle logic, no guessing");
  await visit(page, needsGuess());
  await captioned(page, /Shared board.*needs a guess/);
  await visit(page, linkTo(".*.*.", ".....", "....."));
  await captioned(page, "no safe start");
  const locked = await serve("--token-file", file("tokens", "token"));
  await visit(page, needsGuess().replace(address, locked));
  await button(page, "Play").click();
  await captioned(page, "not checked, may need a guess");
  await button(page, "Daily").click();
  await captioned(page, "takes the mine counter, no guessing");
});
