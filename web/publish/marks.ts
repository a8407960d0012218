import { ignore, make } from "../dom";
import { iconButton, label } from "../figure/panels/buttons";
import type { Draft } from "./draft";
import { group, labelled, menu, textInput, whileTyping } from "./fields";
import type { PublishWords } from "./words";

interface Mark {
  /** "" for every step. */
  steps: string;
  thing: string;
  text: string;
}

/** Cuts each line into its fields. Only the engine knows whether they are right. */
function readMarks(text: string): Mark[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const [, steps = "", thing = "", words = ""] = /^\s*(?:(\d[^:]*|end\s*):)?([^:]*):?(.*)$/i.exec(line) ?? [];
    return thing.trim() ? [{ steps: steps.trim(), thing: thing.trim(), text: words.trim() }] : [];
  });
}

/** With a line break in them, a "|" in a text separates nothing. */
function writeMarks(marks: Mark[]): string {
  const lines = marks.map(({ steps, thing, text }) => [steps, thing, text].filter(Boolean).join(": "));
  return lines.join("\n") + (lines.length === 1 && lines[0]?.includes("|") ? "\n" : "");
}

/** The author's marks, each with its text and its steps. */
export class Marks {
  readonly element: HTMLElement;
  readonly #list = make("ul", { class: "mark-list" });
  readonly #marks: Mark[];
  #sent: string;

  constructor(
    private readonly draft: Draft,
    private readonly words: PublishWords,
  ) {
    this.#marks = readMarks(draft.options.marks ?? "");
    this.#sent = writeMarks(this.#marks);
    const typed = textInput("", (thing) => {
      typed.value = "";
      if (thing) this.add(thing);
    });
    this.element = group(words.marks, this.#list, labelled(words.markByName, typed));
    draft.figure.addEventListener("stepgrid-step", () => {
      if (!this.#list.matches(":focus-within")) this.#show();
    });
    this.#show();
  }

  /** Marks a thing, and offers to write its text. */
  add(thing: string): void {
    this.#marks.push({ steps: "", thing, text: "" });
    this.#show();
    this.keep();
    this.#list.lastElementChild?.querySelector("input")?.focus({ preventScroll: true });
  }

  /** Hands over what has been written. */
  keep(): void {
    const text = writeMarks(this.#marks);
    if (text !== this.#sent) this.draft.set("marks", text).catch(ignore);
    this.#sent = text;
  }

  #show(): void {
    this.#list.replaceChildren(...this.#marks.map((mark) => this.#row(mark)));
  }

  #row(mark: Mark): HTMLElement {
    const { words } = this;
    const text = textInput(mark.text, () => this.keep(), words.markText);
    text.maxLength = 200;
    whileTyping(text, () => this.keep());
    text.addEventListener("input", () => {
      mark.text = text.value.trim();
    });
    const remove = iconButton("close", () => {
      this.#marks.splice(this.#marks.indexOf(mark), 1);
      this.#show();
      this.keep();
      this.element.querySelector("input")?.focus();
    });
    const steps = this.#stepsMenu(mark);
    label(text, words.textOfMark.replace("{}", mark.thing));
    label(steps, words.stepsOfMark.replace("{}", mark.thing));
    label(remove, words.unmark.replace("{}", mark.thing));
    return make("li", {}, make("code", {}, mark.thing), steps, remove, text);
  }

  /** It offers the step that the preview shows. */
  #stepsMenu(mark: Mark): HTMLElement {
    const { words } = this;
    const step = String(this.draft.figure.step);
    const choices = {
      [mark.steps]: mark.steps,
      "": words.everyStep,
      [step]: words.onlyAtStep.replace("{}", step),
      [`${step}-end`]: words.fromStep.replace("{}", step),
    };
    return menu(choices, mark.steps, (steps) => {
      mark.steps = steps;
      this.keep();
    });
  }
}
