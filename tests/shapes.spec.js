import { countPixels, expect, paste, ready, result, test, watched } from "./harness.js";

const ACCENT = [0x2b, 0x59, 0xd9];

test("pointing at a number lights its block", async ({ page, playground }) => {
  const figure = await playground("lab=shapes&theme=light");
  const unlit = await countPixels(figure, ACCENT);
  await figure.locator("[data-name=numbers] button", { hasText: "1,-1" }).first().hover();
  await expect.poll(() => countPixels(figure, ACCENT)).toBeGreaterThan(unlit + 100);
  await page.mouse.move(0, 0);
  await expect.poll(() => countPixels(figure, ACCENT)).toBe(unlit);
});

test("another way of storing keeps the step, and shows its own size", async ({ playground }) => {
  const figure = await playground("lab=shapes&step=2");
  await figure.locator(".toolbar select").selectOption("nibble");
  await expect(watched(figure, "sizeof")).toHaveText("112");
  await expect(figure.locator(".counter")).toHaveText("2 / 24");
});

test("a brick drawn by keys comes back as Python, and plays in tetris", async ({ page, playground, context }) => {
  const figure = await playground("lab=shapes&brick=0&input=[[[0,0,0,0,0,0,0,0]]]");
  await figure.getByRole("button", { name: "Draw bricks" }).click();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect.poll(async () => (await result(figure)).rotations).toEqual([2]);
  await figure.getByText("As code").click();
  await figure.locator("select[name=language]").selectOption("py");
  await expect(figure.getByLabel("The table and its decoder")).toHaveValue(/^SHAPE = \[\s+\[\[\[0, 0\], \[1, 0\]/);

  const [game] = await Promise.all([context.waitForEvent("page"), figure.getByText("Play these bricks").click()]);
  const well = game.locator("step-grid");
  await well.locator(".stage").click();
  await ready(well);
  await game.keyboard.press("Space");
  await expect.poll(async () => (await result(well)).board).toEqual(["____II____"]);
});

test("a wrong table names the brick and the rotation, and stays in the editor", async ({ page, playground }) => {
  const figure = await playground("lab=shapes");
  const table = "{ { {0,0,1,0,2,0,-1,0}, {0,0,0,1,0,-1,0}, {0,0,1,0,2,0,-1,0}, {0,0,0,1,0,-1,0,-2} } }";
  await paste(page, figure.locator("textarea[name=input]"), table);
  await expect(figure.getByText(/brick 0, rotation 1: it has 7 numbers/).first()).toBeVisible();
  await expect(figure.locator("textarea[name=input]")).toHaveValue(table);
});
