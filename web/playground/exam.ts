// An exam, or any other locked scene, is not saved as work: whoever uses this browser next must not find it.
// It is kept in sessionStorage, only to survive a reload of its tab.
import { attempt } from "../attempt";
import { readWork, type Work, writeWork } from "./work";

/** Open tabs may hold an exam under this key, so it must not change. */
const KEY = "stepgrid-sitting";

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** A phone may discard a tab in the background, and loads it again when it is looked at. */
export const reloaded: boolean = arrival?.type === "reload" || Reflect.get(document, "wasDiscarded") === true;

let beforeReload = reloaded ? attempt(() => readWork(sessionStorage.getItem(KEY) ?? "")) : undefined;
endExam();

/** Leaving the page ends an exam, so the header's links are hidden meanwhile. */
export function storeExam(work: Work): void {
  document.body.classList.add("exam");
  attempt(() => sessionStorage.setItem(KEY, writeWork(work)));
}

export function examInProgress(): boolean {
  return document.body.classList.contains("exam");
}

export function endExam(): void {
  document.body.classList.remove("exam");
  attempt(() => sessionStorage.removeItem(KEY));
}

/** The exam that a reload has interrupted, for the page's first figure. */
export function takeInterruptedExam(): Work | undefined {
  const work = beforeReload;
  beforeReload = undefined;
  return work;
}
