import type { StepGridElement } from "../api";
import { attachAutosave } from "../autosave-hook";
import { ignore, make, setText } from "../dom";
import { type Dropped, dropTakerOf } from "../drops";
import { entryInHistory, followFigure, setEntryInHistory, writeAddress } from "./address";
import { Autosave } from "./autosave";
import { takeInterruptedExam } from "./exam";
import { unsavedWork } from "./store";
import { currentWords } from "./words";

/** A place in the playground: an address, and the id of the saved entry, which may be newer than the address. */
export interface Route {
  hash: string;
  work?: string;
}

/** One visit to a lab: its figure, with the address and the saved work that follow it. */
export class LabPage {
  readonly figure: StepGridElement;
  readonly autosave: Autosave;
  readonly status = make("small", { class: "saved" });
  readonly route: Route = { hash: location.hash, work: entryInHistory() };
  #saveState: "noEntry" | "stored" | "unstored" = "noEntry";
  #opened?: Promise<void>;
  #closed = false;

  constructor(openWorkFile: (file: File) => Promise<boolean>, storeChanged: () => void) {
    this.figure = make("step-grid", { class: "lab-figure", scene: location.search + location.hash, editable: "" });
    this.autosave = new Autosave({
      openWorkFile,
      entryChanged: (id) => {
        this.route.work = id;
        this.#saveState = "noEntry";
        this.showSaveState();
        if (!this.#closed) setEntryInHistory(id);
      },
      saved: (stored) => {
        if (this.route.work) this.#saveState = stored ? "stored" : "unstored";
        this.showSaveState();
        storeChanged();
      },
    });
    attachAutosave(this.figure, this.autosave);
    followFigure(this.figure, () => this.writeAddress());
  }

  open(within: Element): void {
    this.#opened = this.#open(within);
  }

  /** Reports whether the figure has a code editor, which then takes what was dropped. */
  async offerDrop(dropped: Dropped): Promise<boolean> {
    await this.#opened;
    if (this.#closed) return false;
    await this.figure.ready.catch(ignore);
    return !!dropTakerOf(this.figure)?.(dropped);
  }

  async #open(within: Element): Promise<void> {
    const exam = takeInterruptedExam();
    if (this.route.work) await this.autosave.resume(this.route.work);
    if (this.#closed) return this.autosave.close();
    const saved = this.autosave.savedWork;
    this.autosave.savedWork ??= exam;
    within.append(this.figure);
    if (!saved) return;
    this.#saveState = unsavedWork().has(this.route.work ?? "") ? "unstored" : "stored";
    this.showSaveState();
    this.writeAddress().catch(ignore);
  }

  async writeAddress(): Promise<void> {
    await writeAddress(this.figure, () => this.autosave.ensureEntry());
    if (!this.#closed) this.route.hash = location.hash;
  }

  showSaveState(): void {
    const words = currentWords();
    const texts = { noEntry: "", stored: words.savedHere, unstored: words.notSaved };
    setText(this.status, texts[this.#saveState]);
  }

  close(): void {
    this.#closed = true;
    this.autosave.close();
  }
}
