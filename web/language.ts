import { ancestors } from "./dom";

/** The first of these language tags, and then of the browser's, that Stepgrid speaks. */
export function chooseLanguage(...preferred: (string | null | undefined)[]): "en" | "ko" {
  const known = [...preferred, ...navigator.languages].find((tag) => /^(ko|en)(?![a-z])/i.test(tag ?? ""));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

export function pageLanguage(element: Element): "en" | "ko" {
  const declared = [...ancestors(element)].find((at) => at.getAttribute("lang"))?.getAttribute("lang");
  return chooseLanguage(declared);
}
