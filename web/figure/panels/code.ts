import { make } from "../../dom";
import type { Context } from "../context";
import { type LineMark, type Listing, type Update, withSettings } from "../protocol";
import { button } from "./buttons";
import { CodeLines, widthOf } from "./code-lines";
import { WidgetList } from "./widget-list";

/** The shown code, with its current line in view. */
export class CodePanel {
  readonly #languages = make("div", { class: "languages" });
  readonly #text = make("pre", { tabindex: "0" });
  readonly element = make("div", { class: "code", part: "code" }, this.#languages, this.#text);
  readonly #lineViews = new CodeLines(this.#text);
  #listings: Listing[] = [];
  #marks: LineMark[] = [];
  #lines: number[] = [];
  #chosen = "";
  #syntax?: string;
  readonly #link: WidgetList;

  constructor(
    private readonly context: Context,
    private readonly needsWidth: (width: number) => void,
  ) {
    this.#link = new WidgetList(context);
  }

  update({ about, code, codeLink, lines, lineMarks }: Update): void {
    if (about) this.#syntax = about.syntax;
    if (codeLink) this.#link.show(codeLink);
    if (code) {
      this.#listings = code;
      this.#languages.replaceChildren(...code.map(({ language }) => this.#tab(language)), this.#link.element);
      this.needsWidth(Math.max(0, ...code.map(widthOf)));
      this.#languages.hidden = code.length < 2;
    }
    const moved = lines && String(lines) !== String(this.#lines); // revealing forces a layout
    this.#lines = lines ?? this.#lines;
    const chosen = about?.code.toLowerCase() ?? this.#chosen;
    this.#marks = lineMarks ?? this.#marks;
    if (code || chosen !== this.#chosen) this.#choose(chosen);
    else if (moved) this.reveal();
    if (lineMarks) this.#showMarks();
  }

  /** Shows the author's marks, and brings the last into view. */
  #showMarks(): void {
    for (const line of this.#text.querySelectorAll<HTMLElement>("[data-mark]")) delete line.dataset.mark;
    for (const { line, text } of this.#marks) {
      const marked = this.#text.querySelector<HTMLElement>(`[data-number="${line}"]`);
      if (!marked) continue;
      marked.dataset.mark = [marked.dataset.mark, text].filter(Boolean).join(" · ");
      this.#scrollTo(marked);
    }
  }

  #tab(language: string): HTMLElement {
    return button("", () => this.context.act(withSettings("configure", { code: language })), language);
  }

  get #index(): number {
    return Math.max(
      this.#listings.findIndex(({ language }) => language.toLowerCase() === this.#chosen),
      0,
    );
  }

  #choose(language: string): void {
    this.#chosen = language;
    this.#languages.querySelectorAll("button").forEach((tab, i) => {
      tab.setAttribute("aria-pressed", String(i === this.#index));
    });
    const listing = this.#listings[this.#index];
    this.#lineViews.show(listing, this.#syntax);
    // Code with no language is an author's own, whose line numbers they know.
    this.#text.classList.toggle("numbered", listing?.language === "");
    this.reveal();
    this.#showMarks();
  }

  /** Scrolls the panel alone, never the page. */
  reveal(): void {
    const text = this.#text;
    const marked = text.querySelector("[aria-current]");
    const current = text.children[(this.#lines[this.#index] ?? 0) - 1] as HTMLElement | undefined;
    if (marked !== current) marked?.removeAttribute("aria-current");
    if (!current) return;
    current.setAttribute("aria-current", "step");
    this.#scrollTo(current);
  }

  #scrollTo(line: HTMLElement): void {
    const text = this.#text;
    const top = line.offsetTop - text.scrollTop;
    if (top < line.offsetHeight || top > text.clientHeight - 2 * line.offsetHeight) {
      text.scrollTop = line.offsetTop - (text.clientHeight - line.offsetHeight) / 2;
    }
  }
}
