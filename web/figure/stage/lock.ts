import { ignore } from "../../dom";
import type { Session } from "../session";
import type { Stage } from "./stage";

/** Asks for pointer lock, and tells the engine what the reader points with. Where it is refused, the reader drags. */
export class PointerLock {
  /** Once the lock has been granted, a refusal is not final: browsers also refuse for a moment after Esc. */
  #permission: "unasked" | "asked" | "granted" | "refused" = "unasked";
  #finger = matchMedia("(pointer: coarse)").matches;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
  ) {}

  connect(signal: AbortSignal): void {
    document.addEventListener("pointerlockchange", () => this.#notifyEngine(), { signal });
    document.addEventListener("pointerlockerror", () => this.#refuse(), { signal });
    for (const type of ["focus", "blur"]) {
      this.stage.element.addEventListener(type, () => this.#notifyEngine(), { signal });
    }
    this.#notifyEngine();
  }

  notice({ pointerType }: PointerEvent): void {
    this.#finger = pointerType === "touch";
    this.#notifyEngine();
  }

  /** Reports whether the click was used to ask for the lock, and so is no tap. */
  request(): boolean {
    if (!this.stage.pointer?.locks || this.stage.locked || this.#permission === "refused") return false;
    if (this.#permission === "unasked") this.#permission = "asked";
    new Promise((resolve) => resolve(this.stage.element.requestPointerLock())).catch(() => this.#refuse());
    return true;
  }

  #refuse(): void {
    if (this.#permission === "asked") this.#permission = "refused";
    this.#notifyEngine();
  }

  #notifyEngine(): void {
    if (this.stage.locked) this.#permission = "granted";
    this.session.set(["pointer", this.#pointerKind()]).catch(ignore);
  }

  #pointerKind(): "locked" | "finger" | "unlockable" | "" {
    if (this.stage.locked) return "locked";
    if (this.#finger) return "finger";
    // Without focus the keys do nothing, so the reader must be asked for a click as at first.
    return this.#permission === "refused" && this.stage.element.matches(":focus") ? "unlockable" : "";
  }
}
