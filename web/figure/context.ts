import type { Options } from "../api";
import type { AutosaveHook } from "../autosave-hook";
import type { Site } from "../loader/runtime";
import type { Icons } from "./panels/icons";
import type { Command, Input } from "./protocol";
import type { Session } from "./session";
import type { Words } from "./words";

/** What a figure gives its view, to reach the engine and the autosave. */
export interface Controls {
  session: Session;
  /** Sends a command, and shows its failure. */
  act(command: Command, key?: string): void;
  report(cause: unknown, retry?: () => void): Error;
  /** Present in the playground, which saves the figure's work. */
  autosave?: AutosaveHook;
  draftsChanged(): void;
  /** The scene that the element declares, once that has opened. */
  authorsScene(): Options | undefined;
}

/** What the panels share. */
export interface Context extends Controls {
  readonly words: Words;
  readonly icons: Icons;
  readonly site: Site;
  input(input: Input): void;
  focusStage(): void;
  /** Hands over the text of a file that the reader chose, or shows why not. */
  readFile(file: File, take: (text: string) => void): void;
}
