import type { Site } from "../loader/runtime";
import type { Bytes } from "../worker/protocol";
import { type Connection, connect } from "./connection";
import { decodeReply, encodeRequest } from "./encoding";
import type { Command, Update } from "./protocol";

const MAX_SPARE_BYTES = 1 << 20;
/** A figure is heavy if one call takes this long, or if its calls make the engine grow by this much. */
const HEAVY_MILLISECONDS = 1000;
const HEAVY_BYTES = 64 << 20;

export class EngineCrash extends Error {}

/** A call that was given up, as its figure has left the page. */
export class Abandoned extends Error {}

/** A figure, as an engine sees it. */
export interface EngineClient {
  readonly id: number;
  /** The module that it needs. */
  readonly module: string;
  /** Whether it would lose nothing, such as its undo, by reopening in another engine. */
  readonly canMove: boolean;
}

/** Its commands are gathered only when it is sent, so all that happens during a slow call goes in one batch. */
export interface PendingCall {
  client: EngineClient;
  gather(generation: number): Command[];
  resolve(update: Update): void;
  reject(cause: unknown): void;
}

let lastGeneration = 0;
const nextGeneration = (): number => ++lastGeneration;

/** One running engine. It takes calls in turn, and starts again if one of them kills it. */
export class Engine {
  /** Its figures, each with the bytes that its calls have made the engine grow by. */
  readonly clients = new Map<EngineClient, number>();
  /** The heavy figure that it is dedicated to. */
  owner?: EngineClient;
  /** Identifies this start of this engine. A figure that sees a new generation must send its state again. */
  #generation = nextGeneration();
  #connection?: Connection;
  #waiting: PendingCall[] = [];
  #current?: PendingCall;
  /** The last reply's buffer, if nothing still reads it. */
  #spare?: ArrayBuffer;

  constructor(
    readonly module: string,
    private readonly site: Site,
    private readonly onHeavy: (client: EngineClient) => void,
  ) {}

  enqueue(call: PendingCall): void {
    this.#waiting.push(call);
    if (!this.#current) void this.#drain();
  }

  /** Takes out the waiting calls that can be made elsewhere. */
  withdraw(leaves: (client: EngineClient) => boolean): PendingCall[] {
    const leaving = this.#waiting.filter(({ client }) => leaves(client));
    this.#waiting = this.#waiting.filter((call) => !leaving.includes(call));
    return leaving;
  }

  /** Ends it for good, even in the middle of a call. That alone gives a wasm program's memory back. */
  end(): void {
    this.#stop();
    for (const call of [this.#current, ...this.#waiting.splice(0)]) {
      call?.reject(new Abandoned("the figure was removed"));
    }
    this.#current = undefined;
  }

  #stop(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#generation = nextGeneration();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const call = this.#waiting.shift() as PendingCall;
      this.#current = call;
      await this.#call(call).then(call.resolve, call.reject);
    }
    this.#current = undefined;
  }

  async #call(call: PendingCall): Promise<Update> {
    const { modules, files } = this.site;
    const connection = await (this.#connection ?? connect(await modules.download(this.module), files));
    this.#connection = connection;
    if (this.#current !== call) {
      this.#stop();
      throw new Abandoned();
    }
    const commands = call.gather(this.#generation);
    const encoding = encodeRequest(commands, this.#spare);
    this.#spare = undefined;
    const request = encoding instanceof Promise ? await encoding : encoding;
    if (this.#current !== call) throw new Abandoned();
    try {
      const reply = await this.#measuredCall(call.client, connection, request);
      const update = decodeReply(reply, commands);
      if (update.bulk.length === 0 && reply.buffer.byteLength <= MAX_SPARE_BYTES) this.#spare = reply.buffer;
      return update;
    } catch (cause) {
      this.#stop();
      throw new EngineCrash(String(cause));
    }
  }

  async #measuredCall(client: EngineClient, connection: Connection, request: Bytes): Promise<Bytes> {
    const before = connection.memory;
    const replying = connection.call(request); // first, so that the engine works meanwhile
    const timer = setTimeout(() => this.onHeavy(client), HEAVY_MILLISECONDS);
    const reply = await replying.finally(() => clearTimeout(timer));
    const grown = (this.clients.get(client) ?? 0) + connection.memory - before;
    if (this.clients.has(client)) this.clients.set(client, grown);
    if (grown > HEAVY_BYTES) this.onHeavy(client);
    return reply;
  }
}
