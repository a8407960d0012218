import type { Options } from "../api";
import type { AutosaveHook, Snapshot } from "../autosave-hook";
import { endExam, storeExam } from "./exam";
import { get, newId, put, remove } from "./store";
import { notifyOtherTabs, type TabMessage } from "./tabs";
import type { Work } from "./work";

/** Changing these options does not count as an edit. */
const PREFERENCES = /^(lang|code|theme|speed)$/;

interface AutosaveListener {
  /** The work has a new entry, or none until its next change. */
  entryChanged(id?: string): void;
  saved(stored: boolean): void;
  openWorkFile(file: File): Promise<boolean>;
}

function same(a: Options, b: Options, ignored: Options = {}): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name] || name in ignored || PREFERENCES.test(name));
}

function differ(now?: Snapshot, before?: Snapshot): boolean {
  return !!now && !!before && !(same(now.scene, before.scene, now.position) && same(now.drafts, before.drafts));
}

/** Saves one figure's work after each change, as an entry in the store. */
export class Autosave implements AutosaveHook {
  savedWork?: Work;
  #id?: string;
  #latest?: Snapshot;
  /** What is in the store, or was there to begin with and needs no saving. */
  #saved?: Snapshot;
  /** The state before the first edit. An entry that ends in this state is deleted. */
  #origin?: Snapshot;
  #timer = 0;
  #due = Number.POSITIVE_INFINITY;
  #closed = false;

  constructor(private readonly listener: AutosaveListener) {}

  async resume(id: string): Promise<void> {
    this.savedWork = await get(id);
    if (this.savedWork) this.#id = id;
  }

  /**
   * If another tab edits the entry, this tab saves its work as a new one. If it deletes it, the next change
   * does that.
   */
  onTabMessage({ id, what }: TabMessage): void {
    if (id !== this.#id || this.#closed) return;
    this.#id = undefined;
    this.#origin = undefined;
    this.listener.entryChanged();
    if (what === "edited") this.#save();
  }

  get locked(): boolean {
    return !!this.#latest?.locked;
  }

  /** The work on screen, or the saved work until the engine has opened it. */
  get work(): Work | undefined {
    if (!this.#latest) return this.savedWork;
    const { scene, position, drafts } = this.#latest;
    return { saved: new Date().toISOString(), scene: { ...scene, ...position }, drafts };
  }

  changed(snapshot: Snapshot, untouched: boolean): void {
    if (this.#closed) return;
    if (snapshot.locked !== this.#latest?.locked && this.#latest) {
      this.endEntry();
      endExam();
    }
    const first = !this.#saved;
    this.#latest = snapshot;
    if (snapshot.locked) {
      this.#saved = snapshot;
      storeExam(this.work as Work);
      return;
    }
    if (first || (untouched && !this.#id)) this.#saved = snapshot;
    if (!this.#id) this.flush();
    else this.#schedule();
    if (this.#id && this.#edited()) notifyOtherTabs({ id: this.#id, what: "edited" });
  }

  endEntry(): void {
    this.flush();
    if (this.#id && this.#origin && !differ(this.#latest, this.#origin)) void remove(this.#id);
    this.#id = undefined;
    this.#origin = undefined;
    this.#latest &&= { ...this.#latest, drafts: {} };
    this.#saved = this.#latest;
    this.listener.entryChanged();
  }

  openWorkFile(file: File): Promise<boolean> {
    return this.listener.openWorkFile(file);
  }

  /** Saves now, if anything has changed. A step or a camera alone starts no entry. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#due = Number.POSITIVE_INFINITY;
    if (this.#edited() && !this.#id) this.#origin = this.#saved;
    if (this.#edited() || (this.#id && this.#positionChanged())) this.#save();
  }

  /** Gives the scene an entry even if it is untouched. */
  ensureEntry(): void {
    if (!this.#id) this.#save();
  }

  close(): void {
    this.flush();
    this.#closed = true;
    endExam();
  }

  #edited(): boolean {
    return differ(this.#latest, this.#saved);
  }

  #positionChanged(): boolean {
    const moved = !same(this.#latest?.position ?? {}, this.#saved?.position ?? {});
    return moved || this.#latest?.scene.code !== this.#saved?.scene.code;
  }

  /** Long texts are written less often, and so is a mere change of step. */
  #schedule(): void {
    const texts = [this.#latest?.scene, this.#latest?.drafts].flatMap((options) => Object.values(options ?? {}));
    const pause = 250 + texts.reduce((sum, text) => sum + text.length, 0) / 10_000;
    const due = performance.now() + (this.#edited() ? pause : 10 * pause);
    if (due >= this.#due) return;
    this.#due = due;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), due - performance.now());
  }

  #save(): void {
    const { work } = this;
    if (!work || this.#closed || this.#latest?.locked) return;
    this.#saved = this.#latest;
    if (!this.#id) {
      this.#id = newId();
      this.listener.entryChanged(this.#id);
    }
    void put(this.#id, work).then((stored) => this.listener.saved(stored));
  }
}
