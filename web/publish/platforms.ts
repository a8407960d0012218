// Where figures are published, and the text that each place takes.
import type { Options } from "../api";
import { LONG_LINK, writeLink, writeQuery } from "../link";
import { type Dialect, fencedBlock } from "./block";

/** The forms that are files, and the format of each. */
export const FILES = { gif: "gif", png: "png", sheet: "png", svg: "svg", html: "html" } as const;
export type FileForm = keyof typeof FILES;
export type Form = FileForm | "block" | "tag" | "iframe" | "frameAddress" | "oembed" | "pen" | "link";

/** Each platform's forms, best first. */
export const PLATFORMS = {
  markdown: ["block", "tag", "iframe", "gif", "png", "sheet"],
  jekyll: ["block", "tag", "iframe", "gif", "png", "sheet"],
  site: ["tag", "iframe", "gif", "png", "sheet"],
  tistory: ["iframe", "block", "gif", "png", "sheet"],
  velog: ["gif", "png", "sheet", "pen"],
  naver: ["gif", "png", "sheet"],
  github: ["gif", "png", "sheet", "svg"],
  notion: ["frameAddress", "gif", "png", "sheet"],
  wordpress: ["iframe", "oembed", "gif", "png", "sheet"],
  chat: ["link", "gif", "png"],
  file: ["png", "svg", "sheet", "gif", "html"],
} as const satisfies Record<string, readonly Form[]>;
export type Platform = keyof typeof PLATFORMS;

const TAKES_MARKDOWN: Platform[] = ["markdown", "jekyll", "site", "velog", "github"];
const DIALECTS: Partial<Record<Platform, Dialect>> = { jekyll: "liquid", tistory: "tistory" };

export function isFile(form: Form): form is FileForm {
  return form in FILES;
}

export function isPicture(form: Form): form is Exclude<FileForm, "html"> {
  return isFile(form) && form !== "html";
}

/** `stepgrid serve` marks its pages. Unlike a static host, it can read a link's scene after a `?`. */
export function isServed(): boolean {
  return !!document.querySelector('meta[name="stepgrid-server"]');
}

export interface SnippetSource {
  base: string;
  options: Options;
  /** The same for a block or a tag, which may name files in place of long texts. */
  written: Options;
  /** The markup of a tag's first picture, or "". */
  poster: string;
  /** Those of a link to the playground. */
  linked: Options;
  /** As the attribute has them; "" for a figure that is not fitted to its content. */
  heights: string;
  lang: string;
  title: string;
  fileName: string;
}

/** Jekyll, Hugo and their kin run a post as a template first, in which these pairs start code. */
function withoutTemplateCode(text: string): string {
  return text.replace(/\{(?=[{%#])/g, "&#123;");
}

function escaped(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return withoutTemplateCode(text.replace(/[&<>"]/g, (symbol) => entities[symbol] ?? symbol));
}

function attribute(name: string, value: string): string {
  return ` ${name}="${escaped(value).replace(/\r\n?|\n/g, "&#10;")}"`;
}

/** A text of several lines is easier to edit in a <pre>. Notes and marks are short, and stay in attributes. */
function goesInPre([name, text]: [string, string]): boolean {
  if (name === "input") return text !== "";
  return text.trim().includes("\n") && name !== "notes" && name !== "marks";
}

function pre([name, text]: [string, string]): string {
  const lines = escaped(text.replace(/\r\n?/g, "\n")).replace(/(?<=^|\n)([^\S\n]*)\n/g, "$1&#10;");
  return `<pre${name === "input" ? "" : attribute("data-option", name)}>\n${lines}</pre>`;
}

/** Markdown leaves a <div> alone as far as the next blank line, but takes <step-grid> for part of a paragraph. */
function tag({ base, title, heights, poster, written: { ...options } }: SnippetSource, link: string): string {
  if (heights) options.heights = heights;
  if (options.controls) options["data-controls"] = options.controls; // a minifier drops the other's value
  const entries = Object.entries(options);
  const attributes = entries.filter((entry) => !goesInPre(entry)).map((entry) => attribute(...entry));
  const content = entries.filter(goesInPre).map(pre).join("");
  // Feed readers run no script, and show this.
  const fallback = link.length > LONG_LINK ? "" : `<a slot="fallback" href="${escaped(link)}">${escaped(title)}</a>`;
  const children = content + fallback + withoutTemplateCode(poster);
  return `${scriptLine(base, poster !== "")}\n<div><step-grid${attributes.join("")}>${children}</step-grid></div>`;
}

/** A poster holds its figure's room, so the post need not wait for the script to do that. */
export function scriptLine(base: string, hasPoster = false): string {
  return `<script src="${escaped(base)}stepgrid.js"${hasPoster ? " defer" : ""}></script>`;
}

/** The figure fills the pen's frame, whose height the blog decides. */
const PEN_STYLE =
  "<style>:root{color-scheme:light dark}body,step-grid{margin:0}step-grid{--stepgrid-height:100vh}</style>";

/** A frame cannot follow its content. Its attribute serves any width, and its style lowers it on a wide screen. */
function frameSize({ heights, options }: SnippetSource): string {
  if (!heights) return 'height="640" style="border:0"';
  const caption = options.caption ? 36 : 0;
  const bands = heights.split(" ").map((height) => Number(height) + caption);
  const anywhere = Math.max(...bands.slice(1));
  const inColumn = Math.max(...bands.slice(-2));
  const lowered = inColumn < anywhere ? `;height:clamp(${inColumn}px,(700px - 100vw) * 999,${anywhere}px)` : "";
  return `height="${anywhere}" style="border:0${lowered}"`;
}

function iframe(address: string, figure: SnippetSource): string {
  return `<iframe src="${escaped(address)}" title="${escaped(figure.title)}" width="100%" ${frameSize(figure)} loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

function markdown({ title, fileName }: SnippetSource, link: string): string {
  const address = link.replace(/\(/g, "%28").replace(/\)/g, "%29");
  const alt = title.replace(/[\\[\]<>`*_|]/g, "\\$&").replace(/&(?=#?\w+;)/g, "&amp;");
  return withoutTemplateCode(`[![${alt}](${fileName})](${address})`);
}

/** The text to paste, and the address in it, if its length matters. */
export async function snippet(platform: Platform, form: Form, figure: SnippetSource): Promise<[string, string]> {
  const { base, options, written, heights, linked, lang } = figure;
  const link = `${base}index.html${await writeLink(linked)}`;
  // A frame cannot see the language of the post around it, nor a server the author's.
  const framed = `${base}embed.html${await writeLink({ ...options, lang })}`;
  const readable = `${base}index.html${await writeQuery({ ...(form === "oembed" ? options : linked), lang })}`;
  switch (form) {
    case "block":
      return [await fencedBlock({ ...written, ...(heights && { heights }) }, DIALECTS[platform] ?? "plain"), ""];
    case "tag":
      return [tag(figure, link), ""];
    case "pen":
      return [`${PEN_STYLE}\n${tag({ ...figure, written: { ...options, lang } }, link)}`, ""];
    case "iframe":
      return [iframe(framed, figure), ""];
    case "frameAddress":
      return [framed, framed];
    case "oembed":
      return [readable, readable];
    case "link":
      return isServed() && readable.length <= LONG_LINK ? [readable, readable] : [link, link];
    default:
      if (platform === "file") return ["", ""];
      return [TAKES_MARKDOWN.includes(platform) ? markdown(figure, link) : link, link];
  }
}
