import { make } from "../../dom";
import type { Refusal } from "../protocol";
import { dialectOfSyntax } from "./code-colours";
import { ColouredText } from "./coloured-text";
import { indentAsTyped } from "./indenting";

/** The lines under an error that its message may lie on. */
const COVERED_LINES = 3;

/**
 * Makes a text area a code editor. The area keeps the caret, the selection, undo and the IME. Its own letters are
 * unseen, and coloured ones lie under them.
 */
export class CodeSheet {
  readonly element: HTMLElement;
  readonly #text: ColouredText;
  readonly #underline = make("div", { class: "underline" });
  readonly #message = make("p", { class: "callout", "aria-hidden": "true", hidden: "" });
  readonly #page: HTMLElement;
  #fault?: Refusal;

  constructor(
    private readonly area: HTMLTextAreaElement,
    syntax: string,
  ) {
    this.#text = new ColouredText(dialectOfSyntax(syntax));
    this.#page = make("div", {}, this.#text.element, this.#underline);
    const colours = make("div", { class: "colours", "aria-hidden": "true" }, this.#page);
    this.element = make("div", { class: "code-sheet" }, colours, area, this.#message);
    area.setAttribute("autocorrect", "off");
    indentAsTyped(area);
    area.addEventListener("scroll", () => this.#followScroll());
    for (const type of ["keyup", "click", "blur"]) area.addEventListener(type, () => this.#showMessage());
  }

  /** Follows the area's text. An error's place no longer holds in that. */
  refresh(): void {
    this.#text.show(this.area.value);
    this.mark(undefined);
  }

  mark(fault?: Refusal): void {
    this.#fault = fault;
    this.#underline.replaceChildren();
    if (fault) {
      const [before, culprit] = this.#partsOf(fault);
      this.#underline.append(before, make("u", {}, culprit || " "));
      this.element.style.setProperty("--line", String(fault.line));
      this.#message.textContent = fault.reason ?? fault.message;
    }
    this.#showMessage();
    this.#followScroll();
  }

  /** Puts the caret at the error. */
  goToFault(): void {
    if (!this.#fault) return;
    const { area } = this;
    const above = area.value.split("\n").slice(0, this.#fault.line - 1);
    const at = [...above, this.#partsOf(this.#fault)[0]].join("\n").length;
    area.setSelectionRange(at, at);
    area.focus();
    const place = this.#underline.lastElementChild as HTMLElement;
    area.scrollTo(place.offsetLeft - area.clientWidth * 0.8, this.#underline.offsetTop - area.clientHeight / 3);
    this.#showMessage();
  }

  /** What comes before an error in its line, and the characters at fault. With no column, that is all of the line. */
  #partsOf({ line, column = 0, width = 0 }: Refusal): [string, string] {
    const text = this.area.value.split("\n")[line - 1] ?? "";
    if (column === 0) return [text.slice(0, text.length - text.trimStart().length), text.trim()];
    const characters = [...text];
    const from = column - 1;
    return [characters.slice(0, from).join(""), characters.slice(from, from + Math.max(width, 1)).join("")];
  }

  /** The message makes way for the caret. */
  #showMessage(): void {
    const { area } = this;
    const below = area.value.slice(0, area.selectionEnd).split("\n").length - (this.#fault?.line ?? 0);
    this.#message.hidden = !this.#fault || (area.matches(":focus") && below > 0 && below <= COVERED_LINES);
  }

  #followScroll(): void {
    const { scrollLeft, scrollTop } = this.area;
    this.#page.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
    this.#message.style.translate = `0 ${-scrollTop}px`;
  }
}
