import { command, expect, link, result, step, test, watched } from "./harness.js";

const lineClear = { board: ["________OO"], lines: 1, pieces: 3, score: 1, over: false, fumen: "v115@jhRpJeAgH" };
const turns = [
  ["Left", 3],
  ["Drop", 1],
  ["Right", 1],
  ["Drop", 1],
  ["Right", 4],
  ["Drop", 1],
].flatMap(([name, count]) => Array(count).fill(name));

test("real key presses clear a line, and the game replays from its link", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=IIO");
  await figure.locator(".stage").click();
  for (const name of turns) await page.keyboard.press(name === "Drop" ? "Space" : `Arrow${name}`);
  await expect(watched(figure, "lines")).toHaveText("1");
  expect(await result(figure)).toEqual(lineClear);
  expect(JSON.parse(command(["run", await link(figure), "--json"]))).toEqual(lineClear);
  expect((await figure.locator("textarea[name=moves]").inputValue()).replace(/\d*T/g, "")).toMatch(/^\w+XRX\w+X$/);

  // The game has ended, and more drops must neither restart nor overwrite it.
  for (const key of ["Space", "Space", "ArrowLeft"]) await page.keyboard.press(key);
  expect([await step(figure), await result(figure)]).toEqual([3, lineClear]);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(watched(figure, "lines")).toHaveText("0");
  expect((await result(figure)).pieces).toBe(2);
});

test("the brick falls in real time, and stops when focus leaves", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=T");
  await figure.getByRole("button", { name: "Play", exact: true }).click();
  await expect(watched(figure, "nx, ny")).toHaveText("(5, 4)");
  await page.keyboard.down("ArrowLeft");
  await expect(watched(figure, "nx, ny")).toContainText("(2, ");
  await expect(figure.locator("td[data-tone=bad]")).toHaveText("WALL");
  await page.keyboard.press("Escape");
  await expect(figure.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  const paused = await link(figure);
  await page.waitForTimeout(400);
  expect(await link(figure)).toBe(paused);
});

test("a new game by keyboard gives the keys back to the well", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&mode=play&moves=30X");
  await figure.getByRole("button", { name: "New game" }).press("Enter");
  await expect(figure.locator(".counter")).toHaveText("0 / 0");
  await page.keyboard.press("Space");
  await expect.poll(async () => (await result(figure)).pieces).toBe(1);
});

test("keys work with a Korean IME on", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&moves=XXX");
  await figure.locator(".stage").click();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Process",
    code: "Period",
    windowsVirtualKeyCode: 229,
  });
  await expect.poll(() => step(figure)).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the buttons clear a line", async ({ playground }) => {
    const figure = await playground("lab=tetris&queue=IIO");
    for (const name of turns) await figure.getByRole("button", { name, exact: true }).tap();
    await expect(watched(figure, "lines")).toHaveText("1");
    expect(await result(figure)).toEqual(lineClear);
  });
});
