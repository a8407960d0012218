import { ignore } from "../dom";
import type { Site } from "../loader/runtime";
import { Engine, type Tenant, type Turn } from "./engine";
import type { Command, Update } from "./protocol";

/** Reading more characters than this would keep other figures waiting. */
const LONG_TEXT = 1 << 20;

/**
 * The engines of a page. The figures of one module share one, but a heavy figure has one to itself: it then holds up no other,
 * and its memory goes when it does.
 */
export class Engines {
  /** By module. */
  readonly #common = new Map<string, Engine>();
  readonly #homes = new Map<Tenant, Engine>();

  constructor(readonly site: Site) {}

  /** `characters` is how much text the call will bring. */
  call(tenant: Tenant, characters: number, gather: (generation: number) => Command[]): Promise<Update> {
    this.#leaveOtherModule(tenant);
    if (characters > LONG_TEXT) this.#isolate(tenant);
    return new Promise((resolve, reject) => this.#enqueue({ tenant, gather, resolve, reject }));
  }

  /** Whether a figure has an engine that no other uses, and that will end when it leaves. */
  hasOwn(tenant: Tenant): boolean {
    const home = this.#homes.get(tenant);
    return !!home?.heavy && home.tenants.size === 1;
  }

  leave(tenant: Tenant): void {
    const home = this.#homes.get(tenant);
    this.#homes.delete(tenant);
    home?.tenants.delete(tenant);
    if (home?.heavy && home.tenants.size === 0) home.end();
  }

  /** A figure that has changed its module reopens there, as it does after a crash. */
  #leaveOtherModule(tenant: Tenant): void {
    const home = this.#homes.get(tenant);
    if (!home || home.module === tenant.module) return;
    if (home.tenants.size === 1) {
      this.#retire(home);
      home.end();
    } else {
      home.enqueue({ tenant, gather: () => [[tenant.id], ["close"]], resolve: ignore, reject: ignore });
    }
    this.leave(tenant);
  }

  /** No more figures are put in it. */
  #retire(engine: Engine): void {
    if (this.#common.get(engine.module) === engine) this.#common.delete(engine.module);
  }

  #start(module: string): Engine {
    const engine: Engine = new Engine(module, this.site, (tenant) => this.#leaveTo(engine, tenant));
    return engine;
  }

  #commonEngine(module: string): Engine {
    const engine = this.#common.get(module) ?? this.#start(module);
    this.#common.set(module, engine);
    return engine;
  }

  #enqueue(turn: Turn): void {
    const { tenant } = turn;
    const home = this.#homes.get(tenant) ?? this.#settle(tenant, this.#commonEngine(tenant.module));
    home.enqueue(turn);
  }

  #settle(tenant: Tenant, engine: Engine): Engine {
    this.leave(tenant);
    this.#homes.set(tenant, engine);
    engine.tenants.set(tenant, 0);
    return engine;
  }

  /** It moves out, unless the others can do so at less cost. */
  #isolate(tenant: Tenant): void {
    const home = this.#homes.get(tenant);
    if (home?.heavy === tenant) return;
    const others = [...(home?.tenants.keys() ?? [])].filter((other) => other !== tenant);
    const stays = others.length === 0 || (!tenant.portable && others.every(({ portable }) => portable));
    this.#leaveTo(home && stays ? home : this.#settle(tenant, this.#start(tenant.module)), tenant);
  }

  /** The other figures reopen in a new common engine, but for those that would lose something. */
  #leaveTo(engine: Engine, heavy: Tenant): void {
    if (engine.heavy === heavy || !engine.tenants.has(heavy)) return;
    engine.heavy = heavy;
    this.#retire(engine);
    const leaving = [...engine.tenants.keys()].filter((tenant) => tenant !== heavy && tenant.portable);
    const turns = engine.withdraw((tenant) => leaving.includes(tenant));
    for (const tenant of leaving) this.leave(tenant);
    for (const turn of turns) this.#enqueue(turn);
  }
}
