import { make } from "../../dom";
import type { Context } from "../context";
import type { Update } from "../protocol";
import { WidgetList } from "./widget-list";

/** The step's variables, and under them the lab's own widgets. */
export class ValuesPanel {
  readonly element: HTMLElement;
  readonly #variables = make("dl");
  readonly #details: WidgetList;

  constructor(context: Context) {
    this.#details = new WidgetList(context);
    this.element = make("div", { class: "values", part: "values" }, this.#variables, this.#details.element);
  }

  update({ values, details }: Update): void {
    if (details) this.#details.show(details);
    if (values) {
      const rows = values.map(([name, text]) => make("div", {}, make("dt", {}, name), make("dd", {}, text)));
      this.#variables.replaceChildren(...rows);
    }
  }
}
