// The parts of the labs' vocabulary that no released lab needs, through a lab made to use them.
import { readFileSync } from "node:fs";
import { expect, failure, link, ready, result, seek, step, test, watched } from "./harness.js";

test.use({ siteFolder: ".tools/specimen-site" });

test("every widget reaches the lab", async ({ page, post }) => {
  const figure = await post('<step-grid lab="specimen" step="4"></step-grid>');
  const widget = (kind) => figure.locator(`.values [data-name=${kind}]`);
  for (const [heard, act] of Object.entries({
    "change choice b": () => widget("choice").locator("select").selectOption("b"),
    "change number 12": () => widget("number").locator("input").pressSequentially("12"),
    "change toggle true": () => widget("toggle").locator("input").check(),
    "change text 한글": () => widget("text").locator("input").fill("한글"),
    "change button": () => widget("button").getByRole("button").click(),
    "change palette b": () => widget("palette").getByText("b", { exact: true }).click(),
    "change table a": () => widget("table").getByText("<b>a</b>").click(),
    "change spans b": () => widget("spans").getByText("b", { exact: true }).click(),
    "change prompt a": () => widget("prompt").getByText("<b>a</b>").click(),
  })) {
    await act();
    await expect(watched(figure, "heard")).toHaveText(heard);
  }
  await expect(watched(figure, "pointed")).toHaveText("a");
  const download = page.waitForEvent("download");
  await widget("download").getByRole("button").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("step 4");

  await figure.getByRole("button", { name: "append" }).click();
  await expect(figure.locator(".narration")).toHaveText("가");
  await figure.getByRole("button", { name: "Python" }).click();
  await expect(figure.locator(".code [aria-current]")).toHaveText("n += 1");
});

test("regions, keys, gamepads and pointer lock reach the lab", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.buttons = [{ pressed: false }, { pressed: false }];
    navigator.getGamepads = () => [{ buttons: window.buttons }];
  });
  const figure = await post('<step-grid lab="specimen"></step-grid>');
  const heard = watched(figure, "heard");
  await ready(figure);
  await figure.locator(".stage").click({ position: { x: 50, y: 50 } });
  await expect(heard).toHaveText("tap left");
  await page.keyboard.down("KeyQ");
  await expect(heard).toHaveText("press fire q");
  await page.keyboard.press("Escape");
  await expect(heard).toHaveText("release fire");

  await figure.locator("[data-name=toggle] input").check();
  await page.evaluate(() => Object.assign(window.buttons[1], { pressed: true }));
  await expect(heard).toHaveText("press fire");
  await figure.locator(".stage").click();
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.localName)).toBe("step-grid");
});

test("a quiz holds the step until it is answered", async ({ post }) => {
  const figure = await post('<step-grid lab="specimen" mode="quiz"></step-grid>');
  await figure.getByRole("button", { name: "Step forward" }).click();
  await figure.getByLabel("next?").fill("5");
  await figure.getByLabel("next?").press("Enter");
  await expect(watched(figure, "heard")).toHaveText("change guess 5");
  expect(await step(figure)).toBe(0);
  await figure.getByLabel("next?").fill("1");
  await figure.getByRole("button", { name: "Answer" }).click();
  await expect.poll(() => step(figure)).toBe(1);
});

test("long work shows progress, lets others run, and can be cancelled", async ({ post }) => {
  const figures = await post('<step-grid lab="specimen" endless></step-grid><step-grid lab="maze"></step-grid>');
  await expect(figures.first().locator(".progress")).toContainText("Working… step 10");
  expect((await result(figures.last())).moves).toBe(224);
  await figures.first().getByRole("button", { name: "Cancel" }).click();
  await ready(figures.first());
  await expect(figures.first().locator(".counter")).toHaveText("0 / 10");
});

test("a figure that kills the engine shows an error, and the others carry on", async ({ page, post }) => {
  const figures = await post('<step-grid lab="tetris" queue="IOT"></step-grid><step-grid lab="specimen"></step-grid>');
  const [game, killer] = [figures.first(), figures.last()];
  await ready(game);
  await game.locator(".stage").focus();
  for (const key of ["Space", "Space", "Escape"]) await page.keyboard.press(key);
  await seek(game, 1);
  const before = await link(game);

  await killer.evaluate((element) => element.setAttribute("input", "panic"));
  expect(await failure(killer)).toContain("The engine failed");
  expect([await link(game), (await result(game)).pieces]).toEqual([before, 2]);
  await expect(game.getByRole("alert")).toBeHidden();
  await killer.evaluate((element) => element.setAttribute("input", "fine"));
  await expect(killer.locator(".narration")).toHaveText("fine");
});
