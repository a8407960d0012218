import { appearance, countPixels, expect, failure, link, ready, result, seek, step, test } from "./harness.js";

const set = (figure, attributes) =>
  figure.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.ready.catch((error) => error.message);
  }, attributes);

test("input comes from the attribute, then src, then a child", async ({ post }) => {
  const utf16 = Buffer.from("\ufeffS□□G\r\n", "utf16le");
  const figure = await post(
    '<step-grid lab="maze" input="S.G" src="/maze.txt"><pre>&nbsp; S..<br>&nbsp; ##.<p>&nbsp; ##G</p></pre></step-grid>',
    {
      files: { "/maze.txt": utf16 },
    },
  );
  expect((await result(figure)).shortest).toBe(2);
  await set(figure, { input: null });
  expect((await result(figure)).shortest).toBe(3);
  await set(figure, { src: null });
  expect((await result(figure)).shortest).toBe(4);
  await figure.evaluate((element) => {
    element.innerHTML = '<script type="text/plain">\nS....G</script>';
  });
  expect((await result(figure)).shortest).toBe(5);
  expect(await set(figure, { src: "/missing.txt" })).toBe("/missing.txt: the file could not be fetched (404)");
});

test("a bad attribute rejects ready and keeps the last good picture", async ({ page, post }) => {
  const figure = await post('<step-grid lab="maze" step="9"></step-grid>');
  await ready(figure);
  const good = await appearance(figure);
  await page.evaluate(() =>
    document.addEventListener("stepgrid-error", ({ detail }) => Object.assign(window, { detail })),
  );
  const message = "Line 2: this row has 2 cells, but the rows above have 3";
  expect(await set(figure, { input: "S..\n.G" })).toBe(message);
  await expect(figure.getByRole("alert")).toHaveText(message);
  expect(await page.evaluate(() => window.detail)).toEqual({ message, option: "input", line: 2 });
  expect(await appearance(figure)).toEqual(good);
  expect(await set(figure, { input: null })).toBeUndefined();
  await expect(figure.getByRole("alert")).toBeHidden();
});

test("a figure that starts bad says why, and recovers", async ({ page, post }) => {
  const figure = await post('<step-grid lab="mase"></step-grid>', { lang: "ko" });
  expect(await failure(figure)).toContain("maze");
  await expect(figure.getByRole("alert")).toContainText("알 수 없는");
  await set(figure, { lab: "maze" });
  expect((await result(figure)).outcome).toBe("reached");
  expect(await set(figure, { scene: "#lab=maze&input.z=AAAA" })).toContain("링크가 잘렸거나");
  await expect(page.evaluate(() => Stepgrid.run({ lab: "maze", alog: "bfs" }))).rejects.toThrow("algo");
  await expect(figure.evaluate((element) => element.export("bmp"))).rejects.toThrow("svg");
});

test("play runs to the end, with events that bubble", async ({ page, post }) => {
  const figure = await post('<step-grid lab="maze" input="S..G" heading="right"></step-grid>');
  await ready(figure);
  const heard = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const heard = [];
        for (const name of ["step", "change", "end"]) {
          document.addEventListener(`stepgrid-${name}`, ({ detail }) => {
            heard.push(`${name} ${detail.step}`);
            if (name === "end") resolve(heard);
          });
        }
        document.querySelector("step-grid").play();
      }),
  );
  expect(heard.slice(-2)).toEqual(["step 3", "end 3"]);
  expect(heard.join()).toMatch(/^(step \d,){2,}end 3$/);
});

test("autoplay runs only on screen, and not with reduced motion", async ({ page, post }) => {
  const tag = '<step-grid lab="maze" autoplay></step-grid><div style="height:3000px"></div>';
  const figure = await post(tag);
  await expect.poll(() => step(figure)).toBeGreaterThan(1);
  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForTimeout(500);
  const stopped = await step(figure);
  await page.waitForTimeout(700);
  expect(await step(figure)).toBe(stopped);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await ready(await post(tag));
  await page.waitForTimeout(700);
  expect(await step(figure)).toBe(0);
});

test("presentation changes, and a move or removal in the page, lose nothing", async ({ page, post }) => {
  const figure = await post('<step-grid lab="tetris" queue="IOT"></step-grid><div id="there"></div>');
  await ready(figure);
  await figure.locator(".stage").focus();
  for (const key of ["Space", "Space", "Escape"]) await page.keyboard.press(key);
  await seek(figure, 1);
  await set(figure, { theme: "dark", lang: "ko", caption: "<i>둘</i>", speed: "2" });
  const before = await link(figure);
  await figure.evaluate(async (element) => {
    document.getElementById("there").append(element);
    await element.ready;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.body.append(element);
  });
  expect([await link(figure), await step(figure), (await result(figure)).pieces]).toEqual([before, 1, 2]);
  await expect(figure.locator("figcaption")).toHaveText("<i>둘</i>");
});

test("it follows the page's language and theme, and its custom properties", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark" }); // which leaves this page white
  const figure = await post('<step-grid lab="maze"></step-grid>', {
    lang: "ko-KR",
    head: "<style>.night{background:#111}</style>",
  });
  await expect(figure.getByRole("button", { name: "재생", exact: true })).toBeVisible();
  await expect(figure.locator("figure")).toHaveAttribute("data-theme", "light");
  await page.evaluate(() => {
    document.documentElement.lang = "en";
    document.body.className = "night";
  });
  await expect(figure.locator(".narration")).toContainText("The walker starts");
  await expect(figure.locator("figure")).toHaveAttribute("data-theme", "dark");
  await set(figure, { style: "--stepgrid-solid: rebeccapurple" });
  expect(await countPixels(figure, [102, 51, 153])).toBeGreaterThan(20_000);
});

test("panels chooses what is shown, and notes appear at their steps", async ({ post }) => {
  const figure = await post('<step-grid lab="maze" panels="none" notes="2: <b>Look</b>"></step-grid>');
  const shown = () =>
    figure.evaluate(({ shadowRoot }) =>
      ["stage", "transport", "narration", "legend", "values", "code", "editor"].filter((part) =>
        shadowRoot.querySelector(`[part=${part}]`).checkVisibility(),
      ),
    );
  await ready(figure);
  await seek(figure, 2);
  await expect(figure.locator(".narration")).toHaveText("<b>Look</b>", { useInnerText: true });
  await set(figure, { notes: null });
  expect(await shown()).toEqual(["stage", "transport"]);
  await set(figure, { panels: "code, editor" });
  expect(await shown()).toEqual(["stage", "transport", "code", "editor"]);
  await set(figure, { panels: null, step: "2", notes: "2: <b>Look</b>" });
  expect(await shown()).toEqual(["stage", "transport", "narration", "legend", "values", "code"]);
  await expect(figure.locator(".note")).toHaveText("<b>Look</b>");
  await figure.getByRole("button", { name: "Edit and share" }).click();
  await expect(figure.getByLabel("Seed")).toHaveValue("1");
});

test("the latest word wins: over a stalled src, over autoplay, and over a step on its way", async ({ page, post }) => {
  await page.route("**/stalled.txt", () => {});
  const figure = await post('<step-grid lab="maze" autoplay></step-grid>', { files: { "/maze.txt": "S.......G" } });
  await ready(figure);
  const asked = page.waitForRequest("**/stalled.txt");
  await figure.evaluate((element) => element.setAttribute("src", "/stalled.txt"));
  await asked;
  expect(await set(figure, { src: "/maze.txt" })).toBeUndefined();
  expect((await result(figure)).moves).toBe(8);

  await figure.evaluate((element) => {
    element.pause();
    element.step = 1;
    element.step++;
    element.step++;
  });
  await set(figure, { notes: "5: hi" });
  await page.waitForTimeout(600);
  await expect(figure.locator(".counter")).toHaveText("3 / 8");
});
