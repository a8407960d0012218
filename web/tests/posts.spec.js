import AxeBuilder from "@axe-core/playwright";
import { countPixels, expect, MARK, result, seek, step, test } from "./harness.js";

const byId = async (page, read) =>
  Object.fromEntries(
    await Promise.all(
      (await page.locator("step-grid").all()).map(async (figure) => [
        await figure.getAttribute("id"),
        await read(figure),
      ]),
    ),
  );

async function outcome(figure) {
  await seek(figure, Infinity);
  return { ...(await result(figure)), lastStep: await step(figure) };
}

/** What each post's prose says of its figures. */
const claims = {
  "right-hand": ({ hand, island, queue, heap }) => {
    expect([hand.outcome, island.outcome]).toEqual(["reached", "loops"]);
    expect([queue.moves, heap.moves]).toEqual([queue.shortest, queue.shortest]);
    expect(heap.lastStep).toBeLessThan(queue.lastStep);
  },
  connectors: ({ offers, table, aim, stale }) => {
    expect([offers.blocks.length, offers.refused, stale.refused]).toEqual([4, [], []]);
    expect(table.connectors).toHaveLength(12);
    expect(aim.blocks).toHaveLength(3);
    expect(stale.connectors.some(({ type }) => type === "ceiling")).toBe(true);
  },
  bricks: ({ sizes, clearing }) => {
    expect([sizes.bytes.int, sizes.bytes.nibble]).toEqual([896, 112]);
    expect(clearing.lines).toBe(2);
  },
  puzzles: ({ stack, swapped, slope, pinary, twelve }) => {
    expect([stack.answer, slope.answer, pinary.answer, twelve.answer]).toEqual(["true", "3", "5", "3"]);
    expect(swapped.pitfall.failure).toBeTruthy();
  },
};

/** Run in the page, adds up how far things have moved. */
function watchShifts() {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
  }).observe({ type: "layout-shift", buffered: true });
}

for (const [name, check] of Object.entries(claims)) {
  test(`${name}: the figures do what the post says, in both languages`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}posts/${name}.html`);
    const english = await byId(page, outcome);
    check(english);
    await page.getByRole("link", { name: "한국어" }).click();
    await expect(page.locator("step-grid .narration").first()).toContainText(/[가-힣]/);
    expect(await byId(page, outcome)).toEqual(english);
    await expect(page.locator("step-grid [part=error]:visible")).toHaveCount(0);
    await expect(page.locator("[data-legend]:not([style])")).toHaveCount(0);
    await page.locator("article > details > summary").first().click();
    await expect(page.locator("article > details > pre").first()).toContainText(/<step-grid .*lab=/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  for (const width of [360, 1280]) {
    test(`${name}: nothing moves as the figures load, at ${width} px`, async ({ page, site }) => {
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      await page.route(/engine-/, (route) => released.then(() => route.continue()));
      await page.addInitScript(watchShifts);
      await page.setViewportSize({ width, height: 740 });
      await page.goto(`${site.url}posts/${name}${width === 360 ? ".ko" : ""}.html`);
      const boxes = () => byId(page, (figure) => figure.boundingBox());
      const before = await boxes();
      release();
      await byId(page, (figure) => figure.evaluate((element) => element.ready));
      expect(await boxes()).toEqual(before);
      expect(await page.evaluate(() => window.shifted)).toBe(0);
    });
  }

  test(`${name}: Tab reaches each phrase that points, and Enter does what it says`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${site.url}posts/${name}.html`);
    await byId(page, (figure) => figure.evaluate((element) => element.ready));
    await expect(page.locator("[data-legend]:not([style])")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    for (const phrase of await page.locator('article p a[href^="#"]').all()) {
      const mostStops = 30;
      for (let stop = 0; stop < mostStops; stop++) {
        if (await phrase.evaluate((link) => link.matches(":focus"))) break;
        await page.keyboard.press("Tab");
      }
      await expect(phrase).toBeFocused();
      await page.keyboard.press("Enter");
      const { hash, text, mark, ...data } = await phrase.evaluate(({ hash, text, dataset }) => ({
        hash,
        text,
        ...dataset,
      }));
      const [id, to = data.step] = hash.split(":");
      const figure = page.locator(id);
      if (Number(to) >= 0) await expect.poll(() => step(figure), text).toBe(Number(to));
      if (mark) await expect.poll(() => countPixels(figure, MARK), text).toBeGreaterThan(20);
    }
  });
}

test("the gallery leads to the posts, and a post's game can be won as it says", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}index.html`);
  await expect(page.locator('.posts a[href*="posts/"]')).toHaveCount(5);
  await page.locator(".posts a", { hasText: "A falling brick" }).click();
  await page.waitForURL(/bricks/);
  const game = page.locator("step-grid#game");
  await game.scrollIntoViewIfNeeded();
  await game.locator(".stage").click();
  for (const key of ["ArrowUp", ...Array(5).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  expect((await result(game)).lines).toBe(4);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a post's figures are pictures with their words", async ({ page, site }) => {
    await page.goto(`${site.url}posts/right-hand.ko.html`);
    const figure = page.locator("step-grid", { hasText: "작은 미로에서의 우수법" });
    expect((await figure.getByRole("img", { name: /^미로\. / }).boundingBox()).height).toBeGreaterThan(300);
    await expect(page.locator(".sg-picture > svg:visible")).toHaveCount(await page.locator("step-grid").count());
  });
});
