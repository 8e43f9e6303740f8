// Tilings and maps play on the page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { address, button, captioned, cell, count, names, outcome, PHONE, playing, reload, settled, shoot, visit } from "./player.js";
import { nameOf, noguess, ROOT } from "./stage.js";

const TOWN = `--map=${join(ROOT, "examples/maps/town.geojson")}`;
const boardOf = (...flags) => JSON.parse(noguess(["generate", "--seed=page", "--format=json", "--density=18%", ...flags]));

/** Where its number stands. The middle of a cell's box may lie in another cell. */
const middleOf = (locator) =>
  locator.evaluate((node) => {
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const share = (axis) => parseFloat(node.style.getPropertyValue(`--middle-${axis}`)) / 100;
    return [x + width * share("x"), y + height * share("y")];
  });

for (const [name, ...flags] of [["town", TOWN], ["hat", "--grid=hat", "--size=7x7"], ["compass", "--grid=compass-dodecagon", "--size=7x7"]]) {
  const board = boardOf(...flags);
  playing(`${name}: the proof's moves win by touch`, { url: () => `${address}#${board.code}`, ...PHONE }, async (page) => {
    await captioned(page, "no guessing");
    const { steps } = JSON.parse(noguess(["solve", "-", "--format=json"], board.code));
    for (const place of [board.start, ...steps.flatMap(({ safe }) => safe)]) {
      const node = cell(page, nameOf(place));
      // A tap is dropped if scrolling has just put its cell where the last one was.
      while (await node.evaluate((each) => each.matches(".covered, .start"))) await page.touchscreen.tap(...(await middleOf(node)));
    }
    await shoot(page, `map-${name}`);
    assert.deepEqual(await names(page, ".cell.covered"), []);
    assert.equal(await outcome(page), "won");
    await page.locator("#card-stall", { hasText: "stall" }).waitFor();
  });
}

playing("a hint's cells wear their names, and lines stand in the key", {}, async (page) => {
  const board = boardOf(TOWN, "--zones=rows,columns", "--hidden=most");
  await visit(page, `${address}#${board.code}`);
  await cell(page, nameOf(board.start)).click();
  assert.equal(await count(page, "#zone-key .count"), board.zones.length);
  await page.locator("#zone-key .count").first().click();
  assert.deepEqual(await names(page, ".in-zone"), board.zones[0].cells.map(nameOf));
  await button(page, "Hint").click();
  await page.locator("#board b").first().waitFor();
  const worn = await page.locator("#board b").allTextContents();
  for (const named of (await page.locator("#message").textContent()).match(/\b[A-Z]\d+\b/g)) assert.ok(worn.includes(named), named);
  await shoot(page, "map-hint");
});

playing("an arrow key goes to the nearest cell in its direction, and the page keys pass every cell", {}, async (page) => {
  await visit(page, `${address}#${boardOf("--grid=octagon", "--size=9x9").code}`);
  await page.locator('.cell[tabindex="0"]').focus();
  for (const [key, dx, dy] of [["ArrowRight", 1, 0], ["ArrowDown", 0, 1], ["ArrowLeft", -1, 0], ["ArrowUp", 0, -1]]) {
    const [x, y] = await middleOf(page.locator(".cell:focus"));
    await page.keyboard.press(key);
    const [nextX, nextY] = await middleOf(page.locator(".cell:focus"));
    assert.ok((nextX - x) * dx + (nextY - y) * dy >= Math.max(Math.abs((nextX - x) * dy + (nextY - y) * dx) - 1, 1), key);
  }
  const all = await names(page, ".cell");
  await cell(page, all[0]).focus();
  for (const name of all.slice(1)) {
    await page.keyboard.press("PageDown");
    assert.deepEqual(await names(page, ".cell:focus"), [name]);
  }
});

playing("every tiling can be ordered, and the arrow keys reach nearly all its cells", { url: () => `${address}#free`, ...PHONE }, async (page) => {
  const grids = await page.locator("#grid optgroup option").evaluateAll((options) => options.map(({ value, text }) => [value, text]));
  assert.equal(grids.length, 15);
  for (const [grid, text] of grids) {
    await page.selectOption("#grid", grid);
    await captioned(page, ` ${text.toLowerCase()}`);
    assert.ok(await page.locator("#shape").isDisabled());
    const unreached = await page.evaluate(async () => {
      const { map } = (await import("./board/stage.js")).view.game;
      const reached = new Set([[...map.polygons.keys()][0]]);
      for (const index of reached) for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) reached.add(map.nearestFrom(index, dx, dy));
      return 1 - reached.size / map.polygons.size;
    });
    assert.ok(unreached < 0.1, `${grid}: ${unreached}`);
    await shoot(page, `tiling-${grid}`);
  }
  await page.touchscreen.tap(...(await middleOf(page.locator('.cell[tabindex="0"]'))));
  await page.locator(".cell.open").first().waitFor();
  await settled(page);
  const open = await names(page, ".cell.open");
  await reload(page);
  assert.deepEqual(await names(page, ".cell.open"), open);
});
