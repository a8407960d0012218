// Walks a folder, as internal/textfile does for the command. The engine chooses what is kept of it.
import { ignore } from "../dom";
import type { Dropped } from "../drops";
import type { Command } from "./protocol";
import { Problem } from "./session";
import { decodeCharacters } from "./textfile";
import type { Words } from "./words";

const MAX_FILE = 1 << 20;
const MAX_FILES = 5000;
/** Of the files that are short enough to be read. */
const MAX_TOTAL = 32 << 20;

/** Where CMake, Visual Studio and others put what they generate. */
const BUILD_FOLDER = /^(build|out|bin|obj|debug|release|x64|x86|cmakefiles|node_modules|(cmake-)?build-.*)$/i;

interface Found {
  /** Within the folder. */
  path: string;
  /** Unset if the browser may not open it. */
  file?: File;
}

const isPassedOver = (name: string, isFolder: boolean): boolean =>
  name.startsWith(".") || (isFolder && BUILD_FOLDER.test(name));

const isReadable = (file?: File): file is File => !!file && file.size <= MAX_FILE;

/** A browser gives them a batch at a time. */
async function* childrenOf(folder: FileSystemEntry): AsyncGenerator<FileSystemEntry> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield* batch;
  }
}

function fileOf(entry: FileSystemEntry): Promise<File | undefined> {
  return new Promise((resolve) => (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)));
}

async function* walk(entries: AsyncIterable<FileSystemEntry> | FileSystemEntry[], above = ""): AsyncGenerator<Found> {
  for await (const entry of entries) {
    if (isPassedOver(entry.name, entry.isDirectory)) continue;
    if (entry.isDirectory) yield* walk(childrenOf(entry), `${above}${entry.name}/`);
    else yield { path: above + entry.name, file: await fileOf(entry) };
  }
}

function* chosenIn(files: File[]): Generator<Found> {
  for (const file of files) {
    const [, ...names] = file.webkitRelativePath.split("/");
    if (!names.some((name, i) => isPassedOver(name, i < names.length - 1))) yield { path: names.join("/"), file };
  }
}

/** Several things that are dropped together count as one folder's content. */
function contentOf({ files, folder }: Dropped): AsyncIterable<Found> | Iterable<Found> {
  const [first, ...others] = folder?.entries ?? [];
  if (!first) return chosenIn(files);
  return walk(others.length > 0 ? [first, ...others] : childrenOf(first));
}

async function textOf(file?: File): Promise<string | undefined> {
  const bytes = isReadable(file) && (await file.arrayBuffer().catch(ignore));
  if (!bytes) return undefined;
  const text = decodeCharacters(new Uint8Array(bytes));
  return text.includes("\0") ? undefined : text;
}

/** The command that hands a folder to the engine. One that is too large is refused before any file is read. */
export async function readFolder(dropped: Dropped, words: Words): Promise<Command> {
  const found: Found[] = [];
  let total = 0;
  for await (const each of contentOf(dropped)) {
    found.push(each);
    if (isReadable(each.file)) total += each.file.size;
    if (found.length > MAX_FILES || total > MAX_TOTAL) throw new Problem(words.folderTooLarge);
  }
  const command: (string | boolean)[] = ["folder"];
  for (const { path, file } of found) {
    const text = await textOf(file);
    command.push(path.normalize(), text ?? "", text === undefined); // macOS takes Hangul apart
  }
  return command;
}
