// index.html: the gallery, or the scene in the address with its editor.
import type { LabInfo } from "../api";
import { asError, ignore, make, setText } from "../dom";
import { acceptDrops } from "../drops";
import { label, svgIcon } from "../figure/panels/buttons";
import { peekLink } from "../link";
import { keepEntryOverReloads } from "./address";
import { gallery } from "./gallery";
import { LabPage, type Route } from "./lab-page";
import { applyPreferences, choose, isDark } from "./preferences";
import { ids, newId, put } from "./store";
import { onTabMessage } from "./tabs";
import { guardLeaving, warnIfUnsafe } from "./unsaved-warning";
import { currentWords } from "./words";
import { isWorkFile, readWorkFile } from "./work";
import { WorkDialog } from "./work-dialog";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const main = byId("main");
const address = (): string => location.search + location.hash;
let renders = 0;
/** Where the visitor left each lab, and the gallery. */
const lastRoutes = new Map<string, Route>();
let galleryScroll = 0;
let knownLabs: LabInfo[] = [];
let labPage: LabPage | undefined;

const flush = (): void => labPage?.autosave.flush();
const showError = (cause: unknown): Promise<void> => workDialog.show(asError(cause).message);

const workDialog = new WorkDialog({
  labs: () => knownLabs,
  current: () => {
    flush();
    return { id: labPage?.route.work, work: labPage?.autosave.locked ? undefined : labPage?.autosave.work };
  },
  open: openWork,
  openFile,
  deleting: (id) => {
    if (id === labPage?.route.work) labPage.autosave.endEntry();
  },
  changed: showStore,
});

/** The count tells a visitor who comes back, and finds an example, where their work is. */
function showStore(): void {
  warnIfUnsafe(flush);
  void ids().then(({ length }) => byId("work").setAttribute("data-count", String(length)));
}

function go({ hash, work }: Route): void {
  history.pushState({ work }, "", location.pathname + hash);
  navigate();
}

function openWork(id: string, lab: string): void {
  if (id === labPage?.route.work) workDialog.close();
  else go({ hash: `#lab=${encodeURIComponent(lab)}`, work: id });
}

/** A file becomes an entry of its own, so it replaces nothing. */
async function openFile(file: File): Promise<void> {
  const [id, work] = [newId(), await readWorkFile(file)];
  await put(id, { ...work, saved: new Date().toISOString() });
  openWork(id, work.scene.lab ?? "");
}

async function openIfWork(file: File): Promise<boolean> {
  const isWork = await isWorkFile(file);
  if (isWork) await openFile(file).catch(showError);
  return isWork;
}

function showHeader(labs: LabInfo[], current?: LabInfo): void {
  const links = labs.map((lab) =>
    make(
      "a",
      {
        href: (lab !== current && lastRoutes.get(lab.name)?.hash) || `#lab=${lab.name}`,
        "aria-current": lab === current ? "page" : "false",
      },
      lab.title,
    ),
  );
  const strip = byId("labs");
  strip.replaceChildren(...links);
  const link = links[labs.indexOf(current as LabInfo)];
  if (link) strip.scrollLeft = link.offsetLeft - strip.offsetLeft - (strip.offsetWidth - link.offsetWidth) / 2;
  document.title = current ? `${current.title} · Stepgrid` : "Stepgrid";
}

function labelSwitches(): void {
  const words = currentWords();
  setText(byId("language"), words.otherLanguage);
  label(byId("theme"), isDark() ? words.toLight : words.toDark);
  byId("work").replaceChildren(svgIcon("folder"), make("span", {}, words.myWork));
  label(byId("work"), words.myWork);
  labPage?.describe();
  showStore();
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
    knownLabs = labs;
    showHeader(labs, current);
    if (content) {
      const returning = main.childElementCount === 0;
      main.replaceChildren(content);
      if (returning) scrollTo(0, galleryScroll);
    } else
      main
        .querySelector(".intro")
        ?.replaceChildren(
          make("h1", {}, current?.title ?? "Stepgrid"),
          make("p", {}, current?.summary ?? ""),
          labPage?.status ?? "",
        );
  } catch (cause) {
    if (name === undefined) main.replaceChildren(make("p", { role: "alert" }, asError(cause).message));
  }
}

function navigate(): void {
  const linked = peekLink(address());
  applyPreferences(linked);
  workDialog.close();
  labPage?.close();
  labPage = undefined;
  main.replaceChildren();
  if (linked.lab !== undefined) {
    labPage = new LabPage(openIfWork, showStore);
    lastRoutes.set(linked.lab, labPage.route);
    main.append(make("div", { class: "intro" }));
    void labPage.open(main);
  }
  scrollTo(0, 0);
  void render();
}

/** A scene that names its own language or theme changes with the switch too. */
function flip(name: "lang" | "theme", value: string): void {
  choose(name, value);
  if (peekLink(address())[name]) labPage?.figure.setAttribute(name, value);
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
addEventListener("popstate", navigate);
// While the browser kept this page aside, it heard nothing of the other tabs.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && labPage?.route.work) navigate();
});
onTabMessage((message) => {
  labPage?.autosave.onTabMessage(message);
  showStore();
});
// The address may be up to a second behind the figure that is being left.
document.querySelector("header")?.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.getAttribute("aria-current") === "page") return;
  const patience = new Promise((resolve) => setTimeout(resolve, 500));
  void Promise.race([labPage?.writeAddress().catch(ignore), patience]).then(() =>
    go({ hash: link.hash, work: lastRoutes.get(peekLink(link.hash).lab ?? "")?.work }),
  );
});
byId("work").onclick = (): void => void workDialog.show();
acceptDrops(document.documentElement, (file) => openFile(file).catch(showError));
guardLeaving(flush);
keepEntryOverReloads();
main.addEventListener("click", () => {
  if (main.querySelector(".gallery")) galleryScroll = scrollY;
});
navigate();
