import { ignore } from "../dom";
import type { Site } from "../loader/runtime";
import { Engine, type EngineClient, type PendingCall } from "./engine";
import type { Command, Update } from "./protocol";

/** Reading more characters than this would keep other figures waiting. */
const LONG_TEXT = 1 << 20;

/**
 * The engines of a page. Figures of the same module share an engine. A heavy figure gets its own, so that it
 * blocks no other figure and its memory is freed when it is removed.
 */
export class EnginePool {
  /** By module. */
  readonly #shared = new Map<string, Engine>();
  readonly #engineOf = new Map<EngineClient, Engine>();

  constructor(readonly site: Site) {}

  /** `characters` is how much text the call will bring. */
  call(client: EngineClient, characters: number, gather: (generation: number) => Command[]): Promise<Update> {
    this.#leaveOtherModule(client);
    if (characters > LONG_TEXT) this.#isolate(client);
    return new Promise((resolve, reject) => this.#enqueue({ client, gather, resolve, reject }));
  }

  /** Whether a figure has an engine that no other uses, and that will end when it leaves. */
  hasOwn(client: EngineClient): boolean {
    const engine = this.#engineOf.get(client);
    return !!engine?.owner && engine.clients.size === 1;
  }

  release(client: EngineClient): void {
    const engine = this.#engineOf.get(client);
    this.#engineOf.delete(client);
    engine?.clients.delete(client);
    if (engine?.owner && engine.clients.size === 0) engine.end();
  }

  /** A figure that has changed its module reopens there, as it does after a crash. */
  #leaveOtherModule(client: EngineClient): void {
    const engine = this.#engineOf.get(client);
    if (!engine || engine.module === client.module) return;
    if (engine.clients.size === 1) {
      this.#retire(engine);
      engine.end();
    } else {
      engine.enqueue({ client, gather: () => [[client.id], ["close"]], resolve: ignore, reject: ignore });
    }
    this.release(client);
  }

  /** Stops assigning figures to an engine. */
  #retire(engine: Engine): void {
    if (this.#shared.get(engine.module) === engine) this.#shared.delete(engine.module);
  }

  #start(module: string): Engine {
    const engine: Engine = new Engine(module, this.site, (client) => this.#dedicate(engine, client));
    return engine;
  }

  #sharedEngine(module: string): Engine {
    const engine = this.#shared.get(module) ?? this.#start(module);
    this.#shared.set(module, engine);
    return engine;
  }

  #enqueue(call: PendingCall): void {
    const { client } = call;
    const engine = this.#engineOf.get(client) ?? this.#assign(client, this.#sharedEngine(client.module));
    engine.enqueue(call);
  }

  #assign(client: EngineClient, engine: Engine): Engine {
    this.release(client);
    this.#engineOf.set(client, engine);
    engine.clients.set(client, 0);
    return engine;
  }

  /**
   * Gives a figure its own engine. It moves to a new one, unless it would lose state by that and the others
   * would not.
   */
  #isolate(client: EngineClient): void {
    const engine = this.#engineOf.get(client);
    if (engine?.owner === client) return;
    const others = [...(engine?.clients.keys() ?? [])].filter((other) => other !== client);
    const stays = others.length === 0 || (!client.canMove && others.every(({ canMove }) => canMove));
    const own = engine && stays ? engine : this.#assign(client, this.#start(client.module));
    this.#dedicate(own, client);
  }

  /** The other figures reopen in a new shared engine, except those that would lose state by moving. */
  #dedicate(engine: Engine, owner: EngineClient): void {
    if (engine.owner === owner || !engine.clients.has(owner)) return;
    engine.owner = owner;
    this.#retire(engine);
    const leaving = [...engine.clients.keys()].filter((client) => client !== owner && client.canMove);
    const calls = engine.withdraw((client) => leaving.includes(client));
    for (const client of leaving) this.release(client);
    for (const call of calls) this.#enqueue(call);
  }
}
