type Child = Node | string;

/** Makes an element. Strings become text, never markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A sheet made in script needs no permission from the page's CSP. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** An element and its ancestors, through shadow roots. */
export function* ancestors(element: Element): Generator<Element> {
  let at: Element | undefined = element;
  while (at) {
    yield at;
    at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
}

export function emit(element: Element, name: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(`stepgrid-${name}`, { detail, bubbles: true, composed: true }));
}

export function asError(cause: unknown): Error {
  return cause instanceof Error ? cause : new Error(String(cause));
}

/** For a promise whose failure the figure has already shown. */
export function ignore(): void {}

/** The milliseconds after a key that a field waits for another. */
export const TYPING_PAUSE = 350;

/** The same where a program runs again at each edit, which is to feel immediate. */
export const CODING_PAUSE = 70;
