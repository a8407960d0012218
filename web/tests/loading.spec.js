import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { command, expect, failure, link, ready, result, test } from "./harness.js";

const three = ["maze", "tetris", "house"].map((lab) => `<step-grid lab="${lab}"></step-grid>`).join("");
const tiny = '<step-grid lab="maze" input="S.G"></step-grid>';
const engines = (site) => site.requests.filter((request) => request.includes("engine"));

for (const cors of [true, false]) {
  test(`three figures of another origin fetch the engine once, and take no focus or global (CORS ${cors})`, async ({
    page,
    post,
    site,
  }) => {
    if (cors) site.headers = { "Access-Control-Allow-Origin": "*" };
    const head = "<script>const globalsBefore = new Set(Object.getOwnPropertyNames(window))</script>";
    const figures = await post(`<input autofocus>${three}`, { head });
    await page.evaluate(() => Promise.all([...document.querySelectorAll("step-grid")].map((element) => element.ready)));
    const added = await page.evaluate("Object.getOwnPropertyNames(window).filter((name) => !globalsBefore.has(name))");
    expect(added).toEqual(["Stepgrid"]);
    expect(engines(site)).toEqual([
      expect.stringMatching(cors ? /^GET engine-all-\w+\.wasm\.gz$/ : /^GET engine-all-\w+\.js$/),
    ]);
    expect(page.workers()).toHaveLength(1);
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["INPUT", 0]);
    await expect(figures.locator(".narration")).toHaveText([/walker starts/, /appears/, /ceiling/]);

    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await result(figures.nth(1))).pieces).toBe(0);
  });
}

test("a far figure loads nothing, shows its fallback, and moves nothing when it loads", async ({ post, site }) => {
  const figure = await post(
    '<div style="height:3000px"></div><step-grid lab="house" caption="A house"><p slot="fallback">Soon</p></step-grid>',
  );
  await expect(figure.getByText("Soon")).toBeVisible();
  expect(site.requests).toEqual(["GET stepgrid.js"]);
  const { height } = await figure.boundingBox();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator(".narration")).toContainText("ceiling");
  await expect(figure.getByText("Soon")).toBeHidden();
  expect((await figure.boundingBox()).height).toBe(height);
});

test("it loads from a host that unpacks .gz itself, and from one that refuses it", async ({ page, site }) => {
  for (const unpacks of [true, false]) {
    site.intercept = (name, response) =>
      name.endsWith(".gz") &&
      (unpacks
        ? response.writeHead(200, { "Content-Encoding": "gzip" }).end(readFileSync(join("dist", name)))
        : response.writeHead(403).end());
    await page.goto(`${site.url}embed.html?lab=maze&input=S.G&${unpacks}`);
    expect((await result(page.locator("step-grid"))).moves).toBe(2);
  }
});

test("an HTML page in place of the engine gets a message with its address", async ({ page, site }) => {
  site.intercept = (name, response) =>
    name.startsWith("engine") &&
    response
      .writeHead(200, { "Content-Type": "text/html", "X-Content-Type-Options": "nosniff" })
      .end("<!doctype html>");
  await page.goto(`${site.url}embed.html#lab=maze`);
  expect(await failure(page.locator("step-grid"))).toContain(`no engine at ${site.url}engine-`);
  await expect(page.getByRole("alert")).toContainText(site.url);
});

test("with Workers forbidden it runs in the page, and still adds no global", async ({ page, post, site }) => {
  const policy = `default-src 'none'; script-src ${site.url} 'wasm-unsafe-eval'; worker-src 'none'`;
  const figure = await post(tiny, { headers: { "Content-Security-Policy": policy } });
  expect((await result(figure)).moves).toBe(2);
  expect(page.workers()).toHaveLength(0);
  expect(await page.evaluate(() => ["Go", "fs", "process", "stepgridCall"].filter((name) => name in window))).toEqual(
    [],
  );
});

test("with wasm forbidden it names the directive", async ({ post, site }) => {
  const figure = await post(tiny, { headers: { "Content-Security-Policy": `script-src ${site.url} blob:` } });
  expect(await failure(figure)).toContain("wasm-unsafe-eval");
});

test("on a Korean page, each failure to load is in Korean", async ({ post, site }) => {
  const korean = (options) => post(tiny, { lang: "ko", ...options });
  const headers = { "Content-Security-Policy": `script-src ${site.url} blob:` };
  expect(await failure(await korean({ headers }))).toMatch(/^Stepgrid 엔진을 .*wasm-unsafe-eval/);
  site.headers = { "Access-Control-Allow-Origin": "*" };
  for (const [missing, message] of [
    ["engine", /^이 주소에 Stepgrid 엔진이 없습니다: http/],
    ["figure", /^Stepgrid 파일을 불러오지 못했습니다: http/],
  ]) {
    site.intercept = (name, response) => name.startsWith(missing) && response.writeHead(404, site.headers).end();
    await expect((await korean()).getByRole("alert")).toHaveText(message);
  }
  site.intercept = (name, response) => name.startsWith("publish") && response.writeHead(404).end();
  const figure = await korean();
  await figure.getByRole("button", { name: "편집과 공유" }).click();
  await figure.getByRole("button", { name: "게시하기…" }).click();
  await expect(figure.getByRole("alert")).toContainText("불러오지 못했습니다");
});

test("the script may be included twice", async ({ post, site }) => {
  const figure = await post(`<script src="${site.url}stepgrid.js"></script>${tiny}`);
  expect((await result(figure)).moves).toBe(2);
  expect(engines(site)).toHaveLength(1);
});

test("embed.html fits a small sandboxed frame, with its panels as tabs", async ({ page, post, site }) => {
  await post(
    `<iframe sandbox="allow-scripts" width="300" height="420" src="${site.url}embed.html?lab=maze&step=3#?secret=x"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".counter")).toHaveText("3 / 224");
  await expect(frame.locator(".code")).toBeHidden();
  expect((await frame.locator(".stage").boundingBox()).height).toBeGreaterThan(280);
  await frame.getByRole("button", { name: "Code", exact: true }).click();
  await expect(frame.locator(".code [aria-current]")).toBeInViewport();
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([300, 420]);
});

test("a site from the command works from disk, and links to its --base", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "stepgrid-"));
  command(["site", "-o", join(folder, "s"), "--base", "https://example.org/figures"]);
  writeFileSync(join(folder, "post.html"), `<!doctype html><script src="s/stepgrid.js" defer></script>${tiny}`);
  await page.goto(pathToFileURL(join(folder, "post.html")).href);
  await ready(page.locator("step-grid"));
  expect(await link(page.locator("step-grid"))).toBe("https://example.org/figures/index.html#v=2&lab=maze&input=S.G");
  rmSync(folder, { recursive: true });
});
