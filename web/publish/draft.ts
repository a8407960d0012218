import type { Options, StepGridElement } from "../api";
import { ignore, make } from "../dom";
import type { Subject } from "./main";

/** The scene that is being published, and the live figure that shows it. */
export class Draft {
  readonly options: Options;
  readonly figure: StepGridElement;

  constructor(private readonly subject: Subject) {
    this.options = { ...subject.options };
    this.figure = make("step-grid", { ...this.options, lang: subject.about.lang });
  }

  /**
   * Sets an option, or with "" unsets it; a value that the engine refuses rejects and changes nothing.
   * What the author writes goes into their own figure too, and so outlasts the dialog.
   */
  async set(name: string, value: string): Promise<void> {
    // Panels would take the editor away from a figure that does not keep it open.
    const lasting = name === "panels" ? this.subject.frame.host.hasAttribute("editable") : !/^(step|theme)$/.test(name);
    if (lasting) await this.subject.edit({ [name]: value || null });
    if (name === "step") this.#show("line", "");
    this.#show(name, value);
    await this.figure.ready.catch(ignore);
  }

  #show(name: string, value: string): void {
    if (value) {
      this.options[name] = value;
      this.figure.setAttribute(name, value);
    } else {
      delete this.options[name];
      this.figure.removeAttribute(name);
    }
  }
}
