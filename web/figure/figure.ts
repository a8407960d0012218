import type { Options, Result } from "../api";
import { type AutosaveHook, autosaveOf } from "../autosave-hook";
import { emit, ignore } from "../dom";
import { pageLanguage } from "../language";
import { isLoadError, localizeError } from "../load-error";
import { reducedMotion, watchHostPage } from "../loader/host-page";
import type { Frame, LiveFigure } from "../loader/runtime";
import { attachPointing, type Choices } from "../pointing-hook";
import { Binding } from "./binding";
import { messageInBlock } from "./block-problems";
import { Clock } from "./clock";
import { Abandoned, EngineCrash } from "./engine";
import { anyIs, type Command, END, type Refusal, type Status, type Update } from "./protocol";
import type { Services } from "./services";
import { Problem, Session } from "./session";
import { siteLink } from "./site-link";
import { View } from "./view";
import { wordsFor } from "./words";

const REPLACING_VERBS = ["write", "files", "folder", "reset", "edit", "preset"];

/** A script may go on calling a removed figure, so its state is freed only after so many idle milliseconds. */
const IDLE_RELEASE = 1000;

/** The reader's view, such as a camera, without the step. */
const viewOf = ({ position }: Status): string => JSON.stringify({ ...position, step: 0, line: 0 });

/** An element's life: its methods and events, and its time on and off the screen. */
export class Figure implements LiveFigure {
  readonly #host: HTMLElement;
  readonly #session: Session;
  readonly #view: View;
  #binding?: Binding;
  #faults: Refusal[] = [];
  readonly #clock = new Clock((milliseconds) => this.#act(["elapse", milliseconds]));
  #connection?: AbortController;
  #releaseTimer = 0;
  #visible = false;
  #hasBeenInPage = false;
  #autoplayDue = false;
  #lastStatus?: Status;
  /** Set once the first scene has opened, or failed to. */
  #autosave?: AutosaveHook;

  constructor(
    frame: Frame,
    lab: string,
    private readonly services: Services,
  ) {
    this.#host = frame.host;
    this.#session = new Session(services.engines, "");
    this.#view = new View(frame, services, {
      session: this.#session,
      act: (command, key) => this.#act(command, key),
      report: (error, retry) => this.#report(error, retry),
      autosave: autosaveOf(frame.host),
      draftsChanged: () => this.#notifyAutosave(),
      authorsScene: () => this.#binding?.applied,
    });
    this.#session.onUpdate = (update, commands): void => this.#updated(update, commands);
    attachPointing(frame.host, {
      light: async (thing) => void (await this.#session.send(["light", thing], { key: "light" })),
      choices: (x, y) => this.#session.ask<Choices>("choices", x, y),
      heights: () => this.#view.fitting.heights,
      faults: () => this.#faults,
    });
    if (frame.host.isConnected) this.#view.warmUp(LABS_IN_3D.includes(lab));
  }

  start(module: string): void {
    this.#session.module = module;
    if (this.#host.isConnected) this.connectionChanged();
    this.#binding = new Binding(this.#host, this.#session, this.#view, {
      report: (cause, retry) => this.#report(this.#inBlock(cause), retry),
      mutated: () => this.#followPage(),
      applied: (restarted) => {
        this.#autoplayDue ||= restarted;
        this.#scheduleClock();
      },
    });
    const autosave = autosaveOf(this.#host);
    if (autosave) void this.#startAutosave(autosave);
  }

  async #startAutosave(autosave: AutosaveHook): Promise<void> {
    await this.ready().catch(ignore);
    this.#view.resumeDrafts(autosave.savedWork?.drafts ?? {});
    this.#autosave = autosave;
    this.#notifyAutosave();
  }

  #notifyAutosave(untouched = false): void {
    const { scene, status } = this.#session;
    if (!scene) return;
    const { drafts, locked } = this.#view;
    this.#autosave?.changed({ scene: { ...scene }, position: status?.position ?? {}, drafts, locked }, untouched);
  }

  get step(): number {
    return this.#session.status?.step ?? 0;
  }

  async ready(): Promise<void> {
    await this.#binding?.ready();
  }

  /** Like ready, but does not reject while an earlier scene is still on show. */
  async #readyOrLastScene(): Promise<void> {
    await this.ready().catch((error: unknown) => {
      if (!this.#session.scene) throw error;
    });
  }

  async seek(step: number): Promise<void> {
    if (Number.isNaN(Number(step))) throw new TypeError(`seek needs a step's number, not ${step}`);
    await this.#readyOrLastScene();
    await this.#session.send(["seek", Math.trunc(Math.min(Math.max(step, 0), END))]);
  }

  async play(): Promise<void> {
    await this.#readyOrLastScene();
    await this.#session.send(["play"]);
  }

  async pause(): Promise<void> {
    await this.#readyOrLastScene();
    this.#autoplayDue = false;
    await this.#session.send(["pause"]);
  }

  async result(): Promise<Result> {
    await this.ready();
    const options = await this.#session.ask<Options>("on-screen");
    return this.services.run(options, this.#session.module, {
      show: (work) => this.#view.showSideWork(work),
      lang: this.#view.lang,
    });
  }

  async link(): Promise<string> {
    await this.#readyOrLastScene();
    return siteLink(this.services.site, await this.#session.ask<Options>("shared"), this.#view.words);
  }

  async export(format: string): Promise<Blob> {
    await this.#readyOrLastScene();
    return this.#view.share.export(String(format), (message) => console.warn(`Stepgrid: ${message}`));
  }

  connectionChanged(): void {
    if (this.#host.isConnected && !this.#connection) this.#connect();
    this.#releaseIfRemoved(0); // a move within the page is a removal and an insertion in one task
    this.#followPage();
  }

  /** Frees the engine's state for an element outside the page, since it may never come back. */
  #releaseIfRemoved(after: number): void {
    clearTimeout(this.#releaseTimer);
    if (this.#host.isConnected) return;
    this.#releaseTimer = window.setTimeout(() => {
      this.#connection?.abort();
      this.#connection = undefined;
      this.#setVisible(false);
      if (after === 0) this.#session.abandon();
      else this.#session.close().catch(ignore);
    }, after);
  }

  #connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    let onScreen = false;
    const look = (): void => this.#setVisible(onScreen && !document.hidden);
    const observer = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? false;
      look();
    });
    observer.observe(this.#view.pictureArea);
    signal.addEventListener("abort", () => observer.disconnect());
    document.addEventListener("visibilitychange", look, { signal });
    watchHostPage(() => this.#followPage(), signal);
    this.#view.connect(signal);
    if (this.#hasBeenInPage) this.#comeBack();
    this.#hasBeenInPage = true;
  }

  /** Finishes the work that was given up when the figure was removed. */
  #comeBack(): void {
    if (this.#session.scene) this.#act(["lang", pageLanguage(this.#host)]);
    this.ready().catch(ignore);
  }

  #followPage(): void {
    if (!this.#host.isConnected) return;
    this.#session.set(["lang", pageLanguage(this.#host)]).catch(ignore);
    this.#view.followPage();
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    if (!visible && this.#session.status?.live) this.#act(["pause"]);
    this.#scheduleClock();
  }

  #scheduleClock(): void {
    if (this.#visible && this.#autoplayDue) {
      this.#autoplayDue = false;
      if (!reducedMotion.matches) this.#act(["autoplay"]);
    }
    const { wake = -1, live = false } = this.#session.status ?? {};
    this.#clock.schedule(this.#visible ? wake : -1, live);
  }

  #act(command: Command, key?: string): void {
    this.#session.send(command, { key }).catch((cause: unknown) => this.#report(cause));
  }

  /** A problem with what a block declares names the block's line. */
  #inBlock(cause: unknown): unknown {
    if (!(cause instanceof Problem)) return cause;
    const { option, line, question } = cause;
    return new Problem(messageInBlock(this.#host, cause, this.#view.words), option, line, question);
  }

  /** `retry` is offered to the reader if a file could not be fetched. */
  #report(cause: unknown, retry?: () => void): Error {
    if (cause instanceof Abandoned) return cause;
    const { words, lang } = this.#view;
    const error = cause instanceof EngineCrash ? new Problem(words.crashed) : localizeError(cause, lang);
    const { option = "", line = 0 } = error as Partial<Problem>;
    this.#view.showProblem(error, isLoadError(cause) ? retry : undefined);
    emit(this.#host, "error", { message: error.message, option, line });
    return error;
  }

  #updated(update: Update, commands: Command[]): void {
    if (update.setAside) this.#autosave?.endEntry();
    for (const fault of update.faults ?? []) {
      fault.message = messageInBlock(this.#host, fault, update.about ? wordsFor(update.about.lang) : this.#view.words);
    }
    this.#view.update(update, commands);
    if (update.scene && anyIs(commands, REPLACING_VERBS)) this.#binding?.clearFailure();
    this.#notifyAutosave(anyIs(commands, ["preset"]));
    const before = this.#lastStatus;
    if (update.status) {
      this.#lastStatus = update.status;
      this.#scheduleClock();
      this.#releaseIfRemoved(IDLE_RELEASE);
    }
    this.#faults = update.faults ?? this.#faults;
    // The figure is drawn in spite of these, so `ready` does not reject.
    for (const { message, option, line } of update.faults ?? []) emit(this.#host, "error", { message, option, line });
    if (before) this.#emitEvents(update, before);
  }

  #emitEvents({ scene, splices, status }: Update, before: Status): void {
    const viewChanged = status && viewOf(status) !== viewOf(before);
    if (scene || splices || viewChanged) emit(this.#host, "change", {});
    if (!status) return;
    const detail = { step: status.step, steps: status.length };
    if (status.step !== before.step || status.line !== before.line) emit(this.#host, "step", detail);
    if (status.ended && !before.ended) emit(this.#host, "end", detail);
  }
}
