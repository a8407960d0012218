// Every lab passes axe, works by keyboard alone, and keeps still for a reader who asks for that.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, labNames, link, ready, show, step, test } from "./harness.js";

const labs = labNames();

async function expectNoViolation(page) {
  const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect.soft([...new Set(found)]).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
}

async function tabTo(page, control) {
  const mostStops = 200;
  for (let stop = 0; stop < mostStops; stop++) {
    if (await control.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

/** Tabs through a figure, and returns the controls that were passed over or gave no sign of their focus. */
async function tabThrough(page, figure) {
  const controls = await figure.evaluateHandle(({ shadowRoot }) => {
    const all = () => [...shadowRoot.querySelectorAll("button, select, input, textarea, summary, a[href], .stage")];
    const [before, marked] = [all(), new Set()];
    const ringed = (element, pseudo) => {
      const style = getComputedStyle(element, pseudo);
      return pseudo ? style.content !== "none" : style.outlineStyle !== "none";
    };
    shadowRoot.addEventListener("keyup", ({ target }) => {
      if (ringed(target) || ringed(target, "::after") || ringed(target.parentElement)) marked.add(target);
    });
    const usable = (control) => control.isConnected && !control.disabled && control.checkVisibility();
    return { missed: () => before.filter((control) => usable(control) && !marked.has(control)), count: before.length };
  });
  const after = page.locator("#after");
  const count = await controls.evaluate(({ count }) => count);
  await page.locator("#before").focus();
  await after.evaluate((link) => link.addEventListener("keydown", (event) => event.preventDefault()));
  const scrollingPanels = 5; // which are stops too
  for (let stop = 0; stop < count + scrollingPanels; stop++) await page.keyboard.press("Tab");
  await expect(after, "Tab leaves the figure").toBeFocused();
  return controls.evaluate(({ missed }) => missed().map((control) => control.outerHTML));
}

/** Presses the key for a step, and counts the different pictures of the frames that follow. */
async function picturesOfAStep(page, figure) {
  const watch = await figure.evaluateHandle((element) => {
    const { shadowRoot } = element;
    const stepped = new Promise((resolve) => element.addEventListener("stepgrid-step", resolve, { once: true }));
    const count = stepped.then(async () => {
      const seen = new Set(shadowRoot.getAnimations());
      for (let frame = 0; frame < 4; frame++) {
        seen.add(shadowRoot.querySelector(".stage canvas").toDataURL());
        await new Promise(requestAnimationFrame);
      }
      return seen.size;
    });
    return { count };
  });
  await page.keyboard.press("Period");
  return watch.evaluate(({ count }) => count);
}

test("a reader who has not asked for stillness does see a glide", async ({ page, post }) => {
  const figure = await post('<step-grid lab="maze" size="15" step="0"></step-grid>');
  await ready(figure);
  await figure.locator(".stage").focus();
  await expect.poll(() => picturesOfAStep(page, figure)).toBeGreaterThan(1);
});

test("axe: the gallery and the embed page", async ({ page, site }) => {
  await page.goto(`${site.url}index.html`);
  await expect(page.locator(".gallery a").first()).toBeVisible();
  await expectNoViolation(page);
  expect(
    await page.evaluate(async () => (await Stepgrid.labs()).map(({ name }) => name)),
    "the labs tested here",
  ).toEqual(labs);
  await page.goto(`${site.url}embed.html#lab=${labs[0]}&caption=A%20caption`);
  await ready(page.locator("step-grid"));
  await expectNoViolation(page);
});

test("axe: each example that shows a kind of element which none before it did", async ({ page, post }) => {
  test.slow();
  await post("<main><h1>A post</h1></main>", { head: "<title>A post</title>" });
  const seen = new Set();
  for (const { name, presets } of await page.evaluate(() => Stepgrid.labs())) {
    for (const { options } of presets) {
      await show(page, { ...options, lab: name, autoplay: false });
      const kinds = await page.locator("step-grid").evaluate((figure) => {
        for (const fold of figure.shadowRoot.querySelectorAll("details")) fold.open = true;
        const shown = [...figure.shadowRoot.querySelectorAll("*")].filter((element) => element.checkVisibility());
        return shown.map(({ tagName, classList, type, dataset }) => `${tagName} ${classList} ${type} ${dataset?.tone}`);
      });
      if (kinds.every((kind) => seen.has(kind))) continue;
      for (const kind of kinds) seen.add(kind);
      await test.step(`${name} ${JSON.stringify(options).slice(0, 80)}`, () => expectNoViolation(page));
    }
  }
});

for (const lab of labs) {
  test(`${lab}: axe finds nothing in the playground, nor in its other mode on a dark phone`, async ({
    page,
    playground,
  }) => {
    const figure = await playground(`lab=${lab}&step=3&mode=watch`);
    await figure.locator("details").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
    await expectNoViolation(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator("#language").click();
    await expect(figure.locator(".narration")).toContainText(/[가-힣]/);
    if (await figure.locator("button.mode").isVisible()) await figure.locator("button.mode").click();
    await figure.getByRole("button", { name: "키와 제스처" }).click();
    await expectNoViolation(page);
  });

  test(`${lab}: works by keyboard alone, and keeps still when asked to`, async ({ page, post }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const figure = await post('<a id="before" href="#">Before</a><a id="after" href="#">After</a>');
    const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === lab);
    // A game that has yet to be played has no step to go to, so try the examples in turn.
    for (const { options } of presets) {
      const last = await page.evaluate(
        async (attributes) => {
          const element = document.createElement("step-grid");
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
          document.querySelector("step-grid")?.remove();
          document.querySelector("#after").before(element);
          await element.ready;
          return element.shadowRoot.querySelector(".scrubber input").max;
        },
        { ...options, lab, mode: "watch", step: 0, autoplay: true, panels: "code,values,narration,editor" },
      );
      if (Number(last) > 1) break;
    }
    await expect(figure.locator(".editor :is(input, select, textarea)").first()).toBeAttached();
    const press = async (key, expected) => {
      await page.keyboard.press(key);
      await expect.poll(() => step(figure)).toEqual(expected);
    };

    await test.step("stepping, with no autoplay and no glide", async () => {
      await tabTo(page, figure.locator(".stage"));
      await expect(figure.getByRole("button", { name: "Play", exact: true }).first()).toBeVisible();
      expect(await step(figure)).toBe(0);
      expect(await picturesOfAStep(page, figure)).toBe(1);
      expect(await step(figure)).toBe(1);
      await press("Comma", 0);
      await page.keyboard.press("End");
      await expect(figure.locator(".counter")).toHaveText(/^(\d+) \/ \1$/);
      await press("Home", 0);
    });

    await test.step("every control", async () => expect(await tabThrough(page, figure)).toEqual([]));

    const other = figure.locator("button.mode");
    if (!(await other.isVisible())) return;
    await other.focus(); // which Tab was just seen to do
    await page.keyboard.press("Enter");
    await expect(figure.locator(".layout")).not.toHaveAttribute("data-mode", "watch");
    if ((await figure.locator(".layout").getAttribute("data-mode")) === "quiz") {
      await expect(figure.getByRole("button", { name: "Show me" })).toBeVisible();
      await tabTo(page, figure.locator(".toolbar :is(input, .item)").first());
      if (await figure.locator(".toolbar input").isVisible()) await page.keyboard.type("0");
      await page.keyboard.press("Enter");
      await expect(figure.locator(".values")).toContainText(/[01] \/ 1/);
    } else {
      // Whatever the game, some of the keys that games use must make a move, which the link then holds.
      const moves = async () => (await link(figure)).replace(/&(step|line|mode|view|camera)=[^&]*/g, "");
      const before = await moves();
      for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "Enter", "Space"])
        await page.keyboard.press(key);
      await expect.poll(moves).not.toBe(before);
      await expect(figure.locator(".toolbar").getByRole("button", { name: "Undo" })).toBeEnabled();
    }
  });
}
