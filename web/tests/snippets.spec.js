// Every snippet, and every tag in the manual, on its way through a blog into a browser.
import { readdirSync, readFileSync } from "node:fs";
import { amongProse, blogs, hasJekyll } from "./blogs.js";
import { command, expect, fragment, labNames, link, ready, result, test } from "./harness.js";
import { CALM, copied, optionsOf, publish } from "./publishing.js";

const AWKWARD = '{{ a }} {% b %} {# </pre></div> &amp; & "미로" *c* _d_ -- [e] | 3: f';

/** Each has what its lab allows of blank lines, indentation, and the signs of Markdown, Liquid and HTML. */
const inputs = {
  maze: "\n#####\n#S  #\n# # #\n   G#\n#####\n",
  tetris: "\n__________\n___XX_____\nX__XX__XXX\n",
  shapes:
    "\nint Shape[1][4][4][2] = {{\n\n    {{0,0},{1,0},{2,0},{2,1}}, {{0,0},{0,1},{0,2},{-1,2}},\n\t{{0,0},{-1,0},{-2,0},{-2,-1}}, {{0,0},{0,-1},{0,-2},{1,-2}}\n}};\n",
  house: `\n\nplace floor 0 0 0\n// ${AWKWARD}\n \n\n    place wall 0 2.5 2.5`,
  parens: "\n\n    (())(()\n",
  minmax: "\n3\n\n    -7 9\n-2\n",
  downhill: "\n2 2\n\n    9 5\n    4 1\n",
  pinary: "\n\n    7\n",
  coins: "\n2 11\n\n    2\n\t7\n",
  program: `\n\n    3 ${AWKWARD}\n`,
  trace: `\n@array a 2\n\n@code     if (a < b && c) {{ }}\n@line 1\n@say ${AWKWARD}\n@write a 0 5\n`,
};

const links = (figures) => figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.link())));
const attributes = (elements, name) =>
  elements.evaluateAll((all, name) => all.map((at) => at.getAttribute(name)), name);
const inEachBlog = (value) => Object.keys(blogs).map(() => value);

test("every lab has an input here, and Jekyll's own libraries are at hand", () => {
  expect(Object.keys(inputs).sort()).toEqual(labNames().sort());
  test.skip(!hasJekyll, "install ruby-liquid and ruby-kramdown-parser-gfm to try snippets as Jekyll renders them");
});

for (const [lab, input] of Object.entries(inputs)) {
  test(`${lab}: each snippet shows the author's input after Liquid and Markdown`, async ({
    page,
    playground,
    post,
  }) => {
    const notes = `0: ${AWKWARD}\n`;
    const address = await link(await playground(fragment({ lab, input, caption: AWKWARD, notes, step: 0 })));
    const expected = JSON.parse(command(["run", lab, "-", "--json"], input));
    await publish(page, "site");
    const tag = await copied(page, /^<script/);
    await publish(page, "site", "Live iframe");
    const iframe = await copied(page, /^<iframe/);
    await publish(page, "velog");
    const picture = await copied(page, /^\[!/);
    await publish(page, "velog", "CodePen");
    const pen = await copied(page, /^<style/);

    const source = amongProse(tag, iframe, picture);
    const figures = await post(
      Object.values(blogs)
        .map((render) => render(source))
        .join(""),
    );
    const embedded = { ...optionsOf(address), ...(lab === "tetris" ? {} : CALM) };
    if (lab === "trace") embedded.show = "a array";
    if (lab === "program") embedded.show = expect.stringMatching(/^v bars.*, calls, output$/);
    if (lab === "program") embedded.panels = "code,narration";
    expect((await links(figures)).map(optionsOf)).toEqual(inEachBlog(embedded));
    expect(await result(figures.first())).toEqual(expected);
    await expect(figures.locator("figcaption")).toHaveText(inEachBlog(AWKWARD));
    await expect(figures.first().locator(".note")).toHaveText(AWKWARD);
    await expect(page.locator("body > p > em")).toHaveText(inEachBlog("After."));
    expect(await attributes(page.locator("a:has(> img)"), "href")).toEqual(inEachBlog(address));
    expect(await attributes(page.locator("a > img"), "alt")).toEqual(inEachBlog(AWKWARD));
    expect((await attributes(page.locator("iframe"), "src")).map(optionsOf)).toEqual(
      inEachBlog({ ...embedded, lang: "en" }),
    );
    await page.locator("iframe").first().scrollIntoViewIfNeeded();
    expect(await result(page.locator("iframe").first().contentFrame().locator("step-grid"))).toEqual(expected);

    // velog gives a pen 430 pixels, of which CodePen's own bars take about 80.
    await page.setViewportSize({ width: lab < "p" ? 360 : 768, height: 350 });
    const penned = await post(pen);
    expect(await result(penned)).toEqual(expected);
    await expect(penned.locator(".transport")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(350);
  });
}

const pages = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
for (const path of ["README.md", "README.ko.md", ...pages.map((name) => `docs/${name}`)]) {
  const blocks = [...readFileSync(path, "utf8").matchAll(/^```html\n(.*?)^```|^ {4}(<step-grid [^\n]*)/gms)];
  const examples = blocks.map(([, fenced, indented]) => fenced ?? indented).filter((text) => /<step-grid /.test(text));
  if (examples.length === 0) continue;

  test(`${path}: each tag shows its own input after Liquid and Markdown`, async ({ post, site }) => {
    const source = amongProse(...examples).replace(/src="[^"]*stepgrid\.js"/g, `src="${site.url}stepgrid.js"`);
    const tags = [...source.matchAll(/<step-grid ([^>]*)>(.*?)<\/step-grid>/gs)];
    const expected = tags.map(([, written, children]) => {
      const { lab, id, ...options } = Object.fromEntries(
        [...written.matchAll(/(\S+)="([^"]*)"/g)].map((at) => at.slice(1)),
      );
      const [, input] = /<pre>\n?(.*?)<\/pre>/s.exec(children) ?? [];
      for (const [, name, text] of children.matchAll(/<pre data-option="(\w+)">\n?(.*?)<\/pre>/gs)) {
        options[name] = text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
      }
      const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
      return JSON.parse(command(["run", lab, ...(input ? ["-"] : []), ...flags, "--json"], input));
    });
    for (const [name, render] of Object.entries(blogs)) {
      const figures = await post(render(source));
      expect(await figures.evaluateAll((all) => Promise.all(all.map((one) => one.result()))), name).toEqual(expected);
    }
  });
}

for (const path of ["README.md", "README.ko.md", "docs/markdown.md", "docs/markdown.ko.md"]) {
  test(`${path}: each block runs with no fault after Markdown`, async ({ post }) => {
    const examples = [...readFileSync(path, "utf8").matchAll(/^````markdown\n(.*?)^````/gms)].map(([, text]) => text);
    const source = amongProse(...examples);
    const figures = await post(blogs.commonmark(source));
    await expect(figures).toHaveCount(source.match(/^```stepgrid/gm).length);
    await links(figures);
    await expect(figures.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
  });
}

test("an address for oEmbed has no line break for WordPress to take out", async ({ page, playground }) => {
  const expected = await result(await playground(fragment({ lab: "maze", input: "S..\n##.\nG.." })));
  await publish(page, "wordpress", "oEmbed");
  await page.goto((await copied(page, /index\.html\?/)).replace(/%0[ad]/gi, ""));
  await ready(page.locator("step-grid"));
  expect(await result(page.locator("step-grid"))).toEqual(expected);
});
