import { make } from "../../dom";
import type { Context } from "../context";
import type { Update } from "../protocol";

/** What the picture's colours and symbols mean. */
export class Legend {
  readonly element = make("ul", { class: "legend", part: "legend" });

  constructor(private readonly context: Context) {}

  update({ about, legend }: Update): void {
    const { words, icons } = this.context;
    if (about) this.element.setAttribute("aria-label", words.legend);
    if (legend) {
      this.element.replaceChildren(...legend.map(({ icon, label }) => make("li", {}, icons.canvas(icon), label)));
    }
  }
}
