// What every lab owes, tried on each of its presets.
import { appearance, command, expect, labNames, link, result, seek, show, step, test } from "./harness.js";

const labs = labNames();
const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);
const HOSTILE_CSS =
  "<style>*{font-size:40px!important;line-height:3;text-transform:uppercase}button,canvas{display:none!important}</style>";

async function resultIsTheCommands(figure, { lab, ...options }) {
  const printed = JSON.parse(command(["run", lab, ...flags(options), "--json"]));
  expect(await result(figure)).toEqual(printed);
  expect(await figure.page().evaluate((options) => Stepgrid.run(options), { lab, ...options })).toEqual(printed);
  expect(JSON.parse(command(["run", await link(figure), "--json"]))).toEqual(printed);
}

async function backDrawsWhatForwardDrew(figure, margin, last) {
  const steps = [...new Set([0, margin, last >> 1, last - margin, last])].filter((n) => n >= 0 && n <= last);
  steps.sort((a, b) => a - b);
  const forwards = new Map();
  for (const n of steps) {
    await seek(figure, n);
    forwards.set(n, await appearance(figure));
  }
  expect(new Set([...forwards.values()].map(({ pixels }) => pixels)).size).toBe(steps.length);
  for (const n of steps.reverse()) {
    await seek(figure, n);
    expect(await appearance(figure)).toEqual(forwards.get(n));
  }
}

async function linksReopen(figure, { lab, ...options }, base) {
  await seek(figure, options.step);
  const shown = await appearance(figure);
  const links = [await link(figure), command(["link", lab, ...flags(options), "--base", base])];
  for (const address of new Set(links)) {
    expect(address.startsWith(`${base}index.html#v=2&lab=${lab}`)).toBe(true);
    await show(figure.page(), { scene: address });
    expect(await appearance(figure)).toEqual(shown);
  }
}

function misfits(figure) {
  return figure.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const parts = [
      ...element.shadowRoot.querySelectorAll(".layout :is(button, select, input, li, .narration, .stage)"),
    ].map((part) => part.closest(".palette") ?? part); // a palette scrolls
    return parts
      .filter((part) => {
        const { left, right, bottom, width } = part.getBoundingClientRect();
        const cutOff = part.matches(".narration") && part.scrollHeight > part.clientHeight + 8;
        return width > 0 && (left < box.left || right > box.right || bottom > box.bottom || cutOff);
      })
      .map((part) => part.outerHTML);
  });
}

test("the command and the page list the same labs", async ({ page, post }) => {
  await post("");
  expect(await page.evaluate(async () => (await Stepgrid.labs()).map(({ name }) => name))).toEqual(labs);
  expect(labs).toEqual(expect.arrayContaining(["maze", "tetris", "house"]));
});

for (const lab of labs) {
  test(`${lab}: each preset has the command's result, seeks back, and reopens from its links`, async ({
    page,
    post,
    site,
  }) => {
    const figure = await post("<main></main>");
    const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === lab);
    for (const { title, options } of presets) {
      const scene = { lab, ...options };
      await show(page, scene);
      await test.step(`${title}: the result`, () => resultIsTheCommands(figure, scene));
      await seek(figure, Infinity);
      const last = await step(figure);
      const margin = ["program", "trace"].includes(lab) ? last >> 2 : 1; // a program's first and last steps may change no picture
      await test.step(`${title}: seeking`, () => backDrawsWhatForwardDrew(figure, margin, last));
      await test.step(`${title}: the links`, () =>
        linksReopen(figure, { ...scene, step: Math.ceil(last / 2) }, site.url));
    }
  });
}

test("the page and the command export the same SVG of every lab", async ({ page, post }) => {
  const figure = await post("<main></main>");
  // Decimals may differ where a processor fuses a multiply and an add.
  const roughly = (svg) => svg.replace(/-?\d+(\.\d+)?/g, "0");
  for (const lab of labs) {
    await show(page, { lab, step: "end", lang: "ko", theme: "dark" });
    const exported = await figure.evaluate(async (element) => {
      const blob = await element.export("svg");
      const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
      await image.decode();
      return blob.text();
    });
    expect(roughly(exported), lab).toBe(roughly(command(["export", lab, "--lang=ko", "--theme=dark", "-o", "-"])));
  }
});

for (const lang of ["en", "ko"]) {
  test(`every lab fits a 280 px column in ${lang}, under hostile CSS`, async ({ page, post }) => {
    const figure = await post('<main style="width:280px"></main>', { lang, head: HOSTILE_CSS });
    for (const lab of labs) {
      await show(page, { lab, step: "end" });
      expect(await misfits(figure), lab).toEqual([]);
      expect((await figure.locator(".stage").boundingBox()).height, lab).toBeGreaterThan(240);
      await expect(figure.locator(".narration"), lab).toContainText(lang === "ko" ? /[가-힣]/ : /^[^가-힣]+$/);
    }
  });
}

test("a large maze's result is the command's, and other runs leave an open figure's input alone", async ({ post }) => {
  const figure = await post("<main></main>");
  const race = { lab: "maze", gen: "prim", size: "301x203", algo: "bfs,astar" };
  await show(figure.page(), race);
  await resultIsTheCommands(figure, race);

  const kept = { lab: "maze", input: "S..#\n.#..\n#..G" };
  await show(figure.page(), kept);
  await figure.page().evaluate(() => Stepgrid.run({ lab: "maze", input: "S#####\n.....G" }));
  await figure.evaluate((element) => element.setAttribute("algo", "bfs"));
  await resultIsTheCommands(figure, { ...kept, algo: "bfs" });
});
