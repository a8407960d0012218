// What other people's pages rely on. promised.json may only grow: add to it what a release adds.
import { readdirSync, readFileSync } from "node:fs";
import { expect, failure, link, ready, result, test } from "./harness.js";

const promised = JSON.parse(readFileSync("web/tests/promised.json", "utf8"));
const sorted = (names) => [...new Set(names)].sort();

test("the element and Stepgrid have the promised members, parts and slots, and no others", async ({ post }) => {
  const figure = await post('<step-grid lab="maze"></step-grid>');
  await ready(figure);
  const found = await figure.evaluate(async (element) => {
    const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(element)));
    const having = (key) =>
      members.flatMap(([name, member]) => (member[key] && !/^constructor$|Callback$/.test(name) ? name : []));
    const all = (selector, name) =>
      [...element.shadowRoot.querySelectorAll(selector)].map((one) => one.getAttribute(name));
    const [lab] = await Stepgrid.labs();
    return {
      methods: having("value"),
      getters: having("get"),
      setters: having("set"),
      Stepgrid: Object.keys(Stepgrid),
      labInfo: Object.keys(lab),
      presetInfo: Object.keys(lab.presets[0]),
      parts: all("[part]", "part"),
      slots: all("slot", "name"),
    };
  });
  for (const [kind, names] of Object.entries(found)) expect.soft(sorted(names), kind).toEqual(sorted(promised[kind]));
});

test("each promised event bubbles, with its details", async ({ page, post }) => {
  const figure = await post('<step-grid lab="maze" input="S.G"></step-grid>');
  await ready(figure);
  await figure.evaluate(async (element, names) => {
    window.heard = {};
    for (const name of names) {
      document.addEventListener(name, ({ detail }) => Object.assign(heard, { [name]: Object.keys(detail) }));
    }
    await element.seek(Infinity);
    for (const input of ["S..G", "S?G"]) {
      element.setAttribute("input", input);
      await element.ready.catch(() => {});
    }
  }, Object.keys(promised.events));
  expect(await page.evaluate(() => heard)).toEqual(promised.events);
});

test("each promised attribute has its effect", async ({ post }) => {
  const inLink = (name, value) => [
    `lab="coins" ${name}="${value}"`,
    async (figure) => expect(await link(figure)).toContain(`&${name}=${encodeURIComponent(value)}`),
  ];
  const twoMoves = async (figure) => expect((await result(figure)).moves).toBe(2);
  const options = {
    step: 2,
    line: 1,
    mode: "quiz",
    speed: 3,
    lang: "ko",
    code: "Python",
    theme: "dark",
    panels: "none",
    autoplay: true,
    loop: true,
    caption: "a",
    notes: "1:a",
    show: "dp",
    range: "1-2",
    controls: "none",
    marks: "dp",
    excerpt: "main",
  };
  const effects = {
    ...Object.fromEntries(Object.entries(options).map(([name, value]) => [name, inLink(name, value)])),
    lab: ['lab="parens"', async (figure) => expect(await link(figure)).toContain("lab=parens")],
    line: ['lab="coins" step="2" line="1"', inLink("line", 1)[1]],
    input: ['lab="maze" input="S.G"', twoMoves],
    src: ['lab="maze" src="/maze"', twoMoves],
    scene: ['scene="#lab=maze&input=S.G"', twoMoves],
    "catalogue-src": [
      'lab="house" catalogue-src="/sheet" input="place slab 0 0 0"',
      async (figure) => expect((await result(figure)).blocks).toHaveLength(1),
    ],
    "source-src": [
      'lab="program" source-src="/code"',
      async (figure) => expect((await result(figure)).output).toBe("7"),
    ],
    "data-option": ['lab="coins"><pre data-option="caption">a</pre', inLink("caption", "a")[1]],
    heights: [
      'lab="coins" heights="333"',
      (figure) => expect(figure.locator("[part=box]")).toHaveCSS("height", "333px"),
    ],
    from: ['from="source"', twoMoves],
    editable: ['lab="maze" editable', (figure) => expect(figure.locator("[part=editor]")).toBeVisible()],
  };
  const tags = promised.attributes.map((name) => `<step-grid ${effects[name][0]}></step-grid>`);
  tags.push('<step-grid id="source" lab="maze" input="S.G"></step-grid>');
  const files = { "/maze": "S.G", "/sheet": "name,type\nslab,floor", "/code": "int main() { cout << 7; }" };
  const figures = await post(tags.join(""), { files });
  for (const [i, name] of promised.attributes.entries()) {
    expect(await failure(figures.nth(i)), name).toBeUndefined();
    await effects[name][1](figures.nth(i));
  }
});

test("each promised custom property restyles a figure", async ({ post }) => {
  const figure = await post('<step-grid lab="coins"></step-grid>');
  await ready(figure);
  const styled = (property, value, selector, read) =>
    figure.evaluate(
      async (element, [property, value, selector, read]) => {
        element.style.setProperty(`--stepgrid-${property}`, value);
        await element.ready;
        return getComputedStyle(element.shadowRoot.querySelector(selector)).getPropertyValue(read);
      },
      [property, value, selector, read],
    );
  const effects = {
    height: ["777px", "[part=box]", "height"],
    radius: ["3px", "[part=box]", "border-top-left-radius"],
    font: ["cursive", "[part=narration]", "font-family"],
    "mono-font": ["fantasy", "[part=values] dd", "font-family"],
  };
  for (const name of promised.properties)
    expect.soft(await styled(name, ...effects[name]), name).toBe(effects[name][0]);
  // The painter and the panels both take a role's colour from what is set here.
  for (const name of promised.colours)
    expect.soft(await styled(name, "rgb(1,2,3)", "figure", `--sg-${name}`), name).toBe("rgb(1,2,3)");
});

test("each promised format exports", async ({ post }) => {
  const figure = await post('<step-grid lab="house" input="place floor 0 0 0"></step-grid>');
  const starts = { svg: /<svg/, png: /PNG/, gif: /^GIF8/, html: /^<!doctype html/, glb: /^glTF/ };
  for (const format of promised.exports) {
    const start = await figure.evaluate(
      async (element, format) => (await element.export(format)).slice(0, 200).text(),
      format,
    );
    expect.soft(start, format).toMatch(starts[format]);
  }
});

test("the site has the files that the manual names", () => {
  const files = readdirSync("dist", { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  expect(files).toEqual(expect.arrayContaining(promised.pages));
});
