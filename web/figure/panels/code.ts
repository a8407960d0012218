import { make } from "../../dom";
import { type Update, withSettings } from "../protocol";
import type { Context } from "../view";
import { button } from "./buttons";

// One rough lexer is enough to make the C family, Python and Go easier on the eye.
const TOKEN =
  /(\/\/.*|# .*)|\b(if|else|elif|for|foreach|while|in|return|break|continue|def|func|var|new|void|int|long|bool|auto|const|struct|range|true|false|True|False)\b|\b(\d+|[A-Z]{2,})\b/g;

function coloured(line: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const kind = match[1] ? "comment" : match[2] ? "keyword" : "constant";
    parts.push(line.slice(done, match.index), make("span", { class: kind }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, `${line.slice(done)}\n`];
}

function lineView(line: string): HTMLElement {
  const deepest = 20;
  const spaced = line.replaceAll("\t", "  ");
  const view = make("span", { class: "line" }, ...coloured(spaced));
  view.style.setProperty("--indent", String(Math.min(spaced.length - spaced.trimStart().length, deepest)));
  return view;
}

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
    const lines = this.#listings[this.#index]?.[1].split("\n") ?? [];
    this.#text.replaceChildren(...lines.map(lineView));
    // Code with no language is an author's own, whose line numbers they know.
    this.#text.classList.toggle("numbered", this.#listings[this.#index]?.[0] === "");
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
