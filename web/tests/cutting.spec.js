// A figure for one idea: its height, its faults, the prose that points at it, and making one by clicks.
import {
  appearance,
  countPixels,
  delayEngine,
  expect,
  labNames,
  MARK,
  ready,
  seek,
  show,
  step,
  test,
} from "./harness.js";
import { noteLetterings } from "./letterings.js";
import { copied, publish, saved } from "./publishing.js";

const column = (width, tags = "") => `<main style="width:${width}px">${tags}</main>`;
const heightOf = async (figure) => (await figure.boundingBox()).height;

test("one row of dp is at most 200 px high in a 720 px column, and is a still", async ({ page, post }) => {
  const figure = await post(column(720, '<step-grid lab="coins" show="dp" panels="none" controls="none"></step-grid>'));
  await ready(figure);
  expect(await heightOf(figure)).toBeLessThanOrEqual(200);
  await expect(figure.getByRole("button")).toHaveCount(0);
  await figure.click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("End");
  await ready(figure);
  expect(await step(figure)).toBe(0);
});

test("on a phone, each lab's picture, sentence and line of code fit in 700 px", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const figure = await post("<main></main>", { head: "<style>body{margin:0}</style>" });
  for (const lab of labNames()) {
    await show(page, { lab, mode: "watch", step: 5 });
    expect(await heightOf(figure), lab).toBeLessThanOrEqual(700);
    for (const part of [".stage", ".narration", ".code [aria-current]"]) {
      await expect(figure.locator(part), `${lab} ${part}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("in a 720 px column no line of code wraps, even an author's long one", async ({ page, post }) => {
  const figure = await post(column(720));
  const long = `@code ${"best = max(best, dp[i - 1][j - weight[i]] + value[i]) ".padEnd(80, "/")}\n@var x\n@line 1\n@write x 1`;
  for (const scene of [...labNames().map((lab) => ({ lab })), { lab: "trace", input: long }]) {
    for (const cut of [{}, { controls: "simple" }]) {
      await show(page, { ...scene, ...cut });
      const lines = await figure.locator(".code .line").evaluateAll((all) => all.map((line) => line.offsetHeight));
      expect(Math.max(...lines), scene.lab).toBeLessThan(24);
      await expect(figure.locator(".code pre")).toHaveCSS("font-size", "12px");
    }
  }
});

test("a bad cut is named, and the figure still draws", async ({ post }) => {
  const figure = await post('<step-grid lab="coins" show="dq" range="16-99" excerpt="mian" marks="dp[5]"></step-grid>');
  await ready(figure);
  for (const cause of ["did you mean dp?", "whose steps are 0-34", "did you mean main?"]) {
    await expect(figure.locator(".faults")).toContainText(cause);
  }
  await figure.locator(".faults button").click();
  await expect(figure.locator(".faults")).toBeHidden();
  expect(await step(figure)).toBe(16);
  expect(await countPixels(figure, MARK)).toBeGreaterThan(50);
});

test.describe("prose", () => {
  test.use({ hasTouch: true });

  const POST = `<p><a href="#row:5">plain</a> <a href="#row" data-step="20" data-mark="dp[9]">both</a>
    <a href="#row" data-mark="dp[2]">lights</a> <span data-legend>written</span></p>
    <step-grid id="row" lab="coins" show="dp" panels="narration" controls="simple"></step-grid>`;
  const isLit = (figure) => async () => (await countPixels(figure, MARK)) > 50;

  const ways = {
    mouse: (link) => link.click(),
    finger: (link) => link.tap(),
    keyboard: (link) => link.press("Enter"),
  };
  for (const [way, follow] of Object.entries(ways)) {
    test(`takes a figure to a step and lights a thing, by ${way}`, async ({ page, post }) => {
      const figure = await post(POST);
      await ready(figure);
      await follow(page.getByRole("link", { name: "both" }));
      await expect.poll(() => step(figure)).toBe(20);
      await expect.poll(isLit(figure)).toBe(true);
      await follow(page.getByRole("link", { name: "plain" }));
      await expect.poll(() => step(figure)).toBe(5);
      await expect.poll(isLit(figure)).toBe(false);
    });
  }

  test("lights a thing only while its phrase is pointed at, and shares a legend's colour", async ({ page, post }) => {
    const figure = await post(POST);
    await ready(figure);
    const before = await appearance(figure);
    await page.getByRole("link", { name: "lights" }).hover();
    await expect.poll(isLit(figure)).toBe(true);
    await page.locator("[data-legend]").hover();
    await expect.poll(() => appearance(figure)).toEqual(before);
    await expect(page.locator("[data-legend]")).toHaveCSS("box-shadow", /^rgb/);
  });

  test("an address with a step opens on it", async ({ page, post }) => {
    const figure = await post(POST);
    await page.goto(`${page.url()}#row:7`);
    await page.reload();
    await expect.poll(() => step(figure)).toBe(7);
  });
});

const textsOf = (figure) => figure.locator(".stage canvas").evaluate((canvas) => canvas.letterings);

/** Run in the page, decodes a picture, and counts the pixels of a colour in each of its frames. */
async function framesOf([bytes, type, colour]) {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
  await decoder.tracks.ready;
  await decoder.completed;
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, height } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
    let marked = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (colour.every((channel, c) => Math.abs(data[i + c] - channel) < 12)) marked++;
    }
    frames.push({ marked, height });
  }
  return frames;
}

test("clicks alone make a one-part figure with a range and a mark, and its tag, PNG and GIF show just that", async ({
  page,
  playground,
  post,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(noteLetterings);
  await playground("lab=coins");
  const dialog = await publish(page, "site");
  const preview = dialog.locator("step-grid");
  const savedFrames = async (format) => {
    await publish(page, "file", format.toUpperCase());
    const bytes = await saved(page, `coins.${format}`);
    return page.evaluate(framesOf, [[...bytes], `image/${format}`, MARK]);
  };
  const whole = { png: await savedFrames("png"), gif: await savedFrames("gif") };
  await dialog.getByRole("button", { name: "Parts and marks" }).click();
  await expect(dialog.getByRole("checkbox", { name: /^dp/ })).toBeChecked();
  const clickCellAbove = async (index) => {
    const { left, top } = (await textsOf(preview)).findLast(({ text }) => text === index);
    await preview.locator(".stage").click({ position: { x: left, y: top - 20 } });
  };

  await clickCellAbove("9");
  await dialog.getByRole("button", { name: "Show only dp" }).click();
  await expect.poll(async () => (await textsOf(preview)).map(({ text }) => text)).not.toContain("coins");
  const track = await dialog.locator(".range .track").boundingBox();
  const xOf = (step) => track.x + 9 + ((track.width - 18) * step) / 34;
  for (const [from, to] of [
    [0, 16],
    [34, 26],
  ]) {
    await page.mouse.move(xOf(from), track.y + track.height / 2);
    await page.mouse.down();
    await page.mouse.move(xOf(to), track.y + track.height / 2, { steps: 4 });
    await page.mouse.up();
    await expect.poll(() => step(preview)).toBe(to);
  }
  await clickCellAbove("10");
  await dialog.getByRole("button", { name: "Mark dp[10]" }).click();

  await publish(page, "site");
  const tag = await copied(page, /^(?=.*show="dp")(?=.*range="16-26")(?=.*marks="dp\[10\]")(?=.*heights=")/s);
  for (const [format, count] of Object.entries({ png: 1, gif: 11 })) {
    const frames = await savedFrames(format);
    expect(frames).toHaveLength(count);
    expect(whole[format][0].marked).toBe(0);
    for (const { marked, height } of frames) {
      expect(marked).toBeGreaterThan(100);
      expect(height, "without two of its three parts").toBeLessThan(0.75 * whole[format][0].height);
    }
  }
  await publish(page, "file", "SVG");
  const svg = String(await saved(page, "coins.svg"));

  expect([svg.includes(">dp<"), svg.includes(">coins<")]).toEqual([true, false]);

  const figure = await post(column(720, tag));
  const reserved = await heightOf(figure);
  await ready(figure);
  expect(await heightOf(figure)).toBe(reserved);
  expect(reserved).toBeLessThan(300);
  expect(await step(figure)).toBe(16);
  expect(await countPixels(figure, MARK)).toBeGreaterThan(100);
  const words = (await textsOf(figure)).map(({ text }) => text).filter((text) => /[a-z]/.test(text));
  expect(words).toEqual(["dp", "fewest coins for each amount"]);
  await figure.locator(".stage").press("End");
  await expect.poll(() => step(figure)).toBe(26);
});

async function cutTab(page) {
  const dialog = await publish(page, "site");
  await dialog.getByRole("button", { name: "Parts and marks" }).click();
  await ready(dialog.locator("step-grid"));
  return dialog;
}

async function tagOf(page, expected) {
  await publish(page, "site");
  return copied(page, expected);
}

test("a still is published at the step that its preview shows, and so is a picture", async ({ page, playground }) => {
  await playground("lab=coins");
  const dialog = await cutTab(page);
  await seek(dialog.locator("step-grid"), 21);
  await publish(page, "file", "SVG");
  expect(String(await saved(page, "coins.svg"))).toContain("10 takes dp[5]");
  await (await cutTab(page)).getByRole("radio", { name: "A still" }).check();
  await tagOf(page, /^(?=.*step="21")(?=.*controls="none")/s);
});

test("Copy waits for the changes that a slow engine has yet to make", async ({ page, playground }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await playground("lab=maze&algo=bfs");
  const dialog = await cutTab(page);
  await expect(dialog.getByRole("checkbox", { name: /^queue/ })).toBeVisible();
  await page.evaluate(delayEngine, 200);
  await dialog.getByRole("checkbox", { name: /^queue/ }).check();
  await dialog.getByRole("checkbox", { name: "Code" }).check();
  await dialog.getByRole("button", { name: "Platform" }).click();
  await dialog.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  const tag = await page.evaluate(() => navigator.clipboard.readText());
  expect(tag).toMatch(/^(?=.*show="maze,queue")(?=.*panels="code,narration")/s);
});

test("a cut outlasts a change that it fits, and comes back with the undo of one that it does not", async ({
  page,
  playground,
}) => {
  const figure = await playground("lab=maze&algo=bfs");
  const dialog = await cutTab(page);
  await dialog.getByRole("checkbox", { name: /^queue/ }).check();
  await dialog.getByRole("slider", { name: "Last step" }).fill("40");
  const isCut = /^(?=.*show="maze,queue")(?=.*range="0-40")/s;
  await tagOf(page, isCut);
  const change = async (action, address) => {
    await page.keyboard.press("Escape");
    await action();
    await expect(page).toHaveURL(address);
  };
  await change(() => figure.getByLabel("Seed").fill("2"), /seed=2/);
  await tagOf(page, isCut);
  await change(() => figure.getByLabel("Size").fill("5"), /size=5/);
  expect(await tagOf(page, /show="maze,queue"/)).not.toContain("range=");
  await expect(dialog.locator(".warnings")).toContainText("range that you chose earlier does not fit");
  await change(() => figure.getByRole("button", { name: "Undo" }).click(), /^(?!.*size=5)/);
  await tagOf(page, isCut);
});

test("a range makes a game a replay in the preview too, and a wrong mark is named beside the tag", async ({
  page,
  playground,
}) => {
  await playground("lab=house");
  const dialog = await cutTab(page);
  await dialog.getByRole("slider", { name: "Last step" }).fill("4");
  await expect(dialog.locator("step-grid .palette")).toHaveCount(0);
  await dialog.getByLabel("Mark a thing by its name").fill("blok 0,0,0");
  await page.keyboard.press("Enter");
  await tagOf(page, /^(?=.*range="0-4")(?=.*controls="simple")/s);
  await expect(dialog.locator(".warnings")).toContainText("did you mean block 0,0,0?");
});
