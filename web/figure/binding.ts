import type { Options } from "../api";
import { ignore } from "../dom";
import { fileOption } from "../loader/declared";
import { unknownInBlock } from "./block-problems";
import { Declaration, isOption } from "./declaration";
import { Abandoned } from "./engine";
import { type Answer, type Patch, withSettings } from "./protocol";
import { Problem, type Session } from "./session";
import type { View } from "./view";

/** Options whose change is no reason for autoplay to start again. */
const KEEPS_PLAYBACK = /^(lang|code|theme|panels|caption|notes|show|marks|excerpt|speed|step|line|mode|loop)$/;

function declaresScene(attribute: string): boolean {
  return attribute === "scene" || attribute === "from" || isOption(attribute) || !!fileOption(attribute);
}

interface Listener {
  /** Shows a failure, and returns it as the error that `ready` rejects with. */
  report(cause: unknown, retry: () => void): Error;
  mutated(): void;
  applied(restarted: boolean): void;
}

/** Keeps the engine's scene in step with what an element declares. */
export class Binding {
  readonly #declaration: Declaration;
  readonly #mutations = new MutationObserver((records) => this.#mutated(records));
  /** The declaration that the engine last accepted. */
  #applied?: Options;
  /** Attributes that have been set since, even if to the value they had. */
  #touched = new Set<string>();
  #ready: Promise<void> = Promise.resolve();
  /** How the latest declaration failed. It is "abandoned" if the figure was removed before it was applied. */
  #failure?: "refused" | "abandoned";

  constructor(
    private readonly host: HTMLElement,
    private readonly session: Session,
    private readonly view: View,
    private readonly listener: Listener,
  ) {
    this.#declaration = new Declaration(host);
    this.#mutations.observe(host, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#declare();
  }

  get applied(): Options | undefined {
    return this.#applied;
  }

  async ready(): Promise<void> {
    this.#mutated(this.#mutations.takeRecords());
    if (this.#failure === "abandoned") this.#declare();
    let awaited: Promise<void>;
    do {
      awaited = this.#ready;
      await awaited.catch(ignore);
    } while (awaited !== this.#ready);
    return this.#ready;
  }

  /** The reader has made a valid scene, so `ready` no longer rejects for a bad declaration. */
  clearFailure(): void {
    if (this.#failure) this.#ready = Promise.resolve();
    if (this.#failure === "refused") this.#failure = undefined;
  }

  #mutated(records: MutationRecord[]): void {
    let declarationChanged = false;
    for (const { attributeName, target } of records) {
      if (attributeName && target !== this.host) {
        declarationChanged ||= attributeName === "data-option";
        continue;
      }
      if (attributeName) this.#touched.add(attributeName);
      if (attributeName === "src" || attributeName === "input") this.#declaration.abandonFetch();
      if (!attributeName || declaresScene(attributeName)) declarationChanged = true;
    }
    if (records.length > 0) this.listener.mutated();
    if (declarationChanged) this.#declare();
  }

  /** Declarations are applied in order. One that is still waiting when the next comes is skipped. */
  #declare(): void {
    const ready: Promise<void> = this.#ready.catch(ignore).then(async () => {
      try {
        if (this.#ready === ready) await this.#apply();
      } catch (cause) {
        if (this.#ready !== ready) return;
        this.#failure = cause instanceof Abandoned ? "abandoned" : "refused";
        throw this.listener.report(cause, () => this.#declare());
      }
    });
    this.#ready = ready;
    this.#failure = undefined;
    ready.catch(ignore);
  }

  /** Sends only what has changed, so that a new theme or caption does not cost the reader their game. */
  async #apply(): Promise<void> {
    const touched = this.#touched;
    this.#touched = new Set();
    const declared = await this.#declaration.read(this.view.words).catch((error: unknown) => {
      for (const name of touched) this.#touched.add(name); // they are still to be applied
      throw error;
    });
    const applied = this.#applied;
    const reopen = !applied || declared.lab !== applied.lab || touched.has("scene") || touched.has("from");
    const patch: Patch = {};
    for (const name of new Set([...Object.keys({ ...applied, ...declared }), ...touched])) {
      if (declared[name] !== applied?.[name] || (touched.has(name) && isOption(name))) {
        patch[name] = declared[name] ?? null;
      }
    }
    const changesRun = Object.keys(patch).some((name) => !KEEPS_PLAYBACK.test(name));
    const sent = reopen
      ? this.session.open(declared, () => this.view.measure())
      : this.#configure(patch, changesRun ? declared : undefined);
    const answer = await sent.catch(async (error: unknown) => {
      if (error instanceof Problem && !this.session.scene && this.host.hasAttribute("editable")) {
        await this.#openValidPart(declared, error);
      }
      throw error;
    });
    const unknown = unknownInBlock(this.host, answer.unknown ?? []);
    if (unknown) throw unknown;
    for (const warning of answer.warnings ?? []) console.warn(`Stepgrid: ${warning}`);
    this.#applied = declared;
    this.view.clearProblem(reopen);
    await this.view.measure();
    this.listener.applied(reopen || changesRun);
  }

  /** The engine resets the options that a change outdates to their `declared` values. */
  #configure(patch: Patch, declared?: Options): Promise<Answer> {
    this.view.measure();
    if (declared) this.session.send(withSettings("declared", declared)).catch(ignore);
    return this.session.send(withSettings("configure", patch));
  }

  /** The editor needs an open scene. This opens one without the refused options, which become its drafts. */
  async #openValidPart(declared: Options, first: Problem): Promise<void> {
    const good = { ...declared };
    const refused: Options = {};
    let error: unknown = first;
    while (error instanceof Problem && error.option in good) {
      refused[error.option] = good[error.option] ?? "";
      delete good[error.option];
      error = await this.session.send(withSettings("open", good)).catch((next: unknown) => next);
    }
    if (this.session.scene) await this.session.send(withSettings("refused", refused));
  }
}
