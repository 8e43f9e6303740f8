// The npm package in Chromium: the example as it is and through Vite, and in a worker.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { browser, file, folder, PROGRAM, ROOT } from "../stage.js";
import { inProject } from "./project.js";

const site = createServer(({ url }, response) => {
  if (!existsSync(join(folder, url))) return response.writeHead(404).end();
  response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html").end(readFileSync(join(folder, url)));
}).listen(0, "127.0.0.1");
await once(site, "listening");
site.unref();

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 420, height: 560 } });
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`http://127.0.0.1:${site.address().port}/${path}`);
  await page.getByText("Click anywhere").waitFor();
  return { page, errors };
}

async function winOffline(path) {
  const { page, errors } = await open(path);
  await page.context().setOffline(true);
  page.on("request", (request) => errors.push(request.url()));
  for (const first of ["A1", "G4"]) {
    await page.click("#new-game");
    await page.getByTitle(first).click();
    assert.equal(await page.getByTitle(first).getAttribute("aria-label"), `${first}, 0`);
    while ((await page.textContent("#message")) === "") {
      await page.click("#hint");
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "example.png") });
      await page.locator(".safe").first().click();
    }
    assert.equal(await page.textContent("#message"), "You won.");
  }
  assert.deepEqual(errors, []);
}

test("the example is won offline, from any first click, by its hints", () => winOffline("index.html"));

test("so is its Vite build, which has nothing to warn of", async () => {
  const output = inProject("sh", "-c", '"$0" build --base ./ --logLevel warn 2>&1', join(ROOT, "tests/browser/node_modules/.bin/vite"));
  assert.equal(output, "");
  await winOffline("dist/index.html");
});

test("a worker makes the program's board", async () => {
  file("worker.js", `import { load } from "./node_modules/noguess/index.js";
    postMessage((await load()).generate({ preset: "expert", seed: "demo" }).board.code);`);
  const { page } = await open("index.html");
  const code = await page.evaluate(() => new Promise((resolve, reject) => {
    Object.assign(new Worker("worker.js", { type: "module" }), { onmessage: ({ data }) => resolve(data), onerror: reject });
  }));
  assert.equal(code, inProject(PROGRAM, ..."generate --preset expert --seed demo --format code".split(" ")).trim());
});
