import { attempt } from "../attempt";

/**
 * Options that an author set only for readers. `over` is the author's own value then; when that changes,
 * the choice lapses.
 */
export type Choices = Map<string, { value: string; over: string }>;

const choicesOfFigures = new WeakMap<Element, Choices>();

/** An author's figure is there again after a reload, so its choices last as long as the tab. */
function storageKey(host: Element, lab: string): string | undefined {
  return host.hasAttribute("editable") ? `stepgrid-publish-${lab}` : undefined;
}

function storedChoices(host: Element, lab: string): Choices | undefined {
  const key = storageKey(host, lab);
  return key ? attempt((): Choices => new Map(JSON.parse(sessionStorage.getItem(key) ?? "[]"))) : undefined;
}

export function earlierChoices(host: Element, lab: string): Choices {
  return choicesOfFigures.get(host) ?? storedChoices(host, lab) ?? new Map();
}

export function keepChoices(host: Element, lab: string, choices: Choices): void {
  choicesOfFigures.set(host, choices);
  const key = storageKey(host, lab);
  if (key) attempt(() => sessionStorage.setItem(key, JSON.stringify([...choices])));
}
