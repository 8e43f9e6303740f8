// The card for a game that is over, and results on their way to another browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, answer, button, cell, finishDaily, inView, PHONE, pickDay, playing, reload, restart, says, shared, shoot, small, titled, visit } from "./player.js";

const card = (page, parts) => Promise.all(parts.map((part) => page.textContent(`#card-${part}`)));

/** Opens these cells of the small board, each after so many seconds. */
async function playSmall(page, pauses) {
  await cell(page, "C3").click();
  for (const [name, seconds] of Object.entries(pauses)) await page.clock.fastForward(1000 * seconds).then(() => cell(page, name).click());
}

playing("a win's card names the longest stall, and the squares say where the time went", { url: small, ...PHONE }, async (page) => {
  await playSmall(page, { A1: 200, C1: 0, E1: 32 });
  await page.locator("#card-stall", { hasText: /^Longest stall: 3:2\d, on a 1-2-1 near A1$/ }).waitFor();
  assert.match((await card(page, ["title", "time", "best", "wait"])).join("|"), /^Cleared\|([34]:\d\d)\|★ \1\|1[89]h \d+m$/);
  assert.match(await shared(page), /\n🟧🟩🟩🟩🟩🟩🟨🟩🟩🟩 [34]:\d\d\n/u);
  assert.equal(await page.textContent("#card-title"), "Cleared", "sharing leaves the result");
});

for (const end of ["won", "lost"]) {
  playing(`on a phone, the card of a game that is ${end} is in view with its board, and leads on`, { url: () => `${address}#daily/today/hard`, ...PHONE }, async (page) => {
    await finishDaily(page, end);
    await page.locator("#card-stall", { hasText: "stall" }).waitFor();
    const seen = [...["title", "time", "best", "streak", "wait", "stall"].map((part) => page.locator(`#card-${part}`)), button(page, "Share"), page.locator(".cell").first(), page.locator(".cell").last()];
    assert.deepEqual(await Promise.all(seen.map(inView)), seen.map(() => true));
    assert.equal(await page.textContent("#card-streak"), end === "won" ? "1" : "0");
    await shoot(page, `card-${end}`);
    await button(page, "Play cyborg").tap();
    await titled(page, "cyborg");
  });
}

playing("a best time is of one density and weekday, with no help and no second try", {}, async (page) => {
  const win = async (daily, seconds, meanwhile) => {
    await visit(page, `${address}#daily/${daily}`);
    await titled(page, `${Number(daily.slice(8, 10))} `);
    await meanwhile?.();
    await page.click(".cell.start");
    await page.clock.fastForward(1000 * seconds);
    await finishDaily(page, "won");
    return (await page.textContent("#card-best")).replace(/:\d\d/, "");
  };
  assert.equal(await win("2026-01-05/easy", 180), "★ 3");
  assert.equal(await win("2026-01-12/easy", 240), "3");
  assert.equal(await win("2026-01-19/easy", 60, () => finishDaily(page, "lost").then(() => restart(page))), "3");
  assert.equal(await win("2026-01-26/easy", 60, () => Promise.all([answer(page, true), button(page, "Proof").click()]).then(() => button(page, "Back to the game").click())), "3");
  assert.equal(await win("2026-02-09/easy", 120), "★ 2");
  assert.equal(await win("2026-02-10/easy", 300), "★ 5");
  assert.equal(await win("2026-02-16/hard", 300), "★ 5");
});

async function importFile(page, bytes) {
  await page.evaluate(() => (document.getElementById("transfer-note").textContent = ""));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import results").click()]);
  await chooser.setFiles({ name: "results.json", mimeType: "application/json", buffer: Buffer.from(bytes) });
  return page.locator("#transfer-note:not(:empty)").textContent();
}

playing("a streak moves to a new phone, where the earlier result stands", { url: small }, async (page) => {
  await playSmall(page, { A1: 5, C1: 0, E1: 0 });
  await button(page, "Daily").click();
  for (const day of [12, 13]) await pickDay(page, `${day} March 2026`).then(() => finishDaily(page, "won"));
  const result = await shared(page);
  await page.click("#date");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export results").click()]);
  const text = readFileSync(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await button(page, "Play").click();
  await finishDaily(page, "lost");
  await pickDay(page, "14 March 2026").then(() => finishDaily(page, "won"));
  await page.click("#date");
  assert.equal(await importFile(page, text), "Imported the results of 2 daily boards, and 1 best time.");
  assert.equal(await page.textContent("#totals"), "Streak: 3 days · Days won: 3");
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  for (const saved of [text, `\ufeff${pretty}`, Buffer.from(`\ufeff${pretty}`, "utf16le")]) assert.match(await importFile(page, saved), /already has all/);
  await button(page, "13 March 2026, medium won").click();
  await says(page, "Your first result stands");
  assert.equal(await shared(page), result);
});

const WIN = { won: true, seconds: 65, cleared: 1, helped: false, tries: 1, at: Date.parse("2026-03-13T12:00Z") };
const EARLIER_LOSS = { ...WIN, won: false, cleared: 0.5, at: 1 };
const fileWith = (dailies) => JSON.stringify({ format: "noguess-results", version: 1, dailies, bestTimes: {} });
const winsOn = (...days) => fileWith(Object.fromEntries(days.map((day) => [`2026-03-${day}/medium`, [WIN]])));

playing("an import that would replace a win says so, and asks", { ...PHONE, viewport: { width: 360, height: 560 } }, async (page) => {
  await page.click("#date");
  await importFile(page, winsOn(10, 11, 12, 13));
  assert.ok(await inView(page.locator("#transfer-note")));
  await shoot(page, "imported");
  const losses = fileWith({ "2026-03-11/medium": [EARLIER_LOSS] });
  const [question, refused] = await Promise.all([answer(page, false), importFile(page, losses)]);
  assert.match(question, /11 March 2026, medium: won \(1:05\) becomes won after a loss \(1:05, try 2\)\.\s+Your streak would go from 4 days to 2\./);
  assert.deepEqual([refused, await page.textContent("#totals")], ["Nothing was imported. Your results are as they were.", "Streak: 4 days · Days won: 4"]);
  await Promise.all([answer(page, true), importFile(page, losses)]);
  assert.equal(await page.textContent("#totals"), "Streak: 2 days · Days won: 4");
});

playing("a win after an imported loss is a second try, whichever came to this browser first", {}, async (page) => {
  await page.click("#date");
  await importFile(page, fileWith({ "2026-03-14/medium": [EARLIER_LOSS] }));
  await page.keyboard.press("Escape");
  await finishDaily(page, "won");
  assert.deepEqual(await card(page, ["title", "best"]), ["Cleared, try 2", "–"]);
  await pickDay(page, "13 March 2026").then(() => finishDaily(page, "won"));
  await page.click("#date");
  await Promise.all([answer(page, true), importFile(page, fileWith({ "2026-03-13/medium": [EARLIER_LOSS] }))]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await card(page, ["title", "best"]), ["Cleared, try 2", "–"]);
  assert.match(await shared(page), /50% cleared\n.*, try 2\n/);
});

playing("a board that was won early joins the streak only once today is won", {}, async (page) => {
  await page.click("#date");
  await importFile(page, winsOn(12, 13, 15));
  assert.match(await page.textContent("#totals"), /^Streak: 2 days/);
  await importFile(page, winsOn(14));
  assert.match(await page.textContent("#totals"), /^Streak: 4 days/);
});

playing("a marked day in the calendar opens the daily that has the mark", {}, async (page) => {
  await page.click("#date");
  await importFile(page, fileWith({ "2026-03-10/easy": [EARLIER_LOSS], "2026-03-10/hard": [WIN] }));
  await page.locator("#days .won").click();
  await titled(page, "10 March 2026, hard");
});

for (const granted of [false, true]) {
  const before = (context) => context.addInitScript((reply) => Object.assign(navigator.storage ?? {}, { persist: async () => Object.assign(globalThis, { asked: true }).asked && reply }), granted);
  playing(`a result asks for lasting storage, and a streak is told how to last ${granted ? "only without it" : "if that is refused"}`, { ...PHONE, before }, async (page) => {
    assert.equal(await page.evaluate(() => globalThis.asked), undefined);
    await pickDay(page, "13 March 2026").then(() => finishDaily(page, "won"));
    assert.deepEqual([await page.evaluate(() => globalThis.asked), await page.isVisible("#card-keep")], [true, false]);
    await pickDay(page, "14 March 2026").then(() => finishDaily(page, "won"));
    assert.equal(await page.isVisible("#card-keep"), !granted);
    await shoot(page, `keep-${granted}`);
  });
}

playing("the browser takes the page's manifest, and its icons", {}, async (page) => {
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  for (const { src, type } of icons) assert.equal((await fetch(new URL(src, url))).headers.get("Content-Type"), type);
});

playing("the proof of a daily warns that it is help", {}, async (page) => {
  const [question] = await Promise.all([answer(page, false), button(page, "Proof").click()]);
  assert.match(question, /count as helped/);
  await finishDaily(page, "won");
  assert.equal(await page.textContent("#card-title"), "Cleared");
  await button(page, "Proof").click();
  await page.waitForSelector("#step-on");
});

playing("a bad file of results is refused whole, with its cause", {}, async (page) => {
  const sound = { won: true, seconds: 5, cleared: 1, helped: false, tries: 1 };
  const fileOf = (dailies, rest) => JSON.stringify({ format: "noguess-results", version: 1, dailies: { "2026-03-13/easy": [sound], ...dailies }, bestTimes: {}, ...rest });
  await page.click("#date");
  for (const [text, cause] of [
    [fileOf().slice(0, -9), "cut short"],
    ["", "cut short"],
    ["[]", "not a file of results"],
    ["x".repeat(6e6), "too large"],
    [fileOf({}, { version: 2 }), "version 2"],
    [fileOf({ "<b>/easy": [sound] }), "“<b>/easy” is not a date"],
    [fileOf({ "2026-03-12/easy": [] }), "2026-03-12/easy has no list"],
    [fileOf({ "2026-03-12/easy": [{ ...sound, seconds: "5" }] }), "2026-03-12/easy has no sound “seconds”"],
    [fileOf({ "2026-03-12/easy": [{ ...sound, cleared: 1e9 }] }), "“cleared”"],
    [fileOf({}, { bestTimes: { "free/9x9/10": null } }), "“free/9x9/10” has no sound best time"],
  ]) {
    assert.match(await importFile(page, text), new RegExp(`^Nothing was imported from results.json. .*${cause}`));
    assert.equal(await page.textContent("#totals"), "Streak: 0 days · Days won: 0");
  }
  assert.match(await importFile(page, fileOf()), /1 daily board,/);
});

playing("the results that release 1.2.0 exported are imported", {}, async (page) => {
  await page.click("#date");
  assert.equal(await importFile(page, readFileSync(new URL("../compat/v3/results.json", import.meta.url))), "Imported the results of 1 daily board, and 1 best time.");
  assert.equal(await page.textContent("#totals"), "Streak: 1 day · Days won: 1");
});
