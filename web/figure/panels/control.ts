// A widget is what the engine asks for, and a control is the HTML that is built for it.
import type { Dropped } from "../../drops";
import type { Context } from "../context";
import type { Refusal } from "../protocol";

export interface Control {
  element: HTMLElement;
  setValue?(value: string): void;
  /** Marks the place that an error is about, if there is one. */
  markFault?(fault?: Refusal): void;
  /** Puts the caret at that place. */
  goToFault?(): void;
}

/**
 * Marks a value as an edit of the one before: the reader is still typing, or has paused. Without it, it is
 * a replacement.
 */
export type TypingState = "typing" | "typed";

/** What a control is given by the list that it is in. */
export interface ControlHost {
  context: Context;
  change(value: string, typing?: TypingState): void;
  /** Hands a code editor's files to the engine, which says what they stand for. */
  openFiles?(dropped: Dropped): void;
  /** The pointer or the focus is on an item, or with "" has left it. */
  point(value: string): void;
}
