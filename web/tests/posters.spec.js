// What "stepgrid build" leaves in a post: a picture at once, and then the live figure in its place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { block, pageOf, test, watchShifts } from "./blog.js";
import { command, expect, labNames, link, listen, ready, result, step } from "./harness.js";

const STILL = "lab: coins\nshow: dp\nrange: 21\ncontrols: none\ncaption: Two fives";
const CUT = "lab: maze\nsize: 9\ncontrols: simple\nexcerpt: 1-4\nnotes: 0: Start here.\ncaption: A small maze";
const WALL = { light: "rgb(57, 66, 87)", dark: "rgb(91, 102, 126)" };

const posters = (page) => page.locator(".stepgrid-poster");
const pictureOf = (page) => page.locator(".sg-picture > svg:visible");
const engines = ({ requests }) => requests.filter((name) => /^(engine|figure|worker)/.test(name));

/** Keeps some requests waiting, until the function that it returns is called. */
async function holdBack(page, requests) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(requests, (route) => held.then(() => route.continue()));
  return release;
}

/** Reads a colour as it is painted, however the style spells it. */
function wallColour(page) {
  return pictureOf(page).evaluate((picture) => {
    const wall = picture.querySelector('[fill="#394257"]');
    wall.style.color = getComputedStyle(wall).fill; // which may still speak of currentColor
    const context = document.createElement("canvas").getContext("2d");
    context.fillStyle = getComputedStyle(wall).color;
    wall.style.color = "";
    context.fillRect(0, 0, 1, 1);
    return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  });
}

for (const width of [360, 744]) {
  test(`at ${width} px each live figure takes its poster's place`, async ({ blog, page }) => {
    const blocks = [...labNames().map((lab) => `lab: ${lab}`), CUT, "lab: maze\npanels: none"].map(block);
    const tag = '<p><step-grid lab="parens" show="st"></step-grid></p>';
    const head = "<style>body{margin:12px}span{padding:3px}svg{margin:1em}</style>";
    const address = blog.build(pageOf(`${tag}${blocks.join("<p>Prose.</p>")}`, { head }));
    await page.setViewportSize({ width, height: 800 });
    await page.addInitScript(watchShifts);
    const release = await holdBack(page, /stepgrid\.js/);
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForFunction(() => document.readyState !== "loading");
    const places = () =>
      page.locator("step-grid").evaluateAll((all) =>
        all.map((figure) => {
          const picture = figure.shadowRoot?.querySelector(".stage") ?? figure.querySelector(".sg-picture");
          const sentence = figure.shadowRoot?.querySelector(".narration") ?? figure.querySelector(".sg-narration");
          const [whole, { x, y, width, height }] = [figure, picture].map((part) => part.getBoundingClientRect());
          return {
            whole: whole.toJSON(),
            picture: [x, y, width, height],
            sentence: sentence?.textContent.replace(/\s/g, "") ?? "",
          };
        }),
      );
    const before = await places();
    await expect(pictureOf(page)).toHaveCount(before.length);

    release();
    await page.waitForLoadState();
    await page.locator("step-grid").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
    await expect(pictureOf(page)).toHaveCount(0);
    for (const [i, after] of (await places()).entries()) {
      expect(after.whole, `figure ${i}`).toEqual(before[i].whole);
      if (before[i].sentence) expect(after.sentence).toBe(before[i].sentence);
      const moved = after.picture.map((value, side) => Math.abs(value - before[i].picture[side]));
      expect(Math.max(...moved), `figure ${i}`).toBeLessThanOrEqual(8);
    }
    expect(await page.evaluate(() => window.shift)).toBe(0);
  });
}

test("with no script, a poster has the page's theme and language and a description, and it prints", async ({
  blog,
  page,
}) => {
  const head = "<style>@media screen{.night{background:#111;color:#ddd}}</style>";
  await page.route(/stepgrid\.js/, (route) => route.abort());
  await page.emulateMedia({ colorScheme: "dark" }); // which this page does not follow
  await page.goto(blog.build(pageOf(`<main><h1>미로</h1>${block(CUT)}</main>`, { lang: "ko", head })));
  await expect(page.getByRole("img", { name: /^미로\. \(1, 1\)에서/ })).toBeVisible();
  await expect(page.getByText("A small maze")).toBeVisible();
  expect(await wallColour(page)).toBe(WALL.light);
  await page.evaluate(() => document.body.classList.add("night"));
  expect(await wallColour(page)).toBe(WALL.dark);
  await page.emulateMedia({ media: "print" });
  expect(await wallColour(page)).toBe(WALL.light);
  await expect(page.locator(".sg-transport")).toBeHidden();

  await page.goto(blog.build(pageOf(block(`${CUT}\ntheme: dark`))));
  expect(await wallColour(page)).toBe(WALL.dark);
  await page.goto(blog.build(pageOf(block(CUT), { head: "<style>body{--stepgrid-solid:#010203}</style>" })));
  expect(await wallColour(page)).toBe("rgb(1, 2, 3)");
});

test("a post of stills has no engine, and shows all that a live one would", async ({ blog, page }) => {
  const marked = "lab: maze\nsize: 9\nstep: 5\ncontrols: none\nmarks: line 3: <b>{{ 여기 }}";
  await page.goto(blog.build(pageOf(`<main><h1>Stills</h1>${block(STILL)}${block(marked)}</main>`)));
  const figures = page.locator("step-grid");
  await ready(figures.first());
  await figures.last().scrollIntoViewIfNeeded();
  expect([await step(figures.first()), await step(figures.last())]).toEqual([21, 5]);
  await expect(pictureOf(page)).toHaveCount(2);
  for (const text of ["Two fives", "<b>{{ 여기 }}", "front[dir]", "shortest route"]) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
  expect(engines(blog)).toEqual([]);
  expect(readdirSync(join(blog.folder, "stepgrid")).filter((name) => name.startsWith("engine"))).toEqual([]);
  await expect(result(figures.first())).rejects.toThrow("a still gets one only if it has an id");
});

test("prose and scripts bring a still with an id to life", async ({ blog, page }) => {
  const still = (id) => block(`id: ${id}\nlab: coins\nshow: dp\ncontrols: none`);
  await page.goto(blog.build(pageOf(`<a href="#a:21">there</a>${still("a")}${still("b")}${block("lab: maze")}`)));
  const figures = page.locator("step-grid");
  await ready(figures.last());
  expect(engines(blog).filter((name) => name.startsWith("engine"))).toEqual([expect.stringContaining("maze")]);
  await page.getByRole("link").click();
  await expect(figures.first().locator(".narration")).toContainText("10 takes dp[5] + 1");
  await expect(posters(page).first()).toBeHidden();
  await figures.nth(1).evaluate((figure) => figure.setAttribute("step", "end"));
  await expect(figures.nth(1).locator(".narration")).toContainText("It prints");
});

test("a CSP that refuses inline styles leaves a still its look", async ({ blog, page }) => {
  const address = blog.build(pageOf(block(`${CUT.replace("simple", "none")}\ntheme: dark`)));
  await page.goto(address);
  const usual = await pictureOf(page).boundingBox();
  blog.headers = { "Content-Security-Policy": "default-src 'self'" };
  await page.goto(address);
  expect(await pictureOf(page).boundingBox()).toEqual(usual);
  expect(await wallColour(page)).toBe(WALL.dark);
});

test("links and exports use the site that --base names, and without one say so", async ({ blog, page, site }) => {
  const post = pageOf(block("lab: trace"));
  const figure = page.locator("step-grid");
  const exported = (format) =>
    figure.evaluate(async (element, format) => (await element.export(format)).text(), format);
  await page.goto(blog.build(post));
  await expect(link(figure)).rejects.toThrow("stepgrid build --base URL");
  await expect(exported("svg")).rejects.toThrow("stepgrid build --base URL");
  await figure.getByRole("button", { name: "Edit and share" }).click();
  await expect.poll(() => blog.requests.some((name) => name.startsWith("engine-trace-tools"))).toBe(true);
  await ready(figure);
  await expect(figure.getByRole("button", { name: /Publish…|Copy link/ })).toHaveCount(0);
  await expect(figure.locator(".problem")).toBeEmpty();

  await page.goto(blog.build(post, "--base", site.url));
  const address = await link(figure);
  expect(address).toContain(`${site.url}index.html#`);
  expect(await result(figure)).toEqual(JSON.parse(command(["run", address, "--json"])));
  expect(await exported("svg")).toMatch(/^<svg.*The program is about to start/s);
});

test("a press on the poster plays the figure once it has come, and a dark page prints it light", async ({
  blog,
  page,
}) => {
  const head = "<style>body{background:#111;color:#ddd}</style>";
  const release = await holdBack(page, /engine-/);
  await page.goto(blog.build(pageOf(block(CUT), { head })));
  await page.locator(".sg-transport").click();
  release();
  await expect.poll(() => step(page.locator("step-grid"))).toBeGreaterThan(0);
  await page.evaluate(() => {
    const { dataset } = document.querySelector("step-grid").shadowRoot.querySelector("figure");
    addEventListener("beforeprint", () => Object.assign(window, { printed: dataset.theme }));
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe("light");
  await expect(page.locator("figure")).toHaveAttribute("data-theme", "dark");
});

test("a poster's part does not show while it is still arriving", async ({ blog, page }) => {
  blog.build(pageOf(block("lab: parens")));
  const html = readFileSync(join(blog.folder, "posts/one/index.html"), "utf8");
  const middle = html.indexOf("Popped");
  let finish;
  const host = await listen((request, response) => {
    if (request.url !== "/") return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": "text/html" }).write(html.slice(0, middle));
    finish = () => response.end(html.slice(middle));
  });
  await page.goto(host.origin, { waitUntil: "commit" });
  await expect(pictureOf(page)).toBeVisible();
  await expect(page.locator(".sg-legend")).toBeAttached();
  await expect(page.locator(".sg-legend")).toBeHidden();
  finish();
  await expect(page.locator(".sg-legend")).toBeVisible();
  host.close();
});
