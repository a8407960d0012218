// What the loader and the figure script, which it fetches, know of each other.
import type { Options, Result, RunOptions } from "../api";

/** What the loader has put in the shadow root to hold the figure's place. */
export interface Frame {
  host: HTMLElement;
  root: ShadowRoot;
  figure: HTMLElement;
  box: HTMLElement;
  caption: HTMLElement;
}

export interface LiveFigure {
  /** Nothing else may be called before this. */
  start(module: string): void;
  readonly step: number;
  ready(): Promise<void>;
  seek(step: number): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  result(): Promise<Result>;
  link(): Promise<string>;
  export(format: string): Promise<Blob>;
  connectionChanged(): void;
}

/** A file for the exporter to make. Blogs send this to sites of later releases, so it may only gain optional members. */
export interface ExportRequest {
  /** With `lab`, `lang`, and for a picture `theme`. */
  options: Options;
  format: string;
  /** Is told what is amiss in a file that was made all the same. */
  warn(message: string): void;
}

/** What stepgrid.js leaves on its script element, for another copy of it that has loaded it. */
export interface LoaderExport {
  fingerprint: string;
  /** Only a whole site has the exporter. */
  export?(request: ExportRequest): Promise<Blob>;
}

export interface Runtime {
  export(request: ExportRequest): Promise<Blob>;
  /** Builds a figure, unseen, while its module is on its way. */
  figure(frame: Frame, lab: string): LiveFigure;
  run(options: RunOptions, module: string): Promise<Result>;
}

/** The wasm programs that a page can have. A module goes by its file's name, without the ending. */
export interface Modules {
  /** Chooses a module that has all these labs, or else the first, at the least cost to this page. */
  choose(labs: string[]): string;
  has(module: string, lab: string): boolean;
  /** The module in which a lab has all the tools of its editor. */
  withTools(lab: string): string;
  download(module: string): Promise<ArrayBuffer>;
}

export interface Site {
  /** The folder that the scripts come from; empty in a file that holds them all. */
  files: string;
  /** The folder that links and snippets point at; empty if none is known. */
  base: string;
  modules: Modules;
  /** Set in a blog's copy, which has only what readers need. It asks the whole site at `base`. */
  exportElsewhere?(request: ExportRequest): Promise<Blob>;
}

export type StartRuntime = (site: Site) => Runtime;
