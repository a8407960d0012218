// What a tag says, as far as that can be read at once.
import { ancestors } from "../dom";
import { peekLink } from "../link";
import { visibleText } from "./visible-text";

/** The option whose text an attribute such as src or catalogue-src gives the address of. */
export function fileOption(attribute: string): string | undefined {
  return attribute === "src" ? "input" : /^(?!data-)(.+)-src$/.exec(attribute)?.[1];
}

/**
 * The figure with an id. A heading may have the id too, and a list of posts may have it many times. So this looks
 * in the smallest element round `near` that has any, and takes the nearest above, or else the first below.
 */
export function figureNamed(id: string, near: Element): Element | undefined {
  const figures = (near.getRootNode() as ParentNode).querySelectorAll("step-grid");
  const all = [...figures].filter((figure) => figure.id === id && figure !== near);
  const post = [...ancestors(near)].find((at) => all.some((figure) => at.contains(figure)));
  const named = all.filter((figure) => post?.contains(figure) ?? true);
  const above = named.filter((figure) => near.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING);
  return above.at(-1) ?? named[0];
}

/** The figure that an element's attribute `from` names. */
export function sourceOf(element: Element): Element | undefined {
  const id = element.getAttribute("from")?.replace(/^#/, "");
  return id ? figureNamed(id, element) : undefined;
}

/** Minifiers take `controls` for a video's, and drop its value. So Publish and build repeat that in `data-controls`. */
export function attributeOf(element: Element, name: string): string | null {
  const value = element.getAttribute(name);
  return name === "controls" && value === "" ? (element.getAttribute("data-controls") ?? "") : value;
}

/** The option whose text a <pre> or a <script> in a tag gives. */
export function optionOfChild(child: Element): string {
  return (
    child
      .getAttribute("data-option")
      ?.replace(/[\s“”‘’″′]/g, "")
      .toLowerCase() || "input"
  );
}

function childText(element: Element, name: string): string | undefined {
  const child = [...element.querySelectorAll("[data-option]")].find((each) => optionOfChild(each) === name);
  return child && visibleText(child).trim();
}

/** An option from the attributes or a child, or else the link in `scene`, or else the figure in `from`. One that is packed stays so. */
export function declaredOption(element: Element, name: string): string | undefined {
  const seen = new Set<Element>();
  for (let at: Element | undefined = element; at && !seen.has(at); at = sourceOf(at)) {
    seen.add(at);
    const linked = peekLink(at.getAttribute("scene") ?? "");
    const value = attributeOf(at, name) ?? childText(at, name) ?? linked[name] ?? linked[`${name}.z`];
    if (value !== undefined) return value;
  }
  return undefined;
}
