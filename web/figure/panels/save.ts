import { make, setText } from "../../dom";
import type { Words } from "../words";
import { button, saveFile } from "./buttons";
import { copyFrom } from "./copy-field";

/** A text can be copied. Any other file has to be saved outside the frame. */
async function manualCopy(file: Blob, name: string, words: Words): Promise<Node[]> {
  const text = await file.text();
  if (/[\0\uFFFD]/.test(text)) return [make("small", {}, words.saveOutsideFrame)];
  const area = make("textarea", { readonly: "", rows: "3", wrap: "off", "aria-label": name });
  area.value = text;
  const outcome = make("small", { role: "status" });
  return [area, button("plain", async () => setText(outcome, await copyFrom(area, words)), words.copy), outcome];
}

/**
 * Saves a file. A frame may forbid that, and a page cannot tell, so in one the content is also offered after `beside`.
 */
export function offerFile(file: Blob, name: string, beside: Element, words: Words): void {
  saveFile(file, name);
  if (window.top === window) return;
  const fold = make("details", { class: "unsaved" }, make("summary", {}, words.notSaved.replace("{}", name)));
  const fill = async (): Promise<void> => fold.append(make("div", {}, ...(await manualCopy(file, name, words))));
  fold.addEventListener("toggle", fill, { once: true });
  fold.open = window.origin === "null"; // only a sandboxed frame has no origin
  beside.parentElement?.querySelector(":scope > .unsaved")?.remove();
  beside.after(fold);
}
