// The address names the board, and the controls name the same one.

import assert from "node:assert/strict";
import { address, button, complains, count, finishDaily, playing, reload, restart, shared, shoot, small, stall, titled, visit } from "./player.js";

const hash = (page) => new URL(page.url()).hash;
const pressed = (page) => page.locator('#modes [aria-pressed="true"], #densities [aria-pressed="true"]').allTextContents();
const playable = (page) => count(page, "#table:not([inert])");
const DAY_MS = 86400000;

playing("each board has an address, and Back and Forward go through them", { url: small }, async (page) => {
  const link = hash(page);
  const visits = [["Daily", "#daily/2026-03-14/medium", "2026-03-14 medium"], ["hard", "#daily/2026-03-14/hard", "2026-03-14 hard"], ["The day before", "#daily/2026-03-13/hard", "2026-03-13 hard"], ["Classic", "#classic", "classic"]];
  for (const [name, , title] of visits) await button(page, name).click().then(() => titled(page, title));
  for (const [, expected, title] of visits.toReversed()) {
    await titled(page, title);
    assert.equal(hash(page), expected);
    await page.goBack();
  }
  await titled(page, "shared board");
  assert.equal(hash(page), link);
  await page.goForward();
  await titled(page, "2026-03-14 medium");
  assert.deepEqual(await pressed(page), ["Daily", "medium"]);
});

playing("a shared result links to the board that it names", { url: () => `${address}#daily/2026-03-02/easy` }, async (page) => {
  await finishDaily(page, "won");
  const link = (await shared(page)).split("\n").at(-1);
  await button(page, "Guess-free").click();
  await page.locator('[aria-label="A1, covered"]').click();
  await page.waitForSelector(".cell.open");
  await button(page, "Copy link").click();
  const own = await page.inputValue("#copied");
  await titled(await visit(await page.context().newPage(), link), "2026-03-02 easy");
  assert.equal(await (await visit(await page.context().newPage(), own)).locator(".cell.start").getAttribute("aria-label"), "A1, safe start");
});

// The server's day is the 14th, so these players begin on the 13th.
const YESTERDAY = "2026-03-13T03:00:00Z";

playing("a page left open over midnight offers the new board", { now: YESTERDAY }, async (page) => {
  await page.click(".cell.start");
  await page.clock.fastForward(DAY_MS);
  await page.getByText("A new daily is out.").waitFor();
  await titled(page, "2026-03-13");
  await button(page, "Play it").click();
  await titled(page, "2026-03-14 medium");
  assert.equal(await page.isVisible("#new-day"), false);
});

playing("after midnight, a reload and Daily open the new board, but a link keeps its date", { now: YESTERDAY }, async (page) => {
  const others = [await visit(await page.context().newPage(), address), await visit(await page.context().newPage(), page.url())];
  await button(page, "Daily").click();
  await page.clock.setSystemTime(Date.parse(YESTERDAY) + DAY_MS);
  await reload(page);
  await titled(page, "2026-03-14");
  await button(others[0], "Daily").click();
  await titled(others[0], "2026-03-14");
  await reload(others[1]);
  await titled(others[1], "2026-03-13");
});

playing("a typed date counts when it is whole, and one out of range is named", {}, async (page) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/v1/")[1]));
  const type = async (keys) => {
    await page.click("#date", { position: { x: 16, y: 20 } });
    await page.keyboard.type(keys);
  };
  await type("12102026\n");
  await complains(page, "There is no daily for 2026-12-10. They run from");
  assert.equal(await page.inputValue("#date"), "2026-03-14");
  await type("02102026");
  await titled(page, "2026-02-10");
  await page.fill("#date", "1999-01-01");
  await complains(page, "There is no daily for 1999-01-01");
  assert.deepEqual(asked.filter((path) => path?.startsWith("daily")), ["daily/2026-02-10/medium"]);
});

playing("an address that names no board says why, with no Retry", { expected: /Failed to load resource/ }, async (page) => {
  for (const [end, text] of [["2026-03-20/easy", "not out yet"], ["1999-01-01/easy", "had not begun"], ["2026-03-14/<b>", "no board of that name"], ["2026-02-30/easy", "damaged"]]) {
    await page.goto(`${address}#daily/${end}`);
    await complains(page, text);
    assert.deepEqual([await button(page, "Retry").count(), await playable(page)], [0, 0]);
  }
});

playing("after a failed switch, no other board is played under its name", { expected: /Failed to load resource/ }, async (page) => {
  await page.route(/hard/, (route) => route.abort(), { times: 1 });
  await button(page, "hard").click();
  await complains(page, "cannot be reached");
  assert.deepEqual([await pressed(page), await playable(page)], [["Daily", "hard"], 0]);
  await button(page, "Retry").click();
  await titled(page, "hard");
});

playing("a slow switch shows a sign, can be cancelled, and gives way to another", {}, async (page) => {
  const release = await stall(page, /hard/);
  await button(page, "hard").click();
  await page.getByText("Fetching the board").waitFor();
  assert.equal(await playable(page), 0);
  await button(page, "Cancel").click();
  await titled(page, "medium");
  assert.deepEqual([await pressed(page), hash(page)], [["Daily", "medium"], "#daily/2026-03-14/medium"]);
  await button(page, "hard").click();
  await button(page, "easy").click();
  await release();
  await titled(page, "easy");
  await finishDaily(page, "won");
});

playing("the calendar has the days won, and the streak", {}, async (page) => {
  const open = (day) => page.getByRole("button", { name: new RegExp(`^${day} March`) }).click().then(() => titled(page, `2026-03-${day}`));
  await open(11);
  await finishDaily(page, "lost");
  await restart(page);
  for (const day of [11, 10, 12, 13]) await open(day).then(() => finishDaily(page, "won"));
  assert.equal(await page.textContent("#streak"), "Streak: 2 days · Days won: 4");
  await open(14);
  await finishDaily(page, "won");
  assert.equal(await page.textContent("#streak"), "Streak: 3 days · Days won: 5");
  assert.deepEqual(await page.locator("#days .won").allTextContents(), ["10", "12", "13", "14"]);
  assert.equal(await page.locator("#days .won-later").getAttribute("aria-label"), "11 March, won medium after a loss");
  await page.locator("#legend").scrollIntoViewIfNeeded();
  await shoot(page, "calendar");
  await button(page, "The month before").click();
  await button(page, "28 February").click();
  await titled(page, "2026-02-28");
});
