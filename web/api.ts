// What pages can rely on: the element and the one global.

export type Options = Record<string, string>;
export type Result = Record<string, unknown>;
export type RunOptions = Record<string, string | number | boolean | null | undefined>;

export interface PresetInfo {
  title: string;
  summary: string;
  options: Options;
  /** One that shows what the example is about. */
  step: number;
}

export interface LabInfo {
  name: string;
  title: string;
  summary: string;
  presets: PresetInfo[];
}

export interface StepGridElement extends HTMLElement {
  readonly ready: Promise<void>;
  step: number;
  seek(step: number): Promise<void>;
  play(): void;
  pause(): void;
  result(): Promise<Result>;
  link(): Promise<string>;
  export(format: string): Promise<Blob>;
}

export interface StepgridGlobal {
  run(options: RunOptions): Promise<Result>;
  labs(lang?: string): Promise<LabInfo[]>;
}

declare global {
  var Stepgrid: StepgridGlobal;
  interface HTMLElementTagNameMap {
    "step-grid": StepGridElement;
  }
}
