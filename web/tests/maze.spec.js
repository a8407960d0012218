import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { command, countPixels, expect, link, paste, ready, result, step, swipe, test, watched } from "./harness.js";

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

const WALL = [0x39, 0x42, 0x57];
const ROOM = encodeURIComponent("S......\n.......\n.......\n.......\n......G");

/** The page's point for each cell, of a maze so small that its cells have their full size. */
async function cells(figure, rows, cols) {
  await figure.locator(".stage").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await figure.locator(".stage").boundingBox();
  const cell = Math.min(56, Math.floor((width - 20) / cols), Math.floor((height - 20) / rows));
  return (row, col) => [x + width / 2 + (col + 0.5 - cols / 2) * cell, y + height / 2 + (row + 0.5 - rows / 2) * cell];
}

const rowsOf = async (figure) => (await result(figure)).maze.join("/");

test("walls are drawn and the goal is dragged with the mouse, and a stroke is one undo", async ({
  page,
  playground,
}) => {
  const figure = await playground(`lab=maze&algo=bfs&input=${ROOM}`);
  await figure.getByRole("button", { name: "Draw and walk" }).click();
  await expect(figure.getByRole("button", { name: "Erase" })).toBeVisible();
  const at = await cells(figure, 5, 7);
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 9 });
    await page.mouse.up();
  };
  await drag(at(0, 3), at(3, 3));
  await expect.poll(() => rowsOf(figure)).toBe("...#.../...#.../...#.../...#.../.......");
  await drag(at(4, 6), at(0, 6));
  await expect(watched(figure, "shortest")).toHaveText("14 moves, 15 tiles");
  await page.mouse.click(...at(4, 3));
  await expect(figure.locator(".narration")).toContainText("No route to the goal exists");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => rowsOf(figure)).not.toContain("#");
  await expect(watched(figure, "shortest")).toHaveText("10 moves, 11 tiles");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger draws, two zoom, and the buttons walk", async ({ page, post }) => {
    const figure = await post(`<step-grid scene="#lab=maze&algo=astar&mode=play&input=${ROOM}"></step-grid>`);
    await ready(figure);
    const at = await cells(figure, 5, 7);
    await swipe(page, [at(2, 0), at(2, 4)]);
    await expect.poll(() => rowsOf(figure)).toBe("......./......./#####../......./.......");
    await swipe(page, [at(1, 3), at(1, 1)], [at(1, 4), at(1, 6)]);
    await expect.poll(() => link(figure)).toContain("camera=");
    expect(await rowsOf(figure)).toBe("......./......./#####../......./.......");
    await figure.getByRole("button", { name: "Walk", exact: true }).tap();
    for (const name of ["down", "down", "right"]) await figure.getByRole("button", { name, exact: true }).tap();
    await expect.poll(() => link(figure)).toContain("walk=DR");
  });
});

test("the keys walk, and reordered rules go wrong", async ({ page, playground }) => {
  const figure = await playground("lab=maze&mode=play");
  await figure.getByRole("row", { name: "Ahead open?" }).getByRole("button", { name: "up" }).click();
  await expect(figure.locator(".narration")).toContainText("reached in 84 moves");
  await figure.getByRole("row", { name: "Turn left" }).getByRole("button", { name: "drop" }).click();
  await expect(figure.locator(".narration")).toContainText("none of these rules leads to a step");
  await expect(figure.getByLabel("Own rules")).toHaveValue("ahead,right");
  await figure.getByLabel("Add a rule").selectOption({ label: "(back to the usual rules)" });
  await expect(figure.locator(".narration")).toContainText("reached in 224 moves");
  await figure.locator(".stage").focus();
  for (const key of ["ArrowDown", "KeyS", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/walk=DDU/);
});

test("a race has a table, whose rows choose the code", async ({ playground }) => {
  const figure = await playground("lab=maze&algo=right-hand&step=end");
  await figure.getByLabel("Dijkstra").check();
  await expect(figure.getByRole("row", { name: /Right-hand rule/ })).toContainText("224");
  await figure.getByRole("button", { name: /^Dijkstra/ }).click();
  await expect(figure.locator(".code")).toContainText("q.top()");
  expect((await result(figure)).runs.map(({ moves }) => moves)).toEqual([224, 44]);
});

test("an arrow key interrupts a race, and Watch brings it back", async ({ page, playground }) => {
  const figure = await playground("lab=maze&algo=right-hand,bfs");
  await figure.getByRole("button", { name: "Draw and walk" }).click();
  await page.keyboard.press("ArrowDown");
  await expect(figure.locator(".narration")).toContainText("1 move so far");
  await figure.getByRole("button", { name: "Watch" }).click();
  await expect(figure.getByRole("row", { name: /Breadth-first/ })).toContainText("44");
});

test("the only algorithm can be unticked, to tick another", async ({ playground }) => {
  const figure = await playground("lab=maze");
  await figure.getByLabel("Right-hand rule").uncheck();
  await expect(figure.locator(".editor")).toContainText("choose at least one");
  await figure.getByLabel("Dijkstra").check();
  await expect.poll(() => link(figure)).toMatch(/algo=dijkstra$/);
  await expect(figure.locator(".problem")).toBeEmpty();
});

test("a quiz can be started and ended from the figure", async ({ playground }) => {
  const figure = await playground("lab=maze&mode=quiz");
  for (let round = 0; round < 2; round++) {
    await expect(figure.locator(".toolbar legend")).toContainText("1/10");
    await figure.getByRole("button", { name: "End the quiz" }).click();
    await figure.getByRole("button", { name: "Draw and walk" }).click();
    await figure.getByRole("button", { name: "Quiz", exact: true }).click();
  }
});

test("digits that read both ways are shown both ways, and the maze can be saved", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  await paste(page, figure.locator("textarea[name=input]"), "0011\n0011");
  await figure.getByRole("button", { name: "0 = wall" }).click();
  await expect.poll(() => rowsOf(figure)).toBe("##../##..");
  const saving = page.waitForEvent("download");
  await figure.getByRole("button", { name: /\bcsv\b/i }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(
    "1,1,0,0\n1,1,0,0\n# 1 is wall. start: 0 2 goal: 1 3\n",
  );
});

test("a mouse's link replays its colours", async ({ playground }) => {
  const script = "echo setColor 0 0 k; echo setText 0 1 hi; echo moveForward; read reply; echo clearAllColor";
  const { link } = JSON.parse(command(["mouse", "-", "--json", "--", "sh", "-c", script], "G\n.\nS"));
  const figure = await playground(link.split("#")[1]);
  const painted = await countPixels(figure, WALL);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(figure.locator(".code [aria-current]")).toHaveText("moveForward");
  expect(await countPixels(figure, WALL)).toBeLessThan(painted - 1000);
});

test("choosing an algorithm ends a walk by hand", async ({ page, playground }) => {
  const figure = await playground("lab=maze&mode=play&walk=DD");
  await figure.getByLabel("Dijkstra").check();
  await expect(figure.getByRole("row", { name: /Dijkstra/ })).toContainText("44");
  await expect(page).not.toHaveURL(/walk=/);
});

test("a large maze has buttons that zoom", async ({ playground }) => {
  const figure = await playground("lab=maze&size=101");
  for (const name of ["Zoom in", "Zoom in", "Zoom out"]) await figure.getByRole("button", { name }).click();
  await expect.poll(() => link(figure)).toMatch(/camera=1\.5(&|$)/);
});

test("a student's sheet prints on one page", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("class.sheet.html");
  for (const options of ["--lang ko", "--directions 8", "--algo astar --braid 80"]) {
    command(["export", "maze", "--student", "1-3", "-o", path, ...options.split(" ")]);
    await page.goto(pathToFileURL(path).href);
    const printed = await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm" } });
    expect(printed.toString("latin1").match(/\/Type \/Page\b/g), options).toHaveLength(4); // the last has the answers
  }
});

test("each format comes in by src and by a drop", async ({ page, post, playground }) => {
  const formats = {
    picture: "#S#\n#.#\n#G#",
    judge: "3 1\n1\n1\n1",
    array: "int m[3][3] = {{1,0,1},{1,0,1},{1,0,1}};",
    micromouse: "o---o---o---o\n| S       G |\no---o---o---o",
    cells: "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 0 1 0\n3 0 1 0 1 0\n4 0 1 1 1 0",
    map: "type octile\nheight 1\nwidth 4\nmap\n@...",
  };
  const files = Object.fromEntries(Object.entries(formats).map(([name, text]) => [`/${name}`, text]));
  const expected = {};
  for (const [name, text] of Object.entries(formats)) {
    expected[name] = JSON.parse(command(["run", "maze", "-", "--json"], text));
    expect(expected[name], name).toMatchObject({ outcome: "reached", moves: 2 });
    const embedded = await post(`<step-grid lab="maze" src="/${name}"></step-grid>`, { files });
    await ready(embedded);
    expect(await result(embedded), name).toEqual(expected[name]);
  }
  const figure = await playground("lab=maze");
  for (const [name, text] of Object.entries(formats)) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const carried = new DataTransfer();
      carried.items.add(new File([text], "maze"));
      return carried;
    }, text);
    await figure.locator(".stage").dispatchEvent("drop", { dataTransfer });
    await expect.poll(() => result(figure), name).toEqual(expected[name]);
  }
});

test("the page saves the command's sheet, and the figure carries on", async ({ page, playground }, testInfo) => {
  const figure = await playground("lab=maze&student=1-2&step=5");
  const saving = page.waitForEvent("download");
  await figure.getByRole("button", { name: /sheet\.html/ }).click();
  const path = testInfo.outputPath("class.sheet.html");
  command(["export", "maze", "--student", "1-2", "-o", path]);
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(readFileSync(path, "utf8"));
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => step(figure)).toBe(6);
});
