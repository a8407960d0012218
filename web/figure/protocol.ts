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

export function anyIs(commands: Command[], verbs: string[]): boolean {
  return commands.some(([verb]) => verbs.includes(verb as string));
}

export function allAre(commands: Command[], verbs: string[]): boolean {
  return commands.every(([verb]) => verbs.includes(verb as string));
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
  /** The engine has restarted, so all earlier meshes are to be dropped. */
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
  fileName: string;
  /** The programming language of a text that has a code editor, or "". */
  syntax: string;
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
  /** The steps that the reader can reach. */
  first: number;
  last: number;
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
  /** Milliseconds until the engine wants the next "elapse"; negative for never. */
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
  /** The programming language of the code that the lab runs, if the reader can write that. */
  syntax?: string;
  /** What the lab exports besides pictures. */
  formats: string[];
  presets: string[];
  theme: string;
  panels: string;
  panelsGiven: boolean;
  caption: string;
  speed: string;
  code: string;
  controls: "full" | "simple" | "none";
}

/** The sizes of a figure that is fitted to its content, from some width up. */
export interface Plan {
  from: number;
  height: number;
  /** The width of the values and the code; 0 if they lie under the picture. */
  side: number;
  narration: number;
  legend: number;
  values: number;
  code: number;
}

export interface Listing {
  language: string;
  text: string;
  /** The lines before the text, if that is an excerpt. */
  skipped: number;
}

export interface LineMark {
  line: number;
  text: string;
}

/** An entry of the legend, by its names in every language, and the role of its colour. */
export interface Key {
  names: string[];
  role: number;
}

/** The ways in which a text can be read. Giving the option one of their values decides it. */
export interface Question {
  option: string;
  readings: { value: string; label: string; icon?: Icon }[];
}

export interface Refusal {
  message: string;
  /** The message without its option and its line. */
  reason?: string;
  option: string;
  line: number;
  /** The characters of the line that are at fault, from 1; 0 if they are not known. */
  column?: number;
  width?: number;
  question?: Question;
}

/** How the engine read the scene's texts. */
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
  /** The option `show` with all that the lab has chosen to draw, or "" if it chooses nothing. */
  show: string;
  /** Warnings about notes at steps that the run does not have. */
  strayNotes: string[];
  /** The names of a program's files. */
  files: string[];
}

export interface Answer {
  problem?: Refusal;
  warnings?: string[];
  /** For each name that a scene was opened with, and its lab does not take. */
  unknown?: Refusal[];
  /** What a file's format cannot hold. */
  leftOut?: string;
  value?: unknown;
}

/** A member is absent where nothing has changed. */
export interface Update {
  answers: Answer[];
  /** How much of the bulk is rows of the answers. */
  rowBytes?: number;
  bulk: Uint8Array<ArrayBuffer>;
  scene?: Options;
  splices?: { option: string; drop: number; add: string }[];
  drafts?: Options;
  /** This update replaces the reader's work, so the autosave must keep the old work and start a new entry. */
  setAside?: boolean;
  reading?: Reading;
  fields?: Widget[];
  /** The link beside the code, if there is one. */
  codeLink?: Widget[];
  about?: About;
  /** Describes the progress of long work that is not counted in steps. */
  progressText?: string;
  /** Present only during long work, when all the members below are absent. */
  progress?: number;
  status?: Status;
  picture?: Picture;
  sentence?: string;
  note?: string;
  lines?: number[];
  code?: Listing[];
  lineMarks?: LineMark[];
  /** None, for a figure that is not fitted to its content. */
  plans?: Plan[];
  /** What is wrong with the options that cut the figure down. It is drawn all the same. */
  faults?: Refusal[];
  keys?: Key[];
  values?: [name: string, text: string][];
  details?: Widget[];
  tools?: Widget[];
  legend?: Item[];
  actions?: Action[];
  pointer?: Pointer;
  events?: number[];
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
