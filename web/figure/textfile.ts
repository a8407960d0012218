import { ignore } from "../dom";
import { MAX_TEXT } from "../link";
import { decodeLong, LONG_TEXT } from "./long-text";
import { Problem } from "./session";
import type { Words } from "./words";

const BYTE_ORDER_MARKS = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

/** The encoding that a byte-order mark names, if the bytes start with one. */
function markedEncoding(bytes: Uint8Array): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, i) => bytes[i] === byte))?.[0];
}

/** Whether a file is 16×16 or 32×32 bytes under 16, and not just white space. */
function isNibbles(bytes: Uint8Array): boolean {
  const isBlank = (byte: number): boolean => [0, 9, 10, 13].includes(byte);
  return [256, 1024].includes(bytes.length) && bytes.every((byte) => byte < 16) && !bytes.every(isBlank);
}

function inHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte, i) => `0x0${byte.toString(16)}${i % 16 === 15 ? "\n" : " "}`).join("");
}

/**
 * Reads UTF-8, CP949, UTF-16 that has its byte-order mark, and a small table of bytes as their numbers,
 * as internal/textfile does for the command.
 */
export function decodeText(bytes: Uint8Array): string {
  return isNibbles(bytes) ? inHex(bytes) : decodeCharacters(bytes);
}

export function decodeCharacters(bytes: Uint8Array): string {
  const marked = markedEncoding(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

export function tooLong(name: string, words: Words, limit = MAX_TEXT): Problem {
  return new Problem(`${name}: ${words.fileTooLong.replace("{}", String(limit >> 20))}`, "input");
}

export async function readTextFile(file: Blob, name: string, words: Words, limit = MAX_TEXT): Promise<string> {
  if (file.size > limit) throw tooLong(name, words, limit);
  const long = file.size > LONG_TEXT && (await decodeLong(file).catch(ignore));
  if (long) return long;
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Problem(`${name}: ${words.notText}`, "input");
  return text || "\n"; // an empty file is still an input, and must not bring up the lab's example
}
