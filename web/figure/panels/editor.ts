import type { Options } from "../../api";
import { ignore, make, setText, TYPING_PAUSE } from "../../dom";
import { acceptDrops } from "../../drops";
import { type Patch, type Update, type Widget, withSettings } from "../protocol";
import { Problem } from "../session";
import { prefersStill } from "../surroundings";
import type { Context } from "../view";
import { button, dim, label, signButton } from "./buttons";
import type { Share } from "./share";
import { WidgetList } from "./widget-list";

/** Adds to a draft what playing has added to the scene's text, or mending the draft would lose those moves. */
function withMoves(draft: string, before: string, after: string): string {
  // Playing rewrites the last move's count, so what was typed after the moves stays after them.
  if (draft.startsWith(before) && !after.endsWith("\n")) return after + draft.slice(before.length);
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const [dropped, added] = [before.slice(same), after.slice(same)];
  const kept = draft.endsWith(dropped) ? draft.slice(0, draft.length - dropped.length) : draft;
  return added.endsWith("\n") && !kept.endsWith("\n") ? `${kept}\n${added.replace(/^\n/, "")}` : kept + added;
}

/** Presets, a field for each option, undo, and the ways to share. */
export class Editor {
  readonly element: HTMLElement;
  readonly #heading = make("span");
  readonly #presets = make("div", { class: "presets" });
  readonly #undo = signButton("undo", () => this.#takeBack());
  readonly #redo = signButton("redo", () => this.#putBack());
  readonly #own: WidgetList;
  readonly #common: WidgetList;
  readonly #summary = make("summary");
  readonly #complaint = make("p", { class: "complaint" });
  #fields: Widget[] = [];
  #lang = "";
  /** What the reader has written that the scene does not have: unfinished, or refused. */
  readonly #drafts = new Map<string, string>();
  /** Drafts that an undo or a preset has put aside, for the opposite button to bring back; and the undos since. */
  #shelf?: { drafts: Map<string, string>; by: "undo" | "preset"; undos: number };
  /** Counts the resets, so that the answer to an abandoned draft is ignored. */
  #resets = 0;
  readonly #timers = new Map<string, number>();

  constructor(
    private readonly context: Context,
    private readonly share: Share,
    private readonly figure: HTMLElement,
    private readonly clearProblem: () => void,
  ) {
    const changed = (name: string, value: string, typing?: boolean): void => this.#changed(name, value, typing);
    this.#own = new WidgetList(context, changed);
    this.#common = new WidgetList(context, changed);
    this.element = make(
      "div",
      { class: "editor", part: "editor", hidden: "" },
      make(
        "div",
        { class: "fields" },
        make("div", { class: "heading" }, this.#heading, this.#undo, this.#redo),
        this.#presets,
        this.#own.element,
        make("details", {}, this.#summary, this.#common.element),
      ),
      this.share.element,
    );
    this.element.addEventListener("focusout", () => setTimeout(() => this.#showFields()));
    acceptDrops(figure, (file) => {
      if (!this.element.hidden) context.readFile(file, (text) => changed("input", text));
    });
  }

  get drafts(): Options {
    return Object.fromEntries(this.#drafts);
  }

  /** Takes up the drafts of saved work, as if they had just been written. */
  resume(drafts: Options): void {
    this.#unshelve(new Map(Object.entries(drafts)));
  }

  /** Forgets what was being written, as another scene has taken over. */
  reset(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#drafts.clear();
    this.#shelf = undefined;
    this.#resets++;
    this.#complain();
  }

  /** Takes over values that kept a scene from opening, for the reader to mend. */
  adopt(refused: Options, error: Error): void {
    for (const { name } of this.#fields) if (name in refused) this.#drafts.set(name, refused[name] ?? "");
    if (this.#drafts.size > 0) this.#complain(error);
  }

  update({ about, fields, splices, status }: Update, played: boolean): void {
    const { words, session } = this.context;
    if (about) {
      setText(this.#heading, words.examples);
      setText(this.#summary, words.presentation);
      label(this.#undo, words.undo);
      label(this.#redo, words.redo);
      this.share.describe(about);
      // An error is in the language of its time, so it is asked for again.
      const refused = this.#complaint.closest<HTMLElement>(".widget")?.dataset.name;
      if (refused && about.lang !== this.#lang) void this.#submit(refused);
      this.#lang = about.lang;
      if (this.#presets.textContent !== about.presets.join("")) {
        this.#presets.replaceChildren(
          ...about.presets.map((title, i) => button("chip", () => this.#loadPreset(i), title)),
        );
      }
    }
    const before = new Map(this.#fields.map(({ name, value }) => [name, value]));
    this.#fields = fields ?? this.#fields;
    for (const field of this.#fields) {
      if (splices?.some(({ option }) => option === field.name)) field.value = session.scene?.[field.name] ?? "";
      const draft = this.#drafts.get(field.name);
      if (played && draft !== undefined)
        this.#drafts.set(field.name, withMoves(draft, before.get(field.name) ?? "", field.value));
    }
    if (fields || splices) this.#showFields();
    if (status) this.#dimHistory();
  }

  #dimHistory(): void {
    const { status } = this.context.session;
    dim(this.#undo, !status?.canUndo && this.#drafts.size === 0 && this.#shelf?.by !== "preset");
    dim(this.#redo, !status?.canRedo && this.#shelf?.by !== "undo");
  }

  #showFields(): void {
    if (this.element.hidden) return;
    const fields = this.#fields.map((field) => ({ ...field, value: this.#drafts.get(field.name) ?? field.value }));
    this.#own.show(fields.filter(({ common }) => !common));
    this.#common.show(fields.filter(({ common }) => common));
    this.#dimHistory();
  }

  #changed(name: string, value: string, typing?: boolean): void {
    this.#drafts.set(name, value);
    this.context.draftsChanged();
    this.#shelf = undefined;
    clearTimeout(this.#timers.get(name));
    if (typing)
      this.#timers.set(
        name,
        window.setTimeout(() => this.#submit(name), TYPING_PAUSE),
      );
    else void this.#submit(name);
  }

  /** Refused drafts go along, since this change may be what they lacked; if not, it goes alone. */
  async #submit(name: string): Promise<void> {
    const all = new Map(this.#drafts);
    const resets = this.#resets;
    try {
      await this.#send(all);
      this.#complain();
    } catch (cause) {
      if (all.size > 1) await this.#send(new Map([...all].filter(([other]) => other === name))).catch(ignore);
      if (resets === this.#resets) this.#complain(this.context.report(cause), name);
    }
  }

  async #send(drafts: Map<string, string>): Promise<void> {
    const patch: Patch = {};
    for (const [name, value] of drafts) patch[name] = name === "panels" ? value || "none" : value.trim() && value;
    await this.context.session.send(withSettings("edit", patch));
    for (const [name, value] of drafts) if (this.#drafts.get(name) === value) this.#drafts.delete(name);
    this.context.draftsChanged();
    this.#showFields();
  }

  /** Puts an error under the field that it is about, or with none clears it. */
  #complain(error?: Error, changed = ""): void {
    const { option, line } = error instanceof Problem ? error : { option: "", line: 0 };
    const fields = new Map([...this.#own.shown, ...this.#common.shown]);
    const culprit = error && (fields.get(option) ?? fields.get(changed));
    for (const field of fields.values()) {
      field.wrapper.toggleAttribute("data-invalid", field === culprit);
      field.control.markLine?.(field === culprit ? line : 0);
    }
    setText(this.#complaint, error?.message ?? "");
    if (culprit) culprit.wrapper.append(this.#complaint);
    else this.#complaint.remove();
    if (!error) this.clearProblem();
    this.#showFields();
  }

  /** The first thing to take back is text that the scene never accepted. */
  #takeBack(): void {
    const shelf = this.#shelf;
    const hadDrafts = this.#drafts.size > 0;
    this.#shelve("undo");
    this.context.draftsChanged();
    if (hadDrafts) return;
    if (shelf?.by === "undo") this.#shelf = { ...shelf, undos: shelf.undos + 1 };
    this.context.act(["undo"]);
    if (shelf?.by === "preset") this.#unshelve(shelf.drafts);
  }

  #putBack(): void {
    const shelf = this.#shelf;
    if (shelf?.by === "undo" && shelf.undos === 0) {
      this.#unshelve(shelf.drafts);
    } else if (this.context.session.status?.canRedo) {
      this.reset();
      if (shelf?.by === "undo") this.#shelf = { ...shelf, undos: shelf.undos - 1 };
      this.context.act(["redo"]);
    }
  }

  #loadPreset(index: number): void {
    this.context.desk?.setAside();
    this.#shelve("preset");
    this.context.act(["preset", index]);
    // On a phone the picture is far above.
    this.figure
      .querySelector(".picture")
      ?.scrollIntoView({ block: "nearest", behavior: prefersStill.matches ? "auto" : "smooth" });
  }

  #shelve(by: "undo" | "preset"): void {
    const drafts = new Map(this.#drafts);
    this.reset();
    if (drafts.size > 0) this.#shelf = { drafts, by, undos: 0 };
    this.#dimHistory();
  }

  #unshelve(drafts: Map<string, string>): void {
    for (const [name, value] of drafts) this.#changed(name, value);
  }
}
