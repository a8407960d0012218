import { countPixels, expect, link, paste, ready, result, test, watched } from "./harness.js";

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

test("a table with two readings is asked about, and its link keeps the answer", async ({ page, playground }) => {
  const figure = await playground("lab=shapes&brick=5");
  await paste(page, figure.locator("textarea[name=input]"), "[0, 1, 2, 3]");
  await expect(figure.getByRole("button", { name: /a box 4 wide/ })).toBeVisible();
  await figure.getByRole("button", { name: /a box 2 wide/ }).click();
  await expect.poll(async () => (await result(figure)).rotations).toEqual([1]);

  const shared = await link(figure);
  await page.goto("about:blank");
  const opened = await playground(shared.split("#")[1]);
  expect((await result(opened)).rotations).toEqual([1]);
  await paste(page, opened.locator("textarea[name=input]"), "[3, 2, 1, 0]");
  await expect(opened.getByRole("button", { name: /a box 4 wide/ })).toBeVisible();
});

test("Turn leaves All rotations unticked, so the next block changes one rotation", async ({ page, playground }) => {
  const figure = await playground("lab=shapes&brick=0&input=[[[0,0,0,0,0,0,0,0]]]");
  await figure.getByRole("button", { name: "Draw bricks" }).click();
  const together = figure.getByLabel("All rotations");
  await together.uncheck();
  await figure.getByRole("button", { name: "Turn", exact: true }).click();
  await expect.poll(() => link(figure)).toContain("rot=1");
  await expect(together).not.toBeChecked();

  await figure.locator(".stage").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  const blocksOnTheRight = async () => (await result(figure)).code.match(/\{\{0, 0\}, \{1, 0\}/g)?.length;
  await expect.poll(blocksOnTheRight).toBe(1);
  expect((await result(figure)).rotations).toEqual([2]);
  await expect(together).not.toBeChecked();
});

test("a pasted program is shared as its table alone", async ({ page, playground }) => {
  const figure = await playground("lab=shapes");
  const program = "import game\nOWNER = 'kim'\nT = [[1,1,1],[0,1,0]]\nO = [[1,1],[1,1]]\ngame.run()";
  await paste(page, figure.locator("textarea[name=input]"), program);
  await expect.poll(async () => (await result(figure)).rotations).toEqual([4, 1]);
  await expect(figure.getByText(/were skipped/).first()).toBeVisible();

  const shared = await link(figure);
  await page.goto("about:blank");
  const opened = await playground(shared.split("#")[1]);
  await expect(opened.locator("textarea[name=input]")).toHaveValue(/^const Point Shape\[2\][^']*$/);
});
