// Knows the site's own files by the list that comes with them, as internal/site/own.go does.
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";

export const LIST = "stepgrid-files.txt";
const LIST_HEADING = "# Stepgrid's own files";
const HASH = /-[0-9a-f]{10}\./g;
const PNG_SIGNATURE = 8;
/** The bytes of a PNG chunk besides its data: length, type and checksum. */
const CHUNK_FRAME = 12;

export const isHashed = (name) => name.search(HASH) >= 0;

/** Whether a file is one that the lists name, and that nobody has changed since. */
export function isOwn(name, content, lists) {
  if (name === LIST) return content.toString().startsWith(LIST_HEADING);
  if (isHashed(name)) return true;
  const sum = createHash("sha256")
    .update(name.endsWith(".png") ? pixelsOf(content) : normalized(name, content.toString()))
    .digest("hex");
  return lists.split(/\r?\n/).includes(`${sum.slice(0, 16)} ${name}`);
}

/** A text without what differs between two copies of one release: the base, hashes, packed values and line endings. */
function normalized(name, text) {
  const unbased = name === "stepgrid.js" ? text.replace(/"https?:\/\/(?:[^"\\]|\\.)*"/gi, '"stepgrid:base"') : text;
  return unbased
    .replace(/content="https?:[^"]*\/card\.png"/gi, 'content="./card.png"')
    .replace(/\.z=[A-Za-z0-9]+/g, ".z=")
    .replace(HASH, "-.")
    .replaceAll("\r\n", "\n");
}

/** Unpacks a PNG. Anything else stays as it is. */
function pixelsOf(file) {
  const packed = [];
  for (let at = PNG_SIGNATURE; at + CHUNK_FRAME <= file.length; at += CHUNK_FRAME + file.readUInt32BE(at)) {
    const data = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    if (file.toString("latin1", at + 4, at + 8) === "IDAT") packed.push(data);
  }
  try {
    return inflateSync(Buffer.concat(packed), { maxOutputLength: 16 << 20 });
  } catch {
    return file;
  }
}
