#!/usr/bin/env node
// What "stepgrid site" does, for those who have the npm package and not the command.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = `usage: stepgrid-site FOLDER [--base URL]
Copies the site into FOLDER, such as public/stepgrid. Copied links and snippets will point at URL.`;
const site = fileURLToPath(new URL("../dist", import.meta.url));

function stop(code, message) {
  console[code === 0 ? "log" : "error"](message);
  process.exit(code);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { base: { type: "string" }, help: { type: "boolean" } } });
  } catch (error) {
    return stop(2, `${error.message}\n${USAGE}`);
  }
}

function replace(name, old, text) {
  writeFileSync(join(folder, name), readFileSync(join(site, name), "utf8").split(old).join(text));
}

const { positionals, values } = readArguments();
const [folder] = positionals;
if (values.help) stop(0, USAGE);
if (!folder || positionals.length > 1) stop(2, USAGE);
if (values.base !== undefined && !/^https?:\/\/[^/?#\s]+[^?#]*$/.test(values.base)) {
  stop(2, `--base: "${values.base}" is not an address such as https://example.org/stepgrid/`);
}
if (!existsSync(join(site, "stepgrid.js"))) {
  stop(1, "this package was installed without its site; install it again without --ignore-scripts, or from a tarball");
}
try {
  cpSync(site, folder, { recursive: true });
  if (values.base) {
    const base = values.base.replace(/\/?$/, "/");
    replace("stepgrid.js", '"stepgrid:base"', JSON.stringify(base));
    // Open Graph takes only whole addresses.
    const escaped = base.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
    for (const name of readdirSync(site, { recursive: true })) {
      if (name.endsWith(".html")) replace(name, 'content="./', `content="${escaped}`);
    }
  }
} catch (error) {
  stop(1, `${folder}: ${error.message}`);
}
console.log(`Wrote the site to ${folder}`);
