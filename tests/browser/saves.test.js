// No game is lost: not to another tab, another board, a slip, full storage or a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, answer, button, captioned, cell, count, finishDaily, hint, linkTo, outcome, playing, reload, restart, says, shared, small, titled, visit } from "./player.js";

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
const seconds = async (page) => (await page.textContent("#timer")).split(":").reduce((minutes, rest) => 60 * minutes + Number(rest));
const stored = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("noguess.v2/game/")));

for (const hears of [true, false]) {
  playing(`a win in a second tab outlasts the first, which ${hears ? "follows it" : "has not heard of it"}`, {}, async (first) => {
    if (!hears) await first.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true)).then(() => reload(first));
    await first.click(".cell.start");
    const second = await visit(await first.context().newPage(), address);
    await hint(second);
    await button(second, "Back to the game").click();
    await restart(second);
    await finishDaily(second, "won");
    if (hears) await first.locator("#card", { hasText: "with help, try 2" }).waitFor();
    else assert.equal(await outcome(first), "unfinished");
    await reload(first);
    await first.close({ runBeforeUnload: true });
    await reload(second);
    assert.match(await shared(second), /, with help, try 2\n/);
  });
}

playing("looking at other boards saves nothing and drops nothing", {}, async (page) => {
  await finishDaily(page, "won");
  for (let day = 0; day < 45; day++) await button(page, "The day before").click().then(() => titled(page, "medium"));
  assert.equal((await stored(page)).length, 1);
  await button(page, "Today").click();
  await page.locator("#card", { hasText: "Cleared" }).waitFor();
});

playing("each share link keeps its own game", { url: small }, async (page) => {
  await cell(page, "C3").click();
  await visit(page, linkTo("*.*..", ".....", "..S.."));
  await page.click(".cell.start");
  await cell(page, "A1").click({ button: "right" });
  await page.goBack();
  await reload(page);
  assert.deepEqual([await count(page, ".cell.open"), await count(page, ".cell.flag")], [10, 0]);
  await page.goForward();
  await page.waitForSelector(".cell.flag");
});

playing("a won daily is restarted only on a yes, and its result stands", {}, async (page) => {
  await page.click(".cell.start");
  await page.clock.fastForward(70000);
  await finishDaily(page, "won");
  const result = await shared(page);
  assert.match(result, / 1:1\d\n/);
  await Promise.all([answer(page, false), button(page, "Restart").click()]);
  assert.equal(await outcome(page), "won");
  await restart(page);
  assert.match(await page.textContent("#message"), /first result stands: won in 1:1\d/);
  await finishDaily(page, "won");
  await reload(page);
  assert.equal(await shared(page), result);
});

playing("a first loss stands too, above the later win", {}, async (page) => {
  await finishDaily(page, "lost");
  await restart(page);
  await finishDaily(page, "won");
  assert.match(await shared(page), /💥⬜{9} \d+% cleared\n[🟩🟨🟧]{10} 0:\d\d, try 2\n/u);
});

playing("a running game is given up for another size only on a yes", { url: () => `${address}#free` }, async (page) => {
  await Promise.all([page.selectOption("#preset", "30,16,99"), titled(page, "30×16")]);
  await cell(page, "A1").click();
  await page.waitForSelector(".cell.open");
  for (const change of [() => page.selectOption("#preset", "9,9,10"), () => page.selectOption("#grade", "tough"), () => button(page, "New game").click()]) {
    await Promise.all([answer(page, false), change()]);
    assert.deepEqual([await page.inputValue("#preset"), await page.inputValue("#grade"), await cell(page, "A1").getAttribute("aria-label")], ["30,16,99", "", "A1, empty"]);
  }
  await Promise.all([answer(page, true), page.selectOption("#preset", "9,9,10")]);
  assert.equal(await count(page, ".cell.covered"), 81);
});

playing("the clock keeps thinking time, and stops while the game is out of sight", {}, async (page) => {
  const minutes = async (each) => Math.floor((await seconds(each)) / 60);
  await page.click(".cell.start");
  await page.clock.fastForward(60000);
  await button(page, "hard").click();
  await titled(page, "hard");
  await page.clock.fastForward(600000);
  await button(page, "medium").click();
  await titled(page, "medium");
  assert.equal(await minutes(page), 1);
  await page.clock.fastForward(60000);
  await hide(page, true);
  await page.clock.fastForward(600000);
  assert.equal(await minutes(await visit(await page.context().newPage(), address)), 2);
});

playing("a second window keeps the time since the last move, for both", {}, async (first) => {
  await first.click(".cell.start");
  await first.clock.fastForward(60000);
  const second = await visit(await first.context().newPage(), address);
  assert.ok((await seconds(second)) >= 60);
  await second.locator(".cell.covered").first().click({ button: "right" });
  await first.waitForSelector(".cell.flag");
  assert.ok((await seconds(first)) >= 60);
});

// The file is what the page of the first release left in a browser.
const savedV1 = { name: "noguess.v1", value: readFileSync(new URL("saved_v1.json", import.meta.url), "utf8") };

playing("the games of the first release open", { storageState: { origins: [{ origin: new URL(address).origin, localStorage: [savedV1] }] } }, async (page) => {
  await titled(page, "14 March 2026, easy");
  assert.match(await shared(page), / 0:42, with help, try 2\n/);
  assert.deepEqual([await page.textContent("#streak"), await page.textContent("#card-time")], ["1", "0:42"]);
  await visit(page, small());
  await titled(page, "shared");
  assert.deepEqual([await count(page, ".cell.open"), await cell(page, "B1").getAttribute("aria-label")], [10, "B1, flag"]);
  await button(page, "Practice").click();
  await page.locator('[aria-label="I9, flag"]').click({ button: "right" });
  await reload(page);
  assert.deepEqual([await count(page, ".cell.open"), await count(page, ".cell.flag")], [42, 0]);
  await button(page, "Classic").click();
  await titled(page, "classic");
  assert.deepEqual([await page.inputValue("#mines"), await outcome(page)], ["81", "unfinished"]);
});

const savedV2 = JSON.parse(readFileSync(new URL("../compat/v2/page.json", import.meta.url), "utf8"));

playing("the games of version 2 of the store open", { storageState: { origins: [{ origin: new URL(address).origin, localStorage: savedV2 }] } }, async (page) => {
  assert.match(await shared(page), /🟩🟩💥⬜{7} 23% cleared\n(🟩){10} 0:42, with help, try 2\n/u);
  assert.deepEqual([await outcome(page), await page.getAttribute("#flag-mode", "aria-pressed"), await page.textContent("#card-stall")], ["won", "true", ""]);
  await button(page, "Practice").click();
  await captioned(page, "tough logic, no guessing");
  assert.equal(await cell(page, "A1").getAttribute("aria-label"), "A1, empty");
  await visit(page, small());
  await page.locator('[aria-label="B1, flag"]').waitFor();
  await button(page, "Flag mode").click();
  for (const name of ["A1", "C1", "E1"]) await cell(page, name).click();
  assert.match(await shared(page), /(🟩){10} 0:0\d\n/u, "a game that has no times from its beginning tells none");
});

const savedV3 = JSON.parse(readFileSync(new URL("../compat/v3/page.json", import.meta.url), "utf8"));

playing("the games of release 1.2.0 open, on any grid", { storageState: { origins: [{ origin: new URL(address).origin, localStorage: savedV3 }] } }, async (page) => {
  await captioned(page, "11×11 hexagons");
  assert.deepEqual([await page.inputValue("#shape"), await page.textContent("#card-best")], ["heart", "★ 0:26"]);
  assert.match(await shared(page), /🟩🟩🟩🟩🟩🟨🟩🟩🟩🟧 0:26\n/u);
  await visit(page, `${address}#ng2DAgGBEI0AQgAECAAQABAM8J38HsW`);
  await titled(page, "wrapping triangles");
  // Its moves end at 9 seconds, and its clock was noted at just over 75.
  assert.deepEqual([await count(page, ".cell.open"), await cell(page, "B2").getAttribute("aria-label"), (await seconds(page)) >= 70], [37, "B2, empty", true]);
});

const savedV4 = JSON.parse(readFileSync(new URL("../compat/v4/page.json", import.meta.url), "utf8"));

playing("the games of release 2.0.0 open, with their tilings and clues", { storageState: { origins: [{ origin: new URL(address).origin, localStorage: savedV4 }] } }, async (page) => {
  await captioned(page, "8×8");
  assert.deepEqual([await page.inputValue("#grid"), await page.inputValue("#clues"), await cell(page, "A5").getAttribute("aria-label")], ["GRID_CAIRO", "colours", "A5, empty"]);
  await visit(page, `${address}#ng3CQgEBA8AQAAASBSAEZACoCAWABMgAkIAAAQABgAHg7hhJQ`);
  await titled(page, "penrose kites");
  assert.deepEqual([await count(page, ".cell.open"), await count(page, '[aria-label$=", flag"]')], [24, 1]);
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

playing("full storage drops the moves of a finished game, never a result or a running game", {}, async (page) => {
  await finishDaily(page, "won");
  await button(page, "hard").click();
  await titled(page, "hard");
  await page.click(".cell.start");
  await button(page, "easy").click();
  await titled(page, "easy");
  await fillStorage(page);
  await page.click(".cell.start");
  assert.deepEqual((await stored(page)).map((key) => key.split("/")[4]).sort(), ["easy", "hard"]);
  await button(page, "medium").click();
  await says(page, "won in");
  await fillStorage(page);
  await page.click(".cell.start");
  await page.getByText("storage is full or turned off").waitFor();
  assert.equal((await stored(page)).length, 2);
});

const forbidStorage = (context) => context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") }));
playing("without storage the page says so, and games last while it is open", { before: forbidStorage }, async (page) => {
  await page.getByText("storage is full or turned off").waitFor();
  await finishDaily(page, "won");
  await button(page, "hard").click();
  await page.goBack();
  await page.locator("#card", { hasText: "Cleared" }).waitFor();
});

playing("a damaged game is named, and starts again", { url: small }, async (page) => {
  await cell(page, "C3").click();
  const [key] = await stored(page);
  await button(page, "Daily").click();
  await page.evaluate((name) => localStorage.setItem(name, '{"moves": 7}'), key);
  await page.goBack();
  await page.getByText("damaged, so it starts again").waitFor();
  await cell(page, "C3").click();
  assert.equal(await count(page, ".cell.open"), 10);
});
