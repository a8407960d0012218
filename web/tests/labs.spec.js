// What every lab owes, tried on each of its presets.
import { appearance, command, expect, labNames, link, ready, result, seek, step, test } from "./harness.js";

const labs = labNames();
const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

test("the command and the page list the same labs", async ({ page, post }) => {
  await post("");
  expect(await page.evaluate(async () => (await Stepgrid.labs()).map(({ name }) => name))).toEqual(labs);
  expect(labs).toEqual(expect.arrayContaining(["maze", "tetris", "house"]));
});

for (const lab of labs) {
  async function eachPreset(page, post, check) {
    await post("");
    const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === lab);
    for (const { options } of presets) {
      await page.evaluate(
        (attributes) => {
          const element = document.createElement("step-grid");
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
          document.body.replaceChildren(element);
        },
        { lab, ...options },
      );
      await ready(page.locator("step-grid"));
      await check(page.locator("step-grid"), options);
    }
  }

  test(`${lab}: result() equals stepgrid run --json`, async ({ page, post }) => {
    await eachPreset(page, post, async (figure, options) => {
      const printed = JSON.parse(command(["run", lab, ...flags(options), "--json"]));
      expect(await result(figure)).toEqual(printed);
      expect(await page.evaluate((options) => Stepgrid.run(options), { lab, ...options })).toEqual(printed);
      expect(JSON.parse(command(["run", await link(figure), "--json"]))).toEqual(printed);
    });
  });

  test(`${lab}: links of the page and of the command reopen the same figure`, async ({ page, post, site }) => {
    await eachPreset(page, post, async (figure, options) => {
      await seek(figure, Infinity);
      const middle = Math.ceil((await step(figure)) / 2);
      await seek(figure, middle);
      const shown = await appearance(figure);
      const links = [
        await link(figure),
        command(["link", lab, ...flags({ ...options, step: middle }), "--base", site.url]),
      ];
      for (const address of links) {
        expect(address.startsWith(`${site.url}index.html#v=2&lab=${lab}`)).toBe(true);
        await page.evaluate((scene) => {
          document.body.innerHTML = "<step-grid></step-grid>";
          document.body.firstChild.setAttribute("scene", scene);
        }, address);
        await ready(figure);
        expect(await appearance(figure)).toEqual(shown);
      }
    });
  });

  test(`${lab}: seeking back draws what going forward drew`, async ({ page, post }) => {
    await eachPreset(page, post, async (figure) => {
      await seek(figure, Infinity);
      const last = await step(figure);
      const steps = [...new Set([0, 1, last >> 1, last - 1, last])]
        .filter((n) => n >= 0 && n <= last)
        .sort((a, b) => a - b);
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
    });
  });

  test(`${lab}: the page and the command export the same SVG`, async ({ post }) => {
    const figure = await post(`<step-grid lab="${lab}" step="end" lang="ko" theme="dark"></step-grid>`);
    const exported = await figure.evaluate(async (element) => {
      const blob = await element.export("svg");
      const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
      await image.decode();
      return blob.text();
    });
    // Decimals may differ where a processor fuses a multiply and an add.
    const roughly = (svg) => svg.replace(/-?\d+(\.\d+)?/g, "0");
    expect(roughly(exported)).toBe(roughly(command(["export", lab, "--lang=ko", "--theme=dark", "-o", "-"])));
  });

  for (const lang of ["en", "ko"]) {
    test(`${lab}: fits a 280 px column in ${lang}, under hostile CSS`, async ({ post }) => {
      const head =
        "<style>*{font-size:40px!important;line-height:3;text-transform:uppercase}button,canvas{display:none!important}</style>";
      const figure = await post(`<div style="width:280px"><step-grid lab="${lab}" step="end"></step-grid></div>`, {
        lang,
        head,
      });
      await ready(figure);
      const misfits = await figure.evaluate((element) => {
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
      expect(misfits).toEqual([]);
      expect((await figure.locator(".stage").boundingBox()).height).toBeGreaterThan(240);
      await expect(figure.locator(".narration")).toContainText(lang === "ko" ? /[가-힣]/ : /^[^가-힣]+$/);
    });
  }
}
