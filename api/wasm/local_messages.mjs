// local_messages.mjs OPENAPI: prints that document with only the messages of the package's own calls.

import { readFileSync } from "node:fs";
import { argv } from "node:process";

const { openapi, info, paths, components } = JSON.parse(readFileSync(argv[2], "utf8"));
/** @type {Record<string, object>} */
const schemas = {};

/** @param {object} part */
function keepWhatItRefersTo(part) {
  for (const [, name] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([\w.]+)"/g)) {
    if (!schemas[name]) keepWhatItRefersTo((schemas[name] = components.schemas[name]));
  }
}

for (const [path, { post }] of Object.entries(paths)) {
  if (post && !/packs|:map/.test(path)) keepWhatItRefersTo([post.requestBody, post.responses[200]]);
}
console.log(JSON.stringify({ openapi, info, paths: {}, components: { schemas } }));
