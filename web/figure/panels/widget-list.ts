import { make } from "../../dom";
import type { Dropped } from "../../drops";
import type { Context } from "../context";
import { readPreference, writePreference } from "../preferences";
import type { Widget } from "../protocol";
import type { Control, TypingState } from "./control";
import { buildControl } from "./widgets";

export interface Shown {
  widget: Widget;
  control: Control;
  wrapper: HTMLElement;
  /** All of the widget but its value. While this holds, the control is kept. */
  shape: string;
}

type OnChange = (name: string, value: string, typing?: TypingState) => void;

/** Moves no child that is in its place already, as that would take its focus. */
function keepChildren(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/** Opening it scrolls its panel, and not the page, to show as much of it as fits. */
function makeFold(heading: string): HTMLElement {
  const fold = make("details", { class: "group" }, make("summary", {}, heading), make("div"));
  fold.addEventListener("toggle", () => {
    const panel = fold.closest(".values");
    if (!panel || !fold.open) return;
    const own = fold.getBoundingClientRect();
    const room = panel.getBoundingClientRect();
    panel.scrollTop += Math.max(0, Math.min(own.top - room.top, own.bottom - room.bottom));
  });
  return fold;
}

/** Keeps a row of controls in step with a list of widgets, without disturbing the one in use. */
export class WidgetList {
  readonly element = make("div", { class: "widgets" });
  shown = new Map<string, Shown>();
  /** Kept when empty, so that a group that comes back is as open as it was. */
  readonly #folds = new Map<string, HTMLElement>();

  constructor(
    private readonly context: Context,
    private readonly onChange: OnChange = (name, value) => context.input({ kind: "change", name, value }),
    private readonly openFiles?: (dropped: Dropped) => void,
  ) {}

  show(widgets: Widget[]): void {
    const focused = this.element.querySelector<HTMLElement>(":focus");
    const focusedName = focused?.closest<HTMLElement>(".widget")?.dataset.name;
    const before = this.shown;
    this.shown = new Map(widgets.map((widget) => [widget.name, this.#reuse(widget, before.get(widget.name))]));
    this.#layOut();
    for (const { widget } of this.shown.values()) {
      this.#setValue(widget.name, widget.value);
      const preferred = widget.personal ? readPreference(widget.name) : undefined;
      if (preferred !== undefined && preferred !== widget.value) this.onChange(widget.name, preferred);
    }
    if (focused && !focused.isConnected) this.#refocus(focusedName ?? "", focused.dataset.value);
  }

  /** Gives the focus back to a control that has been rebuilt. */
  #refocus(name: string, itemValue?: string): void {
    const wrapper = this.shown.get(name)?.wrapper;
    const candidates = wrapper?.querySelectorAll<HTMLElement>("button, input, select, textarea") ?? [];
    [...candidates].find((element) => element.dataset.value === itemValue)?.focus({ preventScroll: true });
  }

  /** What the reader is typing in is left as they have it. */
  #setValue(name: string, value: string): void {
    const shown = this.shown.get(name);
    if (!shown) return;
    shown.widget.value = value;
    if (!shown.wrapper.querySelector(":is(textarea, [type=text], [type=number]):focus")) {
      shown.control.setValue?.(value);
    }
  }

  /** When an action takes another's only key, the two swap keys. */
  #swapKey(taker: string, key: string): void {
    const [old = ""] = this.shown.get(taker)?.widget.value.split(" ") ?? [];
    for (const { widget } of this.shown.values()) {
      if (widget.kind !== "key" || widget.name === taker || widget.value !== key) continue;
      writePreference(widget.name, old);
      this.onChange(widget.name, old);
    }
  }

  #layOut(): void {
    const members = new Map<Element, Element[]>([[this.element, []]]);
    for (const { widget, wrapper } of this.shown.values()) {
      const fold = widget.group ? this.#fold(widget.group) : undefined;
      const list = fold?.lastElementChild ?? this.element;
      if (fold && !members.has(list)) members.get(this.element)?.push(fold);
      members.set(list, [...(members.get(list) ?? []), wrapper]);
    }
    for (const [list, children] of members) keepChildren(list, children);
  }

  #fold(heading: string): HTMLElement {
    const fold = this.#folds.get(heading) ?? makeFold(heading);
    this.#folds.set(heading, fold);
    return fold;
  }

  #reuse(widget: Widget, old?: Shown): Shown {
    const shape = JSON.stringify({ ...widget, value: "" });
    if (old?.shape === shape) return { ...old, widget };
    const { name } = widget;
    const control = buildControl(widget, {
      context: this.context,
      change: (value, typing) => {
        if (widget.kind === "key") this.#swapKey(name, value);
        if (widget.personal) writePreference(name, value);
        this.onChange(name, value, typing);
      },
      openFiles: this.openFiles,
      point: (value) => this.context.input({ kind: "point", name, value }),
    });
    const wrapper = make("div", { class: `widget ${widget.kind}`, "data-name": name }, control.element);
    wrapper.classList.toggle("many", widget.many);
    return { widget, control, wrapper, shape };
  }
}
