import { make } from "../../dom";
import { acceptDrops, type Dropped } from "../../drops";
import type { Widget } from "../protocol";
import { button } from "./buttons";
import { CodeSheet } from "./code-sheet";
import type { Control, ControlHost } from "./control";

/** A text area of more than this makes the whole page slow. */
const MAX_SHOWN_LENGTH = 200_000;

/** A field that starts small grows with its text, up to this many lines. */
const MOST_ROWS = 10;

/** A button that opens the browser's dialog, and the hidden input that it needs for that. */
function picker(text: string, attributes: Record<string, string>, take: (chosen: Dropped) => void): HTMLElement[] {
  const input = make("input", { type: "file", hidden: "", ...attributes });
  input.onchange = (): void => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) take({ files, folder: input.webkitdirectory ? {} : undefined });
    input.value = "";
  };
  return [button("link", () => input.click(), text), input];
}

/** Text of many lines, with their numbers, that can also come from a file. If it has a syntax, it is a code editor. */
export function documentField(widget: Widget, { context, change, openFiles }: ControlHost): Control {
  const { words } = context;
  const oneLongLine = !widget.syntax && !widget.hint.includes("\n");
  const leastRows = oneLongLine || widget.common ? 3 : 7;
  const area = make("textarea", {
    name: widget.name,
    "aria-label": widget.label,
    wrap: oneLongLine ? "soft" : "off",
    rows: String(leastRows),
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const numbers = make("pre", { class: "numbers", "aria-hidden": "true" });
  numbers.hidden = oneLongLine;
  const code = widget.syntax ? new CodeSheet(area, widget.syntax) : undefined;
  let badLine = 0;
  let lineCount = 0;

  function followScroll(): void {
    const { scrollLeft, scrollTop } = area;
    numbers.scrollTop = scrollTop;
    code?.followScroll(scrollLeft, scrollTop);
  }

  function followText(): void {
    code?.refresh();
    // A paste can scroll the area after its input event, and back to where it was, which makes no scroll event.
    requestAnimationFrame(followScroll);
    const count = area.value.split("\n").length;
    if (count === lineCount) return;
    lineCount = count;
    if (oneLongLine) area.rows = Math.max(leastRows, Math.min(count, MOST_ROWS));
    showLineNumbers();
  }

  function showLineNumbers(): void {
    if (oneLongLine) return;
    const lines = Array.from({ length: lineCount }, (_, i) => `${i + 1}\n`);
    const bad = lines[badLine - 1];
    if (bad) {
      const above = lines.slice(0, badLine - 1).join("");
      const below = lines.slice(badLine).join("");
      numbers.replaceChildren(above, make("mark", {}, bad), below);
    } else {
      numbers.textContent = lines.join("");
    }
    requestAnimationFrame(followScroll);
  }

  function setValue(value: string): void {
    const fits = value.length <= MAX_SHOWN_LENGTH;
    area.placeholder = fits ? widget.hint : words.tooLongToShow;
    const shown = fits ? value.replace(/\r\n?/g, "\n") : "";
    if (shown === area.value && lineCount > 0) return;
    area.value = shown;
    followText();
  }

  function replace(text: string): void {
    setValue(text);
    change(text);
  }

  const isTooLongToShow = (): boolean => area.placeholder !== widget.hint;

  function take(dropped: Dropped): boolean {
    const [file] = dropped.files;
    if (code) openFiles?.(dropped);
    else if (dropped.folder) return false;
    else if (file) context.readFile(file, replace);
    return true;
  }

  /** Whether the coming input only amends the text. Lines that are pasted or dropped in make another document, but not another program. */
  let amends = !!code; // the edits of indenting come with no beforeinput of their own
  area.onbeforeinput = ({ inputType, data }): void => {
    const unselected = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
    const bringsLines = /\n/.test(data ?? "") || /^(insertFromDrop|history)/.test(inputType);
    amends = unselected.trim() !== "" && (!!code || !bringsLines);
  };
  area.oninput = (): void => {
    area.placeholder = widget.hint;
    followText();
    change(area.value, amends ? "typing" : undefined);
    amends = !!code;
  };
  area.onchange = (): void => {
    if (!isTooLongToShow()) change(area.value, "typed");
  };
  area.onpaste = (event): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    replace(text);
  };
  area.onscroll = followScroll;
  const pickers = code
    ? [...picker(words.openFolder, { webkitdirectory: "" }, take), ...picker(words.openFiles, { multiple: "" }, take)]
    : picker(words.openFile, {}, take);
  const element = make(
    "div",
    { class: "document" },
    make("div", { class: "heading" }, make("span", {}, widget.label), ...pickers),
    make("div", { class: "sheet" }, numbers, code?.element ?? area),
    make("small", {}, widget.name === "input" ? `${widget.help} ${words.dropHint}` : widget.help),
    ...(code ? [make("small", { class: "tab-hint", id: "tab-hint" }, words.tabHint)] : []),
  );
  if (code) area.setAttribute("aria-describedby", "tab-hint");
  acceptDrops(element, take);
  return {
    element,
    setValue,
    goToFault: code && (() => code.goToFault()),
    markFault: (fault) => {
      code?.mark(fault);
      const line = fault?.line ?? 0;
      if (line === badLine) return;
      badLine = line;
      showLineNumbers();
    },
  };
}
