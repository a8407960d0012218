import type { Options } from "../../api";
import { make, setText } from "../../dom";
import { playgroundLink, writeLink } from "../../link";
import type { Site } from "../../loader/runtime";
import type { About } from "../protocol";
import type { Context } from "../view";
import { button, label, saveFile, signButton } from "./buttons";
import { copyFrom } from "./copy-field";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[symbol] ?? "&quot;");
}

function tagSnippet(base: string, { input, ...options }: Options): string {
  const attributes = Object.entries(input === "" ? { ...options, input } : options).map(([name, value]) => {
    return ` ${name}="${escaped(value).replace(/\r?\n/g, "&#10;")}"`;
  });
  // Markdown ends a block of HTML at a blank line.
  const content = input
    ? `<pre>\n${escaped(input.replace(/\r\n?/g, "\n")).replace(/(?<=^|\n)([ \t]*)\n/g, "$1&#10;")}</pre>`
    : "";
  return `<script src="${escaped(base)}stepgrid.js" defer></script>\n<step-grid${attributes.join("")}>${content}</step-grid>`;
}

function iframeSnippet(url: string, title: string): string {
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" width="100%" height="640" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

const KINDS = ["link", "tag", "iframe"] as const;
type Kind = (typeof KINDS)[number];

/** The buttons that copy what is on screen as a link, a tag or an iframe. */
export class Share {
  readonly element: HTMLElement;
  readonly #heading = make("span");
  readonly #buttons = KINDS.map((kind) => button("plain", () => this.#copy(kind).catch(this.context.report)));
  readonly #save = signButton("save", () => this.#saveSvg().catch(this.context.report));
  readonly #files = make("div");
  readonly #message = make("small", { role: "status" });
  readonly #snippet = make("textarea", { readonly: "", rows: "3", hidden: "" });
  #about?: About;

  constructor(
    private readonly context: Context,
    private readonly site: Site,
    private readonly hasRefusedText: () => boolean,
  ) {
    this.element = make(
      "div",
      { class: "share" },
      make("div", {}, this.#heading, ...this.#buttons, this.#save),
      this.#files,
      this.#message,
      this.#snippet,
    );
  }

  describe(about: About): void {
    const { words } = this.context;
    this.#about = about;
    setText(this.#heading, words.copy);
    KINDS.forEach((kind, i) => {
      setText(this.#buttons[i] as Element, words[kind]);
    });
    this.#files.hidden = about.formats.length === 0;
    this.#files.replaceChildren(
      ...about.formats.map((format) =>
        button("plain", () => this.#saveFile(format).catch(this.context.report), words.saveAs.replace("{}", format)),
      ),
    );
    label(this.#save, words.saveSvg);
    this.#snippet.setAttribute("aria-label", words.copy);
    this.#snippet.hidden = true;
    setText(this.#message, "");
  }

  async #text(kind: Kind): Promise<string> {
    const { base } = this.site;
    const options = await this.context.session.ask<Options>("on-screen");
    if (kind === "tag") return tagSnippet(base, options);
    if (kind === "link") return playgroundLink(base, options);
    // A frame cannot see the language of the post around it.
    const fragment = await writeLink({ ...options, lang: this.#about?.lang ?? "en" });
    return iframeSnippet(`${base}embed.html${fragment}`, options.caption ?? this.#about?.title ?? "");
  }

  async #copy(kind: Kind): Promise<void> {
    const longLink = 2000;
    const { words } = this.context;
    const text = await this.#text(kind);
    Object.assign(this.#snippet, { value: text, hidden: false });
    const outcome = await copyFrom(this.#snippet, words);
    const isLocal = /^(file:|https?:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/])/.test(this.site.base);
    const warnings = [isLocal ? words.loopback : "", kind === "link" && text.length > longLink ? words.longLink : ""];
    setText(
      this.#message,
      [outcome, this.hasRefusedText() ? words.lastGood : "", ...warnings].filter(Boolean).join(" "),
    );
  }

  async #saveSvg(): Promise<void> {
    const theme = this.element.closest("figure")?.dataset.theme ?? "";
    saveFile(await this.context.session.svg(theme), this.#fileName("svg"));
  }

  async #saveFile(format: string): Promise<void> {
    saveFile(await this.context.session.file(format), this.#fileName(format));
  }

  #fileName(format: string): string {
    return `${this.#about?.lab}-${this.context.session.status?.step}.${format}`;
  }
}
