// The page's header: the labs' links, "My work", and the switches for language and theme.
import type { LabInfo } from "../api";
import { make, setText } from "../dom";
import { label, svgIcon } from "../figure/panels/buttons";
import { isDark } from "./preferences";
import { currentWords } from "./words";

interface HeaderListener {
  followLink(hash: string): void;
  showWork(): void;
  choose(preference: "lang" | "theme", value: string): void;
}

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function watchHeader(listener: HeaderListener): void {
  byId("language").onclick = (): void => listener.choose("lang", document.documentElement.lang === "ko" ? "en" : "ko");
  byId("theme").onclick = (): void => listener.choose("theme", isDark() ? "light" : "dark");
  byId("work").onclick = listener.showWork;
  // With a bare "#", the labs' links after it would be taken for links that skip within the page.
  byId("home").setAttribute("href", `${location.pathname}#/`);
  document.querySelector("header")?.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.getAttribute("aria-current") !== "page") listener.followLink(link.hash);
  });
}

/** `lastHash` gives the address at which the visitor left a lab. */
export function showLabs(
  labs: LabInfo[],
  current: LabInfo | undefined,
  lastHash: (lab: string) => string | undefined,
): void {
  const links = labs.map((lab) => {
    const isCurrent = lab === current;
    const href = (!isCurrent && lastHash(lab.name)) || `#lab=${lab.name}`;
    return make("a", { href, "aria-current": isCurrent ? "page" : "false" }, lab.title);
  });
  const strip = byId("labs");
  strip.replaceChildren(...links);
  const link = current && links[labs.indexOf(current)];
  if (link) strip.scrollLeft = link.offsetLeft - strip.offsetLeft - (strip.offsetWidth - link.offsetWidth) / 2;
}

export function labelButtons(): void {
  const words = currentWords();
  setText(byId("language"), words.otherLanguage);
  label(byId("theme"), isDark() ? words.toLight : words.toDark);
  byId("work").replaceChildren(svgIcon("folder"), make("span", {}, words.myWork));
  label(byId("work"), words.myWork);
}

/** A visitor who comes back sees an example, and the count shows them where their work is. */
export function showWorkCount(count: number): void {
  byId("work").setAttribute("data-count", String(count));
}
