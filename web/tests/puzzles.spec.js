import { appearance, expect, link, paste, ready, result, seek, step, test, watched } from "./harness.js";

/** The middle of the largest drawn text that reads so, found by watching the canvas being painted. */
async function findText(figure, text) {
  return figure.evaluate(async (element, text) => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    const found = [];
    CanvasRenderingContext2D.prototype.fillText = function (drawn, x, y) {
      if (drawn === text) found.push({ x, y, size: Number.parseFloat(this.font.match(/[\d.]+px/)) });
      fillText.call(this, drawn, x, y);
    };
    const at = element.step;
    await element.seek(0);
    found.length = 0;
    await element.seek(at);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    CanvasRenderingContext2D.prototype.fillText = fillText;
    const { x, y } = found.sort((a, b) => b.size - a.size)[0];
    return { x, y };
  }, text);
}

test("a click on a cell goes to the step that wrote it", async ({ post }) => {
  const figure = await post(`<step-grid lab="pinary" input="7" step="end"></step-grid>`);
  await ready(figure);
  await figure.locator(".stage").click({ position: await findText(figure, "8") });
  await expect(figure.locator(".narration")).toContainText("dp[6] = 5 + 3 = 8");
  expect(await step(figure)).toBe(6);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap on a call goes to where it was made", async ({ post }) => {
    const figure = await post(`<step-grid lab="downhill" step="6" lang="ko"></step-grid>`);
    await ready(figure);
    await figure.locator(".stage").tap({ position: await findText(figure, "0,3") });
    await expect(figure.locator(".narration")).toContainText("dfs(0,3)");
    expect(await step(figure)).toBe(4);
  });
});

test("the quiz is played from the keyboard, and plays on between its questions", async ({ page, post }) => {
  const figure = await post(`<step-grid lab="downhill" input="2 2 4 3 2 1" speed="10"></step-grid>`);
  await figure.getByRole("button", { name: "Quiz me" }).click();
  const question = figure.locator(".prompt");
  await expect(question).toContainText("returns");
  const height = (await figure.locator(".stage").boundingBox()).height;
  await figure.locator(".prompt input").click();
  for (const [asked, answer] of [
    ["dfs(1,1) returns. What is dp[0][1] then?", "7"],
    ['Not "7".', "1"],
    ["dfs(0,1) returns. What is dp[0][0] then?", "1"],
    ["What is dp[1][0] then?", "1"],
    ["dfs(1,0) returns", "2"],
    ["What does the program print?", "2"],
  ]) {
    await expect(question).toContainText(asked);
    expect((await figure.locator(".stage").boundingBox()).height).toBe(height);
    await page.keyboard.type(`${answer}\n`);
  }
  await expect(figure.locator(".toolbar")).toContainText("You had 4 of 5 right first time.");
});

test("a pitfall's playback stops where the programs part, in each language's code", async ({ post }) => {
  const figure = await post(`<step-grid lab="coins" pitfall="greedy" speed="40"></step-grid>`);
  await figure.getByRole("button", { name: "Play", exact: true }).click();
  await expect(figure.locator(".narration")).toContainText("They part here. Greedy takes 12");
  await expect(figure.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  for (const [language, line] of [
    ["Python", "paid.append(c)"],
    ["Go", "paid = append(paid, c)"],
    ["C++", "paid.push_back(c);"],
  ]) {
    await figure.getByRole("button", { name: language, exact: true }).click();
    await expect(figure.locator(".code [aria-current]")).toHaveText(line);
  }
  expect(await step(figure)).toBe(31);
});

test("a tag chooses the code's language, and a reader's choice is in the link and outlasts an example", async ({
  page,
  post,
}) => {
  const figure = await post(`<step-grid lab="coins" code="python" step="3"></step-grid>`);
  const chosen = figure.locator(".languages [aria-pressed=true]");
  await expect(chosen).toHaveText("Python");
  await figure.getByRole("button", { name: "C++", exact: true }).click();
  await figure.getByRole("button", { name: "Go", exact: true }).click();
  await expect(chosen).toHaveText("Go");
  await page.goto(await link(figure));
  await expect(chosen).toHaveText("Go");
  expect(await step(figure)).toBe(3);
  await figure.locator(".chip").nth(1).click();
  await expect.poll(() => step(figure)).toBe(0);
  await expect(chosen).toHaveText("Go");
});

test("an answer above 2^63 is exact in the page", async ({ page, post }) => {
  await post("");
  let [shorter, count] = [0n, 1n];
  for (let digits = 1; digits < 500; digits++) [shorter, count] = [count, shorter + count];
  expect((await page.evaluate(() => Stepgrid.run({ lab: "pinary", input: "500" }))).answer).toBe(String(count));
});

/** One path, to and fro along every other row. The first wall is thicker, so that the last row runs to the goal. */
function snake(side) {
  const height = (row, column) => {
    const lane = Math.max(row - 3, Math.min(row, 1));
    const along = (lane >> 1) % 2 ? side - 1 - column : column;
    return lane % 2 && along < side - 1 ? 9_999_999 : 9_000_000 - row * side - along;
  };
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, x) => height(row, x)));
  return { text: `${side} ${side}\n${rows.map((row) => row.join(" ")).join("\n")}`, rows };
}

test("a 500×500 snake runs to its end and seeks both ways, off the page's own thread", async ({ page, post }) => {
  const { text, rows } = snake(500);
  const cells = rows.flat().filter((height) => height < 9_999_999).length;
  const figure = await post(`<step-grid lab="downhill" src="/snake.txt"></step-grid>`, {
    files: { "/snake.txt": text },
  });
  await ready(figure);
  expect(page.workers()).toHaveLength(1);
  expect(await result(figure)).toMatchObject({ answer: "1", steps: 2 * cells, calls: cells });
  await seek(figure, cells - 1);
  await expect(watched(figure, "depth")).toHaveText(String(cells - 1));
  const deepest = await appearance(figure);
  await figure.locator(".stage").focus();
  await page.keyboard.press("End");
  await expect(figure.locator(".narration")).toContainText("The answer is the count at the start: 1.");
  await page.keyboard.press("Comma");
  await expect(figure.locator(".narration")).toContainText("Every way from (0,0) has been tried");
  // The page goes on drawing frames while the engine is on its way.
  const frames = await figure.evaluate(async (element, to) => {
    let count = 0;
    let arrived = false;
    void element.seek(to).then(() => {
      arrived = true;
    });
    for (; !arrived; count++) await new Promise(requestAnimationFrame);
    return count;
  }, cells - 1);
  expect(frames).toBeGreaterThan(0);
  expect(await appearance(figure)).toEqual(deepest);
});

test("bad input names its line, and the figure stays", async ({ playground }) => {
  const figure = await playground("lab=downhill&step=5");
  const before = await appearance(figure);
  await figure.locator("textarea[name=input]").fill("2 2\n4 3\n2 x");
  await expect(figure.locator(".complaint")).toHaveText('Line 3: "x" is not a whole number');
  expect(await appearance(figure)).toEqual(before);
});

test("a sample pasted with its output is solved, and its link holds only the input", async ({ page, playground }) => {
  const figure = await playground("lab=coins");
  const field = figure.locator("textarea[name=input]");
  await paste(page, field, "예제 입력 1 복사\n2 11\n2\n7\n예제 출력 1 복사\n3");
  await expect(figure.getByText("Lines 1, 5–6 are not part of the data")).toBeVisible();
  expect((await result(figure)).answer).toBe("3");
  const shared = await link(figure);
  await page.goto("about:blank");
  await page.goto(shared);
  await expect(field).toHaveValue("2 11\n2\n7\n");
});
