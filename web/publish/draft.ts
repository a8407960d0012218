import type { Options, StepGridElement } from "../api";
import { ignore, make } from "../dom";
import type { SharedOpening } from "../figure/protocol";
import type { Scenes, SourceFigure } from "../figure/publisher";
import { type Choices, earlierChoices, keepChoices } from "./choices";

/** The options that say how a figure is presented, and not what it shows. */
const PRESENTATION_OPTIONS = /^(step|lang|code|theme|panels|speed|autoplay|loop|caption|notes)$/;

/** The scene that is being published, and the live figure that shows it. */
export class Draft {
  readonly figure: StepGridElement;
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

  /** What a picture shows. Of an exam that is its cover, since the author's screen has the answers. */
  get pictureOptions(): Options {
    return this.opening.locked ? this.options : this.#withChoices(this.#scenes.onScreen, "mode");
  }

  get step(): string {
    return this.#choices.get("step")?.value ?? this.#scenes.shared.step ?? String(this.opening.step);
  }

  get stepNumber(): number {
    return /^end$/i.test(this.step) ? this.source.status.length : Number(this.step);
  }

  /**
   * Sets an option, or with "" unsets it; a value that the engine refuses rejects and changes nothing.
   * What the author writes goes into their own figure too, and so is saved with it.
   */
  async set(name: string, value: string): Promise<void> {
    if (this.#editsSource(name)) this.#scenes = await this.source.edit({ [name]: value || null });
    else this.#choose(name, value);
    const wanted = this.#attributes;
    for (const option of this.figure.getAttributeNames()) {
      if (!(option in wanted) && option !== "hidden") this.figure.removeAttribute(option);
    }
    for (const [option, text] of Object.entries(wanted)) {
      if (option === name || this.figure.getAttribute(option) !== text) this.figure.setAttribute(option, text);
    }
    await this.figure.ready.catch(ignore);
  }

  #editsSource(option: string): boolean {
    // Setting the panels would close the editor of a figure that is not `editable`.
    if (option === "panels") return this.source.frame.host.hasAttribute("editable");
    return !["step", "mode", "theme"].includes(option);
  }

  #choose(name: string, value: string): void {
    this.#choices.set(name, { value, over: this.#own(name) });
    keepChoices(this.source.frame.host, this.source.about.lab, this.#choices);
  }

  get #attributes(): Options {
    return { ...this.options, lang: this.source.about.lang };
  }

  /**
   * The author's own value, which a choice overrides. For a step or a mode it is the whole run and its
   * current step.
   */
  #own(name: string): string {
    const { onScreen } = this.#scenes;
    if (name !== "step" && name !== "mode") return onScreen[name] ?? "";
    const run = Object.entries(onScreen).filter(([option]) => !PRESENTATION_OPTIONS.test(option));
    return JSON.stringify([this.source.status.step, run]);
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

export function atStep({ line: _, ...options }: Options, step: string): Options {
  return { ...options, step };
}
