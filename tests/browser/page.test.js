// Playing on the page, in a real Chromium against the real program.

import assert from "node:assert/strict";
import { button, cell, count, linkTo, outcome, playing, says, shoot, small } from "./player.js";
import { file, serve } from "./stage.js";

playing("a daily is won by following hints", {}, async (page) => {
  assert.match(await page.textContent("#caption"), /2026-03-14 medium/);
  await page.locator(".cell.covered").first().click();
  assert.equal(await count(page, ".cell.open"), 0, "the start must come first");
  await page.click(".cell.start");
  for (let shot = false; (await outcome(page)) === "unfinished"; ) {
    await button(page, "Hint").click();
    await page.waitForSelector(".cell.safe");
    assert.match(await page.textContent("#message"), /safe\./);
    if (!shot && (shot = (await count(page, ".cell.cited")) > 1 && (await count(page, ".cell.flag")) > 5)) await shoot(page, "hint");
    const mines = await page.locator(".cell.danger").evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
    await page.locator(".cell.safe").first().click();
    for (const name of mines) await cell(page, name).click({ button: "right" });
  }
  assert.equal(await outcome(page), "won");
  assert.equal(await page.textContent("#counter"), "0");
  await button(page, "Share result").click();
  assert.match(await page.inputValue("#copied"), /^noguess 2026-03-14 medium\n(🟩){10} \d+:\d\d, with help\nhttp:.*#daily\/2026-03-14\/medium$/u);
  await shoot(page, "won");
});

playing("a classic is lost, and the page says what could have been done", { colorScheme: "dark", viewport: { width: 1280, height: 860 } }, async (page) => {
  await button(page, "Classic").click();
  await page.selectOption("#preset", "30,16,99");
  const [reply] = await Promise.all([page.waitForResponse(/dealClassic/), cell(page, "O8").click()]);
  await page.waitForSelector(".cell.open");
  await page.locator(".cell").nth((await reply.json()).board.rows.join("").indexOf("*")).click();
  await says(page, /there was a safe move|you had to guess/);
  assert.deepEqual([await count(page, ".cell.exploded"), await count(page, ".cell.mine")], [1, 98]);
  await shoot(page, "lost");
});

playing("a linked board: chord, reload, a wrong flag, restart", { url: small }, async (page) => {
  await cell(page, "C3").click();
  await cell(page, "B1").click({ button: "right" });
  await cell(page, "B1").click();
  await cell(page, "B2").click();
  await page.locator("#timer", { hasText: "0:01" }).waitFor();
  await page.reload();
  await page.waitForSelector(".cell");
  assert.deepEqual([await count(page, ".cell.open"), await page.textContent("#counter")], [12, "1"]);
  assert.notEqual(await page.textContent("#timer"), "0:00");
  await cell(page, "E1").click({ button: "right" });
  await cell(page, "E2").click();
  await says(page, "there was a safe move");
  assert.equal(await cell(page, "E1").getAttribute("aria-label"), "E1, wrong flag, proven safe");
  await button(page, "Restart").click();
  assert.equal(await count(page, ".cell.covered"), 14);
});

playing("the keyboard alone wins", { url: small }, async (page) => {
  while (!(await page.evaluate(() => document.activeElement.matches(".cell")))) await page.keyboard.press("Tab");
  for (const key of ["Space", "h"]) await page.keyboard.press(key);
  await says(page, "1-2-1");
  for (const key of ["ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "f", "ArrowDown", "Space", "End", "ArrowUp", "Space"]) await page.keyboard.press(key);
  assert.equal(await outcome(page), "won");
});

playing("odds and the proof", { url: small }, async (page) => {
  await cell(page, "C3").click();
  await button(page, "Odds").click();
  await page.waitForSelector(".cell.odds");
  assert.deepEqual(await page.locator(".cell.odds").allTextContents(), ["0", "100", "0", "100", "0"]);
  await button(page, "Proof").click();
  await says(page, "Step 1 of 1");
  await button(page, "Next ›").click();
  await says(page, "Won, without a guess");
  await button(page, "Back to the game").click();
  assert.equal(await count(page, ".cell.open"), 10);
});

playing("where no cell is safe, the odds mark the best guess", { url: () => linkTo("*.", "..", "..", "S.") }, async (page) => {
  await page.click(".cell.start");
  await button(page, "Odds").click();
  await says(page, "The best guess is A1: a 50% chance of a mine, and a 50% chance to win");
  assert.equal(await page.locator(".cell.best").getAttribute("aria-label"), "A1, covered, 50% chance of a mine, the best guess");
});

playing("a phone: past days, long press and flag mode", { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 }, async (page) => {
  await page.fill("#date", "2026-03-09");
  await button(page, "The day before").tap();
  await button(page, "hard").tap();
  await page.locator("#caption", { hasText: "2026-03-08 hard" }).waitFor();
  await page.tap(".cell.start");
  const box = await page.locator(".cell.covered").first().boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: box.x + 9, y: box.y + 9 }] });
  await page.waitForSelector(".cell[data-held]");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForSelector(".cell.flag");
  await button(page, "Flag mode").tap();
  await page.locator(".cell.covered").last().tap();
  assert.equal(await count(page, ".cell.flag"), 2);
  await button(page, "Odds").tap();
  await page.waitForSelector(".cell.odds");
  assert.ok(await page.evaluate(() => [document.documentElement, document.getElementById("scroller")].every((each) => each.scrollWidth <= each.clientWidth)));
  await shoot(page, "phone");
});

playing("a failed request shows why, and can be tried again", { expected: /Failed to load resource/ }, async (page) => {
  await button(page, "Guess-free").click();
  await page.route(/generate/, (route) => route.abort(), { times: 1 });
  await cell(page, "A1").click();
  await page.getByText("cannot be reached").waitFor();
  await button(page, "Retry").click();
  await page.locator('[aria-label="A1, empty"]').waitFor();
  await page.goto(small().slice(0, -2));
  await page.getByText("damaged or cut short").waitFor();
  assert.equal(await button(page, "Retry").count(), 0);
  await shoot(page, "error");
});

playing("what a token locks is hidden", { url: () => serve("--token-file", file("tokens", "token")) }, async (page) => {
  await page.click(".cell.start");
  await page.keyboard.press("h");
  for (const name of ["Guess-free", "Classic", "Hint", "Odds", "Proof"]) assert.equal(await button(page, name).count(), 0, name);
  assert.ok((await count(page, ".cell.open")) > 0);
});

for (const [scope, offered] of [["solve", ["Hint", "Odds", "Proof"]], ["generate", ["Guess-free", "Classic"]]]) {
  const url = () => serve("--access", file(scope, JSON.stringify({ anonymous: { scopes: [scope] } })));
  playing(`with the scope ${scope}, anonymous players are offered just that`, { url }, async (page) => {
    await page.click(".cell.start");
    for (const name of ["Guess-free", "Classic", "Hint", "Odds", "Proof"]) assert.equal(await button(page, name).count(), Number(offered.includes(name)), name);
    await button(page, offered[0]).click();
    if (scope === "generate") await cell(page, "A1").click();
    await (scope === "solve" ? says(page, "safe") : page.waitForSelector(".cell.open"));
  });
}
