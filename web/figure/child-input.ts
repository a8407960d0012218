// Reads the input and the other texts that stand inside a tag, after Markdown, editors, highlighters and themes have been at it.
import { optionOfChild } from "../loader/declared";
import { displacedChildren, paragraphEndingIn } from "../loader/displaced-children";
import { contentOf, isDecoration, visibleText } from "../loader/visible-text";
import { Problem } from "./session";
import type { Words } from "./words";

const HOLDER = 'pre, script[type="text/plain"]';

function* descendants(node: Node): Generator<Element> {
  for (const child of contentOf(node)) {
    if (!(child instanceof Element)) continue;
    yield child;
    yield* descendants(child);
  }
}

function holdersIn(nodes: Node[]): Element[] {
  return nodes.flatMap((node) =>
    node instanceof Element && node.matches(HOLDER) ? [node] : holdersIn(contentOf(node)),
  );
}

/** Whether an element only wraps text. Any other was parsed out of the input, as from *a* or <vector>. */
function wrapsText(element: Element): boolean {
  const isInlineCode =
    element.localName === "code" && !contentOf(element.parentNode as Node).every((at) => at === element);
  const isLayout = element.matches(":is(table, ol)[class], :is(table, ol)[class] :is(tbody, tr, td, pre, li)");
  return isLayout || (element.matches("span, div, p, br, wbr, code, samp, a, b, i, u, font, mark") && !isInlineCode);
}

/**
 * Markdown trims each line of a paragraph. That shows only in a drawing with spaces, whose rows then differ
 * in length.
 */
function looksTrimmed(text: string): boolean {
  const hasWord = /(\p{L})(?!\1)\p{L}/u;
  const rows = text.split("\n").filter((line) => /[^\d\s.-]/.test(line) && !line.includes(",") && !hasWord.test(line));
  return rows.some((row) => row.includes(" ")) && new Set(rows.map((row) => row.length)).size > 1;
}

/** Evidence that the input was changed after its author typed it, or "". */
function damageTo(holder: Element, text: string, wasDisplaced: boolean, words: Words): string {
  const made = [...descendants(holder)].find((element) => !wrapsText(element));
  if (made) return `<${made.localName}>`;
  if (holder.parentElement?.parentElement?.matches("h1, h2")) return "<h2>"; // a line of dashes ended it
  const isScript = holder.localName === "script";
  const paragraph = isScript ? holder.closest("p") : holder.querySelector("p");
  const wasParagraph = wasDisplaced || !!paragraph;
  const markup = wasParagraph ? /<\/?(p|em|strong|code|br|hr|h\d|li)\b[^>]*>|&(amp|lt|gt|quot);/ : /^<p>/m;
  const trace = (isScript && markup.exec(text)) || (wasDisplaced && /[…–—“”‘’]/.exec(text));
  if (trace) return trace[0];
  return wasParagraph && optionOfChild(holder) === "input" && looksTrimmed(text) ? words.trimmedRows : "";
}

/** Markdown's own code blocks hold a <code>, so this may have been meant for the tag. */
function isFollowedByBarePre(host: Element): boolean {
  const next = paragraphEndingIn(host)?.nextElementSibling;
  return next?.localName === "pre" && !next.className && !next.querySelector("code");
}

function textOf(option: string, holders: Element[], host: Element, words: Words): string {
  const [holder, second] = holders.filter((each) => visibleText(each).trim());
  if (second)
    throw new Problem(option === "input" ? words.twoInputs : words.twoTexts.replace("{}", () => option), option);
  if (!holder) return "";
  const text = visibleText(holder);
  const damage = damageTo(holder, text, !host.contains(holder), words);
  if (!damage) return text;
  const message = words.damagedInput.replace("{}", () => damage);
  throw new Problem(option === "input" ? message : `${option}: ${message}`, option);
}

/** The text of each option that the tag has a child for, and that `isWanted`. */
export function childTexts(host: Element, isWanted: (option: string) => boolean, words: Words): Map<string, string> {
  const displaced = displacedChildren(host);
  const holders = holdersIn([...contentOf(host), ...displaced.filter((part) => !isDecoration(part))]);
  if (holders.length === 0 && isWanted("input") && !host.hasAttribute("scene")) {
    if (visibleText(host).trim() || host.querySelector(":scope > template")) {
      throw new Problem(words.strayChild, "input");
    }
    if (displaced.length === 0 && isFollowedByBarePre(host)) throw new Problem(words.preAfterTag, "input");
  }
  const options = [...new Set(holders.map(optionOfChild))].filter(isWanted);
  const holdersOf = (option: string): Element[] => holders.filter((holder) => optionOfChild(holder) === option);
  return new Map(options.map((option) => [option, textOf(option, holdersOf(option), host, words)]));
}
