import { ignore, make, styleSheet } from "../dom";
import { button, label, signButton } from "../figure/panels/buttons";
import type { Subject } from "../figure/publisher";
import { Destination } from "./destination";
import { Draft } from "./draft";
import type { Exporter } from "./exporter";
import { FileMaker } from "./file";
import { Look } from "./look";
import { publishWords } from "./words";

const sheet = styleSheet(PUBLISH_CSS);

/** The Publish dialog: two pages of choices beside one preview. It lives from its opening to its closing. */
export class Dialog {
  readonly #element: HTMLDialogElement;
  readonly #tabs: HTMLElement[];
  readonly #draft: Draft;
  readonly #file: FileMaker;
  readonly #destination: Destination;
  readonly #look: Look;

  constructor(
    private readonly subject: Subject,
    base: string,
    exporter: Exporter,
  ) {
    const words = publishWords(subject.about.lang);
    this.#draft = new Draft(subject);
    this.#file = new FileMaker(exporter, subject, words);
    this.#look = new Look(this.#draft, subject, words);
    this.#destination = new Destination(this.#draft, subject, words, base, this.#file, (shown) =>
      this.#showPicture(shown),
    );
    this.#tabs = [words.whereTab, words.lookTab].map((text, page) => button("page", () => this.#turnTo(page), text));
    const close = signButton("close", () => this.#element.close());
    label(close, subject.words.close);
    const preview = make(
      "section",
      { class: "preview", "aria-label": words.preview, tabindex: "0" },
      this.#draft.figure,
      this.#file.preview,
    );
    this.#element = make(
      "dialog",
      { class: "publish", "aria-label": words.title },
      make("div", { class: "head" }, make("h2", {}, words.title), ...this.#tabs, close),
      make("div", { class: "body" }, this.#destination.element, this.#look.element, preview),
    );
    this.#draft.figure.addEventListener("stepgrid-change", async () => {
      if ((await this.#look.followPreview().catch(ignore)) && this.#look.element.hidden) await this.#turnTo(0);
    });
    // The page would take the preview's events for those of its own figure.
    for (const name of ["step", "change", "end", "error"])
      this.#element.addEventListener(`stepgrid-${name}`, (event) => event.stopPropagation());
    this.#element.onclose = (): void => {
      this.#look.notes.keep();
      this.#file.stop();
      this.#element.remove();
    };
  }

  open(): void {
    const { root, figure } = this.subject.frame;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    figure.append(this.#element);
    void this.#turnTo(0);
    this.#element.showModal();
  }

  async #turnTo(page: number): Promise<void> {
    this.#tabs.forEach((tab, i) => {
      tab.setAttribute("aria-pressed", String(i === page));
    });
    this.#destination.element.hidden = page !== 0;
    this.#look.element.hidden = page !== 1;
    this.#look.showFor(this.#destination.form);
    this.#element.toggleAttribute("data-look", page === 1);
    this.#file.stop();
    this.#showPicture(false);
    await this.#look.settled;
    if (!this.#destination.element.hidden && this.#element.open) this.#destination.show();
  }

  #showPicture(shown: boolean): void {
    this.#draft.figure.hidden = shown;
    this.#file.preview.hidden = !shown;
  }
}
