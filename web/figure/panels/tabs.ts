import { make, setText } from "../../dom";
import type { Words } from "../words";

const TABS = ["picture", "values", "code"] as const;
type Tab = (typeof TABS)[number];

/** The buttons that choose a panel when the figure is too narrow to show them all. */
export class Tabs {
  readonly element = make("div", { class: "tabs" });
  readonly #buttons = new Map<Tab, HTMLElement>();

  constructor(private readonly onSelect: (tab: Tab) => void) {
    for (const tab of TABS) {
      const button = make("button", { type: "button", "data-tab": tab });
      button.onclick = (): void => this.select(tab);
      this.#buttons.set(tab, button);
      this.element.append(button);
    }
  }

  setWords(words: Words): void {
    for (const [tab, button] of this.#buttons) setText(button, words[tab]);
  }

  select(selected: Tab): void {
    for (const [tab, button] of this.#buttons) button.setAttribute("aria-pressed", String(tab === selected));
    this.onSelect(selected);
  }
}
