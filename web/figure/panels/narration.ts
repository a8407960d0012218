import { make, setText } from "../../dom";
import type { Update } from "../protocol";

/** The sentence that describes the step, after the author's note if the step has one. */
export class Narration {
  readonly #note = make("strong", { class: "note" });
  readonly #sentence = make("span");
  readonly element = make("p", { class: "narration", part: "narration" }, this.#note, " ", this.#sentence);

  update({ scene, status, sentence, note }: Update): void {
    if (scene) this.#setFocusable(!!scene.notes);
    // Announcing every step of a playback would drown a screen reader.
    if (status) this.element.setAttribute("aria-live", status.playing ? "off" : "polite");
    if (sentence !== undefined) {
      setText(this.#sentence, sentence);
      setText(this.#note, note ?? "");
    }
  }

  /** A long note scrolls, and a keyboard can scroll only what it can focus. */
  #setFocusable(focusable: boolean): void {
    if (focusable) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
  }
}
