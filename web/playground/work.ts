// The format of saved work, in the store and in files. docs/saved-work.md describes it, and it never breaks.

import type { Options } from "../api";
import { attempt } from "../attempt";
import { saveFile } from "../figure/panels/buttons";
import { decodeText, readTextFile } from "../figure/textfile";
import { wordsFor } from "../figure/words";
import { FORMAT_VERSION, MAX_TEXT } from "../link";
import { currentWords } from "./words";

const FORMAT = "stepgrid-work";
/** Room for the longest input and a draft of it, with JSON's escapes. */
const MAX_FILE = 4 * MAX_TEXT;
const MAX_WRAPPED_LINES = 1000;

export interface Work {
  /** A time in ISO 8601. */
  saved: string;
  scene: Options;
  drafts: Options;
}

export function writeWork({ saved, scene, drafts }: Work): string {
  const { v: version = FORMAT_VERSION, ...options } = scene; // only the engine can upgrade a scene
  return `${JSON.stringify({ format: FORMAT, version: Number(version), saved, scene: options, drafts }, null, 2)}\n`;
}

function isOptions(value: unknown): value is Options {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((text) => typeof text === "string")
  );
}

const namesFormat = (text: string): boolean => text.includes(`"${FORMAT}"`);

/** Throws an error for the visitor to read. */
export function readWork(text: string): Work {
  const words = currentWords();
  let parsed: Record<string, unknown> | null;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new Error(namesFormat(text) ? words.damagedWork : words.notWork);
  }
  if (parsed?.format !== FORMAT) throw new Error(words.notWork);
  const { version, saved, scene, drafts = {} } = parsed;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new Error(words.newerWork.replace("{}", `${version}`));
  }
  const known = version === 1 || version === FORMAT_VERSION;
  if (!known || !isOptions(scene) || !scene.lab || !isOptions(drafts)) throw new Error(words.damagedWork);
  return { saved: typeof saved === "string" ? saved : "", scene: { ...scene, v: String(version) }, drafts };
}

/** Drops what a post or a chat puts round JSON: a title, a fence and odd spaces. No string of JSON spans lines. */
function unwrap(text: string): string {
  const lines = text.split(/[\r\n]+/, MAX_WRAPPED_LINES).map((line) => line.trim().replace(/^("[\w-]+":)\s+/, "$1"));
  const start = lines.findIndex((line) => line.startsWith("{"));
  const fence = lines.findIndex((line, i) => i > start && /^(```|~~~)/.test(line));
  return lines.slice(Math.max(start, 0), fence < 0 ? undefined : fence).join("\n");
}

/** Goes by the start of the file, so that a lab's input is not read twice. */
export async function isWorkFile(file: Blob): Promise<boolean> {
  const start = decodeText(new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  return unwrap(start).startsWith("{") && namesFormat(start);
}

export async function readWorkFile(file: File): Promise<Work> {
  const text = await readTextFile(file, file.name, wordsFor(document.documentElement.lang), MAX_FILE);
  try {
    return attempt(() => readWork(text)) ?? readWork(unwrap(text));
  } catch (cause) {
    throw new Error(`${file.name}: ${(cause as Error).message}`);
  }
}

export function saveWorkFile(work: Work): void {
  const time = new Date(Date.parse(work.saved) || Date.now());
  const date = [time.getFullYear(), time.getMonth() + 1, time.getDate()].map((n) => String(n).padStart(2, "0"));
  const name = `${work.scene.lab}-${date.join("-")}.stepgrid.json`;
  saveFile(new Blob([writeWork(work)], { type: "application/json" }), name);
}
