import { make } from "../dom";
import { button } from "../figure/panels/buttons";

export type MenuEntry = [text: string, action: () => void];

/** What can be done with the thing that was clicked in the preview. It opens at the click. */
export class PointerMenu {
  readonly element = make("div", { class: "pointer-menu", role: "group", hidden: "" });

  constructor(
    name: string,
    private readonly closed: () => void,
  ) {
    this.element.setAttribute("aria-label", name);
    this.element.onkeydown = (event): void => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // or the dialog would close too
      this.close();
    };
  }

  /** The point is in the window. */
  open(x: number, y: number, entries: MenuEntry[]): void {
    const { element } = this;
    const choose = (action: () => void) => (): void => {
      this.close();
      action();
    };
    element.replaceChildren(...entries.map(([text, action]) => button("", choose(action), text)));
    element.hidden = entries.length === 0;
    // It keeps clear of the point, so that the thing stays in sight.
    const gap = 22;
    const below = y + gap + element.offsetHeight < innerHeight;
    element.style.left = `${Math.max(Math.min(x - gap, innerWidth - element.offsetWidth - 8), 8)}px`;
    element.style.top = `${below ? y + gap : Math.max(y - gap - element.offsetHeight, 8)}px`;
    element.querySelector("button")?.focus({ preventScroll: true });
  }

  close(): void {
    if (this.element.hidden) return;
    this.element.hidden = true;
    this.closed();
  }
}
