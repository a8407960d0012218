// The private meeting point of the playground, which keeps work, and its figure, where the work is done.
import type { Options } from "./api";

/** What a figure holds, read without the engine's help. */
export interface Snapshot {
  scene: Options;
  /** The options that bring back the reader's place and view. */
  position: Options;
  /** What the editor holds that the scene does not: unfinished, or refused. */
  drafts: Options;
  /** The reader may only answer, as in an exam, and the scene is no work to keep. */
  locked: boolean;
}

export interface AutosaveHook {
  /** Saved work to open, in place of the `scene` attribute. */
  readonly savedWork?: { scene: Options; drafts: Options };
  /** `untouched` marks a scene just as it was opened, or as an example has it. */
  changed(snapshot: Snapshot, untouched: boolean): void;
  /** Something is about to replace the work, which keeps its entry; the next change starts another. */
  endEntry(): void;
  /** Opens a file of saved work, and returns false for any other. */
  openWorkFile(file: File): Promise<boolean>;
}

/** The two scripts are bundled apart, and the element's own members are a promise to its users. */
const AUTOSAVE = Symbol.for("stepgrid.autosave");

export function attachAutosave(host: Element, autosave: AutosaveHook): void {
  Reflect.set(host, AUTOSAVE, autosave);
}

export function autosaveOf(host: Element): AutosaveHook | undefined {
  return Reflect.get(host, AUTOSAVE);
}
