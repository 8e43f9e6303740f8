// Clients generated from the protos and from OpenAPI, in Chromium, on a site of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { browser, file, folder, PROGRAM, ROOT, serve } from "./stage.js";

const modules = join(ROOT, "tests/browser/node_modules");
const tool = (name, ...words) => execFileSync(join(modules, ".bin", name), words, { cwd: folder, stdio: "inherit" });

function buildClients() {
  cpSync(join(ROOT, "tests/browser/clients"), folder, { recursive: true });
  symlinkSync(modules, join(folder, "node_modules"));
  mkdirSync(join(folder, "generated"));
  const protos = join(ROOT, "api/proto");
  const names = readdirSync(join(protos, "noguess/v1")).map((name) => `noguess/v1/${name}`);
  execFileSync("protoc", [`--plugin=${modules}/.bin/protoc-gen-es`, `--es_out=target=ts:${folder}/generated`, ...names], { cwd: protos });
  tool("openapi-typescript", join(ROOT, "api/web/openapi.json"), "-o", "generated/openapi.ts");
  tool("tsc");
  const stdin = { contents: 'export * from "./connect.ts"; export * from "./openapi.ts";', resolveDir: folder };
  return buildSync({ stdin, bundle: true, globalName: "clients", write: false }).outputFiles[0].text;
}

const script = buildClients();

async function openSite() {
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<!doctype html>")).listen(0, "127.0.0.1");
  await once(site, "listening");
  site.unref();
  const origin = `http://127.0.0.1:${site.address().port}`;
  const page = await browser.newPage();
  await page.goto(origin);
  await page.addScriptTag({ content: script });
  return { origin, page };
}

const { origin, page } = await openSite();
const callers = [
  { name: "all", token: "all", scopes: ["generate", "packs", "solve", "preview", "edit"] },
  { name: "app", token: "app", scopes: ["solve"] },
];
const address = await serve("--cors-origin", origin, "--access", file("access", JSON.stringify({ callers })), "--archive", `sqlite:${folder}/archive`);
const play = (on, ...choices) => on.evaluate((words) => globalThis.clients.play(...words), [address, ...choices]);
const pack = execFileSync(PROGRAM, "generate --preset expert --seed s --count 500 --format code".split(" "), { encoding: "utf8" }).trim().split("\n");

for (const [protocol, grpcWeb] of [["Connect", false], ["gRPC-Web", true]]) {
  for (const [encoding, binary] of [["JSON", false], ["binary", true]]) {
    test(`${protocol} in ${encoding}`, async () => {
      const { board } = await (await fetch(`${address}v1/daily/today/medium`)).json();
      const { noToken, noScope, badPack, badOrder, badText, ...rest } = await play(page, grpcWeb, binary);
      assert.deepEqual(rest, { requestId: "mine", daily: board.code, previewed: board.code, listed: 28, safe: true, pack, left: "Canceled" });
      assert.deepEqual([noToken, noScope, badPack].map(({ code, words }) => [code, words[1]]), [
        ["Unauthenticated", "TOKEN_MISSING"],
        ["PermissionDenied", "SCOPE_MISSING"],
        ["InvalidArgument", "INVALID_ARGUMENT"],
      ]);
      assert.deepEqual(badOrder.words, ["google.rpc.ErrorInfo", "TOO_MANY_MINES", "noguess", "field", "density"]);
      assert.ok(badText.startsWith('density: "100% é" is not'), badText);
    });
  }
}

test("a site that is not listed can call with neither", async () => {
  const stranger = await openSite();
  for (const grpcWeb of [false, true]) await assert.rejects(play(stranger.page, grpcWeb, true), /Failed to fetch/);
});

test("a client typed by the OpenAPI document", async () => {
  assert.deepEqual(await page.evaluate((url) => globalThis.clients.callRoutes(url, "all"), address), {
    startIsSafe: true, pinned: true, unpinned: true, proven: true, days: "13 12 11 10 09 08 07 06 05 04 03 02 01", cause: "CELL_OFF_BOARD start",
  });
});
