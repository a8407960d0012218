import type { Site } from "../loader/runtime";
import type { Bytes } from "../worker/protocol";
import { type Connection, connect } from "./connection";
import { type Command, decodeReply, encodeRequest, type Update } from "./protocol";

const LARGEST_SPARE = 1 << 20;
/** A figure is heavy if one of its calls takes so many milliseconds, or if they make the engine grow by so many bytes. */
const LONG_CALL = 1000;
const MUCH_MEMORY = 64 << 20;

export class EngineCrash extends Error {}

/** A call that was given up, as its figure has left the page. */
export class Abandoned extends Error {}

/** A figure, as an engine sees it. */
export interface Tenant {
  readonly id: number;
  /** The module that it needs. */
  readonly module: string;
  /** Whether it would lose nothing, such as its undo, by reopening in another engine. */
  readonly portable: boolean;
}

/** A call that waits. Its commands are gathered only when its turn comes, so that a slow frame is followed by one batch. */
export interface Turn {
  tenant: Tenant;
  gather(generation: number): Command[];
  resolve(update: Update): void;
  reject(cause: unknown): void;
}

let lastGeneration = 0;

/** One running engine. It takes calls in turn, and starts again if one of them kills it. */
export class Engine {
  /** Its figures, each with the bytes that its calls have made the engine grow by. */
  readonly tenants = new Map<Tenant, number>();
  /** The figure that it has been left to. */
  heavy?: Tenant;
  /** Changes whenever it starts again, and no other engine has the same. State from another generation is gone. */
  #generation = ++lastGeneration;
  #connection?: Connection;
  #waiting: Turn[] = [];
  #current?: Turn;
  /** The last reply's buffer, if nothing still reads it. */
  #spare?: ArrayBuffer;

  constructor(
    readonly module: string,
    private readonly site: Site,
    private readonly onHeavy: (tenant: Tenant) => void,
  ) {}

  enqueue(turn: Turn): void {
    this.#waiting.push(turn);
    if (!this.#current) void this.#drain();
  }

  /** Takes out the waiting calls that can be made elsewhere. */
  withdraw(leaves: (tenant: Tenant) => boolean): Turn[] {
    const leaving = this.#waiting.filter(({ tenant }) => leaves(tenant));
    this.#waiting = this.#waiting.filter((turn) => !leaving.includes(turn));
    return leaving;
  }

  /** Ends it for good, even in the middle of a call. That alone gives a wasm program's memory back. */
  end(): void {
    this.#stop();
    for (const turn of [this.#current, ...this.#waiting.splice(0)])
      turn?.reject(new Abandoned("the figure was removed"));
    this.#current = undefined;
  }

  #stop(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#generation = ++lastGeneration;
  }

  async #drain(): Promise<void> {
    for (this.#current = this.#waiting.shift(); this.#current; this.#current = this.#waiting.shift()) {
      await this.#call(this.#current).then(this.#current.resolve, this.#current.reject);
    }
  }

  async #call(turn: Turn): Promise<Update> {
    const { modules, files } = this.site;
    const connection = await (this.#connection ?? connect(await modules.download(this.module), files));
    this.#connection = connection;
    if (this.#current !== turn) {
      this.#stop();
      throw new Abandoned();
    }
    const request = encodeRequest(turn.gather(this.#generation), this.#spare);
    this.#spare = undefined;
    try {
      const reply = await this.#weighed(turn.tenant, connection, request);
      const update = decodeReply(reply);
      if (update.bulk.length === 0 && reply.buffer.byteLength <= LARGEST_SPARE) this.#spare = reply.buffer;
      return update;
    } catch (cause) {
      this.#stop();
      throw new EngineCrash(String(cause));
    }
  }

  async #weighed(tenant: Tenant, connection: Connection, request: Bytes): Promise<Bytes> {
    const before = connection.memory;
    const timer = setTimeout(() => this.onHeavy(tenant), LONG_CALL);
    const reply = await connection.call(request).finally(() => clearTimeout(timer));
    const grown = (this.tenants.get(tenant) ?? 0) + connection.memory - before;
    if (this.tenants.has(tenant)) this.tenants.set(tenant, grown);
    if (grown > MUCH_MEMORY) this.onHeavy(tenant);
    return reply;
  }
}
