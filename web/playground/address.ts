import type { Options, StepGridElement } from "../api";
import { attempt } from "../attempt";
import { ignore } from "../dom";
import { peekLink } from "../link";
import { reloaded } from "./exam";

/** Browsers refuse a page that rewrites its address much more often. */
const INTERVAL = 1000;
/** Browsers refuse to reload an address of one or two million characters. */
const LONGEST = 500_000;
const LEFT_AT = "stepgrid-left-at";

/** The options in the page's address, without unpacking any. */
export function currentLink(): Options {
  return peekLink(location.search + location.hash);
}

/** A scene left in the query would mix into every scene that the visitor goes on to. */
export function moveSceneToFragment(): void {
  if (!peekLink(location.search).lab) return;
  const parts = [location.search, location.hash].map((part) => part.replace(/^#?\??/, ""));
  history.replaceState(null, "", `${location.pathname}#${parts.join("&")}`);
}

/** The id of the saved work that the current history entry shows. */
export function entryInHistory(): string | undefined {
  const id: unknown = history.state?.work;
  return typeof id === "string" ? id : undefined;
}

export function setEntryInHistory(id?: string): void {
  // If the browser refuses, a reload opens the address, and the work is in the list.
  attempt(() => history.replaceState({ work: id }, ""));
}

/** Chromium forgets the state of a page that rewrites its address while a reload is on its way. */
export function keepEntryOverReloads(): void {
  attempt(() => {
    const left = sessionStorage.getItem(LEFT_AT);
    sessionStorage.removeItem(LEFT_AT);
    if (left && reloaded) setEntryInHistory(left);
  });
  addEventListener("pagehide", () => attempt(() => sessionStorage.setItem(LEFT_AT, entryInHistory() ?? "")));
}

/** Makes the page's address that of what a figure shows now. `tooLong` must save a scene that no address can hold. */
export async function writeAddress(figure: StepGridElement, tooLong: () => void): Promise<void> {
  if (!figure.isConnected) return;
  // A link that opened with bad input stays until that is mended: it alone holds the text.
  await figure.ready;
  const address = location.href;
  const link = await figure.link();
  // The visitor may have gone elsewhere meanwhile.
  if (!figure.isConnected || location.href !== address) return;
  let fragment = link.slice(link.indexOf("#"));
  if (fragment.length > LONGEST) {
    tooLong();
    fragment = `#lab=${peekLink(address).lab}`;
  }
  history.replaceState(history.state, "", location.pathname + fragment);
}

/** Calls `write` as a figure changes, but not too often. */
export function followFigure(figure: StepGridElement, write: () => Promise<void>): void {
  let waiting = false;
  let written = Number.NEGATIVE_INFINITY;

  function schedule(): void {
    if (waiting) return;
    waiting = true;
    setTimeout(
      () => {
        waiting = false;
        written = performance.now();
        write().catch(ignore);
      },
      Math.max(written + INTERVAL - performance.now(), 0),
    );
  }

  figure.addEventListener("stepgrid-step", schedule);
  figure.addEventListener("stepgrid-change", schedule);
}
