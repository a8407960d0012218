// A console game, from its dropped folder to its replay in a link, a post, a GIF and the command.
import { readFileSync } from "node:fs";
import { dropFolder, writeFolder } from "./folders.js";
import { command, expect, fragment, link, ready, result, step, test, watched } from "./harness.js";
import { copied, publish, saved } from "./publishing.js";

const GAME = readFileSync("dist/posts/console-blocks.c", "utf8");

// With this seed the first pieces lie flat, and are 4, 3 and 3 tiles wide.
const SEED = 32;
const CLEARING = "Left Left Left Space Right Space Right Right Right Right Space".split(" ");

/** The game as Visual Studio saves it, with its constants in a header. */
function project() {
  const at = GAME.indexOf("int well[");
  const inWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  return writeFolder(test.info().outputPath("Blocks"), {
    "Blocks.vcxproj": '<Project><ClCompile Include="main.c" /></Project>',
    "Blocks.h": inWindows(GAME.slice(0, at)),
    "main.c": inWindows(`#include "blocks.h"\n${GAME.slice(at)}`),
    "diary.txt": "private",
  });
}

const button = (figure, name) => figure.getByRole("button", { name, exact: true });
const screenOf = async (figure) => (await result(figure)).screen.join("\n");
const picture = (figure) => figure.evaluate(async (element) => (await element.export("svg")).text());

async function dropGame(page, playground) {
  const figure = await playground("lab=program");
  await dropFolder(page, figure.locator(".stage"), project());
  await expect(figure.locator("textarea[name=source]")).toHaveValue(/file: Blocks.h/);
  await figure.getByLabel("Seed").fill(String(SEED));
  await figure.getByLabel("Seed").press("Enter");
  await expect.poll(() => link(figure)).toContain(`seed=${SEED}`);
  return figure;
}

/** Ends a game that has cleared a line, and checks all that is made of it. */
async function expectReplay(page, figure, press) {
  await expect.poll(() => screenOf(figure)).toContain("LINES 1");
  await press(button(figure, "Pause"));
  await expect(watched(figure, "lines")).toHaveText("1");
  const screen = await screenOf(figure);
  const address = await link(figure);
  expect(command(["run", address])).toBe(`${screen}\n`);

  for (let left = 40; (await watched(figure, "lines").textContent()) === "1"; left--) {
    expect(left, "steps back to before the clear").toBeGreaterThan(0);
    const before = await step(figure);
    await press(button(figure, "Step back"));
    await expect.poll(() => step(figure)).toBeLessThan(before);
  }
  await expect(watched(figure, "lines")).toHaveText("0");
  expect(await screenOf(figure), "rewinding loses nothing").toBe(screen);
  await press(button(figure, "Watch"));
  const rewound = await link(figure);
  const shown = await picture(figure);
  expect(shown).toContain("<svg");

  await page.goto("about:blank");
  await page.goto(rewound);
  await ready(figure);
  await expect(watched(figure, "lines")).toHaveText("0");
  expect(await picture(figure)).toBe(shown);
  expect(await screenOf(figure)).toBe(screen);
  return screen;
}

test("a dropped game clears a line by keys, and its replay reaches a link, a post and a GIF", async ({
  page,
  playground,
  post,
}) => {
  const figure = await dropGame(page, playground);
  await figure.locator(".stage").click();
  for (const key of CLEARING) await page.keyboard.press(key === "Space" ? key : `Arrow${key}`, { delay: 30 });
  const screen = await expectReplay(page, figure, (control) => control.click());

  await publish(page, "velog");
  const gif = await saved(page, "program.gif");
  const frames = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ type: "image/gif", data });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, new Uint8Array(gif));
  expect(frames).toBeGreaterThan(CLEARING.length / 2);

  const dialog = await publish(page, "site");
  await expect(dialog).toContainText("Blocks.h");
  const tag = await copied(page, /<step-grid/);
  expect(tag).not.toContain("private");
  const posted = await post(tag);
  await ready(posted);
  expect(await screenOf(posted)).toBe(screen);
  await button(posted, "Play it").click();
  await page.keyboard.press("ArrowUp");
  await expect(button(posted, "Pause")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a dropped game clears a line by touch, and is rewound", async ({ page, playground }) => {
    const figure = await dropGame(page, playground);
    await button(figure, "Values").tap();
    for (const key of CLEARING) await button(figure, key).tap();
    await expectReplay(page, figure, (control) => control.tap());
  });
});

test("a replay is taken over, and undo brings its ending back", async ({ page, playground }) => {
  const keys = CLEARING.map((key) => `100ms ${key}`).join(" ");
  const figure = await playground(
    fragment({ lab: "program", mode: "play", seed: SEED, seconds: 0.1, keys, source: GAME }),
  );
  const ending = await screenOf(figure);
  expect(ending).toContain("LINES 1");
  await figure.evaluate((element) => element.seek(Infinity));
  await figure.evaluate((element) => element.seek(Math.round(element.step / 2)));
  await figure.locator(".stage").focus();
  await page.keyboard.press("Escape");
  await expect(figure.locator(".stage")).not.toBeFocused();
  await figure.locator(".stage").focus();
  await page.keyboard.press("ArrowUp");
  await button(figure, "Pause").click();
  await expect(figure.locator("textarea[name=keys]")).toHaveValue(/^100ms Left [^E]* Up \d+ms$/);
  expect(await screenOf(figure)).toContain("LINES 0");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => screenOf(figure)).toBe(ending);

  await figure.locator("textarea[name=source]").press("ControlOrMeta+End");
  await page.keyboard.type("\n// a comment keeps the game", { delay: 100 });
  expect(await screenOf(figure)).toBe(ending);
});

test("a name in Korean reaches scanf, other keys come at once, and the game goes on", async ({ page, playground }) => {
  const source = `#include <conio.h>
    int main() { char name[20]; printf("이름? "); scanf("%s", name); for (;;) printf("%s %c\\n", name, _getch()); }`;
  const figure = await playground(fragment({ lab: "program", mode: "play", source }));
  const field = figure.getByLabel("Type", { exact: true });
  await figure.locator(".stage").click();
  await expect(field).toBeFocused();
  await page.keyboard.insertText("홍길동");
  await page.keyboard.press("Enter");
  await expect(field).toBeHidden();
  await page.waitForTimeout(300);
  await expect(button(figure, "Pause")).toBeVisible();
  await page.keyboard.press("x");
  await button(figure, "Other keys").click();
  await expect(field).toBeFocused();
  await page.keyboard.insertText("f");
  await expect.poll(() => screenOf(figure)).toBe("이름? 홍길동\n홍길동 x\n홍길동 f");
  await expect(button(figure, "Pause")).toBeVisible();
});

test("a game that never sleeps leaves the page free, and asks for nothing while it is off screen", async ({
  page,
  post,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.requests = 0;
    Worker.prototype.postMessage = function (...message) {
      window.requests++;
      postMessage.apply(this, message);
    };
  });
  const figure = await post(
    '<step-grid lab="program" mode="play" source-src="/maze.cpp"></step-grid><div style="height:3000px"></div>',
    { files: { "/maze.cpp": readFileSync("dist/posts/console-maze.cpp") } },
  );
  await ready(figure);
  await figure.locator(".stage").click();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => screenOf(figure)).toContain("LEFT");

  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForTimeout(1000);
  const state = async () => [await step(figure), await page.evaluate(() => window.requests)];
  const stopped = await state();
  await page.waitForTimeout(700);
  expect(await state()).toEqual(stopped);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => step(figure)).toBeGreaterThan(stopped[0]);
});
