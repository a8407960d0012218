import type { Options } from "../api";
import { asError, ignore } from "../dom";
import { Abandoned, type EngineClient } from "./engine";
import type { EnginePool } from "./engine-pool";
import {
  type Answer,
  type Command,
  type Question,
  type Span,
  type Status,
  type Update,
  withSettings,
} from "./protocol";

/** Bad input, as the engine describes it. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly option = "",
    readonly line = 0,
    readonly question?: Question,
    readonly reason?: string,
  ) {
    super(message);
    this.name = "StepgridError";
  }
}

interface SendOptions {
  /** A later request with the same key makes this one needless. */
  key?: string;
  /** Called once the engine has answered, before its update has any effect. */
  answered?(): void;
}

interface Request extends SendOptions {
  command: Command;
  promise: Promise<Answer>;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

const FILE_TYPES: Record<string, string> = { html: "text/html", csv: "text/csv" };

let lastId = 0;

/** Typing sends a field's whole text, so one that still waits for the engine gives way to the next. */
function typingKey([verb, option, , isTyped]: Command): string | undefined {
  return verb === "write" && isTyped ? `write ${option}` : undefined;
}

/** One figure's conversation with the engine. It keeps enough to carry on with a new engine. */
export class Session implements EngineClient {
  scene?: Options;
  status?: Status;
  /** What the reader has written and the scene has refused. */
  drafts: Options = {};
  onUpdate?: (update: Update, commands: Command[]) => void;

  /** Set for a run that is not drawn. The page has no copy of its scene, to reopen it in another engine. */
  isUndrawn = false;

  readonly id = ++lastId;
  /** The latest value of each setting, such as the picture's size, by verb. A new engine is sent them all. */
  readonly #settings = new Map<string, { command: Command; done: Promise<unknown> }>();
  /** Of the engine that holds this figure's state; unset while none does. */
  #generation?: number;
  #queued: Request[] = [];
  /** Answered, but waiting for long work to end. */
  #answered: [Request, Answer][] = [];
  #calling = false;
  #opening: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engines: EnginePool,
    /** If it is changed, the next call carries the figure over to an engine of that module. */
    public module: string,
  ) {}

  get #isOpen(): boolean {
    return this.#generation !== undefined;
  }

  get canMove(): boolean {
    const { canUndo, canRedo, mode } = this.status ?? {};
    return !this.isUndrawn && !canUndo && !canRedo && mode !== "quiz";
  }

  /** Resolves once the command has had its whole effect and that has been shown. */
  send(command: Command, { key = typingKey(command), answered }: SendOptions = {}): Promise<Answer> {
    const last = this.#queued.at(-1);
    if (key && last?.key === key) {
      last.command = command;
      last.answered = answered;
      return last.promise;
    }
    const request = { command, key, answered } as Request;
    request.promise = new Promise((resolve, reject) => Object.assign(request, { resolve, reject }));
    this.#queued.push(request);
    void this.#drain();
    return request.promise;
  }

  /** Sends a setting unless it already has this value. Either way, resolves once the value has taken effect. */
  set(command: Command): Promise<unknown> {
    const verb = String(command[0]);
    const setting = this.#settings.get(verb);
    if (setting && String(setting.command) === String(command)) return setting.done;
    const sent = this.send(command, { key: verb });
    this.#settings.set(verb, { command, done: sent.catch(ignore) });
    return sent;
  }

  async ask<T>(...command: Command): Promise<T> {
    return (await this.#answerTo(command)).value as T;
  }

  /** The current step as a file in one of the lab's own formats, and what that cannot hold. */
  async file(format: string): Promise<{ blob: Blob; leftOut: string }> {
    const type = FILE_TYPES[format.replace(/.*\./, "")] ?? "";
    const { value, leftOut = "" } = await this.#answerTo(["file", format]);
    return { blob: new Blob([value as Uint8Array<ArrayBuffer>], { type }), leftOut };
  }

  /** The engine gives no answer during long work, so this asks until it does. */
  async #answerTo(command: Command): Promise<Answer> {
    let answer = await this.send(command);
    while (answer.value === undefined && this.scene) answer = await this.send(command);
    return answer;
  }

  /** Opens a scene of any lab. `measure` is called once its module is there, to send the picture's size with it. */
  open(options: Options, measure: () => void): Promise<Answer> {
    const opened = this.#prepareFor(options.lab ?? "")
      .then(() => {
        measure();
        return this.send(withSettings("open", options));
      })
      .catch((cause: unknown) => {
        this.#returnToScene();
        throw cause;
      });
    this.#opening = opened.catch(ignore);
    return opened;
  }

  /**
   * Switches to a module that has `lab`. If it can, it has the current lab too, which stays on show if the new
   * scene is refused.
   */
  async #prepareFor(lab: string): Promise<void> {
    const present = this.scene?.lab;
    if (present === lab) return;
    const { modules } = this.engines.site;
    const module = modules.choose(present ? [lab, present] : [lab]);
    await modules.download(module);
    this.module = module;
  }

  /** After a refusal in a module that lacks the lab on show, goes back to one that has it. */
  #returnToScene(): void {
    const present = this.scene?.lab;
    const { modules } = this.engines.site;
    if (present && !modules.has(this.module, present)) this.module = modules.choose([present]);
  }

  async fetchTools(): Promise<void> {
    const lab = this.scene?.lab ?? "";
    const { modules } = this.engines.site;
    const module = modules.withTools(lab);
    await modules.download(module).catch(async (cause: unknown) => {
      // A scene that opens clears the figure's notice, so a failure is told only after that.
      await this.#opening;
      await new Promise((resolve) => setTimeout(resolve));
      throw cause;
    });
    // A scene that is on its way may be of a lab that this module lacks.
    for (let awaited: unknown; awaited !== this.#opening; ) {
      awaited = this.#opening;
      await awaited;
    }
    if (this.scene?.lab !== lab) return;
    this.module = module;
    await this.send(["editor", true]);
  }

  /** Frees the engine's memory. The next command brings the figure back. */
  close(): Promise<unknown> {
    return this.#isOpen || this.#calling ? this.send(["close"]) : Promise.resolve();
  }

  /** Like close, but a heavy figure's work is ended at once, and whoever waits for it is told so. */
  abandon(): void {
    if (!this.engines.hasOwn(this)) {
      this.close().catch(ignore);
      return;
    }
    this.#generation = undefined;
    this.engines.release(this);
  }

  /** How much text the next call brings. */
  #characters(): number {
    const restored = this.#isOpen ? [] : Object.values(this.scene ?? {});
    const texts = [...restored, ...this.#queued.flatMap(({ command }) => command)];
    return texts.reduce<number>((sum, text) => sum + (typeof text === "string" ? text.length : 0), 0);
  }

  /** The commands that rebuild this figure in an engine that does not have it. */
  #restoreCommands(generation: number): Command[] {
    if (this.#generation === generation) return [];
    const commands = [...this.#settings.values()].map(({ command }) => command);
    if (this.scene) {
      commands.push(withSettings("open", { ...this.scene, ...this.status?.position }));
      commands.push(withSettings("drafts", this.drafts));
    }
    if (this.status?.byLine) commands.push(["by-line", true]);
    if (this.status?.playing && !this.status.live) commands.push(["play"]);
    return commands;
  }

  async #drain(): Promise<void> {
    if (this.#calling) return;
    this.#calling = true;
    let busy = false;
    while (busy || this.#queued.length > 0) {
      let batch: Request[] = [];
      try {
        const { module } = this;
        const update = await this.engines.call(this, this.#characters(), (generation) => {
          // The module may have changed while this call waited, and then the queue is for the next engine.
          const waiting = module === this.module ? this.#queued : [];
          const closeAt = waiting.findIndex(({ command }) => command[0] === "close");
          batch = waiting.splice(0, closeAt < 0 ? waiting.length : closeAt + 1);
          const commands = [[this.id], ...this.#restoreCommands(generation), ...batch.map(({ command }) => command)];
          this.#generation = closeAt < 0 ? generation : undefined;
          return commands;
        });
        busy = update.progress !== undefined;
        this.#receive(update, batch, busy);
        if (!this.#isOpen) this.engines.release(this);
      } catch (cause) {
        busy = false;
        this.#fail(batch, cause);
      }
    }
    this.#calling = false;
  }

  #fail(batch: Request[], cause: unknown): void {
    const failed = [...batch, ...this.#answered.splice(0).map(([request]) => request)];
    // If no batch was gathered the engine could not start, and the queue must not wait for it.
    if (failed.length === 0 || cause instanceof Abandoned) failed.push(...this.#queued.splice(0));
    for (const request of failed) request.reject(asError(cause));
  }

  #receive(update: Update, batch: Request[], busy: boolean): void {
    for (const { answered } of batch) answered?.();
    this.scene = update.scene ?? this.scene;
    this.status = update.status ?? this.status;
    this.drafts = update.drafts ?? this.drafts;
    for (const { option, drop, add } of update.splices ?? []) {
      const text = this.scene?.[option] ?? "";
      if (this.scene) this.scene[option] = text.slice(0, text.length - drop) + add;
    }
    this.onUpdate?.(
      update,
      batch.map(({ command }) => command),
    );
    const answers = update.answers.slice(update.answers.length - batch.length);
    batch.forEach((request, i) => {
      const answer = answers[i] ?? {};
      if (request.command[0] === "file" && answer.value) {
        const [start, length] = answer.value as Span;
        answer.value = update.bulk.subarray(start, start + length);
      }
      if (request.command[0] === "run" && answer.value) this.#generation = undefined; // it has closed itself
      if (answer.problem) {
        const { message, option, line, question, reason } = answer.problem;
        request.reject(new Problem(message, option, line, question, reason));
      } else {
        this.#answered.push([request, answer]);
      }
    });
    if (busy) return;
    for (const [request, answer] of this.#answered.splice(0)) request.resolve(answer);
  }
}
