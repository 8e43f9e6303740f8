// The npm package in Node, held to the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { file, folder, PROGRAM, ROOT, serve } from "../stage.js";
import { inProject, tarball } from "./project.js";

const { GAP, load, NoguessError } = await import(pathToFileURL(file("entry.js", 'export * from "noguess";')));
const noguess = await load();
const linesOf = (path) => readFileSync(join(ROOT, path), "utf8").trim().split("\n");
const BOARD = { rows: [".*.*.", ".....", "....."], start: { x: 2, y: 2 } };

/** The request that a command's flags stand for. */
function requestOf(words) {
  const cell = (text) => (text === "A1" ? { x: 0, y: 0 } : { x: Number(text.split(",")[0]), y: Number(text.split(",")[1]) });
  const range = (end) => (text) => {
    const [min, max = min] = text.split("..");
    return { ...(min && { min: end(min) }), ...(max && { max: end(max) }) };
  };
  const amounts = (key) => (text) => ({ [key]: range(Number)(text) });
  const shares = (key) => (text) => ({ [key]: range((end) => parseFloat(end) / 100)(text) });
  const fields = {
    "--size": (text) => ({ width: Number(text.split("x")[0]), height: Number(text.split("x")[1]) }),
    "--mines": (text) => ({ mineCount: Number(text) }),
    "--start": (text) => (text === "random" ? { randomStart: true } : { start: cell(text) }),
    "--click": (text) => ({ click: cell(text) }),
    "--placement": (text) => ({ placement: `PLACEMENT_${text.toUpperCase()}` }),
    "--method": (text) => ({ method: `METHOD_${text.toUpperCase()}` }),
    "--level": (text) => ({ level: range((end) => `LEVEL_${end.toUpperCase()}`)(text) }),
    "--opening": shares("opening"),
    "--easy-run": shares("easyRun"),
    "--warm-up": shares("warmUp"),
    "--peak": shares("peak"),
    "--known": (text) => ({ known: text.split(",") }),
    "--template": (path) => ({ template: linesOf(path).filter((line) => !line.startsWith("#")) }),
    "--map": (path) => ({ map: { geojson: linesOf(path).join("") } }),
    "--grid": (text) => ({ grid: `GRID_${text.toUpperCase().replaceAll("-", "_")}` }),
    "--3bv": amounts("threeBv"),
    "--difficulty": amounts("difficulty"),
    "--pair-stalls": amounts("pairStalls"),
    "--chain-stalls": amounts("chainStalls"),
    "--count-stalls": amounts("countStalls"),
    "--hidden": (text) => (text === "most" ? { hidden: { most: true } } : shares("hidden")(text)),
    "--given": amounts("given"),
    "--zones": (text) => ({ zones: text.split(",") }),
    "--zone-count": amounts("zoneCount"),
  };
  const switches = words.filter((word) => ["--wrap", "--paper"].includes(word));
  const request = Object.fromEntries(switches.map((word) => [word.slice(2), true]));
  const pairs = words.filter((word) => !switches.includes(word));
  for (let i = 0; i < pairs.length; i += 2) Object.assign(request, fields[pairs[i]]?.(pairs[i + 1]) ?? { [pairs[i].slice(2)]: pairs[i + 1] });
  return request;
}

for (const [release, generatorVersion] of [[1, 1], [2, 2], [3, 3], [4, 3]]) {
  test(`the golden boards of version ${release} are the native program's`, () => {
    for (const line of linesOf(`tests/compat/v${release}/golden.txt`)) {
      const [signature, command, ...flags] = line.split(" ");
      const { count, ...request } = { ...requestOf(flags), seed: "golden", generatorVersion };
      const make = (index) => noguess[command === "classic" ? "dealClassic" : "generate"]({ ...request, index }, { timeoutMs: Infinity }).board;
      const boards = Array.from({ length: Number(count) }, (_, index) => make(index));
      const native = execFileSync(PROGRAM, [command, ...flags, "--seed=golden", "--format=json", `--generator-version=${generatorVersion}`], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
      // Written again, as the program has 5e-04 where JavaScript has 0.0005.
      assert.ok(JSON.stringify(boards) === JSON.stringify(native.trim().split("\n").map((text) => JSON.parse(text))), line);
      // Those of later versions are of a table, which the package does not write.
      if (generatorVersion === 1) assert.equal(createHash("sha256").update(boards.map(({ code }) => `${code}\n`).join("")).digest("hex").slice(0, 16), signature);
    }
  });
}

test("the golden maps are the native program's", () => {
  for (const [signature, name, width, height] of linesOf("tests/compat/v4/maps.txt").map((line) => line.split(" "))) {
    const game = noguess.newGame({ ...requestOf(["--grid", name]), rows: Array(Number(height)).fill(".".repeat(width)) });
    const cells = game.position().rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "_" ? [] : { x, y })));
    const numbers = cells.flatMap((cell) => [...game.rings(cell)[0].flatMap(({ x, y }) => [Math.round(100 * x), Math.round(100 * y)]), ...[cell, ...game.neighbours(cell)].flatMap(({ x, y }) => [x, y])]);
    assert.equal(createHash("sha256").update(numbers.join()).digest("hex").slice(0, 16), signature, name);
  }
});

test("a further board of an order is the one that a first call gives", async () => {
  const order = { preset: "beginner", randomStart: true, generatorVersion: 3 };
  const outcome = (engine, request) => {
    try {
      return engine.generate(request);
    } catch ({ message }) {
      return message;
    }
  };
  for (const more of [{}, { seed: "other" }, { index: 7 }, { index: "7" }, { index: -1 }, { index: 2 ** 31 }, { seed: "é\n" }, { seed: "x".repeat(5000) }]) {
    // What a caller does to one reply must not show in the next.
    noguess.generate({ ...order, seed: "s", index: 1 }).board.width = 0;
    const request = { ...order, seed: "s", ...more };
    assert.deepEqual(outcome(noguess, request), outcome(await load(), request));
  }
});

test("replies and errors are the service's", async () => {
  const address = await serve();
  const requests = linesOf("tests/embed/requests.jsonl").map((line) => JSON.parse(line));
  for (let index = 0; index < 10; index++) {
    const { board } = noguess.dealClassic({ preset: "expert", click: { x: 9, y: 9 }, seed: "s", index });
    const position = noguess.verify({ board }).stuckPosition;
    requests.push(["verify", { board }], ["solve", { board }], ["hint", { position }], ["odds", { position }]);
  }
  for (const [name, request] of requests) {
    const noun = { hint: "positions", odds: "positions", deduce: "positions", replay: "games" }[name] ?? "boards";
    const route = name === "drill" ? "drills:generate" : `${noun}:${name}`;
    const reply = await (await fetch(`${address}v1/${route}`, { method: "POST", body: JSON.stringify(request) })).json();
    if (reply.code) assert.throws(() => noguess[name](request), { name: "NoguessError", code: reply.code, message: reply.message, reason: reply.details[0].reason, field: reply.details[0].metadata.field });
    else assert.deepEqual(noguess[name](request), reply);
  }
});

test("what JSON or WebAssembly would change in silence is refused", () => {
  const game = noguess.newGame(BOARD);
  for (const [call, message] of [
    [() => noguess.generate({ preset: "expert", start: { x: NaN, y: 0 } }), /x: NaN/],
    [() => noguess.generate(), /null is not allowed/],
    [() => noguess.generate({ preset: "expert", seed: "\ud800" }), /not valid JSON/],
    [() => noguess.generate({ preset: "expert" }, { timeoutMs: 0 }), /timeoutMs/],
    [() => noguess.readShareCode(`${noguess.writeShareCode(BOARD)}\0more`), /plain text/],
    [() => noguess.newGame({}), /rows or a code/],
    [() => game.open({ x: 0.5, y: 0 }), /whole numbers/],
    [() => game.open({ x: 2 ** 32, y: 0 }), /whole numbers/],
    [() => game.open({ x: 5, y: 0 }), /off the 5x3 board/],
  ]) assert.throws(call, (error) => error instanceof NoguessError && error.status === "INVALID_ARGUMENT" && message.test(error.message));
  assert.deepEqual(game.moves(), []);
});

test("long work ends at its time limit, with advice", () => {
  const endless = { preset: "expert", threeBv: { min: 360 }, method: "METHOD_REJECT" };
  assert.throws(() => noguess.generate(endless, { timeoutMs: 20 }), { code: 4, status: "DEADLINE_EXCEEDED", message: /lower end of three_bv/ });
});

test("each board without a seed is another, and share codes go there and back", () => {
  const [first, second] = [1, 2].map(() => noguess.generate({ width: 255, height: 255, density: "easy" }).board);
  assert.notEqual(first.code, second.code);
  const { rows, start } = noguess.readShareCode(first.code);
  assert.equal(noguess.writeShareCode({ rows, start }), first.code);
});

test("a game follows the rules, however many others are played meanwhile", () => {
  const games = Array.from({ length: 100 }, () => noguess.newGame(BOARD));
  for (const game of games) game.open(BOARD.start);
  games.forEach((game, i) => game.flag({ x: i % 2, y: 0 }));
  for (const game of games) game.chord({ x: 0, y: 1 });
  const [lost, going] = games;
  assert.deepEqual([lost.outcome, lost.faces()[0]], ["OUTCOME_LOST", ["wrong-flag", "exploded", "covered", "mine", "covered"]]);
  assert.deepEqual([going.minesCounter, going.position()], [1, { rows: ["1F???", "11211", "00000"], mineCount: 2 }]);
  for (const x of [2, 4, 3]) going.open({ x, y: 0 });
  assert.deepEqual([going.outcome, going.faces()[0]], ["OUTCOME_WON", [1, "flag", 2, "flag", 1]]);
  assert.equal(noguess.replay({ board: BOARD, moves: going.moves() }).outcome, "OUTCOME_WON");
});

test("a game times its moves, and a restored one goes on from its last", () => {
  let now = 5000;
  const [game, restored] = [1, 2].map(() => noguess.newGame(BOARD, { clock: () => now }));
  game.open(BOARD.start);
  now += 1200.4;
  game.flag({ x: 1, y: 0 });
  now += 60_000;
  for (const move of game.moves()) restored.play(move);
  now += 300;
  restored.open({ x: 0, y: 0 });
  assert.deepEqual(restored.moves().map((move) => move.timeMs), [0, 1200, 1500]);
  const [stall] = noguess.replay({ board: BOARD, moves: restored.moves() }).stalls;
  assert.deepEqual([stall.pattern, stall.seconds, stall.end], ["PATTERN_ONE_TWO_ONE", 1.5, "STALL_END_SOLVED"]);
  assert.throws(() => restored.play(game.moves()[1]), /at least 1500/);
  assert.throws(() => noguess.replay({ board: BOARD, moves: restored.moves(), seconds: 0.5 }), { reason: "TIMES_CONFLICT", field: "moves[1].time_ms" });
});

test("a strict game refuses and counts what is not proven, however many others are played meanwhile", () => {
  const games = Array.from({ length: 100 }, () => noguess.newGame(BOARD, { strict: true }));
  for (const [cell, allowed] of [[{ x: 0, y: 0 }, false], [BOARD.start, true], [{ x: 1, y: 0 }, false], [{ x: 0, y: 0 }, true]]) {
    for (const game of games) assert.equal(game.open(cell), allowed);
  }
  assert.deepEqual([games[0].refusals, games[0].moves().length, games[0].outcome], [2, 2, "OUTCOME_UNFINISHED"]);
});

test("memory does not grow over 100,000 boards, with their games and errors", async () => {
  const fresh = await load();
  const sizes = new Set();
  for (let index = 0; index < 100_000; index++) {
    const { board } = fresh.generate({ preset: ["beginner", "intermediate", "expert"][index % 3], randomStart: true });
    if (index % 10 === 0) fresh.newGame(board).open(board.start);
    if (index % 10 === 1) assert.throws(() => fresh.verify({ board: { ...board, mineCount: 1 } }), NoguessError);
    sizes.add(fresh.memoryBytes);
  }
  assert.equal(sizes.size, 1);
});

test("memory that a call has used up is given back, and games go on", async () => {
  const fresh = await load();
  const game = fresh.newGame(BOARD);
  game.open(BOARD.start);
  const before = [game.position(), fresh.memoryBytes];
  for (const [length, code] of [[30_000_000, 3], [300_000_000, 8]]) {
    assert.throws(() => fresh.generate({ preset: "expert", seed: "x".repeat(length) }), { code });
    assert.deepEqual([game.position(), fresh.memoryBytes], before);
  }
});

test("the package is small, has the program's version, and needs nothing else", () => {
  assert.ok(statSync(tarball).size < 500_000, `${statSync(tarball).size} bytes`);
  assert.deepEqual(readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== "."), ["noguess"]);
  const { version } = JSON.parse(readFileSync(join(folder, "node_modules/noguess/package.json")));
  assert.equal(execFileSync(PROGRAM, ["--version"], { encoding: "utf8" }).split(" ")[1], version);
});

test("the examples of the manual run, and pass tsc --strict with the game", () => {
  for (const [name, path] of [["manual.js", "docs/embedding.md"], ["readme.js", "api/wasm/package/README.md"]]) {
    assert.match(inProject(process.execPath, file(name, linesOf(path).join("\n").match(/```js\n(.*?)```/s)[1])), /safe/);
  }
  file("wrong.ts", `import { load } from "noguess";
    // @ts-expect-error
    (await load()).generate({ mineCount: "ten" });
    // @ts-expect-error
    (await load()).hint({ position: { mineCount: 1 } });`);
  const flags = "--strict --noEmit --allowJs --checkJs --target es2022 --module nodenext manual.js readme.js game.js wrong.ts";
  execFileSync(join(ROOT, "tests/browser/node_modules/.bin/tsc"), flags.split(" "), { cwd: folder, stdio: "inherit" });
});

test("a game on another grid gives its geometry, and takes any first click", () => {
  const { board } = noguess.generate({ width: 10, height: 8, mineCount: 30, grid: "GRID_TRIANGLE", wrap: true, seed: "s" });
  const corner = { x: 0, y: 0 };
  const game = noguess.newGame(noguess.startAt(board, corner));
  game.open(corner);
  assert.equal(game.faces()[0][0], 0);
  assert.equal(game.neighbours(corner).filter(({ x, y }) => typeof game.faces()[y][x] === "number").length, 12);
  assert.equal(game.outline(corner).length, 3);
  assert.ok(game.middle(corner).x < game.extent().x);
  const crowded = noguess.newGame({ rows: ["_***.", "**.**", "*****"], grid: "GRID_TRIANGLE" });
  crowded.open({ x: 2, y: 1 });
  assert.deepEqual([crowded.faces()[0][0], crowded.faces()[1][2]], [GAP, 10]);
  assert.throws(() => crowded.outline(corner), { reason: "CELL_OFF_BOARD" });
});

test("a call times out while a test's fake timers hold the clock", (t) => {
  t.mock.method(performance, "now", () => 0);
  t.mock.method(Date, "now", () => 0);
  const endless = { preset: "expert", threeBv: { min: 360 }, method: "METHOD_REJECT" };
  assert.throws(() => noguess.generate(endless, { timeoutMs: 20 }), { status: "DEADLINE_EXCEEDED" });
});
