// Mazes as people have them, through the page's own ways in and out.
import { readFileSync } from "node:fs";
import { command, drop, expect, fragment, link, paste, pick, result, test } from "./harness.js";

const maz = { name: "contest.maz", buffer: readFileSync("engine/testdata/ordinary/m9-wall-bits.maz") };
const rowsOf = async (figure) => (await result(figure)).maze.join("/");
const inputOf = (figure) => figure.locator("textarea[name=input]");

test("a binary .maz opens by a drop, the picker and src, as in the command", async ({ page, playground, post }) => {
  const expected = JSON.parse(command(["run", "maze", "-", "--algo", "bfs", "--json"], maz.buffer));
  expect(expected.moves).toBe(14);
  for (const give of [
    (figure) => drop(page, figure.locator(".stage"), maz),
    (figure) => pick(page, figure.getByRole("button", { name: "Open a file" }).first(), maz),
  ]) {
    await page.goto("about:blank");
    const figure = await playground("lab=maze&algo=bfs");
    await give(figure);
    await expect.poll(() => result(figure)).toEqual(expected);
  }
  const figure = await post('<step-grid lab="maze" algo="bfs" src="/m.maz"></step-grid>', {
    files: { "/m.maz": maz.buffer },
  });
  expect(await result(figure)).toEqual(expected);
});

test("a pasted open field is asked about, and its link holds the answer without the code", async ({
  page,
  playground,
}) => {
  const figure = await playground("lab=maze&algo=bfs");
  await paste(page, inputOf(figure), "secret = [[0,0,0],[0,1,0],[0,0,0]]  # homework");
  await expect(figure.getByRole("button", { name: "0 = wall" }).locator("canvas")).toBeVisible();
  await figure.getByRole("button", { name: "1 = wall" }).click();
  await expect.poll(() => rowsOf(figure)).toBe(".../.#./...");
  await expect(figure.getByText("comments and other code are skipped")).toBeVisible();

  const shared = await link(figure);
  await page.goto("about:blank");
  const opened = await playground(shared.split("#")[1]);
  await expect(inputOf(opened)).toHaveValue("[[0,0,0],[0,1,0],[0,0,0]]\n");
  expect(await rowsOf(opened)).toBe(".../.#./...");
});

test("one question follows another, and the answers go with the maze", async ({ page, playground }) => {
  const figure = await playground("lab=maze&algo=bfs");
  await paste(page, inputOf(figure), "0,9,1\n0,0,0");
  await figure.getByRole("button", { name: "1 = wall" }).click();
  await figure.getByRole("button", { name: "an end" }).click();
  await expect.poll(async () => (await result(figure)).path.at(-1)).toEqual([0, 1]);
  await paste(page, inputOf(figure), "1,1,1,1\n1,0,5,1\n1,1,1,1");
  await expect(figure.getByRole("button", { name: "a cost" })).toBeVisible();
});

test("a saved CSV opens as the same maze, and a map says what it leaves out", async ({ page, playground }) => {
  const figure = await playground(fragment({ lab: "maze", algo: "dijkstra", input: "G.9.S\n.###.\n....." }));
  const before = await result(figure);
  const save = async (name) => {
    const saving = page.waitForEvent("download");
    await figure.getByRole("button", { name }).click();
    return readFileSync(await (await saving).path());
  };
  await save(/\bmap\b/i);
  await expect(figure.getByText("The costs are left out.")).toBeVisible();
  await drop(page, figure.locator(".stage"), { name: "maze.csv", buffer: await save(/\bcsv\b/i) });
  await expect(inputOf(figure)).toHaveValue(/^0,0,9,0,0/);
  expect(await result(figure)).toEqual(before);
});
