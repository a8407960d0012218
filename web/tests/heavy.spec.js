// A heavy figure holds up no other, and its memory goes when it does.
import { expect, ready, result, seek, step, test } from "./harness.js";

const light = '<step-grid id="light" lab="maze" input="S...G"></step-grid>';

/** Adds a figure, without waiting for it. */
function add(page, attributes) {
  return page.evaluate((attributes) => {
    window.heavy = document.createElement("step-grid");
    for (const [name, value] of Object.entries(attributes)) heavy.setAttribute(name, value);
    document.body.append(heavy);
    heavy.ready.catch(() => {});
  }, attributes);
}

test("a long text gets a Worker of its own, which ends when its figure is removed", async ({ page, post }) => {
  await ready(await post('<step-grid lab="coins"></step-grid>'));
  const [common] = page.workers();
  await add(page, { lab: "parens", input: "()".repeat(600_000) });
  expect((await page.evaluate(() => heavy.result())).answer).toBe("true");
  await expect.poll(() => page.workers().length).toBe(2);
  await page.evaluate(() => heavy.remove());
  await expect.poll(() => page.workers().length).toBe(1);
  expect(page.workers()[0]).toBe(common);

  await page.evaluate(() => document.body.append(heavy));
  await page.evaluate(() => heavy.seek(7));
  expect(await page.evaluate(() => heavy.step)).toBe(7);
});

test("others go on while a figure's call never ends, and removing it ends that", async ({ page, post }) => {
  const figure = (await post(light)).first();
  await seek(figure, 1);
  const [first] = page.workers();
  await first.evaluate(() => {
    self.postMessage = () => {
      for (;;);
    };
  });
  const started = page.waitForEvent("worker");
  await add(page, { lab: "maze", input: "S..G" });
  await expect(page.locator("step-grid").last().locator(".stage")).toBeAttached();
  await seek(figure, 3);
  expect(await step(figure)).toBe(3);
  const second = await started;

  await page.evaluate(() => heavy.remove());
  await expect.poll(() => page.workers().length).toBe(1);
  expect(page.workers()[0]).toBe(second);
  await page.evaluate(() => document.body.append(heavy));
  expect((await result(page.locator("step-grid").last())).moves).toBe(3);
});

test("a figure that takes much memory is left the Worker, and it ends with the figure", async ({ page, post }) => {
  const figure = (await post(light)).first();
  await seek(figure, 2);
  const [first] = page.workers();
  await add(page, { lab: "maze", size: "4001", algo: "bidirectional" });
  await page.evaluate(() => heavy.ready);
  const closed = new Promise((resolve) => first.on("close", resolve));
  await page.evaluate(() => heavy.remove());
  await closed;
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(figure.locator(".counter")).toHaveText("3 / 4");
});
