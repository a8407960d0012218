// How a figure reports its changes to the playground's autosave. This is no part of the element's API.
import type { Options } from "./api";

/** What a figure holds, read without the engine's help. */
export interface Snapshot {
  scene: Options;
  /** The options that bring back the reader's place and view. */
  position: Options;
  /** What the editor holds that the scene does not: unfinished, or refused. */
  drafts: Options;
  /** The reader may only answer, as in an exam, and the scene must not be saved as work. */
  locked: boolean;
}

export interface AutosaveHook {
  /** Saved work to open, in place of the `scene` attribute. */
  readonly savedWork?: { scene: Options; drafts: Options };
  /** `untouched` marks a scene just as it was opened, or as an example has it. */
  changed(snapshot: Snapshot, untouched: boolean): void;
  /** The work is about to be replaced. Its entry stays as it is, and the next change starts a new one. */
  endEntry(): void;
  /** Opens a file of saved work, and returns false for any other. */
  openWorkFile(file: File): Promise<boolean>;
}

/** A registered symbol, since the two scripts are bundled apart and a named member would become public API. */
const AUTOSAVE = Symbol.for("stepgrid.autosave");

export function attachAutosave(host: Element, autosave: AutosaveHook): void {
  Reflect.set(host, AUTOSAVE, autosave);
}

export function autosaveOf(host: Element): AutosaveHook | undefined {
  return Reflect.get(host, AUTOSAVE);
}
