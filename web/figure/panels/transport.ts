import { make, setText } from "../../dom";
import type { Context } from "../context";
import { type About, type Status, type Update, withSettings } from "../protocol";
import { dim, iconButton, label, svgIcon } from "./buttons";

const SPEEDS = ["0.25", "0.5", "1", "2", "4", "16", "64", "1000"];

/** The scrubber, and the buttons that move through a run. */
export class Transport {
  readonly element: HTMLElement;
  readonly #buttons;
  readonly #scrubber = make("input", { type: "range", min: "0", max: "0", value: "0" });
  readonly #marks = make("div", { class: "marks" });
  readonly #counter = make("span", { class: "counter" });
  readonly #speed = make("select", { class: "speed" });
  #scrubbing = false;

  constructor(
    private readonly context: Context,
    open: { help(): void; edit(): void },
  ) {
    const { act, session } = context;
    const buttons = {
      toStart: iconButton("toStart", () => act(["seek", 0])),
      back: iconButton("back", () => act(["back"])),
      play: iconButton("play", () => this.#playOrPause()),
      forward: iconButton("forward", () => act(["forward"])),
      nextEvent: iconButton("nextEvent", () => act(["next-event"])),
      byLine: iconButton("byLine", () => act(["by-line", !session.status?.byLine])),
      help: iconButton("help", open.help),
      edit: iconButton("edit", open.edit),
    };
    this.#buttons = buttons;
    buttons.play.classList.add("primary");
    this.#speed.onchange = (): void => act(withSettings("configure", { speed: this.#speed.value }));
    this.#scrubber.onpointerdown = (): void => {
      this.#scrubbing = true;
    };
    const endScrubbing = (): void => {
      this.#scrubbing = false;
    };
    this.#scrubber.onpointerup = endScrubbing;
    this.#scrubber.onpointercancel = endScrubbing;
    this.#scrubber.oninput = (): void => {
      if (session.status?.playing) act(["pause"]);
      act(["seek", this.#scrubber.value], "scrub");
    };
    this.element = make(
      "div",
      { class: "transport", part: "transport" },
      make("div", { class: "steps" }, buttons.toStart, buttons.back, buttons.play, buttons.forward, buttons.nextEvent),
      make(
        "div",
        { class: "timeline" },
        make("div", { class: "scrubber" }, this.#marks, this.#scrubber),
        this.#counter,
      ),
      make("div", { class: "pace" }, buttons.byLine, this.#speed),
      make("div", { class: "more" }, buttons.help, buttons.edit),
    );
  }

  offerEditor(offered: boolean, open: boolean): void {
    this.#buttons.edit.hidden = !offered;
    this.#buttons.edit.setAttribute("aria-expanded", String(open));
  }

  update({ about, status, events }: Update): void {
    if (about) this.#describe(about);
    if (status) this.#showStatus(status);
    if (!events) return;
    this.#marks.replaceChildren(
      ...events.map((step) => {
        const mark = make("i");
        mark.style.setProperty("--at", String(step));
        return mark;
      }),
    );
  }

  #playOrPause(): void {
    const { status } = this.context.session;
    // A game needs the keys, and Space must not press this button again.
    if (status?.mode === "play" && status.atEnd && !status.ended) this.context.focusStage();
    this.context.act([status?.playing ? "pause" : "play"]);
  }

  #describe(about: About): void {
    const { words } = this.context;
    for (const name of ["toStart", "back", "forward", "byLine", "help", "edit"] as const) {
      label(this.#buttons[name], words[name]);
    }
    label(this.#buttons.nextEvent, `${words.nextEvent}: ${about.eventName}`);
    label(this.#speed, words.speed);
    this.#scrubber.setAttribute("aria-label", words.step);
    const speeds = [...new Set([...SPEEDS, about.speed])].sort((a, b) => Number(a) - Number(b));
    this.#speed.replaceChildren(...speeds.map((speed) => make("option", { value: speed }, `${speed}×`)));
    this.#speed.value = about.speed;
  }

  #showStatus(status: Status): void {
    const { toStart, back, play, forward, nextEvent, byLine } = this.#buttons;
    const next = status.playing ? "pause" : "play";
    if (play.querySelector("svg")?.dataset.icon !== next) play.replaceChildren(svgIcon(next));
    label(play, this.context.words[next]);
    for (const element of [toStart, back]) dim(element, status.step === status.first && status.line === 0);
    for (const element of [forward, nextEvent]) dim(element, status.atEnd);
    byLine.hidden = !status.hasLines;
    byLine.setAttribute("aria-pressed", String(status.byLine));
    this.#scrubber.min = String(status.first);
    this.#scrubber.max = String(status.last);
    if (!this.#scrubbing) this.#scrubber.value = String(status.step);
    const length = Math.max(status.last - status.first, 1);
    this.#marks.style.setProperty("--first", String(status.first));
    this.#marks.style.setProperty("--length", String(length));
    // A custom property would be inherited, and restyle every mark at each step.
    this.#marks.style.backgroundSize = `${(100 * (status.step - status.first)) / length}%`;
    const first = status.paged ? 1 : 0;
    const last = String(first + status.last);
    // Room for the longest text, so that the scrubber keeps its length under the pointer.
    this.#counter.style.minWidth = `${2 * last.length + 2.5}ch`;
    setText(this.#counter, `${first + status.step}${status.line > 0 ? "+" : ""} / ${last}`);
  }
}
