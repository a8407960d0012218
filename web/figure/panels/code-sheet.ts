import { make } from "../../dom";
import type { Refusal } from "../protocol";
import { dialectOfSyntax } from "./code-colours";
import { ColouredText } from "./coloured-text";
import { indentAsTyped } from "./indenting";

/**
 * Makes a text area a code editor. The area keeps the caret, the selection, undo and the IME. Its own letters are
 * unseen, and coloured ones lie under them.
 */
export class CodeSheet {
  readonly element: HTMLElement;
  readonly #text: ColouredText;
  readonly #underline = make("div", { class: "underline" });
  readonly #page: HTMLElement;
  #fault?: Refusal;

  constructor(
    private readonly area: HTMLTextAreaElement,
    syntax: string,
  ) {
    this.#text = new ColouredText(dialectOfSyntax(syntax));
    this.#page = make("div", {}, this.#text.element, this.#underline);
    const colours = make("div", { class: "colours", "aria-hidden": "true" }, this.#page);
    this.element = make("div", { class: "code-sheet" }, colours, area);
    area.setAttribute("autocorrect", "off");
    indentAsTyped(area);
    for (const type of ["focus", "blur"]) area.addEventListener(type, () => this.#markMending());
  }

  /** Follows the area's text. An error's place no longer holds in that. */
  refresh(): void {
    this.#text.show(this.area.value.split("\n"));
    this.mark(undefined);
  }

  /** The message follows the end of its line, where it covers no code. All of it stands under the field. */
  mark(fault?: Refusal): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.#underline.replaceChildren();
    if (fault) {
      const [before, culprit, after] = this.#partsOf(fault);
      this.#underline.append(
        make("span", {}, before, make("u", {}, culprit || " "), after.trimEnd()),
        make("span", { class: "callout" }, fault.reason ?? fault.message),
      );
      this.#underline.style.setProperty("--line", String(fault.line));
    }
    this.#markMending();
  }

  followScroll(left: number, top: number): void {
    this.#page.style.translate = `${-left}px ${-top}px`;
    this.#underline.style.right = `${-left}px`;
  }

  /** Puts the caret at the error. */
  goToFault(): void {
    if (!this.#fault) return;
    const { area } = this;
    const above = area.value.split("\n").slice(0, this.#fault.line - 1);
    const at = [...above, this.#partsOf(this.#fault)[0]].join("\n").length;
    area.setSelectionRange(at, at);
    area.focus();
    const place = this.#underline.querySelector("u") as HTMLElement;
    area.scrollTo(place.offsetLeft - area.clientWidth * 0.8, this.#underline.offsetTop - area.clientHeight / 3);
  }

  /** An error's line in three parts, with the characters at fault in the middle. With no column, all of it is at fault. */
  #partsOf({ line, column = 0, width = 0 }: Refusal): [string, string, string] {
    const text = this.area.value.split("\n")[line - 1] ?? "";
    if (column === 0) return [text.slice(0, text.length - text.trimStart().length), text.trim(), ""];
    const characters = [...text];
    const before = characters.splice(0, column - 1);
    const culprit = characters.splice(0, Math.max(width, 1));
    return [before.join(""), culprit.join(""), characters.join("")];
  }

  /** A :has() on the figure could tell the same, but would be tried anew at every change inside it. */
  #markMending(): void {
    this.element.closest("figure")?.toggleAttribute("data-mending", !!this.#fault && this.area.matches(":focus"));
  }
}
