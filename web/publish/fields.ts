// The dialog's labelled controls.
import { make, TYPING_PAUSE } from "../dom";

export function labelled(text: string, control: HTMLElement): HTMLLabelElement {
  return make("label", { class: "field" }, make("span", {}, text), control);
}

export function group(legend: string, ...controls: HTMLElement[]): HTMLFieldSetElement {
  return make("fieldset", {}, make("legend", {}, legend), ...controls);
}

export function textInput(value: string, changed: (value: string) => void, placeholder = ""): HTMLInputElement {
  const input = make("input", { type: "text", value, placeholder, autocomplete: "off" });
  input.onchange = (): void => changed(input.value.trim());
  return input;
}

/** Reports a text before its field is left too, so that a reload does not lose it. */
export function whileTyping(input: HTMLInputElement, changed: () => void): void {
  let timer = 0;
  input.oninput = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(changed, TYPING_PAUSE);
  };
  input.addEventListener("change", () => clearTimeout(timer));
}

export function menu(
  choices: Record<string, string>,
  value: string,
  changed: (value: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([choice, text]) => make("option", { value: choice }, text));
  const select = make("select", {}, ...options);
  select.value = value;
  select.onchange = (): void => changed(select.value);
  return select;
}

export function checkbox(text: string, checked: boolean, changed: (checked: boolean) => void): HTMLElement {
  const input = make("input", { type: "checkbox" });
  input.checked = checked;
  input.onchange = (): void => changed(input.checked);
  return make("label", { class: "tick" }, input, text);
}

export function radio(group: string, text: string, checked: boolean, chosen: () => void): HTMLElement {
  const input = make("input", { type: "radio", name: group });
  input.checked = checked;
  input.onchange = chosen;
  return make("label", { class: "pill" }, input, text);
}
