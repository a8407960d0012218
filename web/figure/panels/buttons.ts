import { make } from "../../dom";

/** Outlines on a 20 by 20 square. */
const ICON_PATHS = {
  toStart: "M5 5v10M15 5l-7 5 7 5z",
  back: "M12.5 4.5 7 10l5.5 5.5",
  play: "M7 4.5v11l9-5.5z",
  pause: "M6.5 5h1.5v10H6.5zM12 5h1.5v10H12z",
  forward: "M7.5 4.5 13 10l-5.5 5.5",
  nextEvent: "M2.5 5.5 7 10l-4.5 4.5M14 6l3.5 4-3.5 4-3.5-4z",
  byLine: "M2.5 7.5 5 10l-2.5 2.5M9 5h8M9 10h8M9 15h5",
  help: "M7.2 7.4a2.9 2.9 0 1 1 4.2 2.7c-.9.5-1.4 1-1.4 2M10 15.3v.1",
  edit: "M4 16l.8-3.6 8.4-8.4 2.8 2.8-8.4 8.4zM11.5 5.7l2.8 2.8",
  undo: "M7.5 4 4 7.5 7.5 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "M12.5 4 16 7.5 12.5 11M16 7.5H8a4 4 0 0 0 0 8h3",
  watch: "M2 10s3-5.5 8-5.5 8 5.5 8 5.5-3 5.5-8 5.5S2 10 2 10zM10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  join: "M5 3.5l10.5 6-4.6 1.4-2.4 4.6z",
  fullScreen: "M12 4h4v4M16 4l-4.5 4.5M8 16H4v-4M4 16l4.5-4.5",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  folder: "M2.5 5h5l2 2h8v8.5h-15z",
  discard: "M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10",
  save: "M10 3.5v9M6.5 9l3.5 3.5L13.5 9M4.5 16h11",
};

type IconName = keyof typeof ICON_PATHS;

export function svgIcon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.dataset.icon = name;
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICON_PATHS[name]);
  return svg;
}

export function button(
  className: string,
  onClick: (event: MouseEvent) => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = make("button", { type: "button", class: className }, ...children);
  element.onclick = onClick;
  return element;
}

export function iconButton(name: IconName, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  return button("icon-button", onClick, svgIcon(name));
}

/** Names a control that shows no words. */
export function label(element: HTMLElement, text: string): void {
  element.title = text;
  element.setAttribute("aria-label", text);
}

/** Dims a button but leaves it focusable: a disabled one would drop the keyboard's place. */
export function dim(element: HTMLElement, dimmed: boolean): void {
  element.setAttribute("aria-disabled", String(dimmed));
}

export function saveFile(content: Blob, name: string): void {
  const url = URL.createObjectURL(content);
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
