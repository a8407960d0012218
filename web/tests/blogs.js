// What blogs do to a post on its way to the browser, with their own libraries.
import { execFileSync, spawnSync } from "node:child_process";
import * as commonmark from "commonmark";
import { Liquid } from "liquidjs";
import MarkdownIt from "markdown-it";

const liquid = (post) => new Liquid().parseAndRenderSync(post);
const RUBY = ["-Eutf-8", "-rliquid", "-rkramdown", "-rkramdown-parser-gfm", "-e"];
const JEKYLL = `print Kramdown::Document.new(Liquid::Template.parse(STDIN.read).render!, input: "GFM", hard_wrap: false).to_html`;

export const hasJekyll = spawnSync("ruby", [...RUBY, ""]).status === 0;

/** Each takes a post's source to its HTML. */
export const blogs = {
  commonmark: (post) => new commonmark.HtmlRenderer().render(new commonmark.Parser().parse(liquid(post))),
  markdownIt: (post) => new MarkdownIt({ html: true, linkify: true, typographer: true }).render(liquid(post)),
  ...(hasJekyll && { jekyll: (post) => execFileSync("ruby", [...RUBY, JEKYLL], { input: post, encoding: "utf8" }) }),
};

export const amongProse = (...parts) => `# A post\n\nBefore.\n\n${parts.join("\n\nBetween.\n\n")}\n\n*After.*\n`;
