// One control for each kind of widget that a lab or an option can ask for.

import { make } from "../../dom";
import type { Item, Widget, WidgetKind } from "../protocol";
import { button } from "./buttons";
import type { Control, ControlHost } from "./control";
import { copyField } from "./copy-field";
import { documentField } from "./document-field";
import { keyField } from "./key-field";
import { linkWidget, sendWidget } from "./link-widget";
import { offerFile } from "./save";

type Builder = (widget: Widget, host: ControlHost) => Control;

function labelled(widget: Widget, input: HTMLInputElement | HTMLSelectElement): Control {
  input.name = widget.name;
  input.disabled = widget.disabled;
  return {
    element: make("label", { title: widget.help }, make("span", {}, widget.label), input),
    setValue: (value) => {
      input.value = value;
    },
  };
}

function textInput(widget: Widget, { change }: ControlHost, attributes: Record<string, string>): Control {
  const input = make("input", {
    placeholder: widget.hint,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });
  input.oninput = (): void => change(input.value, "typing");
  input.onchange = (): void => change(input.value);
  return labelled(widget, input);
}

function checkbox(text: string, name: string, onChange: () => void): [HTMLElement, HTMLInputElement] {
  const input = make("input", { type: "checkbox", name });
  input.onchange = onChange;
  return [make("label", { class: "check" }, input, make("span", {}, text)), input];
}

function checkboxes(widget: Widget, { change }: ControlHost): Control {
  const chosen = (): string => widget.items.flatMap(({ value }, i) => (boxes[i]?.[1].checked ? [value] : [])).join(",");
  const boxes = widget.items.map((item) =>
    checkbox(item.label, `${widget.name}-${item.value}`, () => change(chosen())),
  );
  return {
    element: make(
      "fieldset",
      { title: widget.help },
      make("legend", {}, widget.label),
      ...boxes.map(([element]) => element),
    ),
    setValue: (value) => {
      boxes.forEach(([, input], i) => {
        input.checked = value.split(",").includes(widget.items[i]?.value ?? "");
      });
    },
  };
}

/** An item with a value can be pointed at and chosen; one without is only read. */
function itemView(item: Item, { context, change, point }: ControlHost): HTMLElement {
  const content = [context.icons.canvas(item.icon), make("span", {}, item.label)];
  const element = item.value ? button("item", () => change(item.value), ...content) : make("span", {}, ...content);
  element.dataset.tone = item.tone;
  if (item.help) element.title = item.help;
  if (item.value) {
    element.dataset.value = item.value;
    for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => point(item.value));
    for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => point(""));
  }
  return element;
}

const builders: Record<WidgetKind, Builder> = {
  choice(widget, host) {
    if (widget.many) return checkboxes(widget, host);
    const select = make("select", {}, ...widget.items.map((item) => make("option", { value: item.value }, item.label)));
    select.onchange = (): void => host.change(select.value);
    return labelled(widget, select);
  },

  number: (widget, host) =>
    textInput(
      widget,
      host,
      widget.min === widget.max ? { type: "number" } : { type: "number", min: `${widget.min}`, max: `${widget.max}` },
    ),

  text: (widget, host) => (widget.many ? documentField(widget, host) : textInput(widget, host, { type: "text" })),

  toggle(widget, { change }) {
    const [element, input] = checkbox(widget.label, widget.name, () => change(String(input.checked)));
    element.title = widget.help;
    input.disabled = widget.disabled;
    return {
      element,
      setValue: (value) => {
        input.checked = value === "true";
      },
    };
  },

  button(widget, { change }) {
    const element = button("plain", () => change(""), widget.label);
    element.disabled = widget.disabled;
    return { element };
  },

  palette(widget, host) {
    const items = widget.items.map((item) => itemView(item, host));
    const strip = make("div", { role: "group", "aria-label": widget.label }, ...items);
    strip.addEventListener("wheel", (event) => {
      const before = strip.scrollLeft;
      strip.scrollLeft += event.deltaY;
      if (strip.scrollLeft !== before) event.preventDefault();
    });
    /** A choice made by key or link may be out of sight. Only the strip scrolls, never the page. */
    const reveal = ({ offsetLeft: left, offsetWidth: width }: HTMLElement): void => {
      if (left < strip.scrollLeft || left + width > strip.scrollLeft + strip.clientWidth) {
        strip.scrollLeft = left - (strip.clientWidth - width) / 2;
      }
    };
    return {
      element: strip,
      setValue: (value) => {
        for (const item of items) {
          item.setAttribute("aria-pressed", String(item.dataset.value === value));
          if (item.dataset.value === value) requestAnimationFrame(() => reveal(item));
        }
      },
    };
  },

  table(widget, host) {
    const heading = make(
      "tr",
      {},
      ...widget.items.map((item) => make("th", { scope: "col", title: item.help }, item.label)),
    );
    const rows = widget.rows.map((row) =>
      make("tr", {}, ...row.map((cell) => make("td", { "data-tone": cell.tone }, itemView(cell, host)))),
    );
    return {
      element: make(
        "table",
        {},
        make("caption", {}, widget.label),
        make("thead", {}, heading),
        make("tbody", {}, ...rows),
      ),
    };
  },

  spans: (widget, host) => ({
    element: make("p", {}, make("b", {}, widget.label), ...widget.items.map((item) => itemView(item, host))),
  }),

  prompt(widget, host) {
    if (widget.items.length > 0) {
      return {
        element: make(
          "fieldset",
          {},
          make("legend", {}, widget.label),
          ...widget.items.map((item) => itemView(item, host)),
        ),
      };
    }
    // No form: a sandboxed frame may not submit one.
    const input = make("input", { type: "text", name: widget.name, autocomplete: "off", placeholder: widget.hint });
    input.autocapitalize = "off";
    const answer = (): void => {
      host.change(input.value);
      input.value = "";
    };
    input.onkeydown = (event): void => {
      if (event.key === "Enter" && !event.isComposing) answer();
    };
    if (widget.many) input.oninput = answer;
    const question = make("label", {}, make("span", {}, widget.label), input);
    return { element: make("div", {}, question, button("plain", answer, host.context.words.answer)) };
  },

  download(widget, { context }) {
    let content = "";
    const save = (): void =>
      offerFile(new Blob([content], { type: "text/plain" }), widget.fileName, element, context.words);
    const element = button("plain", save, widget.label);
    return {
      element,
      setValue: (value) => {
        content = value;
      },
    };
  },

  copy: copyField,

  key: keyField,

  link: linkWidget,

  send: sendWidget,
};

export function buildControl(widget: Widget, host: ControlHost): Control {
  return builders[widget.kind](widget, host);
}
