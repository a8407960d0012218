import { ignore } from "../dom";
import type { Frame } from "../loader/runtime";
import { iconButton } from "./panels/buttons";

/**
 * Gives a figure the whole screen, or where that is refused, as on an iPhone or in a chat program, the
 * whole window.
 */
export class FullScreen {
  readonly button = iconButton("fullScreen", () => this.#toggle());

  constructor(
    private readonly frame: Frame,
    private readonly toggled: () => void,
  ) {
    frame.box.addEventListener("keydown", (event) => {
      if (event.code === "Escape") this.#fillWindow(false);
    });
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.#fillWindow(false));
  }

  /** In an iframe without full screen the button is hidden, since filling the frame's window gains nothing. */
  offer(wanted: boolean): void {
    const possible = document.fullscreenEnabled || top === window;
    this.button.hidden = !this.#fillsWindow && !(wanted && possible);
  }

  get #fillsWindow(): boolean {
    return this.frame.box.hasAttribute("popover");
  }

  #toggle(): void {
    if (this.frame.root.fullscreenElement) document.exitFullscreen().catch(ignore);
    else if (this.#fillsWindow || !document.fullscreenEnabled) this.#fillWindow(!this.#fillsWindow);
    else this.frame.box.requestFullscreen().catch(() => this.#fillWindow(true));
    this.toggled();
  }

  /** A popover lies over all of the page, whatever clips the figure. Older browsers have only the fixed position. */
  #fillWindow(fills: boolean): void {
    const { box, figure } = this.frame;
    figure.style.minHeight = fills ? `${figure.offsetHeight}px` : ""; // the post keeps its place
    figure.parentElement?.toggleAttribute("data-fills-window", fills);
    if (fills) {
      box.setAttribute("popover", "manual");
      box.showPopover?.();
    } else {
      box.removeAttribute("popover");
    }
  }
}
