// The messages of engine/wire. Both ends are of one build, so they may change freely.
import type { Options } from "../api";

/** A verb and its arguments. */
export type Command = readonly (string | number | boolean)[];

/** The engine's name for the last step. */
export const END = 2 ** 31 - 1;

/** Options to set, and with null to unset. */
export type Patch = Record<string, string | null>;

export function withSettings(verb: string, patch: Patch): Command {
  return [
    verb,
    ...Object.entries(patch).flatMap(([name, value]) => (value === null ? [`!${name}`, ""] : [name, value])),
  ];
}

/** An offset and a length in a reply's bulk data. */
export type Span = [number, number];

export interface Icon {
  width: number;
  height: number;
  ops: number[];
  texts: string[];
}

interface WorldUpdate {
  matrix: Span;
  meshes: number[];
}

export interface Picture {
  width: number;
  height: number;
  ops: Span;
  texts: string[];
  grids: Span[];
  worlds: WorldUpdate[];
  /** The engine knows of no mesh from before, as it is a new one. */
  firstMeshes: boolean;
  goneMeshes: number[];
  freshMeshes: { id: number; opaque: number; parts: number[]; faces: Span }[];
}

export interface Item {
  value: string;
  label: string;
  help: string;
  tone: string;
  icon?: Icon;
}

export type WidgetKind =
  | "choice"
  | "number"
  | "toggle"
  | "text"
  | "button"
  | "palette"
  | "table"
  | "spans"
  | "prompt"
  | "download"
  | "copy"
  | "key"
  | "link"
  | "send";

export interface Widget {
  kind: WidgetKind;
  name: string;
  label: string;
  help: string;
  value: string;
  hint: string;
  min: number;
  max: number;
  many: boolean;
  disabled: boolean;
  group: string;
  personal: boolean;
  common: boolean;
  /** The scene that a link or send widget stands for. */
  link?: Options;
  items: Item[];
  rows: Item[][];
}

export interface Action {
  name: string;
  label: string;
  keys: string[];
  pad: number[];
  repeats: boolean;
  icon?: Icon;
}

export interface Pointer {
  hovers: boolean;
  drags: boolean;
  zooms: boolean;
  locks: boolean;
  fingers: boolean;
  cursor: string;
  help: string;
}

export interface Status {
  step: number;
  line: number;
  length: number;
  mode: "watch" | "play" | "quiz";
  playing: boolean;
  live: boolean;
  byLine: boolean;
  atEnd: boolean;
  ended: boolean;
  hasLines: boolean;
  /** The steps are pages, which count from 1. */
  paged: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Milliseconds until the engine wants to hear of time again; negative for never. */
  wake: number;
  /** The options that bring back the reader's place and view. */
  position: Options;
}

export interface About {
  lab: string;
  lang: "en" | "ko";
  title: string;
  eventName: string;
  playLabel: string;
  hasQuiz: boolean;
  /** The reader may only answer, as in an exam. */
  locked: boolean;
  /** The lab's editor needs the module that has its authors' tools. */
  lacksTools: boolean;
  /** What the lab exports besides pictures. */
  formats: string[];
  presets: string[];
  theme: string;
  panels: string;
  panelsGiven: boolean;
  caption: string;
  speed: string;
  code: string;
}

/** The ways in which a text can be read. Giving the option one of their values decides it. */
export interface Question {
  option: string;
  readings: { value: string; label: string; icon?: Icon }[];
}

export interface Refusal {
  message: string;
  option: string;
  line: number;
  question?: Question;
}

/** How the scene's texts were taken. */
export interface Reading {
  /** Why the drafts are not in the scene. */
  refusal?: Refusal;
  remarks: [option: string, text: string][];
  /** The labels of the options whose values the last edits have outdated. */
  dropped: string[];
}

/** How the shared scene opens for others. */
export interface SharedOpening {
  mode: Status["mode"];
  step: number;
  locked: boolean;
  /** Remarks on notes whose steps the run lacks. */
  strayNotes: string[];
}

export interface Answer {
  problem?: Refusal;
  warnings?: string[];
  /** What a file's format cannot hold. */
  leftOut?: string;
  value?: unknown;
}

/** A member is absent where nothing has changed. */
export interface Update {
  answers: Answer[];
  bulk: Uint8Array<ArrayBuffer>;
  scene?: Options;
  splices?: { option: string; drop: number; add: string }[];
  drafts?: Options;
  /** Something of the reader's has been replaced, and should be kept as it was before this update. */
  setAside?: boolean;
  reading?: Reading;
  fields?: Widget[];
  about?: About;
  /** What long work has come to, where the step does not say. */
  progressText?: string;
  /** Present while long work goes on; nothing below is, then. */
  progress?: number;
  status?: Status;
  picture?: Picture;
  sentence?: string;
  note?: string;
  lines?: number[];
  code?: [language: string, text: string][];
  values?: [name: string, text: string][];
  details?: Widget[];
  tools?: Widget[];
  legend?: Item[];
  actions?: Action[];
  pointer?: Pointer;
  marks?: number[];
}

/** Something the reader did, for the lab to handle. */
export interface Input {
  kind: string;
  name?: string;
  value?: string;
  at?: [number, number];
  by?: [number, number];
  scale?: number;
  secondary?: boolean;
  touch?: boolean;
}

export function inputCommand(input: Input): Command {
  const numbers = [...(input.at ?? [-1, -1]), ...(input.by ?? [0, 0]), input.scale ?? 1];
  return ["input", input.kind, input.name ?? "", input.value ?? "", ...numbers, !!input.secondary, !!input.touch];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A number is a count. A string is written in place, in the hope that it is ASCII; if it is not, it is encoded apart. */
function pack(parts: (number | string | Uint8Array)[], spare?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const length = parts.reduce<number>((sum, part) => sum + 4 + (typeof part === "number" ? 0 : part.length), 0);
  const request = new Uint8Array(spare && spare.byteLength >= length ? spare : new ArrayBuffer(length), 0, length);
  const words = new DataView(request.buffer);
  let offset = 0;
  for (const part of parts) {
    words.setUint32(offset, typeof part === "number" ? part : part.length, true);
    offset += 4;
    if (typeof part === "number") continue;
    const room = request.subarray(offset, offset + part.length);
    if (typeof part !== "string") room.set(part);
    else if (encoder.encodeInto(part, room).read < part.length)
      return pack(
        parts.map((each) => (typeof each === "string" ? encoder.encode(each) : each)),
        spare,
      );
    offset += part.length;
  }
  return request;
}

export function encodeRequest(commands: Command[], spare?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  return pack(
    commands.flatMap((command) => [command.length, ...command.map(String)]),
    spare,
  );
}

/** An empty bulk is no view of the reply, whose buffer may then be used again. */
export function decodeReply(reply: Uint8Array<ArrayBuffer>): Update {
  const end = 4 + new DataView(reply.buffer).getUint32(0, true);
  const update: Update = JSON.parse(decoder.decode(reply.subarray(4, end)));
  update.bulk = end < reply.length ? reply.subarray(end) : new Uint8Array(0);
  return update;
}
