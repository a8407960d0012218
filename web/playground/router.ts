// Shows what the address names: the gallery, or a lab with its editor.
import type { LabInfo } from "../api";
import { asError, ignore, make } from "../dom";
import { peekLink } from "../link";
import { currentLink } from "./address";
import { gallery } from "./gallery";
import { showLabs } from "./header";
import { LabPage, type Route } from "./lab-page";
import { applyPreferences } from "./preferences";

/** The milliseconds that a click on a link waits for the address of the figure that is being left. */
const ADDRESS_WAIT = 500;

interface RouterListener {
  /** The page on show is about to be replaced. */
  leaving(): void;
  /** The page is being written anew, perhaps in another language. */
  rendering(): void;
  openWorkFile(file: File): Promise<boolean>;
  storeChanged(): void;
}

export class Router {
  /** Unset in the gallery. */
  labPage?: LabPage;
  labs: LabInfo[] = [];
  /** Where the visitor left each lab. */
  readonly #lastRoutes = new Map<string, Route>();
  #galleryScroll = 0;
  #latestRender = 0;

  constructor(
    private readonly main: HTMLElement,
    private readonly listener: RouterListener,
  ) {
    addEventListener("popstate", () => this.showAddress());
    // A page in the back/forward cache misses other tabs' messages, so its work is read again.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.labPage?.route.work) this.showAddress();
    });
    main.addEventListener("click", () => {
      if (main.querySelector(".gallery")) this.#galleryScroll = scrollY;
    });
  }

  go({ hash, work }: Route): void {
    history.pushState({ work }, "", location.pathname + hash);
    this.showAddress();
  }

  /** Writes the address first, since it may be up to a second behind the figure that is being left. */
  async followLink(hash: string): Promise<void> {
    const timeout = new Promise((resolve) => setTimeout(resolve, ADDRESS_WAIT));
    await Promise.race([this.labPage?.writeAddress().catch(ignore), timeout]);
    const { lab = "" } = peekLink(hash);
    this.go({ hash, work: this.#lastRoutes.get(lab)?.work });
  }

  showAddress(): void {
    const linked = currentLink();
    applyPreferences(linked);
    this.listener.leaving();
    this.labPage?.close();
    this.labPage = undefined;
    this.main.replaceChildren();
    if (linked.lab !== undefined) {
      this.labPage = new LabPage(this.listener.openWorkFile, this.listener.storeChanged);
      this.#lastRoutes.set(linked.lab, this.labPage.route);
      this.main.append(make("div", { class: "intro" }));
      this.labPage.open(this.main);
    }
    scrollTo(0, 0);
    void this.render();
  }

  /** Writes everything that has words. The figure, if there is one, stays as it is. */
  async render(): Promise<void> {
    const thisRender = ++this.#latestRender;
    const name = currentLink().lab;
    this.listener.rendering();
    try {
      const labs = await Stepgrid.labs();
      const current = labs.find((lab) => lab.name === name?.toLowerCase());
      const cards = name === undefined ? await gallery(labs) : undefined;
      if (thisRender !== this.#latestRender) return;
      this.labs = labs;
      showLabs(labs, current, (lab) => this.#lastRoutes.get(lab)?.hash);
      document.title = current ? `${current.title} · Stepgrid` : "Stepgrid";
      if (cards) this.#showGallery(cards);
      else this.#showIntro(current);
    } catch (cause) {
      if (name === undefined) this.main.replaceChildren(make("p", { role: "alert" }, asError(cause).message));
    }
  }

  #showGallery(cards: HTMLElement): void {
    const returning = this.main.childElementCount === 0;
    this.main.replaceChildren(cards);
    if (returning) scrollTo(0, this.#galleryScroll);
  }

  #showIntro(lab?: LabInfo): void {
    const title = make("h1", {}, lab?.title ?? "Stepgrid");
    const summary = make("p", {}, lab?.summary ?? "");
    this.main.querySelector(".intro")?.replaceChildren(title, summary, this.labPage?.status ?? "");
  }
}
