import { ignore, make, setText } from "../dom";
import { button } from "../figure/panels/buttons";
import type { Draft } from "./draft";
import type { PublishWords } from "./words";

type End = 0 | 1;
const THUMB = 18;

/** A scrubber over the whole run, with a handle for each end of the range. The preview shows the step of the one that moves. */
export class RangeBar {
  readonly element: HTMLElement;
  readonly #handles: [HTMLInputElement, HTMLInputElement];
  readonly #track = make("div", { class: "track" }, make("i"));
  readonly #summary = make("output");
  readonly #all: HTMLButtonElement;

  constructor(
    private readonly draft: Draft,
    private readonly length: number,
    private readonly words: PublishWords,
  ) {
    this.#handles = [this.#handle(0), this.#handle(1)];
    this.#track.append(...this.#handles);
    this.#followPointer();
    this.#all = button("link", () => this.#reset(), words.allSteps);
    this.element = make(
      "div",
      { class: "range", role: "group", "aria-label": words.range },
      make("div", { class: "heading" }, make("span", {}, words.range), this.#summary, this.#all),
      this.#track,
    );
    this.element.hidden = length === 0;
    this.refresh();
  }

  /** Brings the handles to the draft's range. */
  refresh(): void {
    const [, first = "0", dash, last] = /^(\d+)\s*(\D)?\s*(\d+)?/.exec(this.draft.options.range ?? "0-") ?? [];
    this.#handles[0].value = first;
    this.#handles[1].value = last ?? (dash ? String(this.length) : first);
    this.#show();
  }

  #handle(end: End): HTMLInputElement {
    const name = end === 0 ? this.words.rangeFrom : this.words.rangeTo;
    const handle = make("input", { type: "range", min: "0", max: String(this.length), "aria-label": name });
    handle.oninput = (): void => this.#move(end, handle.valueAsNumber);
    return handle;
  }

  get #ends(): [number, number] {
    return [this.#handles[0].valueAsNumber, this.#handles[1].valueAsNumber];
  }

  /** Two sliders on one track would hide each other, so the track takes the pointer, and moves the nearer handle. */
  #followPointer(): void {
    const track = this.#track;
    const stepAt = ({ clientX }: PointerEvent): number => {
      const { left, width } = track.getBoundingClientRect();
      return ((clientX - left - THUMB / 2) / (width - THUMB)) * this.length;
    };
    let held: End | undefined;
    track.onpointerdown = (event): void => {
      const [first, last] = this.#ends;
      held = stepAt(event) < (first + last) / 2 ? 0 : 1;
      track.setPointerCapture(event.pointerId);
      this.#move(held, Math.round(stepAt(event)));
    };
    track.onpointermove = (event): void => {
      if (held !== undefined) this.#move(held, Math.round(stepAt(event)));
    };
    track.onlostpointercapture = (): void => {
      held = undefined;
    };
  }

  /** A handle pushes the other before it. */
  #move(end: End, step: number): void {
    const [from, to] = this.#handles;
    this.#handles[end].valueAsNumber = step;
    if (from.valueAsNumber > to.valueAsNumber) this.#handles[end === 0 ? 1 : 0].valueAsNumber = step;
    this.#send(step);
  }

  #reset(): void {
    this.#handles[0].valueAsNumber = 0;
    this.#handles[1].valueAsNumber = this.length;
    this.#handles[0].focus();
    this.#send(0);
  }

  #send(shownStep: number): void {
    this.#show();
    this.draft.setRange(this.#text, shownStep).catch(ignore);
  }

  get #text(): string {
    const [first, last] = this.#ends;
    if (first === 0 && last === this.length) return "";
    return first === last ? String(first) : `${first}-${last}`;
  }

  #show(): void {
    const [first, last] = this.#ends;
    this.#track.style.setProperty("--from", String(first / this.length));
    this.#track.style.setProperty("--to", String(last / this.length));
    setText(this.#summary, `${first}–${last}`);
    this.#all.disabled = this.#text === "";
  }
}
