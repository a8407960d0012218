// Where figures are published, and the text that each place takes.
import type { Options } from "../api";
import { LONG_LINK, writeLink } from "../link";

/** The forms that are files, and the format of each. */
export const FILES = { gif: "gif", png: "png", sheet: "png", svg: "svg", html: "html" } as const;
export type FileForm = keyof typeof FILES;
export type Form = FileForm | "tag" | "iframe" | "frameAddress" | "oembed" | "pen" | "link";

/** Each platform's forms, best first. */
export const PLATFORMS = {
  site: ["tag", "iframe", "gif", "png", "sheet"],
  tistory: ["iframe", "gif", "png", "sheet"],
  velog: ["gif", "png", "sheet", "pen"],
  naver: ["gif", "png", "sheet"],
  github: ["gif", "png", "sheet", "svg"],
  notion: ["frameAddress", "gif", "png", "sheet"],
  wordpress: ["iframe", "oembed", "gif", "png", "sheet"],
  chat: ["link", "gif", "png"],
  file: ["png", "svg", "sheet", "gif", "html"],
} as const satisfies Record<string, readonly Form[]>;
export type Platform = keyof typeof PLATFORMS;

const TAKES_MARKDOWN: Platform[] = ["site", "velog", "github"];

export function isFile(form: Form): form is FileForm {
  return form in FILES;
}

/** `stepgrid serve` marks its pages. Unlike a static host, it can read a link's scene after a `?`. */
export function isServed(): boolean {
  return !!document.querySelector('meta[name="stepgrid-server"]');
}

export interface Figure {
  base: string;
  options: Options;
  lang: string;
  title: string;
  fileName: string;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[symbol] ?? "&quot;");
}

function tag({ base, title, options: { input, ...options } }: Figure, link: string): string {
  const attributes = Object.entries(input === "" ? { ...options, input } : options).map(([name, value]) => {
    return ` ${name}="${escaped(value).replace(/\r?\n/g, "&#10;")}"`;
  });
  // Markdown ends a block of HTML at a blank line.
  const content = input
    ? `<pre>\n${escaped(input.replace(/\r\n?/g, "\n")).replace(/(?<=^|\n)([ \t]*)\n/g, "$1&#10;")}</pre>`
    : "";
  // Feed readers run no script, and show this.
  const fallback = link.length > LONG_LINK ? "" : `<a slot="fallback" href="${escaped(link)}">${escaped(title)}</a>`;
  return `<script src="${escaped(base)}stepgrid.js"></script>\n<step-grid${attributes.join("")}>${content}${fallback}</step-grid>`;
}

function iframe(address: string, title: string): string {
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="640" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

function markdown({ title, fileName }: Figure, link: string): string {
  const address = link.replace(/\(/g, "%28").replace(/\)/g, "%29");
  return `[![${title.replace(/[\\[\]<>`*_&]/g, "\\$&")}](${fileName})](${address})`;
}

/** The text to paste, and the address in it, if its length matters. */
export async function snippet(platform: Platform, form: Form, figure: Figure): Promise<[string, string]> {
  const { base, options, lang } = figure;
  const link = `${base}index.html${await writeLink(options)}`;
  // A frame cannot see the language of the post around it, nor a server the author's.
  const parameters = (await writeLink({ ...options, lang })).slice(1);
  const [framed, readable] = [`${base}embed.html#${parameters}`, `${base}index.html?${parameters}`];
  switch (form) {
    case "tag":
      return [tag(figure, link), ""];
    case "pen":
      return [tag({ ...figure, options: { ...options, lang } }, link), ""];
    case "iframe":
      return [iframe(framed, figure.title), ""];
    case "frameAddress":
      return [framed, framed];
    case "oembed":
      return [readable, readable];
    case "link":
      return isServed() && readable.length <= LONG_LINK ? [readable, readable] : [link, link];
    default:
      return platform === "file" ? ["", ""] : [TAKES_MARKDOWN.includes(platform) ? markdown(figure, link) : link, link];
  }
}
