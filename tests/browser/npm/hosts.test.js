// The npm package where a project's own tests and type checks put it.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { execPath } from "node:process";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { JSDOM } from "jsdom";
import { file, folder, ROOT } from "../stage.js";
import { inProject } from "./project.js";

const modules = join(ROOT, "tests/browser/node_modules");
const DEAL = 'load().then((noguess) => noguess.generate({ preset: "expert" }).board.mineCount)';

test("it loads with jsdom's globals over Node's, as under Vitest", () => {
  const script = file("over.js", `
    import { JSDOM } from ${JSON.stringify(join(modules, "jsdom/lib/api.js"))};
    const { window } = new JSDOM("", { runScripts: "outside-only" });
    for (const name of ["Blob", "Uint8Array", "ArrayBuffer", "document"]) globalThis[name] = window[name];
    const { load } = await import("noguess");
    console.log(await ${DEAL});`);
  assert.equal(inProject(execPath, script), "99\n");
});

test("it loads inside jsdom's own window, as under Jest", async () => {
  const stdin = { contents: `import { load } from "noguess"; window.dealt = ${DEAL};`, resolveDir: folder };
  const { window } = new JSDOM("", { runScripts: "outside-only" });
  window.process = globalThis.process;
  window.eval(buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text);
  assert.equal(await window.dealt, 99);
});

test("its types need no browser's", () => {
  symlinkSync(join(modules, "@types"), join(folder, "node_modules/@types"));
  const source = file("node_only.mts", `import { load } from "noguess"; export const count: number = await ${DEAL};`);
  inProject(join(modules, ".bin/tsc"), ..."--noEmit --strict --lib es2022 --types node --target es2022 --module nodenext".split(" "), source);
});
