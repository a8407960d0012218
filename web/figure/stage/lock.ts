import { ignore } from "../../dom";
import type { Session } from "../session";
import type { Stage } from "./stage";

/** Asks for the pointer, and tells the engine what the reader points with. Many frames refuse it; dragging then does. */
export class PointerLock {
  #asked = false;
  #everHeld = false;
  #refused = false;
  #finger = matchMedia("(pointer: coarse)").matches;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
  ) {}

  connect(signal: AbortSignal): void {
    document.addEventListener("pointerlockchange", () => this.#notifyEngine(), { signal });
    document.addEventListener("pointerlockerror", () => this.#refuse(), { signal });
    for (const type of ["focus", "blur"])
      this.stage.element.addEventListener(type, () => this.#notifyEngine(), { signal });
    this.#notifyEngine();
  }

  notice({ pointerType }: PointerEvent): void {
    this.#finger = pointerType === "touch";
    this.#notifyEngine();
  }

  /** Reports whether a click was spent on asking. */
  request(): boolean {
    if (!this.stage.pointer?.locks || this.stage.locked || this.#refused) return false;
    this.#asked = true;
    new Promise((resolve) => resolve(this.stage.element.requestPointerLock())).catch(() => this.#refuse());
    return true;
  }

  /** A browser also refuses for a moment after Esc, which says nothing of the next try. */
  #refuse(): void {
    this.#refused = this.#asked && !this.#everHeld;
    this.#notifyEngine();
  }

  #notifyEngine(): void {
    this.#everHeld ||= this.stage.locked;
    // Without focus the keys do nothing, so the reader must be asked for a click as at first.
    let pointer = this.#refused && this.stage.element.matches(":focus") ? "unlockable" : "";
    if (this.stage.locked) pointer = "locked";
    else if (this.#finger) pointer = "finger";
    this.session.set(["pointer", pointer]).catch(ignore);
  }
}
