import type { Options, StepGridElement } from "../api";
import { ignore, make } from "../dom";
import type { About, SharedOpening } from "../figure/protocol";
import type { Scenes, SourceFigure } from "../figure/publisher";
import { type Pointing, pointingOf } from "../pointing-hook";
import { type Choices, earlierChoices, keepChoices } from "./choices";

/** The options that say how a figure is presented, and not what it shows. */
const PRESENTATION_OPTIONS =
  /^(step|lang|code|theme|panels|speed|autoplay|loop|caption|notes|show|range|controls|marks|excerpt)$/;

/** Those that cut the figure down for readers alone. They outlast a change of the run, where they still fit. */
const CUTS = ["show", "range", "excerpt"];

/** What a figure in a post starts from, where its readers watch and its author has not chosen. */
const CALM: Options = { controls: "simple", panels: "narration" };

/** A program comes with its code, which brings the button that lets a reader change it. A game needs all the controls, to be taken over. */
function calmFor({ syntax, playLabel }: About): Options {
  if (!syntax) return CALM;
  return { ...(!playLabel && CALM), panels: "code,narration" };
}

/** The scene that is being published, and the live figure that shows it. */
export class Draft {
  readonly figure: StepGridElement;
  /** Called when the draft has caught up with the changes. */
  onChange: () => void = ignore;
  readonly #choices: Choices;
  /** Earlier cuts that this run does not fit. They are left out but kept, as an undo may bring their run back. */
  readonly #unfit = new Set<string>();
  #scenes: Scenes;
  #queue: Promise<void> = Promise.resolve();
  #pending = 0;
  #latestMove = 0;
  /** The step that the author has brought the preview to, while cutting it. */
  #lookedAt?: number;

  constructor(private readonly source: SourceFigure) {
    const { host } = source.frame;
    this.#scenes = source.scenes;
    const earlier = [...earlierChoices(host, source.about.lab)];
    this.#choices = new Map(earlier.filter(([name, { over }]) => over === this.#own(name)));
    keepChoices(host, source.about.lab, this.#choices);
    this.figure = make("step-grid", this.#attributes);
  }

  /** The preview must be in the page. */
  checkEarlierCuts(): void {
    const earlier = CUTS.filter((name) => this.#choices.get(name)?.value);
    if (earlier.length === 0) return;
    void this.#enqueue(async () => {
      for (const { option } of await this.faults()) {
        if (earlier.includes(option)) this.#unfit.add(option);
      }
      await this.#showInPreview();
    });
  }

  get unfitCuts(): string[] {
    return [...this.#unfit];
  }

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  /** Settles once the draft has every change, even one that is made meanwhile. */
  get settled(): Promise<void> {
    return this.#queue.then(() => (this.isBusy ? this.settled : undefined));
  }

  get opening(): SharedOpening {
    return this.#scenes.opening;
  }

  /** What readers get. */
  get options(): Options {
    const options = this.#withChoices(this.#scenes.shared);
    // Another mode has another usual step.
    return this.#choices.has("mode") ? { ...options, step: this.step } : options;
  }

  /** The same for a tag or a frame, which stands among prose. */
  get embedded(): Options {
    const { options } = this;
    const isWatched = (options.mode ?? this.opening.mode) === "watch" && !this.opening.locked;
    const usual = calmFor(this.source.about);
    const calm = Object.entries(usual).filter(([name]) => isWatched && !this.#choices.has(name) && !(name in options));
    // A later release may choose another picture, so a post says which one it has.
    const show = this.#choices.get("show")?.value && !this.#unfit.has("show") ? "" : this.opening.show;
    return { ...options, ...Object.fromEntries(calm), ...(show && { show }) };
  }

  /** The same for a link to the playground, which is there to be run. */
  get linked(): Options {
    const { controls: _, ...options } = this.options;
    return options;
  }

  /** The preview's, for each band of widths; "" if it is not fitted to its content. */
  async heights(): Promise<string> {
    await this.figure.ready.catch(ignore);
    return pointingOf(this.figure)?.heights() ?? "";
  }

  async faults(): Promise<ReturnType<Pointing["faults"]>> {
    await this.figure.ready.catch(ignore);
    return pointingOf(this.figure)?.faults() ?? [];
  }

  /** Pictures show this step from now on, and so does a still, whose readers can reach no other. */
  keepPreviewsStep(): void {
    this.#lookedAt = this.figure.step;
    if (this.options.controls === "none") this.#choose("step", String(this.#lookedAt));
  }

  /** What a picture shows. Of an exam that is its cover, since the author's screen has the answers. */
  get pictureOptions(): Options {
    if (this.opening.locked) return this.options;
    const options = this.#withChoices(this.#scenes.onScreen, "mode");
    return this.#lookedAt === undefined ? options : atStep(options, String(this.#lookedAt));
  }

  get step(): string {
    const chosen = this.#choices.get("step")?.value;
    if (chosen === "") return /^\d+/.exec(this.#withChoices(this.#scenes.shared).range ?? "")?.[0] ?? "0";
    return chosen ?? this.#scenes.shared.step ?? String(this.opening.step);
  }

  get stepNumber(): number {
    return /^end$/i.test(this.step) ? this.source.status.length : Number(this.step);
  }

  /**
   * Sets an option, or with "" unsets it; a value that the engine refuses rejects and changes nothing.
   * What the author writes goes into their own figure too, and so is saved with it.
   */
  set(name: string, value: string): Promise<void> {
    return this.#enqueue(() => this.#set(name, value));
  }

  /** Sets the range, and shows one of its steps. Of a drag's many moves, only the latest need reach the preview. */
  setRange(range: string, step: number): Promise<void> {
    const move = ++this.#latestMove;
    return this.#enqueue(async () => {
      if (move !== this.#latestMove) return;
      await this.#set("range", range);
      await this.figure.seek(step);
      this.keepPreviewsStep();
    });
  }

  #enqueue(change: () => Promise<void>): Promise<void> {
    this.#pending++;
    const done = this.#queue.then(change).finally(() => {
      this.#pending--;
      if (!this.isBusy) this.onChange();
    });
    this.#queue = done.catch(ignore);
    return done;
  }

  async #set(name: string, value: string): Promise<void> {
    if (this.#editsSource(name)) this.#scenes = await this.source.edit({ [name]: value || null });
    // Even the usual panels are a choice, which the calm ones must not replace.
    if (!this.#editsSource(name) || name === "panels") this.#choose(name, value);
    this.#unfit.delete(name);
    if (name === "range") this.#choose("step", "");
    if (name === "step") this.#lookedAt = undefined;
    const makesStill = name === "controls" && value === "none";
    const mode = this.options.mode ?? this.opening.mode;
    // A game keeps to no range, and a still cannot be played or answered.
    if (mode !== "watch" && (makesStill || (name === "range" && value && mode === "play")))
      this.#choose("mode", "watch");
    if (makesStill) this.keepPreviewsStep();
    await this.#showInPreview(name);
  }

  /** `changed` is set even if it is as it was, since the author may have moved the preview. */
  async #showInPreview(changed = ""): Promise<void> {
    const wanted = this.#attributes;
    for (const option of this.figure.getAttributeNames()) {
      if (!(option in wanted) && option !== "hidden") this.figure.removeAttribute(option);
    }
    for (const [option, text] of Object.entries(wanted)) {
      if (option === changed || this.figure.getAttribute(option) !== text) this.figure.setAttribute(option, text);
    }
    await this.figure.ready.catch(ignore);
  }

  #editsSource(option: string): boolean {
    // Setting the panels would close the editor of a figure that is not `editable`.
    if (option === "panels") return this.source.frame.host.hasAttribute("editable");
    return !["step", "mode", "theme", "controls", ...CUTS].includes(option);
  }

  #choose(name: string, value: string): void {
    this.#choices.set(name, { value, over: this.#own(name) });
    keepChoices(this.source.frame.host, this.source.about.lab, this.#choices);
  }

  get #attributes(): Options {
    return { ...this.embedded, lang: this.source.about.lang };
  }

  /**
   * The author's own value, which a choice overrides. For a step or a mode it is the whole run and its
   * current step.
   */
  #own(name: string): string {
    const { onScreen } = this.#scenes;
    // Words about one program's picture say nothing of another's.
    if (name === "show") return (onScreen.show ?? "") + this.opening.show;
    if (name !== "step" && name !== "mode") return onScreen[name] ?? "";
    const run = Object.entries(onScreen).filter(([option]) => !PRESENTATION_OPTIONS.test(option));
    return JSON.stringify([this.source.status.step, run]);
  }

  #withChoices(scene: Options, except = ""): Options {
    let options = { ...scene };
    for (const [name, { value }] of this.#choices) {
      if (name === except || this.#unfit.has(name)) continue;
      if (name === "step") options = atStep(options, value);
      else if (value) options[name] = value;
      else delete options[name];
    }
    return options;
  }
}

export function atStep({ line: _line, step: _step, ...options }: Options, step: string): Options {
  return step ? { ...options, step } : options;
}
