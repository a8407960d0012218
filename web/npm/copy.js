// Copies the site into a folder, and replaces nothing there but its own files, as internal/site/write.go does.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { isHashed, isOwn, LIST } from "./own.js";

// These change how a host serves a whole site. So they are added only to a folder that holds nobody else's.
const HOST_FILES = [".nojekyll", "404.html", "_headers"];

const entryAt = (...parts) => lstatSync(join(...parts), { throwIfNoEntry: false });

/** Lists the files under a folder, with "/" in their names. It enters no hidden folder. */
function* filesUnder(root, folder = ".") {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const name = posix.join(folder, entry.name);
    if (!entry.isDirectory()) yield name;
    else if (!entry.name.startsWith(".")) yield* filesUnder(root, name);
  }
}

function withBase(name, content, base) {
  if (!base) return content;
  const address = base.replace(/\/?$/, "/");
  const replaced = (old, text) => Buffer.from(content.toString().split(old).join(text));
  if (name === "stepgrid.js") return replaced('"stepgrid:base"', JSON.stringify(address));
  // Open Graph takes only whole addresses.
  const escaped = address.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return name.endsWith(".html") ? replaced('content="./', `content="${escaped}`) : content;
}

/** Lists what has the name of one of the site's files or folders, and is not ours to replace. */
function findObstacles(folder, files) {
  const earlierList = entryAt(folder, LIST)?.isFile() ? readFileSync(join(folder, LIST)) : "";
  const lists = `${files.get(LIST)}${earlierList}`;
  const obstacles = new Set();
  for (const [name, content] of files) {
    const parent = posix.dirname(name);
    if (parent !== "." && entryAt(folder, parent)?.isDirectory() === false) {
      obstacles.add(parent);
      continue;
    }
    const entry = entryAt(folder, name);
    if (!entry) continue;
    const old = entry.isFile() && readFileSync(join(folder, name));
    const writable = (entry.mode & 0o222) !== 0;
    if (!old || !(old.equals(content) || (writable && isOwn(name, old, lists)))) obstacles.add(name);
  }
  return [...obstacles].sort();
}

/** Whether a folder has more in it than our site. Hidden files and a domain's name make no site. */
function holdsOthers(folder, files) {
  for (const name of existsSync(folder) ? filesUnder(folder) : []) {
    if (!(files.has(name) || isHashed(name) || posix.basename(name).startsWith(".") || name === "CNAME")) return true;
  }
  return false;
}

/** Puts each file after those that it names. */
function writeOrder(name) {
  if (isHashed(name)) return 0;
  if (name.endsWith(".html")) return 2;
  return name === LIST ? 3 : 1;
}

function freeName(folder, name) {
  let aside = `${name}.bak`;
  for (let n = 2; entryAt(folder, aside); n++) aside = `${name}.${n}.bak`;
  return aside;
}

/** With force, each file in the way gets another name, which is passed to onRenamed. */
export function copySite(site, folder, { base, force, onRenamed }) {
  const files = new Map();
  for (const name of filesUnder(site)) files.set(name, withBase(name, readFileSync(join(site, name)), base));
  const obstacles = findObstacles(folder, files);
  if (obstacles.length > 0 && !force) {
    throw new Error(
      `nothing was written, as these are not Stepgrid's, or have been changed: ${obstacles.join(", ")}; ` +
        "give the site a folder of its own, or set those aside with --force",
    );
  }
  const shared = obstacles.length > 0 || holdsOthers(folder, files);
  for (const name of HOST_FILES) {
    if (shared && !entryAt(folder, name)) files.delete(name);
  }

  // All is written before anything is replaced, so a full disk leaves the old site whole.
  mkdirSync(folder, { recursive: true });
  const staging = mkdtempSync(join(folder, ".stepgrid-"));
  const staged = (name) => join(staging, name.replaceAll("/", " "));
  try {
    for (const [name, content] of files) writeFileSync(staged(name), content, { flush: true });
    for (const name of obstacles) {
      const aside = freeName(folder, name);
      renameSync(join(folder, name), join(folder, aside));
      onRenamed(aside);
    }
    for (const name of [...files.keys()].sort((a, b) => writeOrder(a) - writeOrder(b))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      renameSync(staged(name), join(folder, name));
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
