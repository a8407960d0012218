import { ignore, make, setText } from "../dom";
import { button, iconButton, label } from "../figure/panels/buttons";
import type { Draft } from "./draft";
import { group, labelled, whileTyping } from "./fields";
import type { PublishWords } from "./words";

/** Reads what the engine has accepted: "12: a sentence" on each line. */
function readNotes(text: string): Map<string, string> {
  const notes = new Map<string, string>();
  for (const line of text.split(/[\r\n]/)) {
    const [, label, sentence = ""] = /^([^:：]+)[:：](.*)/s.exec(line) ?? [];
    if (!label) continue;
    const spelt = label.normalize("NFKC").trim().toLowerCase();
    const step = /^\+?\d+$/.test(spelt) ? String(Number(spelt)) : spelt;
    notes.set(step, `${notes.get(step) ?? ""} ${sentence.trim()}`.trim());
  }
  return notes;
}

/** With a line break in them, a "|" in a sentence separates nothing. */
function writeNotes(notes: [string, string][]): string {
  const text = notes.map(([step, sentence]) => `${step}: ${sentence}`).join("\n");
  return notes.length === 1 && text.includes("|") ? `${text}\n` : text;
}

/** Pins the author's sentences to the step that the preview shows. */
export class Notes {
  readonly element: HTMLElement;
  readonly #input = make("input", { type: "text", maxlength: "2000", autocomplete: "off" });
  readonly #field = labelled("", this.#input);
  readonly #list = make("ul", { class: "notes" });
  readonly #notes: Map<string, string>;
  #step: string;
  #unsent = false;

  constructor(
    private readonly draft: Draft,
    private readonly words: PublishWords,
    /** The figure counts its steps as pages, from 1. */
    private readonly paged: boolean,
    private readonly set: (name: string, value: string) => void,
  ) {
    this.#notes = readNotes(draft.options.notes ?? "");
    this.#step = /^end$/i.test(draft.step) && this.#notes.has("end") ? "end" : String(draft.stepNumber);
    const form = make("form", { class: "row" }, this.#field, make("button", { class: "plain" }, words.pin));
    form.onsubmit = (event): void => {
      event.preventDefault();
      this.keep();
    };
    this.#input.onchange = (): void => this.keep();
    whileTyping(this.#input, () => this.keep());
    // The list grows at once: if it grew when the field is left, the click that leaves it would miss.
    this.#input.addEventListener("input", () => this.#note(this.#step, this.#input.value.trim()));
    draft.figure.addEventListener("stepgrid-step", (event) => {
      const { step, steps } = (event as CustomEvent<{ step: number; steps: number }>).detail;
      this.keep();
      this.#step = step === steps && this.#notes.has("end") ? "end" : String(step);
      this.#showStep();
    });
    this.#input.onfocus = (): void => draft.figure.pause();
    this.element = group(words.notes, make("small", {}, words.notesHint), form, this.#list);
    this.#showStep();
    this.#showList();
  }

  /** Pins what has been written. */
  keep(): void {
    if (this.#unsent) this.set("notes", writeNotes(this.#sorted()));
    this.#unsent = false;
  }

  #note(step: string, sentence: string): void {
    if (sentence) this.#notes.set(step, sentence);
    else this.#notes.delete(step);
    this.#unsent = true;
    this.#showList();
  }

  #sorted(): [string, string][] {
    return [...this.#notes].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  }

  #showStep(): void {
    const onPage = this.paged && this.#step !== "end";
    const name = onPage ? this.words.noteOnPage.replace("{page}", String(Number(this.#step) + 1)) : this.words.noteAt;
    setText(this.#field.firstElementChild as Element, name.replace("{}", this.#step));
    this.#input.value = this.#notes.get(this.#step) ?? "";
  }

  #showList(): void {
    const rows = this.#sorted().map(([step, sentence]) => {
      const go = button("chip", () => this.draft.figure.seek(step === "end" ? Infinity : +step).catch(ignore), step);
      const remove = iconButton("close", () => {
        this.#note(step, "");
        this.keep();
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
