// A widget is what the engine asks for, and a control is the HTML that is built for it.
import type { Context } from "../context";

export interface Control {
  element: HTMLElement;
  setValue?(value: string): void;
  /** Marks the line that an error is about; 0 for none. */
  markLine?(line: number): void;
}

/** How a text was amended: the reader is still typing, or has paused. Without it, a value replaces the one before. */
export type TypingState = "typing" | "typed";

export interface ControlHost {
  context: Context;
  change(value: string, typing?: TypingState): void;
  point(value: string): void;
}
