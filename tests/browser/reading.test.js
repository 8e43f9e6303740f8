// The page can be read: its coordinates and steps, on a phone, in any colours, and at any size.

import assert from "node:assert/strict";
import axe from "axe-core";
import { address, button, cell, complains, count, finishDaily, hint, inView, lacksBoard, linkTo, names, order, PHONE, playing, readAll, says, shoot, small, titled } from "./player.js";
import { nameOf, noguess } from "./stage.js";

const generated = (...flags) => `${address}#${noguess(["generate", "--seed=page", "--generator-version=2", "--format=code", ...flags])}`;
const style = (locator, name) => locator.evaluate((node, property) => getComputedStyle(node)[property], name);

async function assertNamedByTheRulers(page, target) {
  const [, letters, number] = (await target.getAttribute("aria-label")).match(/^([A-Z]+)(\d+)/);
  const [column, row] = [page.locator("#letters").getByText(letters, { exact: true }), page.locator("#numbers").getByText(number, { exact: true })];
  const box = await target.boundingBox();
  assert.ok(Math.abs((await column.boundingBox()).x - box.x) < 1 && Math.abs((await row.boundingBox()).y - box.y) < 1);
  assert.deepEqual([await inView(column), await inView(row), await inView(target)], [true, true, true]);
}

for (const [locale, language] of [["en-GB", "en"], ["de-AT", "de"], ["ja-JP", "ja"], ["fr-FR", "en"]]) {
  playing(`in ${locale}, a hint is read in ${language} a sentence at a time, each with its own cells lit`, { locale, url: small }, async (page) => {
    await cell(page, "C3").click();
    const [reply] = await Promise.all([page.waitForResponse(/hint/), button(page, "Hint").click()]);
    const read = [];
    for (const { marks } of (await reply.json()).sentences) {
      await page.locator("#step-count", { hasText: `${read.length + 1}/` }).waitFor();
      assert.deepEqual((await names(page, ".cell:is(.cited, .lit, .safe, .danger)")).sort(), [...new Set(marks.map((mark) => nameOf(mark.cell)))].sort());
      read.push(await page.textContent("#message"));
      await page.keyboard.press("h");
    }
    const { explanation } = JSON.parse(noguess(["hint", "-", "--format=json", `--language=${language}`], reply.request().postData()));
    assert.deepEqual([read.length > 1, read.join(language === "ja" ? "" : " "), await page.getAttribute("#message", "lang")], [true, explanation, language]);
    assert.deepEqual(await names(page, ".cell.safe"), ["A1", "C1", "E1"]);
  });
}

playing("a hint that sums up its steps can be opened, and the proof jumps to the player", { url: () => generated("--size=12x12", "--mines=34") }, async (page) => {
  await page.click(".cell.start");
  let last;
  do {
    if (last) await page.locator(".cell.safe").first().click();
    const [reply, words] = await Promise.all([page.waitForResponse(/hint/), hint(page)]);
    last = await reply.json();
    assert.equal(words, last.explanation);
  } while (last.sentences.at(-1).id !== "known.listed");
  await button(page, "Each step").click();
  assert.equal((await readAll(page)).join(" "), last.steps.map(({ explanation }) => explanation).join(" "));
  await shoot(page, "steps");
  await button(page, "Back to the game").click();

  const covered = await names(page, ".cell.covered");
  await button(page, "Proof").click();
  await button(page, "My position").click();
  assert.doesNotMatch(await page.textContent("#step-count"), /^1\//);
  await button(page, "Back").click();
  assert.ok((await names(page, ".cell.safe")).every((name) => !covered.includes(name)));
  do await button(page, "Next").click();
  while ((await count(page, ".cell.safe")) === 0);
  assert.ok((await names(page, ".cell.safe")).some((name) => covered.includes(name)));
});

/** Takes every step of the proof that comes before the first with `argument`, and asks for a hint there. */
async function hintAtFirst(page, argument) {
  const { steps } = JSON.parse(noguess(["solve", page.url().split("#")[1], "--format=json"]));
  await page.click(".cell.start");
  for (const { safe, mines } of steps.slice(0, steps.findIndex((step) => step.argument === argument))) {
    for (const mine of mines) await cell(page, nameOf(mine)).dispatchEvent("click", { shiftKey: true });
    for (const each of safe) await cell(page, nameOf(each)).dispatchEvent("click");
  }
  const [reply] = await Promise.all([page.waitForResponse(/hint/), button(page, "Hint").click()]);
  return (await reply.json()).sentences;
}

const LOOKS = { ROLE_CLUE: ".cited:not(.other)", ROLE_OTHER_CLUE: ".cited.other", ROLE_SUPPOSED_MINE: ".supposed-mine", ROLE_SUPPOSED_SAFE: ".supposed-safe", ROLE_MINE: ".danger", ROLE_SAFE: ".safe" };

/** A board on which that argument is needed, and has all those roles. */
function boardWith(grid, argument, roles) {
  const codes = noguess(["generate", "--size=10x8", "--mines=20", `--grid=${grid}`, "--level=chain", "--count=200", "--seed=marks", "--format=code"]);
  const proofs = noguess(["solve", "-", "--format=json"], codes).split("\n").map((line) => JSON.parse(line));
  const fits = (step) => step?.rule === "LEVEL_CHAIN" && roles.every((role) => step.sentences.some(({ marks }) => marks.some((mark) => mark.role === role)));
  return `${address}#${codes.split("\n")[proofs.findIndex(({ steps }) => fits(steps.find((step) => step.argument === argument)))]}`;
}

for (const grid of ["square", "triangle"]) {
  playing(`on the ${grid} grid, a supposition and both sides of its sum are drawn, and differ without colour`, { url: () => boardWith(grid, "ARGUMENT_SUPPOSE", Object.keys(LOOKS)) }, async (page) => {
    const sentences = await hintAtFirst(page, "ARGUMENT_SUPPOSE");
    const looks = new Map();
    for (const [at, { marks }] of sentences.entries()) {
      await page.locator("#step-count", { hasText: `${at + 1}/` }).waitFor();
      const marked = (role) => marks.filter((mark) => mark.role === role).map((mark) => nameOf(mark.cell)).sort();
      for (const [role, look] of Object.entries(LOOKS)) assert.deepEqual((await names(page, `.cell${look}`)).sort(), marked(role), role);
      const lit = await names(page, ".cell.lit");
      assert.deepEqual((await names(page, ".cell.shared")).sort(), marked("ROLE_AREA").filter((name) => marked("ROLE_OTHER_AREA").includes(name) && lit.includes(name)));
      const seen = await page.locator(".cell:is(.cited, .lit, .supposed-mine, .supposed-safe, .safe)").evaluateAll((nodes) =>
        nodes.map((node) => {
          const [own, after] = [getComputedStyle(node), getComputedStyle(node, "::after")];
          return [node.ariaLabel.split(", ").at(-1), [own.getPropertyValue("--face").match(/\d+deg/g), own.textDecorationLine, after.content, after.borderStyle].join()];
        }),
      );
      for (const [label, look] of seen) looks.set(label, look);
      await shoot(page, `marks-${grid}-${at}`);
      await page.keyboard.press("h");
    }
    assert.ok(looks.size >= 7 && new Set(looks.values()).size === looks.size, JSON.stringify([...looks]));
  });
}

playing("on a wrapping board that does not fit, the cells that a hint proves come into view", { ...PHONE, url: () => `${address}#${noguess(["generate", "--size=30x30", "--mines=190", "--wrap", "--seed=page", "--format=code"])}` }, async (page) => {
  await cell(page, "A1").dispatchEvent("click");
  for (let turn = 0; turn < 12; turn++) {
    await button(page, "Hint").click();
    await page.waitForSelector("#step-on");
    while ((await count(page, ".cell.safe")) === 0) await page.click("#step-on");
    assert.ok((await Promise.all((await page.locator("#board .safe").all()).map(inView))).includes(true));
    await page.locator(".cell.safe").first().dispatchEvent("click");
  }
});

playing("no menu's text is so small that a phone would zoom in on it", { ...PHONE, url: () => `${address}#free` }, async (page) => {
  const sizes = await page.locator("select, textarea, input").evaluateAll((nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize)));
  assert.ok(Math.min(...sizes) >= 16);
  await shoot(page, "menus");
});

for (const [width, height] of [[360, 640], [640, 360]]) {
  playing(`on a ${width}x${height} phone, each daily and the flag switch are on the first screen together`, { ...PHONE, viewport: { width, height } }, async (page) => {
    for (const density of ["easy", "medium", "hard", "cyborg"]) {
      await button(page, density).tap();
      await titled(page, density);
      await page.tap(".cell.start");
      const seen = [page.locator(".cell").first(), page.locator(".cell").last(), page.locator("#letters span").first(), button(page, "Flag mode"), button(page, "Restart")];
      assert.deepEqual(await Promise.all(seen.map(inView)), seen.map(() => true), density);
      assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [width, height]);
    }
  });
}

playing("a wide board on a phone: arrows, coordinates, and a wrong flag in view only while it is spoken of", { ...PHONE, url: () => linkTo(".*.*".repeat(10), ".".repeat(40), "..S".padEnd(40, ".")) }, async (page) => {
  const arrows = () => page.locator(".more:visible").evaluateAll((nodes) => nodes.map(({ id }) => id));
  assert.deepEqual(await arrows(), ["more-right"]);
  await page.tap(".cell.start");
  await button(page, "Flag mode").tap();
  await cell(page, "AM1").tap();
  assert.deepEqual(await arrows(), ["more-left"]);
  await page.evaluate(() => document.getElementById("scroller").scrollTo(0, 0));
  await button(page, "Hint").tap();
  await page.waitForSelector("#step-on");
  await says(page, "The flag on AM1 is wrong");
  await assertNamedByTheRulers(page, cell(page, "AM1"));
  while (await page.isEnabled("#step-on")) await button(page, "Next").tap();
  await assertNamedByTheRulers(page, cell(page, "A1"));
  await shoot(page, "wide");
});

playing("on a phone the board stays still, errors are on screen, and nothing is tiny", { ...PHONE, url: () => `${address}#free`, expected: /Failed to load resource/ }, async (page) => {
  const top = () => page.locator("#board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
  const before = await top();
  await page.selectOption("#grade", "tough");
  await cell(page, "A1").tap();
  await page.waitForSelector(".cell.open");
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
    assert.ok(width >= 44 && height >= 40, name);
  }
  await page.route(/hint/, (route) => route.abort());
  await button(page, "Hint").tap();
  await complains(page, "cannot be reached");
  assert.ok(await inView(page.locator("#error-text")));
  await shoot(page, "phone-error");
});

playing("a finger that rests and then scrolls sets no flag", { ...PHONE, url: () => generated("--preset=expert", "--start=A1") }, async (page) => {
  await page.tap(".cell.start");
  const { x, y } = await cell(page, "J9").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 9, y: y + 9 });
  await page.waitForSelector(".cell.covered[data-held]");
  for (const moved of [20, 60, 120]) await touch("touchMove", { x: x - moved, y: y + 9 });
  await touch("touchEnd");
  await page.waitForSelector("#more-left");
  assert.deepEqual([await count(page, ".cell.flag, [data-held]"), await cell(page, "J9").getAttribute("aria-label")], [0, "J9, covered"]);
});

for (const colorScheme of ["light", "dark"]) {
  playing(`in forced ${colorScheme} colours, covered and empty cells differ`, { colorScheme, forcedColors: "active", url: small }, async (page) => {
    await cell(page, "C3").click();
    const colour = (name) => style(cell(page, name), "backgroundColor");
    const colours = [await colour("A1")];
    await button(page, "Hint").click();
    await says(page, "1-2-1");
    colours.push(await colour("C2"));
    await readAll(page);
    colours.push(...(await Promise.all(["A3", "C1", "B1"].map(colour))));
    assert.equal(new Set(colours).size, colours.length);
    await shoot(page, `forced-${colorScheme}`);
  });

  playing(`axe-core finds nothing in the ${colorScheme} theme`, { colorScheme, firstVisit: true, expected: /Failed to load resource/ }, async (page) => {
    const audit = async () => {
      await page.evaluate(axe.source);
      // By default it passes over single characters, and so over the board's numbers.
      const { violations } = await page.evaluate(() => {
        globalThis.axe.configure({ checks: [{ id: "color-contrast", options: { ignoreLength: true } }] });
        return globalThis.axe.run();
      });
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`)), []);
    };
    await audit();
    await button(page, "Play").click();
    await page.click(".cell.start");
    for (const [name, sign] of [["Odds", ".cell.odds"], ["Hint", ".cell.cited"], ["Proof", "#step-on"]]) {
      await button(page, name).click();
      await page.waitForSelector(sign);
      await audit();
      if (name !== "Odds") await button(page, "Back to the game").click();
    }
    await finishDaily(page, "won");
    await audit();
    await page.click("#date");
    await audit();
    await page.keyboard.press("Escape");
    await page.goto(`${address}#damaged`);
    await lacksBoard(page, "damaged");
    await audit();
    await page.goto(linkTo("*..**.******************", ".........*..*.**.**.**.*", "...............*..**.***"));
    await titled(page, "shared");
    for (const column of "BEHKNQTW") await cell(page, `${column}2`).click();
    for (const number of [1, 2, 3, 4, 5, 6, 7, 8]) assert.ok((await count(page, `.cell.n${number}`)) > 0, `a ${number}`);
    await audit();
    await button(page, "Practice").click();
    await page.selectOption("#shape", "wrap");
    await order(page, { mines: 81 });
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
  assert.deepEqual(touched, ["B2, flag, 15% chance of a mine"]);
});
