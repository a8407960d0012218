// What the prose and Publish may ask of a figure. This is no part of the element's API.

export interface Part {
  name: string;
  label: string;
  /** The part that it is drawn on, if it has no room of its own. */
  on: string;
  /** How it is drawn, as the option `show` says after its name. */
  words: string;
  usual: boolean;
  shown: boolean;
}

export interface Choices {
  /** Both are "" where the point is on bare paper. */
  thing: string;
  part: string;
  /** Other ways to draw that part, each with the entries that it changes in the option `show`. */
  offers: { label: string; entries: string }[];
  parts: Part[];
  functions: { name: string; first: number; last: number }[];
}

export interface Pointing {
  /** Lights a thing until the next call, or with "" nothing. */
  light(thing: string): Promise<void>;
  /** What the figure can be cut down to, and what lies at a point of its picture. */
  choices(x: number, y: number): Promise<Choices>;
  /** The value of the attribute `heights` that fits the figure, or "" if it is not cut down. */
  heights(): string;
  /** What is wrong with the options that cut the figure, which is drawn all the same. */
  faults(): { option: string; message: string }[];
  /** If set, it gets the taps on the picture, in the lab's place. */
  onTap?(at: [number, number]): void;
}

/** A registered symbol, since the scripts are bundled apart and a named member would become public API. */
const POINTING = Symbol.for("stepgrid.pointing");

export function attachPointing(host: Element, pointing: Pointing): void {
  Reflect.set(host, POINTING, pointing);
}

/** Nothing, until the figure has started. */
export function pointingOf(host: Element): Pointing | undefined {
  return Reflect.get(host, POINTING);
}
