import type { Options, StepGridElement } from "../api";
import { ignore, make } from "../dom";
import type { SharedOpening } from "../figure/protocol";
import type { Scenes, SourceFigure } from "../figure/publisher";
import { pointingOf } from "../pointing-hook";
import { type Choices, earlierChoices, keepChoices } from "./choices";

/** The options that say how a figure is presented, and not what it shows. */
const PRESENTATION_OPTIONS =
  /^(step|lang|code|theme|panels|speed|autoplay|loop|caption|notes|show|range|controls|marks|excerpt)$/;

/** Those that are chosen for one run, and lapse with it. */
const FOR_THE_RUN = ["show", "range", "excerpt"];

/** What a figure in a post starts from, where its readers watch and its author has not chosen. */
const CALM: Options = { controls: "simple", panels: "narration" };

/** The scene that is being published, and the live figure that shows it. */
export class Draft {
  readonly figure: StepGridElement;
  /** Settles once the draft has every change made so far. */
  settled: Promise<void> = Promise.resolve();
  /** Called after each change. */
  onChange: () => void = ignore;
  readonly #choices: Choices;
  #scenes: Scenes;

  constructor(private readonly source: SourceFigure) {
    const { host } = source.frame;
    this.#scenes = source.scenes;
    const earlier = [...earlierChoices(host, source.about.lab)];
    this.#choices = new Map(earlier.filter(([name, { over }]) => over === this.#own(name)));
    keepChoices(host, source.about.lab, this.#choices);
    this.figure = make("step-grid", this.#attributes);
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
    const calm = Object.entries(CALM).filter(([name]) => isWatched && !this.#choices.has(name) && !(name in options));
    return { ...options, ...Object.fromEntries(calm) };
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

  /** What a picture shows. Of an exam that is its cover, since the author's screen has the answers. */
  get pictureOptions(): Options {
    return this.opening.locked ? this.options : this.#withChoices(this.#scenes.onScreen, "mode");
  }

  get step(): string {
    const chosen = this.#choices.get("step")?.value;
    if (chosen === "") return /^\d+/.exec(this.#choices.get("range")?.value ?? "")?.[0] ?? "0";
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
    const done = this.settled.then(() => this.#set(name, value));
    this.settled = done.catch(ignore);
    return done;
  }

  async #set(name: string, value: string): Promise<void> {
    if (this.#editsSource(name)) this.#scenes = await this.source.edit({ [name]: value || null });
    // Even the usual panels are a choice, which the calm ones must not replace.
    if (!this.#editsSource(name) || name === "panels") this.#choose(name, value);
    if (name === "range") this.#choose("step", "");
    const wanted = this.#attributes;
    for (const option of this.figure.getAttributeNames()) {
      if (!(option in wanted) && option !== "hidden") this.figure.removeAttribute(option);
    }
    for (const [option, text] of Object.entries(wanted)) {
      if (option === name || this.figure.getAttribute(option) !== text) this.figure.setAttribute(option, text);
    }
    await this.figure.ready.catch(ignore);
    this.onChange();
  }

  #editsSource(option: string): boolean {
    // Setting the panels would close the editor of a figure that is not `editable`.
    if (option === "panels") return this.source.frame.host.hasAttribute("editable");
    return !["step", "mode", "theme", "controls", ...FOR_THE_RUN].includes(option);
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
    const isOfTheRun = FOR_THE_RUN.includes(name);
    if (name !== "step" && name !== "mode" && !isOfTheRun) return onScreen[name] ?? "";
    const run = Object.entries(onScreen).filter(([option]) => !PRESENTATION_OPTIONS.test(option));
    return JSON.stringify([isOfTheRun ? onScreen[name] : this.source.status.step, run]);
  }

  #withChoices(scene: Options, except = ""): Options {
    let options = { ...scene };
    for (const [name, { value }] of this.#choices) {
      if (name === except) continue;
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
