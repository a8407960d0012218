import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, paste, result, step, test, watched } from "./harness.js";

const contest = join(process.env.STEPGRID_DATA ?? "../shared/data", "micromouse");

test("each contest maze, pasted in, gives its expected result", async ({ page, playground }) => {
  test.skip(!existsSync(contest), `the contest mazes are not in ${contest}`);
  const rows = readFileSync(join(contest, "expected.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  expect(rows.length).toBeGreaterThan(0);
  const figure = await playground("lab=maze");
  const change = async (act) => {
    await figure.evaluate((element) => {
      element.changed = new Promise((resolve) => element.addEventListener("stepgrid-change", resolve, { once: true }));
    });
    await act();
    await figure.evaluate((element) => element.changed);
    return result(figure);
  };
  for (const row of rows) {
    const [file] = row.split(",");
    const text = readFileSync(join(contest, file), "utf8");
    const right = await change(() => paste(page, figure.locator("textarea[name=input]"), text));
    const left = await change(() => figure.evaluate((element) => element.setAttribute("algo", "left-hand")));
    const moves = (run) => (run.outcome === "reached" ? run.moves : "");
    expect([file, right.shortest ?? "", right.outcome, moves(right), moves(left)].join(",")).toBe(row);
    await change(() => figure.evaluate((element) => element.setAttribute("algo", "right-hand")));
  }
});

test("stepping by line lights the three tests in turn", async ({ page, playground }) => {
  const figure = await playground(`lab=maze&input=${encodeURIComponent("G.S")}`);
  await figure.getByRole("button", { name: "Step by line of code" }).click();
  for (const [code, sentence] of [
    ["int right = (dir - 1 + 4) % 4;", "(0 - 1 + 4) % 4 = 3"],
    ["if (CanGo(pos + front[right])) {", "Test 1: there is a wall to the right."],
    ["else if (CanGo(pos + front[dir]))", "Test 2: there is a wall ahead."],
    ["dir = (dir + 1) % 4;", "turn left: (0 + 1) % 4 = 1"],
  ]) {
    await page.keyboard.press("Period");
    await expect(figure.locator(".code [aria-current]")).toHaveText(code);
    await expect(figure.locator(".narration")).toContainText(sentence);
  }
  await expect(watched(figure, "dir")).toHaveText("1 (left)");
  expect(await step(figure)).toBe(0);
});

test("the transport goes to events, along the scrubber, and to a clicked tile", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  await figure.getByRole("button", { name: /^Next event/ }).click();
  await expect(watched(figure, "pos")).toHaveText("(7, 7)"); // the first dead end of this maze
  await page.keyboard.press("End");
  await expect(watched(figure, "pos")).toHaveText("(23, 23)");
  const track = await figure.getByRole("slider").boundingBox();
  await page.mouse.click(track.x + track.width / 2, track.y + track.height / 2);
  await expect.poll(() => step(figure)).toBeLessThan(116);
  expect(await step(figure)).toBeGreaterThan(108);

  const search = await playground(`lab=maze&algo=bfs&input=${encodeURIComponent("S...G")}`);
  await expect(watched(search, "q.size()")).toHaveText("1");
  await search.locator(".stage").click();
  await expect(watched(search, "pos")).toHaveText("(0, 2)");
});

test("a loop is explained, in Korean too", async ({ playground }) => {
  const figure = await playground(
    `lab=maze&lang=ko&step=end&input=${encodeURIComponent(".....\n.S#..\n.....\n....G")}`,
  );
  await expect(figure.locator(".narration")).toContainText("짚은 벽이 도착점과 떨어진 섬입니다");
  await expect(figure.locator(".legend")).toContainText("짚은 벽");
});
