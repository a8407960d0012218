import { make } from "../../dom";
import type { Icon } from "../protocol";
import { paintList } from "../stage/display";
import type { Theme } from "../theme";

/** The small pictures that labs draw for legends, palettes and buttons. */
export class Icons {
  readonly #sources = new WeakMap<HTMLCanvasElement, Icon>();

  constructor(private readonly theme: Theme) {}

  canvas(icon?: Icon): Node | string {
    if (!icon) return "";
    const canvas = make("canvas", { class: "icon", "aria-hidden": "true" });
    canvas.style.width = `${icon.width}px`;
    canvas.style.height = `${icon.height}px`;
    this.#sources.set(canvas, icon);
    this.#paint(canvas);
    return canvas;
  }

  repaint(within: Element): void {
    for (const canvas of within.querySelectorAll("canvas")) this.#paint(canvas);
  }

  #paint(canvas: HTMLCanvasElement): void {
    const icon = this.#sources.get(canvas);
    // This keeps it off the GPU, where so small a canvas costs more to set up than to paint.
    const context = icon && canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return;
    const scale = Math.max(Math.ceil(devicePixelRatio), 2);
    canvas.width = icon.width * scale;
    canvas.height = icon.height * scale;
    context.scale(scale, scale);
    paintList(context, this.theme, icon);
  }
}
