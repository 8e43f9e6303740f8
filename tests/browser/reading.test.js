// The page can be read: its coordinates and steps, on a phone, in any colours, and at any size.

import assert from "node:assert/strict";
import axe from "axe-core";
import { address, button, cell, complains, count, finishDaily, linkTo, noguess, PHONE, playing, says, shoot, small, titled } from "./player.js";

const generated = (...flags) => `${address}#${noguess(["generate", "--seed=page", "--generator-version=2", "--format=code", ...flags])}`;
const style = (locator, name) => locator.evaluate((node, property) => getComputedStyle(node)[property], name);

/** Whether nothing hides the middle of it. */
const inView = (locator) =>
  locator.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function assertNamedByTheRulers(page, target) {
  const [, letters, number] = (await target.getAttribute("aria-label")).match(/^([A-Z]+)(\d+)/);
  const [column, row] = [page.locator("#letters").getByText(letters, { exact: true }), page.locator("#numbers").getByText(number, { exact: true })];
  const box = await target.boundingBox();
  assert.ok(Math.abs((await column.boundingBox()).x - box.x) < 1 && Math.abs((await row.boundingBox()).y - box.y) < 1);
  assert.deepEqual([await inView(column), await inView(row), await inView(target)], [true, true, true]);
}

playing("a hint that sums up its steps can be opened, and the proof jumps to the player", { url: () => generated("--size=12x12", "--mines=34") }, async (page) => {
  await page.click(".cell.start");
  let hint;
  do {
    if (hint) await page.locator(".cell.safe").first().click();
    const [reply] = await Promise.all([page.waitForResponse(/hint/), button(page, "Hint").click()]);
    hint = await reply.json();
    await says(page, hint.explanation);
  } while (hint.sentences.at(-1).id !== "known.listed");
  await button(page, "Show each step").click();
  for (const step of hint.steps) {
    await says(page, step.explanation);
    assert.equal(await count(page, ".cell.cited"), step.numbers.length);
    await button(page, "Next ›").click();
  }
  await shoot(page, "steps");
  await button(page, "Back to the game").click();
  await says(page, "Other numbers");

  const covered = await page.locator(".cell.covered").evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
  const toOpen = () => page.locator(".cell.safe").evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
  await button(page, "Proof").click();
  await says(page, "Step 1 of");
  await button(page, "Jump to my position").click();
  assert.ok((await toOpen()).some((name) => covered.includes(name)));
  assert.doesNotMatch(await page.textContent("#message"), /^Step 1 /);
  await button(page, "‹ Back").click();
  assert.ok((await toOpen()).every((name) => !covered.includes(name)));
});

playing("a wide board on a phone: arrows, coordinates, and a wrong flag brought into view", { ...PHONE, url: () => linkTo(".*.*".repeat(10), ".".repeat(40), "..S".padEnd(40, ".")) }, async (page) => {
  const arrows = () => page.locator(".more:visible").evaluateAll((nodes) => nodes.map(({ id }) => id));
  assert.deepEqual(await arrows(), ["more-right"]);
  await page.tap(".cell.start");
  await button(page, "Flag mode").tap();
  await cell(page, "AM1").tap();
  assert.deepEqual(await arrows(), ["more-left"]);
  await page.evaluate(() => document.getElementById("scroller").scrollTo(0, 0));
  await button(page, "Hint").tap();
  await says(page, "The flag on AM1 is wrong");
  await assertNamedByTheRulers(page, cell(page, "AM1"));
  await shoot(page, "wide");
});

playing("on a phone the board stays still, errors are on screen, and nothing is tiny", { ...PHONE, url: () => `${address}#free`, expected: /Failed to load resource/ }, async (page) => {
  const top = () => page.locator("#board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
  const before = await top();
  await page.selectOption("#grade", "tough");
  await cell(page, "A1").tap();
  await titled(page, "no guessing");
  await button(page, "Flag mode").tap();
  await page.locator(".cell.covered").first().tap();
  assert.deepEqual([await page.textContent("#counter"), await top()], ["9", before]);

  await button(page, "Daily").tap();
  await page.tap(".cell.start");
  await button(page, "Odds").tap();
  assert.ok(parseFloat(await style(page.locator(".cell.odds").first(), "fontSize")) >= 12);
  await shoot(page, "phone-odds");
  for (const name of ["The day before", "The day after"]) {
    const { width, height } = await button(page, name).boundingBox();
    assert.ok(width >= 44 && height >= 44, name);
  }
  await page.route(/hint/, (route) => route.abort());
  await page.evaluate(() => scrollTo(0, 400));
  await button(page, "Hint").tap();
  await complains(page, "cannot be reached");
  assert.ok(await inView(page.locator("#error-text")));
  await shoot(page, "phone-error");
});

playing("a finger that rests and then scrolls sets no flag", { ...PHONE, url: () => generated("--preset=expert", "--start=A1") }, async (page) => {
  await page.tap(".cell.start");
  const { x, y } = await cell(page, "J10").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 9, y: y + 9 });
  await page.waitForSelector(".cell.covered[data-held]");
  for (const moved of [20, 60, 120]) await touch("touchMove", { x: x - moved, y: y + 9 });
  await touch("touchEnd");
  await page.waitForFunction(() => document.getElementById("scroller").scrollLeft > 0);
  assert.deepEqual([await count(page, ".cell.flag, [data-held]"), await cell(page, "J10").getAttribute("aria-label")], [0, "J10, covered"]);
});

for (const colorScheme of ["light", "dark"]) {
  playing(`in forced ${colorScheme} colours, covered and empty cells differ`, { colorScheme, forcedColors: "active", url: small }, async (page) => {
    await cell(page, "C3").click();
    const colour = (name) => style(cell(page, name), "backgroundColor");
    const colours = [await colour("A1")];
    await button(page, "Hint").click();
    await says(page, "1-2-1");
    colours.push(...(await Promise.all(["A3", "C2", "C1", "B1"].map(colour))));
    assert.equal(new Set(colours).size, colours.length);
    await shoot(page, `forced-${colorScheme}`);
  });

  playing(`axe-core finds nothing in the ${colorScheme} theme`, { colorScheme, expected: /Failed to load resource/ }, async (page) => {
    const audit = async () => {
      await page.evaluate(axe.source);
      // By default it passes over single characters, and so over the board's numbers.
      const { violations } = await page.evaluate(() => {
        globalThis.axe.configure({ checks: [{ id: "color-contrast", options: { ignoreLength: true } }] });
        return globalThis.axe.run();
      });
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`)), []);
    };
    await page.click(".cell.start");
    for (const [name, sign] of [["Hint", ".cell.cited"], ["Odds", ".cell.odds"], ["Proof", "#step-on"]]) {
      await button(page, name).click();
      await page.waitForSelector(sign);
      await audit();
    }
    await button(page, "Back to the game").click();
    await finishDaily(page, "won");
    await page.fill("#date", "1999-01-01");
    await audit();
    await page.goto(linkTo("*..**.******************", ".........*..*.**.**.**.*", "...............*..**.***"));
    await titled(page, "shared");
    for (const column of "BEHKNQTW") await cell(page, `${column}2`).click();
    for (const number of [1, 2, 3, 4, 5, 6, 7, 8]) assert.ok((await count(page, `.cell.n${number}`)) > 0, `a ${number}`);
    await audit();
    await button(page, "Guess-free").click();
    await page.fill("#mines", "81");
    await button(page, "New game").click();
    await audit();
  });
}

playing("of the largest board, only what is in view is drawn, and only changes again", { url: () => generated("--size=255x255", "--mines=10000", "--start=GS200") }, async (page) => {
  await assertNamedByTheRulers(page, page.locator(".cell.start"));
  await page.click(".cell.start");
  await button(page, "Odds").click();
  await page.waitForSelector(".cell.odds");
  assert.ok((await count(page, ".cell")) < 2000);
  await shoot(page, "huge");
  await page.locator('.cell[tabindex="0"]').focus();
  for (const key of ["End", "PageDown"]) await page.keyboard.press(key);
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^IU210, covered, \d+% chance/);
  await assertNamedByTheRulers(page, cell(page, "IU210"));
  await page.evaluate(() => document.getElementById("scroller").scrollTo(0, 0));
  await assertNamedByTheRulers(page, cell(page, "B2"));
  const touched = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.getElementById("board"), { subtree: true, childList: true, attributeFilter: ["class"] });
    document.querySelector('[aria-label^="B2,"]').dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
    return [...new Set(observer.takeRecords().map(({ target }) => target.ariaLabel))];
  });
  assert.deepEqual(touched, ["B2, flag"]);
});
