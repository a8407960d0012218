#!/usr/bin/env node
// What "stepgrid site" does, for those who have the npm package and not the command.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copySite } from "./copy.js";

const USAGE = `usage: stepgrid-site FOLDER [--base URL] [--force]
Copies the site into FOLDER, such as public/stepgrid. Copied links and snippets will point at URL.
Where other files are in the way it writes nothing; --force renames them to NAME.bak.`;
const site = fileURLToPath(new URL("../../dist", import.meta.url));

function stop(code, message) {
  console[code === 0 ? "log" : "error"](message);
  process.exit(code);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { base: { type: "string" }, force: { type: "boolean" }, help: { type: "boolean" } },
    });
  } catch (error) {
    return stop(2, `${printable(error.message)}\n${USAGE}`);
  }
}

/** Escapes all that a terminal would obey. */
function printable(text) {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const { positionals, values } = readArguments();
const [folder] = positionals;
if (values.help) stop(0, USAGE);
if (!folder || positionals.length > 1) stop(2, USAGE);
if (values.base !== undefined && !/^https?:\/\/[^/?#\s]+[^?#]*$/.test(values.base)) {
  stop(2, `--base: "${printable(values.base)}" is not an address such as https://example.org/stepgrid/`);
}
if (!existsSync(join(site, "stepgrid.js"))) {
  stop(
    1,
    "this package was installed without its site, as npm ran no script; " +
      'install the tarball that "npm pack" makes in a checkout',
  );
}
try {
  const onRenamed = (name) => console.error(`What was in the way is now ${name}`);
  copySite(site, folder, { base: values.base, force: values.force, onRenamed });
} catch (error) {
  stop(1, printable(`${folder}: ${error.message}`));
}
console.log(`Wrote the site to ${printable(folder)}`);
