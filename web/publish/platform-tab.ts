import type { Options } from "../api";
import { make, setText } from "../dom";
import { button } from "../figure/panels/buttons";
import { copyFrom } from "../figure/panels/copy-field";
import { readPreference, writePreference } from "../figure/preferences";
import type { SourceFigure } from "../figure/publisher";
import { isLoopback, LONG_LINK } from "../link";
import { localizeError } from "../load-error";
import { folderOf, isPrivate } from "./address";
import { atStep, type Draft } from "./draft";
import type { Exporter } from "./exporter";
import { group, labelled, menu, radio, textInput } from "./fields";
import { fileList } from "./file-list";
import type { FileMaker } from "./file-maker";
import { LongTexts } from "./long-texts";
import {
  FILES,
  type FileForm,
  type Form,
  isFile,
  isPicture,
  isServed,
  PLATFORMS,
  type Platform,
  type SnippetSource,
  scriptLine,
  snippet,
} from "./platforms";
import { PosterMaker } from "./poster-maker";
import type { PublishWords } from "./words";

const PHONE_WIDTH = "800";

/** The forms that a post loads from the site, which a browser refuses to do from http: into https:. */
const LIVE_FORMS: Form[] = ["block", "tag", "iframe", "frameAddress", "oembed", "pen"];

/** The forms that an exam cannot take, as they show its run. */
const SEVERAL_STEPS: Form[] = ["gif", "sheet"];

/** Only such a scene can have faults, so no other waits for the preview. */
const isCut = ({ show, range, marks, excerpt }: Options): boolean => !!(show || range || marks || excerpt);

/** The dialog's first tab: the platform, the form that it takes, and the text or file to take there. */
export class PlatformTab {
  readonly element: HTMLElement;
  readonly #forms = make("div", { class: "pills" });
  readonly #settings = make("div", { class: "row" });
  readonly #how = make("p");
  readonly #text = make("textarea", { readonly: "", rows: "5" });
  readonly #outcome = make("small", { role: "status" });
  readonly #copy = button("plain", () => this.#copyText());
  readonly #paste = make(
    "div",
    { class: "copy" },
    this.#text,
    make("div", { class: "output-actions" }, this.#copy, this.#outcome),
  );
  readonly #warnings = make("div", { class: "warnings", role: "status" });
  readonly #carried = make("div", { class: "carried" });
  readonly #fileWarnings = new Set<string>();
  readonly #addressField: HTMLElement;
  readonly #script = make("input", { type: "text", readonly: "" });
  readonly #scriptField: HTMLElement;
  readonly #longTexts: LongTexts;
  readonly poster: PosterMaker;
  #platform: Platform;
  #form: Form = "block";
  /** What the author has typed for each form that is a file. */
  readonly #steps: Partial<Record<Form, string>> = {};
  #width = "";
  #address = readPreference("site") ?? "";
  #latestWrite = 0;
  /** Settles once the text has every change made so far. */
  #written: Promise<void> = Promise.resolve();

  constructor(
    private readonly draft: Draft,
    private readonly source: SourceFigure,
    private readonly words: PublishWords,
    private readonly siteBase: string,
    exporter: Exporter,
    private readonly file: FileMaker,
    private readonly showPicture: (shown: boolean) => void,
  ) {
    const last = readPreference("platform") ?? "";
    this.#platform = Object.hasOwn(PLATFORMS, last) ? (last as Platform) : "markdown";
    const platforms = menu(words.platforms, this.#platform, (platform) => {
      writePreference("platform", platform);
      this.#platform = platform as Platform;
      this.#listForms();
      this.show();
    });
    platforms.autofocus = true;
    const setAddress = (address: string): void => {
      writePreference("site", address);
      this.#address = address;
      this.#rewrite();
    };
    this.#addressField = labelled(words.address, textInput(this.#address, setAddress, "https://example.org/stepgrid/"));
    this.#longTexts = new LongTexts(source, words, () => this.#rewrite());
    this.poster = new PosterMaker(exporter, source, words, () => this.#rewrite());
    this.#scriptField = labelled(words.script, this.#script);
    this.#script.onfocus = (): void => this.#script.select();
    this.#text.setAttribute("aria-label", words.snippet);
    setText(this.#copy, source.words.copy);
    this.#listForms();
    this.element = make(
      "div",
      { class: "choices" },
      labelled(words.where, platforms),
      group(words.form, this.#forms),
      this.#settings,
      this.#carried,
      this.#how,
      file.actions,
      this.#paste,
      this.poster.element,
      this.#longTexts.element,
      this.#scriptField,
      this.#warnings,
      this.#addressField,
    );
  }

  get #isUnhosted(): boolean {
    return isLoopback(this.siteBase) || isPrivate(this.siteBase);
  }

  /** A site has another address once it is hosted, which the author may know. */
  get #base(): string {
    return (this.#isUnhosted && folderOf(this.#address)) || this.siteBase;
  }

  get form(): Form {
    return this.#form;
  }

  /** Options at the step that the author has typed for a single picture. */
  #atTypedStep(options: Options): Options {
    const step = /^(png|svg)$/.test(this.#form) && this.#steps[this.#form];
    return step ? atStep(options, step) : options;
  }

  get #title(): string {
    return this.draft.options.caption ?? this.source.about.title;
  }

  get #fileName(): string {
    const form = this.#form;
    if (!isFile(form)) return "";
    const suffix = form === "sheet" ? "-steps" : "";
    return `${this.source.about.lab}${suffix}.${FILES[form]}`;
  }

  #listForms(): void {
    const all: readonly Form[] = PLATFORMS[this.#platform];
    const forms = all.filter((form) => !(this.draft.opening.locked && SEVERAL_STEPS.includes(form)));
    const choose = (form: Form): void => {
      this.#form = form;
      this.show();
    };
    this.#form = forms[0] ?? "link";
    this.#forms.replaceChildren(
      ...forms.map((form) => radio("form", this.words.forms[form], form === this.#form, () => choose(form))),
    );
  }

  /** Brings everything in step with the draft and the chosen form. */
  show(): void {
    const form = this.#form;
    this.showPicture(isPicture(form));
    this.#settings.replaceChildren(...(isPicture(form) ? this.#pictureSettings(form) : []));
    this.#carried.replaceChildren(...fileList(this.draft.opening.files, this.words));
    this.#copy.classList.toggle("primary", !isFile(form));
    this.#makeFile();
    this.#rewrite();
  }

  /** Takes away a text that the draft has outdated, until show writes the new one. */
  withdrawText(): void {
    this.#latestWrite++;
    this.#text.value = "";
  }

  #pictureSettings(form: FileForm): HTMLElement[] {
    const { words } = this;
    const isStill = form === "png" || form === "svg";
    const usual = isStill ? (this.draft.pictureOptions.step ?? String(this.source.status.step)) : words.stepsHint;
    const setSteps = (text: string): void => {
      this.#steps[form] = text;
      this.#makeFile();
      this.#rewrite();
    };
    const setWidth = (width: string): void => {
      this.#width = width;
      this.#makeFile();
      this.#rewrite();
    };
    const steps = labelled(isStill ? words.step : words.steps, textInput(this.#steps[form] ?? "", setSteps, usual));
    const sizes = { "": words.wide, [PHONE_WIDTH]: words.narrow };
    const size = form === "png" ? [labelled(words.size, menu(sizes, this.#width, setWidth))] : [];
    return this.draft.opening.locked ? size : [steps, ...size];
  }

  #makeFile(): void {
    const form = this.#form;
    this.file.stop();
    this.#fileWarnings.clear();
    if (!isFile(form)) return;
    const options = form === "html" ? this.draft.options : this.#atTypedStep(this.draft.pictureOptions);
    const steps = form === "gif" || form === "sheet" ? this.#steps[form] || "auto" : "";
    const width = form === "png" ? Number(this.#width) : 0;
    const warn = (message: string): void => {
      this.#fileWarnings.add(message);
      this.#rewrite();
    };
    const job = { options, format: FILES[form], base: this.#base, steps, width, warn };
    void this.file.start(job, this.#fileName, this.#title);
  }

  /** Why readers could not load the site, if so. */
  #reachWarning(base: string): string | false {
    if (isLoopback(base)) return this.#form === "block" ? this.words.scriptLoopback : this.source.words.loopback;
    if (isPrivate(base)) return this.words.privateNetwork;
    return /^http:/i.test(base) && LIVE_FORMS.includes(this.#form) && this.words.insecure;
  }

  async #copyText(): Promise<void> {
    await this.draft.settled;
    for (let awaited: unknown; awaited !== this.#written; ) {
      awaited = this.#written;
      await awaited;
    }
    setText(this.#outcome, await copyFrom(this.#text, this.source.words));
  }

  #rewrite(): void {
    this.#written = this.#writeText();
  }

  /** A tag is written twice: at once, and again when its poster has been made. */
  async #writeText(): Promise<void> {
    const thisWrite = ++this.#latestWrite;
    const form = this.#form;
    const options = this.draft.embedded;
    const standsInPost = form === "block" || form === "tag";
    const figure: SnippetSource = {
      base: this.#base,
      options,
      written: this.#longTexts.offer(standsInPost ? options : {}),
      poster: "",
      linked: this.#atTypedStep(this.draft.linked),
      heights: standsInPost || form === "iframe" ? await this.draft.heights() : "",
      lang: this.source.about.lang,
      title: this.#title,
      fileName: this.#fileName,
    };
    const faults = isCut(this.draft.options) ? await this.draft.faults() : [];
    const problems = faults.map(({ message }) => message);
    const write = async (): Promise<void> => {
      const [text, link] = await snippet(this.#platform, form, figure);
      if (thisWrite === this.#latestWrite) this.#showText(text, link, problems);
    };
    await write();
    if (thisWrite !== this.#latestWrite || form !== "tag" || !this.poster.isWanted || faults.length > 0) return;
    setText(this.#outcome, this.words.makingPoster);
    try {
      figure.poster = await this.poster.make(options);
    } catch (cause) {
      problems.push(`${this.words.noPoster} ${localizeError(cause, figure.lang).message}`);
    }
    await write();
  }

  #showText(text: string, link: string, problems: string[]): void {
    const { words, source } = this;
    const form = this.#form;
    const base = this.#base;
    this.#text.value = text;
    this.#text.rows = form === "block" ? 9 : 5;
    this.#paste.hidden = !text;
    this.#addressField.hidden = !text || !this.#isUnhosted;
    this.poster.element.hidden = form !== "tag";
    this.#scriptField.hidden = form !== "block";
    this.#script.value = scriptLine(base);
    setText(this.#outcome, "");
    const forPicture = text && (text === link ? words.how.picture : words.how.markdown);
    const isTistoryBlock = form === "block" && this.#platform === "tistory";
    setText(this.#how, isPicture(form) ? forPicture : words.how[isTistoryBlock ? "tistoryBlock" : form]);
    const warnings = [
      ...this.#fileWarnings,
      ...problems,
      ...this.draft.unfitCuts.map((name) => words.unfit.replace("{}", name)),
      ...this.draft.opening.strayNotes,
      source.hasRefusedText && source.words.lastGood,
      text && this.#reachWarning(base),
      text && this.#isUnhosted && this.#address && !folderOf(this.#address) && words.badAddress,
      link.length > LONG_LINK && source.words.longLink,
      form === "oembed" && !isServed() && words.needsServer,
    ];
    this.#warnings.replaceChildren(...warnings.flatMap((warning) => (warning ? [make("p", {}, warning)] : [])));
  }
}
