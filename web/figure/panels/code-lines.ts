// The lines of the code panel.
import { make } from "../../dom";
import type { Listing } from "../protocol";
import { dialectOfListing, dialectOfSyntax, type LineColours, TOKEN } from "./code-colours";
import { ColouredText } from "./coloured-text";

/** Each element costs time at every step, so a token stays bare text unless it has a colour or could be wrapped. */
function tokenView(token: string, kind: string): HTMLElement | string {
  const isBare = kind === "" && /^(\w+|[ -~])$/.test(token);
  return isBare ? token : make("span", { class: kind }, token);
}

function wordView(tokens: (HTMLElement | string)[]): HTMLElement | string {
  const [first = "", ...others] = tokens;
  if (others.length === 0) return first;
  return make("span", { class: "word" }, first, ...others.flatMap((token) => [make("wbr"), token]));
}

/** A line wraps at its spaces, and a word that is longer than the line between its tokens. */
function lineView(spaced: string, colours: LineColours): HTMLElement {
  const deepest = 20;
  const view = make("span", { class: "line" });
  view.style.setProperty("--indent", String(Math.min(spaced.length - spaced.trimStart().length, deepest)));
  for (const { 1: spaces = "", 2: word = "", index } of spaced.matchAll(/(\s*)(\S+)/g)) {
    const tokens = [...word.matchAll(TOKEN)].map(({ 0: token, index: offset }) =>
      tokenView(token, colours.kindOf(token, index + spaces.length + offset)),
    );
    view.append(spaces, wordView(tokens));
  }
  view.append("\n");
  view.normalize();
  return view;
}

/** Fills an element with a listing's lines, and keeps those that the last listing had too. */
export class CodeLines {
  #text?: ColouredText;

  constructor(private readonly element: HTMLElement) {}

  show(listing?: Listing, syntax?: string): void {
    const { language = "", skipped = 0 } = listing ?? {};
    const lines = listing?.text.replaceAll("\t", "  ").split("\n") ?? [];
    const dialect = syntax ? dialectOfSyntax(syntax) : dialectOfListing(language, lines);
    if (this.#text?.dialect !== dialect) this.#text = new ColouredText(dialect, this.element, lineView);
    this.#text.show(lines);
    [...this.element.children].forEach((line, i) => {
      const number = String(skipped + i + 1);
      if (line.getAttribute("data-number") !== number) line.setAttribute("data-number", number);
    });
  }
}

/** The width at which no line wraps, in pixels. A line longer than any column must wrap anyway. */
export function widthOf({ language, text }: Listing): number {
  const column = 7.25;
  const mostColumns = 100;
  const columnsOf = (line: string): number => line.replace(/[\t\u1100-\uffff]/g, "  ").length;
  const longest = text.split("\n").reduce((most, line) => Math.max(most, columnsOf(line)), 0);
  return Math.ceil(Math.min(longest, mostColumns) * column) + (language ? 28 : 48);
}
