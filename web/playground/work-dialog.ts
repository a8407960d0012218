// "My work": the list of saved work, and the ways to and from files.

import type { LabInfo } from "../api";
import { asError, make, setText } from "../dom";
import { button, iconButton, label } from "../figure/panels/buttons";
import { get, ids, latestFirst, put, remove, unsavedWork } from "./store";
import { thumbnail } from "./thumbnail";
import { currentWords } from "./words";
import { saveWorkFile, type Work } from "./work";

/** Options that say nothing of what a piece of work is. */
const VIEW_OPTIONS = /^(v|lab|step|line|mode|lang|code|theme|speed|camera|tool|focus|view|xray|walker)$/;

interface WorkDialogListener {
  labs(): LabInfo[];
  /** The work on screen, saved up to this moment. */
  current(): { id?: string; work?: Work };
  open(id: string, lab: string): void;
  openFile(file: File): Promise<void>;
  /** An entry is about to be deleted. */
  deleting(id: string): void;
  /** An entry has been deleted, or put back. */
  changed(): void;
}

/** What many programs start with, and so tells none from another. */
const PREAMBLE = /^(#\s*(include|pragma)\b|using\s|\/\/ file: )/;

/** A leading comment's words, or else the first line of the program's own. */
function tellingLine(code: string): string {
  const start = Math.max(code.search(/^\/\/ file: .*\.(c|cc|cpp|cxx)$/im), 0); // data files stand first
  for (const line of code.slice(start, start + 4000).split("\n", 100)) {
    const said = line.replace(/^[\s/*=-]+|\*+\/\s*$/g, "").trim();
    if (said && !PREAMBLE.test(line.trim())) return said.slice(0, 120);
  }
  return "";
}

function excerpt({ scene, drafts }: Work): string {
  const options = Object.entries({ ...scene, ...drafts }).filter(([name, text]) => text && !VIEW_OPTIONS.test(name));
  // A program says more of a piece of work than its input does.
  options.sort(([a], [b]) => Number(b === "source") - Number(a === "source"));
  const parts = options.map(([name, text]) => {
    if (name === "source") return tellingLine(text);
    return (name === "input" ? "" : `${name}=`) + text.slice(0, 120);
  });
  return scene.caption || parts.join(" · ").replace(/\s+/g, " ");
}

function when(saved: string): string {
  const time = Date.parse(saved);
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return time ? new Date(time).toLocaleString(document.documentElement.lang, style) : "";
}

export class WorkDialog {
  readonly #dialog = make("dialog", { class: "work-dialog", "aria-labelledby": "work-dialog-title" });
  readonly #complaint = make("p", { class: "complaint", role: "alert" });

  constructor(private readonly listener: WorkDialogListener) {
    this.#dialog.onclick = ({ target }): void => {
      if (target === this.#dialog) this.close();
    };
    this.#dialog.onclose = (): void => {
      if (!this.#dialog.open) this.#dialog.remove();
    };
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  close(): void {
    this.#dialog.close();
  }

  async show(complaint = ""): Promise<void> {
    const words = currentWords();
    const current = this.listener.current();
    const list = await this.#list(current.id);
    const close = iconButton("close", () => this.close());
    label(close, words.close);
    const picker = make("input", { type: "file", hidden: "" });
    picker.onchange = (): void => {
      const file = picker.files?.[0];
      if (file) {
        this.listener.openFile(file).catch((cause: unknown) => setText(this.#complaint, asError(cause).message));
      }
      picker.value = "";
    };
    const save = button("primary", () => saveWorkFile(this.listener.current().work as Work), words.saveToFile);
    save.hidden = !current.work;
    this.#dialog.replaceChildren(
      make(
        "div",
        {},
        make("div", { class: "top" }, make("h2", { id: "work-dialog-title" }, words.myWork), close),
        make("p", {}, words.aboutWork),
        make(
          "div",
          { class: "files" },
          save,
          button("plain", () => picker.click(), words.openFile),
          picker,
        ),
        this.#complaint,
        list,
      ),
    );
    if (!this.#dialog.open) document.body.appendChild(this.#dialog).showModal();
    setText(this.#complaint, complaint);
  }

  /** Entries are read one at a time and not held, since each may be many megabytes. */
  async #list(currentId?: string): Promise<HTMLElement> {
    const rows: { saved: string; row: HTMLElement }[] = [];
    for (const id of await ids()) {
      const work = await get(id);
      if (work) rows.push({ saved: work.saved, row: this.#row(id, work, id === currentId) });
    }
    if (rows.length === 0) return make("p", { class: "empty" }, currentWords().noWork);
    return make("ul", {}, ...rows.sort(latestFirst).map(({ row }) => row));
  }

  #row(id: string, work: Work, isCurrent: boolean): HTMLElement {
    const words = currentWords();
    const lab = work.scene.lab ?? "";
    const title = this.listener.labs().find(({ name }) => name === lab)?.title ?? lab;
    const remarks = [when(work.saved), isCurrent && words.openNow, unsavedWork().has(id) && words.notSaved];
    const open = button(
      "entry",
      () => this.listener.open(id, lab),
      thumbnail(work),
      make(
        "span",
        { class: "about" },
        make("b", {}, title),
        make("small", {}, remarks.filter(Boolean).join(" · ")),
        make("code", {}, excerpt(work)),
      ),
    );
    const save = iconButton("save", () => get(id).then((stored) => stored && saveWorkFile(stored)));
    const discard = iconButton("discard", () => this.#delete(id, row));
    label(save, words.saveToFile);
    label(discard, words.delete);
    const row = make("li", {}, open, save, discard);
    return row;
  }

  async #delete(id: string, row: HTMLElement): Promise<void> {
    const words = currentWords();
    this.listener.deleting(id);
    const work = await get(id);
    await remove(id);
    this.listener.changed();
    const restore = async (): Promise<void> => {
      if (!work) return;
      await put(id, work);
      this.listener.changed();
      const restored = this.#row(id, work, false);
      row.replaceWith(restored);
      restored.querySelector("button")?.focus();
    };
    const undo = button("plain", restore, words.undo);
    row.replaceChildren(make("p", {}, words.deleted), undo);
    undo.focus();
  }
}
