// A widget is what the engine asks for, and a control is the HTML that is built for it.
import type { Context } from "../context";

export interface Control {
  element: HTMLElement;
  setValue?(value: string): void;
  /** Marks the line that an error is about; 0 for none. */
  markLine?(line: number): void;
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
  /** The pointer or the focus is on an item, or with "" has left it. */
  point(value: string): void;
}
