import { make, setText } from "../../dom";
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
    if (values) this.#showVariables(values);
  }

  /** A step changes few of them, so the rows are kept. */
  #showVariables(values: [name: string, text: string][]): void {
    const list = this.#variables;
    while (list.childElementCount > values.length) list.lastElementChild?.remove();
    values.forEach(([name, text], i) => {
      const row = list.children[i] ?? list.appendChild(make("div", {}, make("dt"), make("dd")));
      const [term, value] = row.children;
      if (term) setText(term, name);
      if (value) setText(value, text);
    });
  }
}
