// Markdown puts <step-grid …><pre> in a paragraph. HTML ends a paragraph at <pre>, and the tag with
// it, so the tag's children land after the paragraph. Its own </p> is left over, and makes an empty one.

const isEmptyParagraph = (node: Node): boolean => node instanceof Element && node.outerHTML === "<p></p>";

/** The paragraph that ends with an element, if one does. */
export function paragraphEndingIn(host: Element): Element | undefined {
  for (let at: Element | null = host; at && !at.nextSibling; at = at.parentElement) {
    if (at.parentElement?.localName === "p") return at.parentElement;
  }
  return undefined;
}

/** The children that have fallen out of a tag, in whatever a theme has wrapped them since. */
export function displacedChildren(host: Element): HTMLElement[] {
  const displaced: HTMLElement[] = [];
  const first = paragraphEndingIn(host)?.nextSibling;
  if (!(first instanceof Element)) return [];
  for (let at: Element | null = first; at; at = at.nextElementSibling) {
    if (isEmptyParagraph(at)) return displaced;
    if (!at.matches('pre, button, [slot="fallback"]') && !at.querySelector("pre")) break;
    displaced.push(at as HTMLElement);
  }
  // The paragraph may also have ended within the input.
  return displaced.some((part) => [...part.querySelectorAll("p")].some(isEmptyParagraph)) ? displaced.slice(0, 1) : [];
}
