// A real Chromium and real servers, for the tests of one file.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = join(ROOT, "build/release/noguess");
// Already Saturday in Tokyo.
export const NOW = "2026-03-13T20:00:00Z";
export const folder = mkdtempSync(join(tmpdir(), "noguess-"));
const servers = [];

export const noguess = (args, input) => execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 27 }).trim();
export const nameOf = ({ x, y }) => `${String.fromCharCode(65 + x)}${y + 1}`;

export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const settings = ["--grpc=127.0.0.1:0", "--http=127.0.0.1:0", "--clock-file", file("clock", NOW), "--secret-file", file("secret", "a secret for the browser")];

/** Returns its address. It has no archive and the ungraded dailies, unless flags say otherwise. */
export async function serve(...flags) {
  const server = spawn(PROGRAM, ["serve", ...settings, ...flags], { stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, NOGUESS_ARCHIVE: "none", NOGUESS_SCHEDULE: "ungraded" } });
  const [first] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  if (!Buffer.isBuffer(first)) throw new Error(`serve ${flags.join(" ")} exited with ${first}`);
  servers.push(server);
  return String(first).match(/http:\S+/)[0];
}

// The whole browser takes twice as long for these tests.
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium-headless-shell"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});

after(async () => {
  await browser.close();
  await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
  rmSync(folder, { recursive: true });
});
