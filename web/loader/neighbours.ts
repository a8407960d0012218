// Figures in a post's iframes are pages of their own, but share the post's connection and cache.
import { peekLink } from "../link";

const CHOSEN = Symbol.for("stepgrid.modules");

export interface Neighbour {
  /** The lab in its address, if that has one. */
  lab?: string;
  /** The modules that it has chosen. */
  modules: string[];
}

/** Lets the neighbours see this page's choices. */
export function showNeighbours(modules: Set<string>): void {
  Reflect.set(document, CHOSEN, modules);
}

/** The frames of this origin that stand beside this one. */
export function neighbours(): Neighbour[] {
  if (window.parent === window) return [];
  const frames = Array.from({ length: window.parent.length }, (_, i) => window.parent[i] as Window);
  return frames.flatMap((frame) => {
    if (frame === window) return [];
    try {
      const { location, document } = frame;
      const { lab } = peekLink(location.search + location.hash);
      return [{ lab, modules: [...(Reflect.get(document, CHOSEN) ?? [])] }];
    } catch {
      return []; // it has another origin
    }
  });
}
