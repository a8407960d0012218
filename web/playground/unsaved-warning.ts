// Says so when work cannot be stored, and asks before the page closes on it.
import { make } from "../dom";
import { button } from "../figure/panels/buttons";
import { examInProgress } from "./exam";
import { unsavedWork } from "./store";
import { currentWords } from "./words";
import type { Work } from "./work";
import { saveWorkFile } from "./work";

const banner = make("div", { class: "warning", role: "alert" });
/** The versions of unstored work that the visitor has as files. */
const inFiles = new WeakSet<Work>();

const unsafe = (): Work[] => [...unsavedWork().values()].filter((work) => !inFiles.has(work));

/** `flush` saves the latest changes. */
export function warnIfUnsafe(flush: () => void): void {
  const words = currentWords();
  const rescue = (): void => {
    flush();
    for (const work of unsafe()) {
      saveWorkFile(work);
      inFiles.add(work);
    }
    warnIfUnsafe(flush);
  };
  document.body.classList.toggle("warned", unsafe().length > 0);
  if (unsafe().length === 0) {
    banner.remove();
  } else if (!banner.isConnected || banner.lang !== document.documentElement.lang) {
    banner.lang = document.documentElement.lang;
    banner.replaceChildren(make("span", {}, words.storeRefused), button("primary", rescue, words.saveToFile));
    document.querySelector("header")?.append(banner);
  }
}

export function guardLeaving(flush: () => void): void {
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (unsafe().length > 0 || examInProgress()) event.preventDefault();
  });
}
