// A project outside the checkout, with the example's files and the tarball installed.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../stage.js";

export const tarball = join(ROOT, "build/wasm", readdirSync(join(ROOT, "build/wasm")).find((name) => name.endsWith(".tgz")));

export const inProject = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

cpSync(join(ROOT, "examples/game"), folder, { recursive: true });
inProject("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
