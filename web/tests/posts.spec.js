import AxeBuilder from "@axe-core/playwright";
import { expect, result, test } from "./harness.js";

const results = (page) => page.locator("step-grid").evaluateAll((all) => Promise.all(all.map((one) => one.result())));

/** What each post's prose says of its figures. */
const claims = {
  "right-hand": ([small, island, search]) => {
    expect(small.outcome).toBe("reached");
    expect(island.outcome).toBe("loops");
    expect(search.moves).toBe(search.shortest);
  },
  connectors: ([four, stale, , coins]) => {
    expect([four.blocks.length, four.refused, stale.refused]).toEqual([4, [], []]);
    expect(stale.connectors.some(({ type }) => type === "ceiling")).toBe(true);
    expect([coins.answer, coins.pitfall.answer]).toEqual(["3", "4"]);
  },
  bricks: ([turned, refused, table]) => {
    expect([table.bytes.int, table.bytes.nibble]).toEqual([896, 112]);
    expect(turned.board).toEqual(["___TTT____", "____T_____"]);
    expect(refused.board).toEqual(["IIII______"]);
  },
};

for (const [name, check] of Object.entries(claims)) {
  test(`${name}: the figures do what the post says, in both languages`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}posts/${name}.html`);
    const english = await results(page);
    check(english);
    await page.getByRole("link", { name: "한국어" }).click();
    await expect(page.locator("step-grid .narration").first()).toContainText(/[가-힣]/);
    expect(await results(page)).toEqual(english);
    await page.locator("article > details > summary").first().click();
    await expect(page.locator("article > details > pre").first()).toContainText("<step-grid lab=");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("the gallery leads to the posts, and a post's game can be won as it says", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}index.html`);
  await expect(page.locator(".posts a")).toHaveCount(3);
  await page.getByRole("link", { name: /A falling brick/ }).click();
  const game = page.locator("step-grid").last();
  await game.scrollIntoViewIfNeeded();
  await game.locator(".stage").click();
  for (const key of ["ArrowUp", ...Array(5).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  expect((await result(game)).lines).toBe(4);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a post's figures are pictures that link to the playground", async ({ page, site }) => {
    await page.goto(`${site.url}posts/right-hand.ko.html`);
    const picture = page.getByRole("img", { name: "작은 미로에서의 우수법" });
    expect((await picture.boundingBox()).height).toBeGreaterThan(300);
    await picture.click();
    expect(page.url()).toContain(`${site.url}index.html#v=2&lab=maze`);
  });
});
