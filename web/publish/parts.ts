import { ignore, make } from "../dom";
import type { Part } from "../pointing-hook";
import type { Draft } from "./draft";
import { checkbox, group } from "./fields";
import type { PublishWords } from "./words";

const entryOf = ({ name, words }: Part): string => `${name} ${words}`.trim();

/** A tick for each part of the picture. */
export class Parts {
  readonly element: HTMLElement;
  readonly #ticks = make("div", { class: "parts" });
  #parts: Part[] = [];

  constructor(
    private readonly draft: Draft,
    words: PublishWords,
  ) {
    this.element = group(words.parts, this.#ticks);
  }

  /** The ticks are kept if the parts are the same, and with them the focus. */
  show(parts: Part[]): void {
    const names = (list: Part[]): string => String(list.map(({ name, label }) => name + label));
    if (names(parts) !== names(this.#parts)) this.#ticks.replaceChildren(...parts.map((part) => this.#tick(part)));
    this.#parts = parts;
    this.element.hidden = parts.length === 0;
    this.#ticks.querySelectorAll("input").forEach((tick, i) => {
      const part = parts[i] as Part;
      tick.checked = part.shown;
      tick.disabled = part.shown && !this.canHide(part.name);
    });
  }

  #tick({ name, label }: Part): HTMLElement {
    const tick = checkbox("", false, (on) => (on ? this.#choose([...this.#shown, name]) : this.hide(name)));
    tick.append(make("code", {}, name), make("span", {}, label.toLowerCase() === name ? "" : label));
    return tick;
  }

  get #shown(): string[] {
    return this.#parts.filter(({ shown }) => shown).map(({ name }) => name);
  }

  /** A part and those that are drawn on it. */
  #family(name: string): string[] {
    return this.#parts.filter((part) => part.name === name || part.on === name).map((part) => part.name);
  }

  #without(name: string): string[] {
    return this.#shown.filter((other) => !this.#family(name).includes(other));
  }

  /** Something must be left. */
  canHide(name: string): boolean {
    return this.#without(name).length > 0;
  }

  canStandAlone(name: string): boolean {
    return this.#parts.some((part) => part.name === name && !part.on) && this.canHide(name);
  }

  hide(name: string): void {
    this.#choose(this.#without(name));
  }

  showOnly(name: string): void {
    this.#choose(this.#shown.filter((other) => this.#family(name).includes(other)));
  }

  /** Takes entries such as "dist array" in place of those parts' own. */
  restyle(entries: string): void {
    const changed = new Map(entries.split(", ").map((entry) => [entry.split(" ")[0], entry]));
    const kept = this.#parts.filter(({ name, shown }) => shown || changed.has(name));
    this.draft.set("show", kept.map((part) => changed.get(part.name) ?? entryOf(part)).join(", ")).catch(ignore);
  }

  #choose(names: string[]): void {
    this.show(this.#parts.map((part) => ({ ...part, shown: names.includes(part.name) })));
    const hasWords = this.#parts.some(({ words }) => words);
    const isUsual = !hasWords && this.#parts.every(({ usual, shown }) => usual === shown);
    const entries = this.#parts.filter(({ shown }) => shown).map(entryOf);
    this.draft.set("show", isUsual ? "" : entries.join(hasWords ? ", " : ",")).catch(ignore);
  }
}
