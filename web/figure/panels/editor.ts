import type { Options } from "../../api";
import { CODING_PAUSE, make, setText, TYPING_PAUSE } from "../../dom";
import { acceptDrops, attachDropTaker, type Dropped } from "../../drops";
import { reducedMotion } from "../../loader/host-page";
import type { Context } from "../context";
import { readFolder } from "../folder";
import { refocusGame } from "../keys";
import { type Command, type Reading, type Update, type Widget, withSettings } from "../protocol";
import { Problem } from "../session";
import { readTextFile } from "../textfile";
import { button, dim, iconButton, label } from "./buttons";
import type { TypingState } from "./control";
import { FieldMessages } from "./field-messages";
import type { Share } from "./share";
import { WidgetList } from "./widget-list";

/** "" unsets an option. A blank field does so, but with no panel ticked that would bring back the default panels. */
function optionValue(name: string, text: string): string {
  if (name === "panels") return text || "none";
  return text.trim() ? text : "";
}

/** The input and the code, which comes last as it is long and would hide the input. A game's keys are written by playing. */
function textsOf(fields: Widget[]): Widget[] {
  return [...fields.filter(({ name }) => name === "input"), ...fields.filter(({ syntax }) => syntax)];
}

/** Presets, a field for each option, undo, and the ways to share. The engine keeps the drafts. */
export class Editor {
  readonly element: HTMLElement;
  readonly #heading = make("span");
  readonly #presets = make("div", { class: "presets" });
  readonly #undo = iconButton("undo", () => this.#afterTyping("undo"));
  readonly #redo = iconButton("redo", () => this.#afterTyping("redo"));
  readonly #reset = button("link", () => this.#resetToAuthors());
  readonly #own: WidgetList;
  readonly #common: WidgetList;
  readonly #messages: FieldMessages;
  readonly #summary = make("summary");
  #fields: Widget[] = [];
  #reading: Reading = { remarks: [], dropped: [] };
  /** What has been written and the engine has yet to answer. A timer is set while the typing goes on. */
  readonly #unanswered = new Map<string, { value: string; timer?: number }>();
  #lastWritten = "";
  #sends = 0;
  #hasCode = false;
  /** A program in a post offers only its texts. The rest of the form is for authors. */
  #isBrief = false;

  constructor(
    private readonly context: Context,
    private readonly share: Share,
    private readonly figure: HTMLElement,
    private readonly host: Element,
  ) {
    const changed = (name: string, value: string, typing?: TypingState): void => this.#changed(name, value, typing);
    this.#own = new WidgetList(context, changed, (dropped) => this.#openCode(dropped));
    this.#common = new WidgetList(context, changed);
    this.#messages = new FieldMessages(context, changed);
    this.element = make(
      "div",
      { class: "editor", part: "editor", hidden: "" },
      make(
        "div",
        { class: "fields" },
        make("div", { class: "heading" }, this.#heading, this.#reset, this.#undo, this.#redo),
        this.#presets,
        this.#own.element,
        make("details", {}, this.#summary, this.#common.element),
      ),
      this.share.element,
    );
    this.element.addEventListener("focusout", () => setTimeout(() => this.#showFields()));
    for (const control of [this.#undo, this.#redo]) {
      control.addEventListener("click", (event) => refocusGame(context, event));
    }
    this.#reset.hidden = !!context.autosave; // the playground's scene is the reader's own
    acceptDrops(figure, (dropped) => this.#takeDrop(dropped));
    attachDropTaker(host, (dropped) => this.#hasCode && this.#takeDrop(dropped));
  }

  /** What the reader has written that the scene does not have: unfinished, or refused. */
  get drafts(): Options {
    const unanswered = [...this.#unanswered].map(([name, { value }]) => [name, value]);
    return { ...this.context.session.drafts, ...Object.fromEntries(unanswered) };
  }

  /** Takes up the drafts of saved work. */
  resume(drafts: Options): void {
    for (const [name, value] of Object.entries(drafts)) this.#unanswered.set(name, { value });
    if (this.#unanswered.size > 0) this.#send(withSettings("drafts", drafts), Object.keys(drafts));
  }

  /** Forgets what was being written, as another scene has taken over. */
  reset(): void {
    for (const { timer } of this.#unanswered.values()) clearTimeout(timer);
    this.#unanswered.clear();
    this.#showFields();
  }

  /** Hands the engine what is being typed, without waiting for a pause. */
  #finishTyping(): void {
    for (const [name, { value, timer }] of this.#unanswered) {
      if (timer) this.#changed(name, value, "typed");
    }
  }

  update({ about, fields, splices, status, drafts, reading }: Update): void {
    const { words, session } = this.context;
    if (about) {
      setText(this.#summary, words.presentation);
      setText(this.#reset, words.reset);
      this.#hasCode = !!about.syntax;
      this.#isBrief = this.#hasCode && !this.host.hasAttribute("editable");
      this.figure.toggleAttribute("data-code-editor", this.#hasCode);
      this.element.toggleAttribute("data-brief", this.#isBrief);
      setText(this.#heading, this.#isBrief ? "" : words.examples);
      label(this.#undo, words.undo);
      label(this.#redo, words.redo);
      this.share.describe(about);
      if (this.#presets.textContent !== about.presets.join("")) {
        this.#presets.replaceChildren(
          ...about.presets.map((title, i) => button("chip", () => this.#loadPreset(i), title)),
        );
      }
    }
    this.#fields = fields ?? this.#fields;
    this.#reading = reading ?? this.#reading;
    for (const field of this.#fields) {
      if (splices?.some(({ option }) => option === field.name)) field.value = session.scene?.[field.name] ?? "";
    }
    if (fields || splices || drafts || reading) this.#showFields();
    if (status) this.#dimHistory();
  }

  #dimHistory(): void {
    const { status } = this.context.session;
    dim(this.#undo, !status?.canUndo && this.#unanswered.size === 0);
    dim(this.#redo, !status?.canRedo);
  }

  #showFields(): void {
    if (this.element.hidden) return;
    const { drafts } = this;
    const fields = this.#fields.map((field) => ({ ...field, value: drafts[field.name] ?? field.value }));
    const own = fields.filter(({ common }) => !common);
    this.#own.show(this.#isBrief ? textsOf(own) : own);
    this.#common.show(fields.filter(({ common }) => common));
    this.#messages.show(this.#reading, new Map([...this.#own.shown, ...this.#common.shown]), this.#lastWritten);
    this.#dimHistory();
  }

  #changed(name: string, value: string, typing?: TypingState): void {
    clearTimeout(this.#unanswered.get(name)?.timer);
    const isForRun = this.#hasCode && this.#own.shown.get(name)?.widget.many;
    const pause = isForRun ? CODING_PAUSE : TYPING_PAUSE;
    const timer = typing === "typing" ? window.setTimeout(() => this.#changed(name, value, "typed"), pause) : undefined;
    this.#unanswered.set(name, { value, timer });
    this.#lastWritten = name;
    this.context.draftsChanged(); // should the engine fail, the text is only here
    this.#dimHistory();
    if (timer) return;
    this.#send(["write", name, optionValue(name, value), typing === "typed"], [name]);
  }

  /** Hands over some of the unanswered texts. */
  #send(command: Command, names: string[]): void {
    const sent = new Map(names.map((name) => [name, this.#unanswered.get(name)]));
    const answered = (): void => {
      for (const [name, written] of sent) {
        if (this.#unanswered.get(name) === written) this.#unanswered.delete(name);
      }
      this.context.draftsChanged(); // so that the entry of the replaced work is saved without this text
    };
    const number = ++this.#sends;
    this.context.session
      .send(command, { answered })
      .catch((error: unknown) => {
        // A later text of the same batch may have been what this one lacked.
        const isMended = error instanceof Problem && number < this.#sends && !this.#reading?.refusal;
        if (!isMended) this.context.report(error);
      })
      .finally(() => this.#showFields());
  }

  #takeDrop(dropped: Dropped): boolean {
    const [file] = dropped.files;
    if (this.element.hidden || !file) return false;
    if (this.#hasCode) this.#openCode(dropped);
    else if (dropped.folder) return false;
    else this.context.readFile(file, (text) => this.#changed("input", text));
    return true;
  }

  #openCode(dropped: Dropped): void {
    if (dropped.folder) this.#openFolder(dropped).catch(this.context.report);
    else this.#openFiles(dropped.files);
  }

  async #openFolder(dropped: Dropped): Promise<void> {
    this.#revealPicture(); // a refusal is shown on it
    const command = await readFolder(dropped, this.context.words);
    this.#leaveField();
    this.#finishTyping();
    this.#send(command, []);
  }

  /** The first may be a file of saved work, which opens by itself. */
  #openFiles([first, ...others]: File[]): void {
    if (!first) return;
    const { readFile, words, report } = this.context;
    const send = async (firstText: string): Promise<void> => {
      const named = await Promise.all(
        others.map(async (file) => [file.name.normalize(), await readTextFile(file, file.name, words)]),
      );
      this.#finishTyping();
      this.#send(["files", first.name.normalize(), firstText, ...named.flat()], []);
    };
    this.#leaveField();
    readFile(first, (text) => void send(text).catch(report));
  }

  /** A field that has the focus is not written over. */
  #leaveField(): void {
    this.element.querySelector<HTMLElement>("textarea:focus")?.blur();
  }

  #resetToAuthors(): void {
    const scene = this.context.authorsScene();
    this.#leaveField();
    if (scene) this.#afterTyping(...withSettings("reset", scene));
  }

  #afterTyping(...command: Command): void {
    this.#finishTyping();
    this.context.act(command);
  }

  #loadPreset(index: number): void {
    this.#afterTyping("preset", index);
    this.#revealPicture();
  }

  /** On a phone the picture is far above. */
  #revealPicture(): void {
    this.figure
      .querySelector(".picture")
      ?.scrollIntoView({ block: "nearest", behavior: reducedMotion.matches ? "auto" : "smooth" });
  }
}
