// Tab, Enter and braces in a code editor. Each edit is made as typing is, so the browser's own undo takes it back.

/** That of the first indented line, or four spaces. */
function unitOf(code: string): string {
  return /^(\t| {2,4})[^\s*]/m.exec(code)?.[1] ?? "    ";
}

const lineStart = (code: string, at: number): number => (at === 0 ? 0 : code.lastIndexOf("\n", at - 1) + 1);
const indentOf = (line: string): string => /^[ \t\xa0]*/.exec(line)?.[0] ?? "";

function replaceRange(area: HTMLTextAreaElement, from: number, to: number, text: string): void {
  area.setSelectionRange(from, to);
  // It is deprecated, but nothing else keeps the undo history.
  if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
  area.setRangeText(text, from, to, "end");
  area.dispatchEvent(new InputEvent("input"));
}

/** Moves the selected lines in or out by one level. */
function shiftLines(area: HTMLTextAreaElement, outwards: boolean): void {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const unit = unitOf(value);
  const from = lineStart(value, start);
  const lastBreak = value.indexOf("\n", Math.max(end - 1, start));
  const to = lastBreak < 0 ? value.length : lastBreak;
  const old = value.slice(from, to);
  const level = new RegExp(`^(\\t|[ \\xa0]{1,${unit === "\t" ? 4 : unit.length}})`, "gm");
  const shifted = outwards ? old.replace(level, "") : old.replace(/^(?=.)/gm, unit);
  if (shifted === old) return;
  replaceRange(area, from, to, shifted);
  const caret = Math.max(from, start + shifted.length - old.length);
  if (start === end) area.setSelectionRange(caret, caret);
  else area.setSelectionRange(from, from + shifted.length);
}

function tab(area: HTMLTextAreaElement, outwards: boolean): void {
  const { value, selectionStart: start, selectionEnd: end } = area;
  if (outwards || value.slice(start, end).includes("\n")) shiftLines(area, outwards);
  else replaceRange(area, start, end, unitOf(value));
}

/** A line without its comments, and with nothing in its strings. */
function bare(line: string): string {
  return line.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*|\/\*.*?\*\//g, "").trim();
}

/** Whether a line is an if, an else or a loop whose body has yet to start. */
function awaitsBody(line: string): boolean {
  let depth = 0;
  const outsideBrackets = bare(line).replace(/[()]|[^()]+/g, (part) => {
    if (part === "(") return depth++ === 0 ? part : "";
    if (part === ")") depth--;
    return depth === 0 ? part : "";
  });
  return /^(\}\s*(?=else))?((else|do)\b\s*|(if|for|while)\s*\(\)\s*)+$/.test(outsideBrackets);
}

const lineAbove = (code: string, from: number): string => (from ? code.slice(lineStart(code, from - 1), from - 1) : "");

/** The indent after the statement that ends some code: that of the outermost line whose braceless body it is. */
function indentAfter(code: string): string {
  let from = lineStart(code, code.length);
  if (bare(code.slice(from)) === "}") from = lineStart(code, openBrace(code.slice(0, from)) ?? from);
  let indent = indentOf(code.slice(from));
  for (let above = lineAbove(code, from); awaitsBody(above); above = lineAbove(code, from)) {
    indent = indentOf(above);
    from -= above.length + 1;
  }
  return indent;
}

function breakLine(area: HTMLTextAreaElement): void {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const before = value.slice(lineStart(value, start), start);
  const indent = /[;}]$/.test(bare(before)) ? indentAfter(value.slice(0, start)) : indentOf(before);
  const opens = bare(before).endsWith("{");
  const goesIn = opens || (awaitsBody(before) && !/^[ \t]*\{/.test(value.slice(end)));
  const next = `\n${indent}${goesIn ? unitOf(value) : ""}`;
  const closing = opens && value[end] === "}" ? `\n${indent}` : "";
  replaceRange(area, start, end, next + closing);
  area.setSelectionRange(start + next.length, start + next.length);
}

/** The offset of the brace that is still open at the end of some code. */
function openBrace(code: string): number | undefined {
  const open: number[] = [];
  for (const { 0: token, index } of code.matchAll(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*.*?\*\/|[{}]/g)) {
    if (token === "{") open.push(index);
    if (token === "}") open.pop();
  }
  return open.at(-1);
}

/** Puts a brace that starts a line under the start of the line that it closes, and reports whether it did. */
function closeBlock(area: HTMLTextAreaElement): boolean {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const from = lineStart(value, start);
  const opener = value.slice(from, start).trim() ? undefined : openBrace(value.slice(0, from));
  if (opener === undefined) return false;
  replaceRange(area, from, end, `${indentOf(value.slice(lineStart(value, opener), opener))}}`);
  return true;
}

/** Puts a brace that starts a body on a line of its own under the start of the line above, and reports whether it did. */
function openBlock(area: HTMLTextAreaElement): boolean {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const from = lineStart(value, start);
  const above = lineAbove(value, from);
  if (value.slice(from, start).trim() || !awaitsBody(above)) return false;
  replaceRange(area, from, end, `${indentOf(above)}{`);
  return true;
}

export function indentAsTyped(area: HTMLTextAreaElement): void {
  /** Tab moves the focus after Esc, and for someone who is only tabbing through the page. */
  let tabLeaves = true;
  let isEditing = false;
  area.addEventListener("blur", () => {
    tabLeaves = true;
  });
  area.addEventListener("pointerup", () => {
    tabLeaves = false;
  });
  area.addEventListener("keydown", (event) => {
    if (event.isComposing || /^(Shift|Control|Alt|Meta)$/.test(event.key)) return;
    if (event.key !== "Tab") {
      tabLeaves = event.key === "Escape";
    } else if (!(tabLeaves || event.ctrlKey || event.altKey || event.metaKey)) {
      event.preventDefault();
      tab(area, event.shiftKey);
    }
  });
  // A phone's keyboard names no keys, and an IME's Enter first ends its syllable. Both come here as what they type.
  area.addEventListener("beforeinput", (event) => {
    if (isEditing || event.isComposing || !event.cancelable) return;
    isEditing = true;
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      breakLine(area);
    } else if (event.inputType === "insertText") {
      if ((event.data === "}" && closeBlock(area)) || (event.data === "{" && openBlock(area))) event.preventDefault();
    }
    isEditing = false;
  });
}
