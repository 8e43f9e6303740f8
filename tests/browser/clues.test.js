// Given cells, hidden numbers and zones on the page, and the book of paper puzzles in print.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { address, button, captioned, cell, count, hint, names, outcome, PHONE, playing, reload, settled, shoot } from "./player.js";
import { browser, nameOf, noguess } from "./stage.js";

const boardOf = (flags) => JSON.parse(noguess(["generate", "--seed=page", "--format=json", ...flags.split(" ")]));
const ZONED = "--size=8x8 --mines=14 --hidden=most --zones=rows,columns,colours --zone-count=6..";
const placesOf = ({ rows }, marks) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [nameOf({ x, y })] : [])));
const countOf = (page, { kind, name }) => page.locator(`.count[aria-label^="${{ ZONE_ROW: "Row", ZONE_COLUMN: "Column" }[kind] ?? "Zone"} ${name}:"]`);

for (const [name, flags, options] of [
  ["zones", ZONED, {}],
  ["hex", `${ZONED} --grid=hex --given=2..4`, PHONE],
  ["triangle", `${ZONED} --grid=triangle --wrap`, { colorScheme: "dark" }],
  ["paper", "--size=8x8 --mines=14 --paper", PHONE],
  ["no-number", "--size=6x6 --mines=14 --given=0 --hidden=100% --zones=rows,columns,colours", {}],
]) {
  const board = boardOf(flags);
  playing(`${name}: the proof's moves win, also after a reload, and no hidden number shows`, { url: () => `${address}#${board.code}`, ...options }, async (page) => {
    await captioned(page, "no guessing");
    assert.equal(await count(page, ".count"), board.zones?.length ?? 0);
    const covered = await names(page, ".cell.covered");
    assert.deepEqual(placesOf(board, "o=").filter((given) => covered.includes(given)), []);
    if (board.start) await cell(page, nameOf(board.start)).click();
    assert.match(await hint(page), /safe/);
    await shoot(page, `clues-${name}`);
    const { steps } = JSON.parse(noguess(["solve", "-", "--format=json"], board.code));
    for (const [at, { safe }] of steps.entries()) {
      if (at === 5) await reload(page);
      for (const place of safe) if (await cell(page, nameOf(place)).evaluate((node) => node.matches(".covered"))) await cell(page, nameOf(place)).click();
    }
    assert.equal(await outcome(page), "won");
    assert.deepEqual(await names(page, ".cell.no-number"), placesOf(board, "~="));
    for (const hidden of placesOf(board, "~=")) assert.doesNotMatch(await cell(page, hidden).textContent(), /\d/);
  });
}

const zoned = boardOf(ZONED);
playing("a count lights its cells when it is touched, and dims when it is met", { url: () => `${address}#${zoned.code}`, ...PHONE }, async (page) => {
  for (const zone of zoned.zones) {
    await countOf(page, zone).tap();
    assert.deepEqual(await names(page, ".cell.in-zone"), zone.cells.map(nameOf));
  }
  const zone = zoned.zones.find(({ mines }) => mines > 1);
  await cell(page, nameOf(zoned.start)).tap();
  for (const mine of zone.cells.filter(({ x, y }) => zoned.rows[y][x] === "*")) {
    assert.doesNotMatch(await countOf(page, zone).getAttribute("class"), /met/);
    await cell(page, nameOf(mine)).click({ button: "right" });
  }
  assert.match(await countOf(page, zone).getAttribute("class"), /met/);
});

playing("a free game is dealt with each kind of clue", { url: () => `${address}#free` }, async (page) => {
  page.on("dialog", (dialog) => dialog.accept());
  for (const clues of ["hidden", "lines", "colours", ""]) {
    await page.selectOption("#clues", clues);
    await settled(page);
    await cell(page, "E5").click();
    await settled(page);
    await page.waitForSelector(".cell:not(.covered)");
    assert.equal((await count(page, ".count")) > 0, ["lines", "colours"].includes(clues), clues);
    await button(page, "Odds").click();
    await page.waitForSelector(".cell.odds");
    await shoot(page, `free-${clues}`);
  }
});

for (const [size, points] of Object.entries({ a4: 595, letter: 612, a5: 420, "6x9": 432 })) {
  test(`a book on ${size} prints page for page, in black and white, with nothing cut off`, async () => {
    const orders = ["--size=6x6 --mines=8 --count=7", "--size=16x16 --mines=50 --count=3", "--size=8x8 --mines=14 --zones=rows,colours --grid=hex --count=2"];
    const boards = orders.flatMap((flags, at) => noguess(["generate", "--seed=book", "--paper", "--format=json", ...flags.split(" ")]).split("\n").map((line) => JSON.stringify({ ...JSON.parse(line), title: `Chapter ${at + 1}` })));
    const page = await browser.newPage();
    await page.setContent(noguess(["convert", "-", "--format=html", `--page-size=${size}`], boards.join("\n")));
    await page.emulateMedia({ media: "print" });
    const faults = await page.evaluate(() => {
      const isGrey = (colour) => new Set(colour.match(/\d+/g)?.slice(0, 3)).size < 2;
      const coloured = [...document.body.querySelectorAll("*")].filter((node) => !["color", "fill", "stroke"].every((key) => !getComputedStyle(node)[key].startsWith("rgb") || isGrey(getComputedStyle(node)[key])));
      const low = [...document.querySelectorAll("section:has(footer) > :not(footer), figure svg")].filter((node) => node.getBoundingClientRect().bottom > node.closest("section").querySelector("footer").getBoundingClientRect().top);
      return [...coloured, ...low].map((node) => node.outerHTML.slice(0, 80));
    });
    assert.deepEqual(faults, []);
    const pdf = (await page.pdf({ preferCSSPageSize: true, ...(process.env.SCREENSHOTS && { path: join(process.env.SCREENSHOTS, `book-${size}.pdf`) }) })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, await count(page, "section"));
    assert.equal(Math.round(pdf.match(/\/MediaBox \[0 0 ([\d.]+)/)[1]), points);
    await page.close();
  });
}
