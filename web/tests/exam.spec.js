import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { command, expect, link, paste, ready, step, test } from "./harness.js";
import { publish, saved } from "./publishing.js";

const question = (figure) => figure.locator(".toolbar legend");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function begin(figure, name) {
  await figure.getByLabel("Your name").fill(name);
  await figure.getByRole("button", { name: "Answer", exact: true }).click();
}

async function answerAll(figure, count) {
  for (let number = 1; number <= count; number++) {
    await expect(question(figure)).toContainText(`${number}/${count}`);
    await expect(figure.locator(".values")).not.toContainText("score");
    await figure.getByRole("button", { name: "↓" }).click();
  }
}

test("an exam goes from the teacher to a student and back", async ({ page, browser, playground }) => {
  const teacher = await playground("lab=maze&size=15&goal=7,8&questions=2&speed=20&mode=play&student=Lee");
  await paste(page, teacher.getByLabel("Student", { exact: true }), "No\tName\tPhone\n1\tLee\t010\n2\tPark\t011\n");
  await expect(teacher.locator(".editor")).toContainText('2 students, from "1 Lee" to "2 Park"');
  await teacher.getByLabel("Exam", { exact: true }).check();
  await expect(teacher.getByRole("link", { name: "Sit it as a student" })).toBeVisible();
  await teacher.getByRole("button", { name: "Quiz", exact: true }).click();
  await teacher.locator(".toolbar").getByRole("button", { name: "↑" }).click();
  await teacher.getByRole("button", { name: "Copy link" }).click();
  const fragment = "#v=2&lab=maze&size=15&goal=7,8&questions=2&exam=true&speed=20";
  await expect.poll(() => clipboard(page)).toMatch(new RegExp(`index.html${fragment}$`));
  await expect.poll(() => new URL(page.url()).hash).toBe(fragment);

  await page.reload();
  await expect(teacher.getByLabel("Student", { exact: true })).toHaveValue(/Park/);

  const classroom = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const desk = await classroom.newPage();
  await desk.goto(await clipboard(page));
  const student = desk.locator("step-grid");
  await begin(student, "2");
  await expect(question(student)).toContainText("1/2 · Right-hand rule.");
  for (const name of [/Undo/, /Edit and share/, /sheet/, /End the quiz/, /Draw and walk/])
    await expect(student.getByRole("button", { name })).toHaveCount(0);
  await student.locator(".stage").press("End");
  await link(student);
  expect(await step(student)).toBe(0);
  await answerAll(student, 2);
  await student.locator(".stage").press("ControlOrMeta+z");
  await expect(student.getByLabel("Link to my answers")).toBeVisible();
  await desk.reload();
  await student.getByRole("button", { name: "Copy link" }).click();
  await expect(student.locator(".toolbar")).toContainText("Copied.");
  const handedIn = await clipboard(desk);
  expect(handedIn.split("#")).toHaveLength(2);
  expect(new URL(desk.url()).hash).toBe(fragment);
  const { quiz } = JSON.parse(command(["run", handedIn, "--json"]));
  expect(quiz).toMatchObject({ questions: 2, answered: 2 });
  const score = `Student “2”. Score: ${quiz.right} of 2.`;
  await expect(student.locator(".toolbar")).toContainText(score);
  const nextStudent = await classroom.newPage();
  await nextStudent.goto(desk.url());
  await expect(nextStudent.getByLabel("Your name")).toBeVisible();
  await expect(nextStudent.locator("#work")).toHaveAttribute("data-count", "0");
  await classroom.close();

  await page.goto(handedIn);
  await expect(page.locator(".narration")).toContainText(score);
});

test("a published picture of an exam is its cover", async ({ page, playground }) => {
  await playground("lab=maze&exam=true&teacher=true&step=end&notes=end: It goes down.");
  const dialog = await publish(page, "github", "SVG");
  await expect(dialog.getByRole("radio")).toHaveCount(2);
  const picture = String(await saved(page, "maze.svg"));
  expect(picture).toContain("Maze exam");
  expect(picture).not.toMatch(/goes down|moves/);
});

test("a student cannot leave an exam by a stray tap", async ({ page, playground }) => {
  await begin(await playground("lab=maze&exam=true"), "Kim");
  await expect(page.locator("header").getByRole("link")).toHaveCount(0);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});

test("the command's link and offline page start the exam", async ({ page, site }, testInfo) => {
  const own = ["maze", "--exam", "--teacher", "--student", "Lee,Park", "--answers", "DD", "--notes", "0: Secret."];
  const path = testInfo.outputPath("exam.html");
  command(["export", ...own, "-o", path]);
  expect(readFileSync(path, "utf8")).not.toMatch(/Lee,Park|Lee%2CPark|Secret\./);
  for (const address of [command(["link", ...own, "--base", site.url]).trim(), pathToFileURL(path).href]) {
    await page.goto(address);
    await begin(page.locator("step-grid"), "Kim");
    await expect(question(page.locator("step-grid"))).toContainText("1/10");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a double tap answers one question", async ({ page, post }) => {
    // Every step of a walk along the wall of a room is a question.
    const figure = await post(
      '<step-grid lab="maze" mode="quiz" speed="20"><pre>S..\n...\n...\n...\n..G</pre></step-grid>',
    );
    await ready(figure);
    const { x, y } = await figure.getByRole("button", { name: "↓" }).boundingBox();
    await page.touchscreen.tap(x + 9, y + 9);
    await page.waitForTimeout(120);
    await page.touchscreen.tap(x + 9, y + 9);
    await expect(figure.locator("[data-resting]")).toHaveCount(0);
    await expect(question(figure)).toContainText("2/");
    await page.touchscreen.tap(x + 9, y + 9);
    await expect(question(figure)).toContainText("3/");
  });
});

test.describe("in a frame that may only run scripts", () => {
  async function framed({ page, post, site }, fragment) {
    site.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = `<iframe sandbox="allow-scripts" width="900" height="700" src="${site.url}embed.html#${fragment}"></iframe>`;
    await post(`${frame}<textarea></textarea>`);
    return page.frameLocator("iframe").locator("step-grid");
  }

  async function pasted(page) {
    await page.locator("textarea").press("ControlOrMeta+v");
    return page.locator("textarea").inputValue();
  }

  test("a student hands in", async ({ page, post, site }) => {
    const figure = await framed({ page, post, site }, "lab=maze&exam=true&questions=1&input=S%23%0A.G");
    await begin(figure, "Kim & Lee #1");
    await answerAll(figure, 1);
    await figure.getByRole("button", { name: "Copy link" }).click();
    await expect(figure.locator(".toolbar")).toContainText("Copied.");
    expect(command(["run", await pasted(page)])).toContain("Student “Kim & Lee #1”. Score: 1 of 1.");
  });

  test("a file that cannot be saved can be copied", async ({ page, post, site }) => {
    const figure = await framed({ page, post, site }, "lab=maze&panels=editor&input=S%23%0A.G");
    await figure.getByRole("button", { name: "Save as .txt" }).click();
    await figure.locator(".unsaved").getByRole("button", { name: "Copy" }).click();
    await expect(figure.locator(".unsaved")).toContainText("Copied.");
    expect(await pasted(page)).toBe("S#\n.G\n");
  });
});
