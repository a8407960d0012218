import { make } from "../../dom";
import type { Context } from "../context";
import { type Update, withSettings } from "../protocol";
import { button } from "./buttons";
import { lineViews } from "./code-lines";

/** The shown code, with its current line in view. */
export class CodePanel {
  readonly #languages = make("div", { class: "languages" });
  readonly #text = make("pre", { tabindex: "0" });
  readonly element = make("div", { class: "code", part: "code" }, this.#languages, this.#text);
  #listings: [language: string, text: string][] = [];
  #lines: number[] = [];
  #chosen = "";

  constructor(private readonly context: Context) {}

  update({ about, code, lines }: Update): void {
    if (code) {
      this.#listings = code;
      this.#languages.replaceChildren(...code.map(([language]) => this.#tab(language)));
      this.#languages.hidden = code.length < 2;
    }
    const moved = lines && String(lines) !== String(this.#lines); // revealing forces a layout
    this.#lines = lines ?? this.#lines;
    const chosen = about?.code.toLowerCase() ?? this.#chosen;
    if (code || chosen !== this.#chosen) this.#choose(chosen);
    else if (moved) this.reveal();
  }

  #tab(language: string): HTMLElement {
    return button("", () => this.context.act(withSettings("configure", { code: language })), language);
  }

  get #index(): number {
    return Math.max(
      this.#listings.findIndex(([language]) => language.toLowerCase() === this.#chosen),
      0,
    );
  }

  #choose(language: string): void {
    this.#chosen = language;
    [...this.#languages.children].forEach((tab, i) => {
      tab.setAttribute("aria-pressed", String(i === this.#index));
    });
    const listing = this.#listings[this.#index];
    this.#text.replaceChildren();
    for (const line of listing ? lineViews(...listing) : []) this.#text.append(line);
    // Code with no language is an author's own, whose line numbers they know.
    this.#text.classList.toggle("numbered", listing?.[0] === "");
    this.reveal();
  }

  /** Scrolls the panel alone, never the page. */
  reveal(): void {
    const text = this.#text;
    const marked = text.querySelector("[aria-current]");
    const current = text.children[(this.#lines[this.#index] ?? 0) - 1] as HTMLElement | undefined;
    if (marked !== current) marked?.removeAttribute("aria-current");
    if (!current) return;
    current.setAttribute("aria-current", "step");
    const top = current.offsetTop - text.scrollTop;
    if (top < current.offsetHeight || top > text.clientHeight - 2 * current.offsetHeight) {
      text.scrollTop = current.offsetTop - (text.clientHeight - current.offsetHeight) / 2;
    }
  }
}
