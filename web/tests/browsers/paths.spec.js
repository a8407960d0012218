// The main paths in the other two engines. STEPGRID_SHOTS names a folder for a screenshot of each lab.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { command, expect, test } from "../harness.js";
import { BROWSERS, open } from "./drivers.js";

const answer = (...args) => JSON.parse(command(["run", ...args, "--json"]));

for (const { name, start, path, packages } of BROWSERS) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" }); // in order, in one browser
    test.skip(!path, `${name} is not installed; on Debian it takes ${packages}`);
    let browser;
    test.beforeAll(async () => {
      browser = await open({ start, path });
      console.log(`${name} ${browser.version}`);
    });
    test.afterAll(() => browser?.close());

    /** Calls a function in the page with its figure, once that is drawn. */
    const onFigure = (script, argument) =>
      browser.evaluate(
        async ([source, argument]) => {
          while (!document.querySelector("step-grid")?.ready) await new Promise((later) => setTimeout(later, 20));
          const figure = document.querySelector("step-grid");
          await figure.ready;
          return new Function(`return ${source}`)()(figure, argument);
        },
        [String(script), argument ?? null],
      );
    const middleOf = (selector) =>
      onFigure((figure, selector) => {
        const { x, y, width, height } = figure.shadowRoot.querySelector(selector).getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, selector);
    const click = async (selector) => browser.drag(...Array(2).fill(await middleOf(selector)));
    const step = () => onFigure((figure) => figure.step);
    const link = () => onFigure((figure) => figure.link());
    const result = () => onFigure((figure) => figure.result());
    const colours = () =>
      onFigure((figure) => {
        const canvas = figure.shadowRoot.querySelector(".stage canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });

    async function photograph(subject) {
      const shots = process.env.STEPGRID_SHOTS;
      if (shots) writeFileSync(join(shots, `${name}-${subject}.png`), await browser.screenshot());
    }

    test("every lab draws, fits, and gives the command's result", async ({ site }) => {
      await browser.goto(`${site.url}index.html`);
      const labs = await browser.evaluate(async () => (await Stepgrid.labs()).map(({ name }) => name));
      expect(labs.length).toBeGreaterThan(8);
      for (const lab of labs) {
        await browser.evaluate((hash) => {
          location.hash = hash;
          return new Promise((changed) => addEventListener("hashchange", () => changed(), { once: true }));
        }, `lab=${lab}&step=end&lang=ko`);
        expect(await result(), lab).toEqual(answer(lab));
        expect(await colours(), lab).toBeGreaterThan(20);
        expect(await onFigure((figure) => figure.shadowRoot.querySelector(".narration").textContent)).toMatch(
          /[가-힣]/,
        );
        expect(await browser.evaluate(() => document.documentElement.scrollWidth <= innerWidth), lab).toBe(true);
        await photograph(lab);
      }
    });

    test("keys and buttons step and play, an edit changes the run, and the link holds it", async ({ site }) => {
      await browser.goto(`${site.url}index.html#lab=maze&size=15&seed=7`);
      await click(".transport .primary");
      await expect.poll(step).toBeGreaterThan(1);
      await click(".transport .primary");
      await onFigure((figure) => figure.seek(0));
      await browser.press(".");
      await expect.poll(step).toBe(1);

      await click("input[name=seed]");
      for (const key of ["End", "Backspace", "9"]) await browser.press(key);
      await expect.poll(link).toContain("seed=9");
      expect(await result()).toEqual(answer("maze", "--size=15", "--seed=9"));
      expect(answer(await link())).toEqual(await result());
    });

    test("a game takes keys, and a house turns under the mouse", async ({ site }) => {
      await browser.goto(`${site.url}embed.html#lab=tetris&mode=play&queue=IO&moves=`);
      await click(".stage");
      for (const key of ["ArrowLeft", "Space"]) await browser.press(key);
      await expect.poll(link).toMatch(/moves=[^&]*L[^&]*X/);

      await browser.goto(`${site.url}index.html#lab=house`);
      const [before, [x, y]] = [await link(), await middleOf(".stage")];
      await browser.drag([x, y], [x + 90, y + 20]);
      await expect.poll(link).not.toBe(before);
      expect(await colours()).toBeGreaterThan(20);
    });

    test("a post at another origin opens a packed link, and exports it", async ({ site }) => {
      const input = `3 15\n1 5 12\n${" ".repeat(80)}`;
      const scene = command(["link", "coins", "-", "--step=end"], input).trim();
      expect(scene).toContain("input.z=");
      const html = `<!doctype html><script src="${site.url}stepgrid.js" defer></script><step-grid scene="${scene}"></step-grid>`;
      const blog = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
      await once(blog.listen(0, "127.0.0.1"), "listening");
      try {
        await browser.goto(`http://127.0.0.1:${blog.address().port}/`);
        expect(await result()).toEqual(answer(scene));
        for (const format of ["svg", "png", "gif"]) {
          const width = await onFigure(async (figure, format) => {
            const image = Object.assign(new Image(), { src: URL.createObjectURL(await figure.export(format)) });
            await image.decode();
            return image.naturalWidth;
          }, format);
          expect(width, format).toBeGreaterThan(300);
        }
      } finally {
        blog.close().closeAllConnections();
      }
    });

    test("the Publish dialog opens, with a preview and a text to paste", async ({ site }) => {
      await browser.goto(`${site.url}index.html#lab=coins`);
      await onFigure((figure) =>
        [...figure.shadowRoot.querySelectorAll("button")]
          .find(({ textContent }) => textContent.includes("Publish"))
          .click(),
      );
      const shown = () =>
        browser.evaluate(async () => {
          const within = (root) =>
            [...root.querySelectorAll("*")].flatMap((e) => (e.shadowRoot ? [e, ...within(e.shadowRoot)] : e));
          const find = (selector) => within(document).find((e) => e.matches(`dialog[open] ${selector}`));
          await find("step-grid")?.ready;
          return [find("textarea")?.value, find("step-grid")?.shadowRoot.querySelector(".narration").textContent];
        });
      await expect.poll(shown).toEqual([expect.stringContaining("coins"), expect.stringMatching(/\w/)]);
      await photograph("publish");
    });

    test("the playground works from disk", async () => {
      await browser.goto(`${pathToFileURL(resolve("dist/index.html"))}#lab=pinary&step=end`);
      expect(await result()).toEqual(answer("pinary"));
    });
  });
}
