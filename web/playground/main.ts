// index.html: the gallery, or the scene in the address with its editor.
import type { LabInfo, StepGridElement } from "../api";
import { asError, ignore, make, setText } from "../dom";
import { peekLink } from "../link";
import { followFigure, writeAddress } from "./address";
import { gallery } from "./gallery";
import { applyPreferences, choose, isDark } from "./preferences";
import { currentWords } from "./words";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const main = byId("main");
const address = (): string => location.search + location.hash;
let renders = 0;
/** Where the visitor left each lab, and the gallery. */
const lastScenes = new Map<string, string>();
let galleryScroll = 0;

function showHeader(labs: LabInfo[], current?: LabInfo): void {
  const links = labs.map((lab) =>
    make(
      "a",
      {
        href: (lab !== current && lastScenes.get(lab.name)) || `#lab=${lab.name}`,
        "aria-current": lab === current ? "page" : "false",
      },
      lab.title,
    ),
  );
  byId("labs").replaceChildren(...links);
  const link = links[labs.indexOf(current as LabInfo)];
  if (link) byId("labs").scrollLeft = link.offsetLeft - (innerWidth - link.offsetWidth) / 2;
  document.title = current ? `${current.title} · Stepgrid` : "Stepgrid";
}

function labelSwitches(): void {
  const words = currentWords();
  setText(byId("language"), words.otherLanguage);
  byId("theme").title = isDark() ? words.toLight : words.toDark;
  byId("theme").setAttribute("aria-label", byId("theme").title);
}

/** Writes everything that has words. The figure, if there is one, stays as it is. */
async function render(): Promise<void> {
  const turn = ++renders;
  const name = peekLink(address()).lab;
  labelSwitches();
  try {
    const labs = await Stepgrid.labs();
    const current = labs.find((lab) => lab.name === name?.toLowerCase());
    const content = name === undefined ? await gallery(labs) : undefined;
    if (turn !== renders) return;
    showHeader(labs, current);
    if (content) {
      const returning = main.childElementCount === 0;
      main.replaceChildren(content);
      if (returning) scrollTo(0, galleryScroll);
    } else
      main
        .querySelector(".intro")
        ?.replaceChildren(make("h1", {}, current?.title ?? "Stepgrid"), make("p", {}, current?.summary ?? ""));
  } catch (cause) {
    if (name === undefined) main.replaceChildren(make("p", { role: "alert" }, asError(cause).message));
  }
}

function route(): void {
  const linked = peekLink(address());
  applyPreferences(linked);
  main.replaceChildren();
  if (linked.lab !== undefined) {
    const figure = make("step-grid", { class: "workbench", scene: address(), editable: "" });
    main.append(make("div", { class: "intro" }), figure);
    followFigure(figure);
  }
  scrollTo(0, 0);
  void render();
}

/** A scene that names its own language or theme changes with the switch too. */
function flip(name: "lang" | "theme", value: string): void {
  choose(name, value);
  if (peekLink(address())[name]) main.querySelector(".workbench")?.setAttribute(name, value);
  if (name === "lang") void render();
  else labelSwitches();
}

byId("language").onclick = (): void => flip("lang", document.documentElement.lang === "ko" ? "en" : "ko");
byId("theme").onclick = (): void => flip("theme", isDark() ? "light" : "dark");
// With a bare "#", the labs' links after it would be taken for links that skip within the page.
byId("home").setAttribute("href", `${location.pathname}#/`);
// A scene in the query would mix into every scene that the visitor goes on to.
if (peekLink(location.search).lab) {
  history.replaceState(
    null,
    "",
    `${location.pathname}#${[location.search, location.hash].map((part) => part.replace(/^#?\??/, "")).join("&")}`,
  );
}
addEventListener("hashchange", ({ oldURL }) => {
  const left = peekLink(oldURL).lab;
  if (left) lastScenes.set(left, new URL(oldURL).hash);
  route();
});
// The address may be up to a second behind the figure that is being left.
document.querySelector("header")?.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const figure = main.querySelector<StepGridElement>(".workbench");
  if (!link || !figure || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.getAttribute("aria-current") === "page") return;
  const patience = new Promise((resolve) => setTimeout(resolve, 500));
  void Promise.race([writeAddress(figure).catch(ignore), patience]).then(() => location.assign(link.href));
});
main.addEventListener("click", () => {
  if (main.querySelector(".gallery")) galleryScroll = scrollY;
});
route();
