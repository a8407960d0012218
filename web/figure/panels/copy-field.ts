import { make, setText } from "../../dom";
import type { Widget } from "../protocol";
import type { Words } from "../words";
import { button, saveFile } from "./buttons";
import type { Control, ControlHost } from "./control";

/** Copies a field's text, or selects it where the page may not. Returns what to tell the reader. */
export async function copyFrom(area: HTMLTextAreaElement | HTMLInputElement, words: Words): Promise<string> {
  try {
    await navigator.clipboard.writeText(area.value);
    return words.copied;
  } catch {
    area.focus();
    area.select();
    // A frame on another site's page has only this older way to the clipboard.
    return document.execCommand("copy") ? words.copied : words.copyByHand;
  }
}

/** A text that the engine has made, to copy or to save. */
export function copyField(widget: Widget, { context: { words } }: ControlHost): Control {
  const area = make("textarea", { readonly: "", rows: "3", wrap: "off", "aria-label": widget.label });
  const outcome = make("small", { role: "status" });
  const copy = button("plain", async () => setText(outcome, await copyFrom(area, words)), words.copy);
  const save = button("plain", () => saveFile(new Blob([area.value]), widget.fileName), words.saveFile);
  copy.disabled = widget.disabled;
  save.disabled = widget.disabled;
  area.hidden = widget.disabled;
  return {
    element: make(
      "div",
      {},
      make("div", { class: "heading" }, make("span", {}, widget.label)),
      make("div", { class: "output-actions" }, copy, save, outcome),
      area,
      make("small", {}, widget.help),
    ),
    setValue: (value) => {
      if (area.value === value) return;
      area.value = value;
      setText(outcome, "");
    },
  };
}
