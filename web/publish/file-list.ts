import { make } from "../dom";
import type { PublishWords } from "./words";

/** Names the files that a program's figure carries, so that its author sees what readers will get. */
export function fileList(names: string[], words: PublishWords): HTMLElement[] {
  if (names.length < 2) return [];
  const heading = words.carriedFiles.replace("{}", String(names.length));
  const items = names.map((name) => make("li", {}, name));
  return [make("p", {}, heading), make("ul", { "aria-label": heading }, ...items)];
}
