// One rough lexer is enough to make the C family, Python and Go easier on the eye.
import { make } from "../../dom";
import type { Listing } from "../protocol";

const KEYWORDS = new Set(
  `if else elif for foreach while in return break continue def func var new void int long bool auto const struct
  range true false True False`.split(/\s+/),
);

const TEXT = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const TOKEN =
  /[\p{L}\p{N}_$]+(?:\.\d\w*)?|<<=|>>=|\/\/=?|\*\*=?|->|=>|::|:=|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S/gu;

/** Finds the strings of a line, and its comment. */
const PARTS = {
  slashes: new RegExp(`${TEXT}|(//.*)`, "g"),
  hash: new RegExp(`${TEXT}|(#.*)`, "g"),
  none: new RegExp(TEXT, "g"),
};

type Comments = keyof typeof PARTS;

/** An author's own code has no language. Braces and semicolons tell the C family from Python, where `//` divides. */
function commentsOf(language: string, lines: string[]): Comments {
  if (language === "Python") return "hash";
  if (language) return /^(C|Go)/.test(language) ? "slashes" : "none";
  const opensBlock = lines.some((line) => /^\s*(#\s*include\s*[<"]|\/\/)|\)\s*\{\s*(\/\/.*)?$/.test(line));
  const statements = lines.filter((line) => /;\s*(\/\/.*)?$/.test(line)).length;
  return opensBlock || 4 * statements >= lines.length ? "slashes" : "hash";
}

/** The class of the token at an offset, if it is in a string or a comment. */
function quotedAt(parts: RegExpExecArray[], offset: number): string | undefined {
  const part = parts.find(({ index, 0: text }) => offset >= index && offset < index + text.length);
  return part && (part[1] ? "comment" : "");
}

function kindOf(token: string): string {
  if (KEYWORDS.has(token)) return "keyword";
  return /^(\d|[A-Z]{2,}$)/.test(token) ? "constant" : "";
}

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
function lineView(line: string, number: number, comments: Comments): HTMLElement {
  const deepest = 20;
  const longestParted = 1000;
  const spaced = line.replaceAll("\t", "  ");
  const view = make("span", { class: "line", "data-number": String(number) });
  view.style.setProperty("--indent", String(Math.min(spaced.length - spaced.trimStart().length, deepest)));
  const parts = [...spaced.slice(0, longestParted).matchAll(PARTS[comments])];
  for (const { 1: spaces = "", 2: word = "", index } of spaced.matchAll(/(\s*)(\S+)/g)) {
    const tokens = [...word.matchAll(TOKEN)].map(({ 0: token, index: offset }) =>
      tokenView(token, quotedAt(parts, index + spaces.length + offset) ?? kindOf(token)),
    );
    view.append(spaces, wordView(tokens));
  }
  view.append("\n");
  view.normalize();
  return view;
}

export function lineViews({ language, text, skipped }: Listing): HTMLElement[] {
  const lines = text.split("\n");
  const comments = commentsOf(language, lines);
  return lines.map((line, i) => lineView(line, skipped + i + 1, comments));
}

/** The width at which no line wraps, in pixels. A line longer than any column must wrap anyway. */
export function widthOf({ language, text }: Listing): number {
  const column = 7.25;
  const mostColumns = 100;
  const columnsOf = (line: string): number => line.replace(/[\t\u1100-\uffff]/g, "  ").length;
  const longest = text.split("\n").reduce((most, line) => Math.max(most, columnsOf(line)), 0);
  return Math.ceil(Math.min(longest, mostColumns) * column) + (language ? 28 : 48);
}
