// Every grid and shape plays on the page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { address, button, captioned, cell, complains, count, dailyOf, hint, names, order, outcome, PHONE, playing, reload, settled, shoot, stall, titled, visit } from "./player.js";
import { nameOf, noguess, ROOT, serve } from "./stage.js";

const FORMS = ["square", "hex", "triangle"].flatMap((grid) => [[grid, "--size=8x6"], [grid, "--size=8x6", "--wrap"], [grid, `--template=${join(ROOT, "examples/templates/heart.txt")}`]]);
const boardOf = ([grid, ...flags], ...more) => JSON.parse(noguess(["generate", "--seed=page", "--format=json", "--density=18%", `--grid=${grid}`, ...flags, ...more]));

/** The middle of a cell's number, which lies inside the cell on every grid. */
const middleOf = (locator) =>
  locator.evaluate((node) => {
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** Arrow keys alone bring the focus there: first to its row, and then along that. */
async function walkTo(page, { x, y }) {
  const focus = () => page.evaluate(() => [document.activeElement.ariaColIndex - 1, document.activeElement.parentElement.ariaRowIndex - 1]);
  for (let [atX, atY] = await focus(); atX !== x || atY !== y; [atX, atY] = await focus()) await page.keyboard.press(atY < y ? "ArrowDown" : atY > y ? "ArrowUp" : atX < x ? "ArrowRight" : "ArrowLeft");
}

const HANDS = {
  mouse: async (page, place) => page.mouse.click(...(await middleOf(cell(page, nameOf(place))))),
  touch: async (page, place) => page.touchscreen.tap(...(await middleOf(cell(page, nameOf(place))))),
  keyboard: (page, place) => walkTo(page, place).then(() => page.keyboard.press("Space")),
};

FORMS.forEach((form, at) => {
  const board = boardOf(form);
  // Each grid, and each kind of edge, meets each hand.
  const hand = Object.keys(HANDS)[(at + Math.floor(at / 3)) % 3];
  playing(`${form[0]} ${form.at(-1).split("/").at(-1)}: the proof's moves win by ${hand}`, { url: () => `${address}#${board.code}`, ...(hand === "touch" && PHONE) }, async (page) => {
    await captioned(page, "no guessing");
    assert.equal(await count(page, ".cell"), board.rows.join("").replaceAll("_", "").length);
    await page.locator('.cell[tabindex="0"]').focus();
    await HANDS[hand](page, board.start);
    const { steps } = JSON.parse(noguess(["solve", "-", "--format=json"], board.code));
    for (const { numbers, safe } of steps) {
      for (const { cell: place, number } of numbers) assert.equal(await cell(page, nameOf(place)).textContent(), String(number || ""));
      for (const place of safe) if (await cell(page, nameOf(place)).evaluate((node) => node.matches(".covered"))) await HANDS[hand](page, place);
    }
    assert.equal(await outcome(page), "won");
    await page.locator("#card-stall", { hasText: "stall" }).waitFor();
    await shoot(page, `grid-${at}`);
  });
});

playing("the page moves a wrapping board to any first click as the library does", {}, async (page) => {
  for (const form of FORMS.filter((flags) => flags.includes("--wrap"))) {
    for (const start of ["C3", "D3", "C4"]) {
      const board = boardOf(form, `--start=${start}`);
      for (const [x, y] of [[0, 0], [1, 0], [0, 5], [7, 5]]) {
        const rows = await page.evaluate(async ([code, index]) => {
          const given = await (await import("./game/map.js")).fetchBoard(code, new AbortController().signal);
          return (await import("./game/game.js")).Game.after(given, [["open", index]]).board.rows;
        }, [board.code, y * 8 + x]);
        assert.deepEqual(rows, JSON.parse(noguess(["convert", "-", "--format=json", `--start-at=${x},${y}`], board.code)).rows, `${form} ${start} to ${x},${y}`);
      }
    }
  }
});

playing("a wrapping board shows its joined edges, takes any first click, and keeps it", { url: () => `${address}#${boardOf(FORMS[4]).code}` }, async (page) => {
  assert.deepEqual([await count(page, ".cell.start"), await count(page, ".echo")], [0, 10 * 8 - 8 * 6]);
  await page.locator(".echo").first().click();
  assert.equal(await cell(page, "H6").getAttribute("aria-label"), "H6, empty");
  for (const key of ["ArrowRight", "ArrowDown"]) await page.locator('.cell[tabindex="0"]').press(key);
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^A1,/);
  const opened = await names(page, ".cell.open");
  await reload(page);
  assert.deepEqual(await names(page, ".cell.open"), opened);
  assert.match(await hint(page), /safe/);
  await button(page, "Back to the game").click();
  await button(page, "Proof").click();
  await page.waitForSelector("#step-on");
  assert.deepEqual(await names(page, ".cell.open"), opened);
});

const weekly = await serve("--schedule", join(ROOT, "examples/weekly.json"));

playing("a week of dailies on other grids opens, with hints and odds", { url: () => `${weekly}#daily/2026-03-08/special`, ...PHONE }, async (page) => {
  for (let day = 8; day <= 14; day++) {
    await titled(page, `${day} March 2026, special`);
    await page.locator((await dailyOf(page)).wrap ? '.cell[tabindex="0"]' : ".cell.start").tap();
    await button(page, "Odds").tap();
    await page.waitForSelector(".cell.odds");
    assert.match(await hint(page), /safe/);
    await shoot(page, `special-${day}`);
    if (day < 14) await button(page, "The day after").tap();
  }
});

for (const mode of ["free", "classic"]) {
  playing(`each grid and shape is dealt round the first click of a ${mode} game`, { url: () => `${address}#${mode}` }, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.selectOption("#preset", { label: "Intermediate" });
    if (mode === "free") await page.selectOption("#grade", "fiendish");
    for (const grid of ["GRID_HEX", "GRID_TRIANGLE", ""]) {
      for (const shape of ["wrap", "heart", "ring", ""]) {
        await page.selectOption("#grid", grid);
        await page.selectOption("#shape", shape);
        await settled(page);
        const before = await names(page, ".cell");
        const [reply] = await Promise.all([page.waitForResponse(/boards:/), cell(page, before[30]).click()]);
        const { board } = await reply.json();
        await page.locator(`[aria-label="${before[30]}, empty"]`).waitFor();
        assert.deepEqual([board.grid ?? "", board.wrap ?? false, board.rows.join("").includes("_"), await names(page, ".cell")], [grid, shape === "wrap", shape === "heart" || shape === "ring", before]);
      }
    }
  });
}

playing("a size that cannot wrap is refused in the form", { url: () => `${address}#free` }, async (page) => {
  await page.selectOption("#grid", "GRID_TRIANGLE");
  await page.selectOption("#shape", "wrap");
  for (const [width, text] of [[11, "must be even"], [4, "from 5 to 64"], [66, "from 5 to 64"]]) {
    await settled(page);
    await order(page, { width });
    assert.match(await page.textContent("#form-error"), new RegExp(text));
  }
});

playing("each cell is drawn on the server's outline of it", { url: () => `${address}#${boardOf(FORMS[8]).code}` }, async (page) => {
  const { map } = await (await fetch(`${address}v1/boards:map`, { method: "POST", body: JSON.stringify({ board: { code: boardOf(FORMS[8]).code } }) })).json();
  const found = await page.evaluate((cells) => {
    const { left, top } = document.querySelector("#board").getBoundingClientRect();
    const side = parseFloat(getComputedStyle(document.querySelector("#frame")).getPropertyValue("--cell"));
    return cells.map(({ outline }) => {
      const mean = (axis) => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
      const nearCorners = outline.map(({ x, y }) => document.elementFromPoint(left + side * (0.8 * x + 0.2 * mean("x")), top + side * (0.8 * y + 0.2 * mean("y"))));
      return [...new Set(nearCorners.map((node) => node?.ariaLabel?.split(",")[0]))].join();
    });
  }, map.cells);
  assert.deepEqual(found, map.cells.map((each) => nameOf(each.cell)));
});

playing("a wrapping board of hexagons that has come is won with no network", { url: () => `${address}#${boardOf(FORMS[4]).code}`, expected: /ERR_INTERNET_DISCONNECTED/ }, async (page) => {
  await captioned(page, "no guessing");
  await page.context().setOffline(true);
  const { rows } = JSON.parse(noguess(["convert", "-", "--format=json", "--start-at=0,1"], boardOf(FORMS[4]).code));
  await cell(page, "A2").click();
  await page.evaluate((mines) => document.querySelectorAll(".cell").forEach((node) => mines[node.dataset.index] === "." && node.matches(".covered") && node.click()), rows.join(""));
  assert.equal(await outcome(page), "won");
});

playing("an order whose map cannot come leaves the game as it is, and can be tried again", { url: () => `${address}#free`, expected: /ERR_INTERNET_DISCONNECTED/ }, async (page) => {
  await page.context().setOffline(true);
  await page.selectOption("#grid", "GRID_HEX");
  await complains(page, "cannot be reached");
  await captioned(page, /^\s*9×9(?! hex)/);
  await page.context().setOffline(false);
  await page.click("#retry");
  await captioned(page, "8×10 hexagons");
});

playing("a tab that waits for the map of another tab's game cannot undo that game", { url: () => `${address}#free` }, async (page) => {
  await cell(page, "E5").click();
  await page.waitForSelector(".cell.open");
  const release = await stall(page, /boards:map/);
  const other = await visit(await page.context().newPage(), `${address}#free`);
  other.on("dialog", (dialog) => dialog.accept());
  await other.selectOption("#grid", "GRID_TRIANGLE");
  await captioned(other, "triangles");
  await cell(other, "E3").click();
  await other.waitForSelector(".cell.open");
  await page.bringToFront();
  await page.locator(".cell.covered").first().click({ button: "right" });
  await release();
  await captioned(page, "triangles");
  await page.waitForSelector(".cell.open");
  assert.deepEqual(await names(page, ".cell.open"), await names(other, ".cell.open"));
});
