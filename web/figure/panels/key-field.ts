import { make, setText } from "../../dom";
import type { Widget } from "../protocol";
import { button } from "./buttons";
import type { Control, ControlHost } from "./control";

const KEY_SYMBOLS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
};

export function keyName(code: string): string {
  return KEY_SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^(Shift|Alt|Control)(L|R).*/, "$2-$1");
}

/** A button that shows an action's keys and, once pressed, takes the next key in their place. */
export function keyField(widget: Widget, { context, change }: ControlHost): Control {
  let keys = "";
  let listening = false;
  const listen = (now: boolean): void => {
    listening = now;
    element.setAttribute("aria-pressed", String(now));
    const names = keys.split(" ").map(keyName).join(" ") || "—";
    setText(element, now ? context.words.pressAKey : names);
  };
  const element = button("plain", () => {
    element.focus(); // Safari gives a clicked button no focus
    listen(!listening);
  });
  element.name = widget.name;
  element.onblur = (): void => listen(false);
  let taken = "";
  element.onkeydown = (event): void => {
    if (!listening || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    listen(false);
    taken = event.code;
    if (taken !== "Escape") change(taken);
  };
  // Letting go of Space would press the button again.
  element.onkeyup = (event): void => {
    if (event.code === taken) event.preventDefault();
    taken = "";
  };
  return {
    element: make("label", {}, make("span", {}, widget.label), element),
    setValue: (value) => {
      keys = value;
      listen(listening);
    },
  };
}
