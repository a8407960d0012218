import { ignore, make, styleSheet } from "../dom";
import { button, iconButton, label } from "../figure/panels/buttons";
import type { SourceFigure } from "../figure/publisher";
import { AppearanceTab } from "./appearance-tab";
import { Draft } from "./draft";
import type { Exporter } from "./exporter";
import { FileMaker } from "./file-maker";
import { PlatformTab } from "./platform-tab";
import { publishWords } from "./words";

const sheet = styleSheet(PUBLISH_CSS);

type Tab = "platform" | "appearance";

/** The Publish dialog: two tabs of choices beside one preview. It lives from its opening to its closing. */
export class Dialog {
  readonly #element: HTMLDialogElement;
  readonly #tabs: Record<Tab, HTMLElement>;
  readonly #draft: Draft;
  readonly #file: FileMaker;
  readonly #platformTab: PlatformTab;
  readonly #appearanceTab: AppearanceTab;

  constructor(
    private readonly source: SourceFigure,
    base: string,
    exporter: Exporter,
  ) {
    const words = publishWords(source.about.lang);
    this.#draft = new Draft(source);
    this.#file = new FileMaker(exporter, source, words);
    this.#appearanceTab = new AppearanceTab(this.#draft, source, words);
    this.#platformTab = new PlatformTab(this.#draft, source, words, base, this.#file, (shown) =>
      this.#showPicture(shown),
    );
    this.#tabs = {
      platform: button("page", () => this.#showTab("platform"), words.whereTab),
      appearance: button("page", () => this.#showTab("appearance"), words.lookTab),
    };
    const close = iconButton("close", () => this.#element.close());
    label(close, source.words.close);
    const preview = make(
      "section",
      { class: "preview", "aria-label": words.preview, tabindex: "0" },
      this.#draft.figure,
      this.#file.preview,
    );
    this.#element = make(
      "dialog",
      { class: "publish", "aria-label": words.title },
      make("div", { class: "head" }, make("h2", {}, words.title), ...Object.values(this.#tabs), close),
      make("div", { class: "body" }, this.#platformTab.element, this.#appearanceTab.element, preview),
    );
    this.#draft.figure.addEventListener("stepgrid-change", async () => {
      const changed = await this.#appearanceTab.followPreview().catch(ignore);
      if (changed && this.#appearanceTab.element.hidden) await this.#showTab("platform");
    });
    // The page would take the preview's events for those of its own figure.
    for (const name of ["step", "change", "end", "error"]) {
      this.#element.addEventListener(`stepgrid-${name}`, (event) => event.stopPropagation());
    }
    this.#element.onclose = (): void => {
      this.#appearanceTab.notes.keep();
      this.#file.stop();
      this.#element.remove();
    };
  }

  open(): void {
    const { root, figure } = this.source.frame;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    figure.append(this.#element);
    void this.#showTab("platform");
    this.#element.showModal();
  }

  async #showTab(tab: Tab): Promise<void> {
    for (const [name, element] of Object.entries(this.#tabs)) {
      element.setAttribute("aria-pressed", String(name === tab));
    }
    this.#platformTab.element.hidden = tab !== "platform";
    this.#appearanceTab.element.hidden = tab !== "appearance";
    this.#appearanceTab.showFor(this.#platformTab.form);
    this.#element.toggleAttribute("data-look", tab === "appearance");
    this.#file.stop();
    this.#showPicture(false);
    await this.#appearanceTab.settled;
    if (!this.#platformTab.element.hidden && this.#element.open) this.#platformTab.show();
  }

  #showPicture(shown: boolean): void {
    this.#draft.figure.hidden = shown;
    this.#file.preview.hidden = !shown;
  }
}
