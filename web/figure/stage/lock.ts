import type { Context } from "../view";
import type { Stage } from "./stage";

/** Asks for the pointer, and tells the lab how that went. Many frames refuse it, and dragging then does instead. */
export class PointerLock {
  #state: "off" | "on" | "refused" = "off";
  #asked = false;
  #everHeld = false;

  constructor(
    private readonly stage: Stage,
    private readonly context: Context,
  ) {}

  connect(signal: AbortSignal): void {
    document.addEventListener("pointerlockchange", () => this.#tell(this.stage.locked ? "on" : "off"), { signal });
    document.addEventListener("pointerlockerror", () => this.#refused(), { signal });
  }

  /** Reports whether a click was spent on asking. */
  request(): boolean {
    if (!this.stage.pointer?.locks || this.#state !== "off") return false;
    this.#asked = true;
    new Promise((resolve) => resolve(this.stage.element.requestPointerLock())).catch(() => this.#refused());
    return true;
  }

  /** A browser also refuses for a moment after Esc, which says nothing of the next try. */
  #refused(): void {
    if (this.#asked && !this.#everHeld) this.#tell("refused");
  }

  #tell(state: "off" | "on" | "refused"): void {
    if (state === this.#state || this.#state === "refused") return;
    this.#state = state;
    this.#everHeld ||= state === "on";
    this.context.input({ kind: "lock", value: state });
  }
}
