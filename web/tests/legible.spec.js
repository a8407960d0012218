// No text of any lab, part or preset lies on another or is cut off. The browser's own fonts measure it.
import { expect, labNames, show, test } from "./harness.js";
import { noteLetterings } from "./letterings.js";

/** A post's column on a phone of 360 px, and on a screen of 1280. */
const COLUMNS = [336, 720];

/** Run in the page, goes to each step, and lists what cannot be read there. */
async function illegible(figure, steps) {
  const SLACK = 1; // ink is measured in whole pixels
  const root = figure.shadowRoot;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const leaves = (a, room) =>
    Math.max(room.left - a.left, a.right - room.right, room.top - a.top, a.bottom - room.bottom) > SLACK;
  const faultsOf = (texts, room) =>
    texts.flatMap((one, i) => [
      ...(leaves(one, one.room ?? room) ? [`"${one.text}" is cut off`] : []),
      ...texts.slice(0, i).flatMap((other) => (overlap(one, other) ? `"${one.text}" is on "${other.text}"` : [])),
    ]);

  // The code, the values and the palette scroll by design, so only their panels must have their room.
  const panelTexts = () =>
    [
      ...root.querySelectorAll(
        ".narration, .legend li, .toolbar :is(button, input, .prompt label > span, .prompt legend), .transport .counter, .side",
      ),
    ]
      .filter((element) => element.checkVisibility() && !element.closest(".palette"))
      .flatMap((element) => {
        const range = new Range();
        range.selectNodeContents(element);
        const { left, right, top, bottom } = (element.matches(".narration") ? range : element).getBoundingClientRect();
        const room = element.closest(".narration, .legend, .box").getBoundingClientRect();
        return right > left ? [{ text: element.textContent.slice(0, 60), left, right, top, bottom, room }] : [];
      });

  const faults = [];
  for (const step of steps) {
    await figure.seek(step);
    const { letterings, width, height } = root.querySelector(".stage canvas");
    const found = [
      ...faultsOf(letterings, { left: 0, top: 0, right: width, bottom: height }),
      ...faultsOf(panelTexts()),
    ];
    faults.push(...found.slice(0, 3).map((fault) => `step ${figure.step}: ${fault}`));
  }
  return [...new Set(faults)];
}

const partsOf = (figure) =>
  figure.evaluate(async (element) => (await element[Symbol.for("stepgrid.pointing")].choices(-1, -1)).parts);

test.beforeEach(async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.addInitScript(noteLetterings);
});

for (const lab of labNames()) {
  for (const [column, width] of COLUMNS.entries()) {
    test(`${lab}: each preset and each of its parts can be read in a ${width} px column`, async ({ page, post }) => {
      const figure = await post(`<main style="width:${width}px"></main>`);
      const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === lab);
      const faults = [];
      for (const [i, { title, options, step }] of presets.entries()) {
        const lang = (i + column) % 2 ? "ko" : "en"; // so that each preset is read in both
        const check = async (what, steps) => {
          const found = await figure.evaluate(illegible, steps);
          faults.push(...found.map((fault) => `${title}, ${lang}, ${what}, ${fault}`));
        };
        await show(page, { lab, ...options, lang, step });
        await check("whole", [step, Infinity, 0]);
        // A program's other parts are its loose variables, each of which is one box.
        for (const { name } of (await partsOf(figure)).filter(
          ({ usual }) => usual || !["program", "trace"].includes(lab),
        )) {
          await show(page, { lab, ...options, lang, step, show: name, panels: "narration", controls: "simple" });
          await check(name, [step, Infinity]);
        }
      }
      for (const mode of ["play", "quiz"]) {
        await show(page, { lab, mode, panels: "narration", controls: "simple" });
        faults.push(...(await figure.evaluate(illegible, [0, 1])).map((fault) => `${mode}, ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }
}

test("the check finds a layout that is broken on purpose", async ({ page, post }) => {
  const figure = await post('<main style="width:336px"></main>');
  const faultsWith = async (style) => {
    await show(page, { lab: "coins", show: "dp", panels: "narration", controls: "simple", style });
    return (await figure.evaluate(illegible, [20])).join("\n");
  };
  expect(await faultsWith("")).toBe("");
  expect(await faultsWith("--stepgrid-height:60px")).toMatch(/is cut off/);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      fillText.call(this, text, x / 4, y);
    };
  });
  expect(await faultsWith("")).toMatch(/"\d+" is on "\d+"/);
});
