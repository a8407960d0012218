import { ignore, make, setText } from "../dom";
import { button, label, signButton } from "../figure/panels/buttons";
import type { Draft } from "./draft";
import { group, labelled, whileTyping } from "./fields";
import type { PublishWords } from "./words";

/** Reads what the engine has accepted: "12: a sentence", after a new line or a "|". */
function readNotes(text: string): Map<string, string> {
  const notes = new Map<string, string>();
  for (const part of text.split(/\n|\|(?=\s*(?:\d+|end)\s*:)/i)) {
    const [, step, sentence = ""] = /^\s*\+?0*(\d+|end)\s*[:：](.*)/i.exec(part) ?? [];
    if (step) notes.set(step.toLowerCase(), `${notes.get(step.toLowerCase()) ?? ""} ${sentence.trim()}`.trim());
  }
  return notes;
}

/** Pins the author's sentences to the step that the preview shows. */
export class Notes {
  readonly element: HTMLElement;
  readonly #input = make("input", { type: "text", maxlength: "2000", autocomplete: "off" });
  readonly #field = labelled("", this.#input);
  readonly #list = make("ul", { class: "notes" });
  readonly #notes: Map<string, string>;
  #step: string;

  constructor(
    private readonly draft: Draft,
    step: number,
    private readonly words: PublishWords,
    private readonly set: (name: string, value: string) => void,
  ) {
    this.#notes = readNotes(draft.options.notes ?? "");
    this.#step = String(step);
    const form = make("form", { class: "row" }, this.#field, make("button", { class: "plain" }, words.pin));
    form.onsubmit = (event): void => {
      event.preventDefault();
      this.keep();
    };
    this.#input.onchange = (): void => this.keep();
    whileTyping(this.#input, () => this.keep());
    draft.figure.addEventListener("stepgrid-step", (event) => {
      const { step, steps } = (event as CustomEvent<{ step: number; steps: number }>).detail;
      this.keep(); // at the step where it was begun
      this.#step = step === steps && this.#notes.has("end") ? "end" : String(step);
      this.#showStep();
    });
    this.#input.onfocus = (): void => draft.figure.pause();
    this.element = group(words.notes, make("small", {}, words.notesHint), form, this.#list);
    this.#showStep();
    this.#showList();
  }

  /** Pins what stands in the field. */
  keep(): void {
    this.#pin(this.#step, this.#input.value.trim());
  }

  #pin(step: string, sentence: string): void {
    if (sentence === (this.#notes.get(step) ?? "")) return;
    if (sentence) this.#notes.set(step, sentence);
    else this.#notes.delete(step);
    const lines = this.#sorted().map(([step, sentence]) => `${step}: ${sentence}`);
    this.set("notes", lines.join("\n"));
    this.#showList();
  }

  #sorted(): [string, string][] {
    return [...this.#notes].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  }

  #showStep(): void {
    setText(this.#field.firstElementChild as Element, this.words.noteAt.replace("{}", this.#step));
    this.#input.value = this.#notes.get(this.#step) ?? "";
  }

  #showList(): void {
    const rows = this.#sorted().map(([step, sentence]) => {
      const go = button("chip", () => this.draft.figure.seek(step === "end" ? Infinity : +step).catch(ignore), step);
      const remove = signButton("close", () => {
        this.#pin(step, "");
        this.#showStep();
        this.#input.focus();
      });
      label(go, this.words.goTo.replace("{}", step));
      label(remove, this.words.unpin.replace("{}", step));
      return make("li", {}, go, make("span", {}, sentence), remove);
    });
    this.#list.replaceChildren(...rows);
  }
}
