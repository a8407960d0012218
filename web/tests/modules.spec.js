// A page fetches the smallest module that its figures need, and no other.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { command, expect, failure, labNames, link, ready, result, seek, step, test } from "./harness.js";

const SUBJECT_OF = {
  maze: "maze",
  tetris: "tetris",
  shapes: "tetris",
  house: "house",
  parens: "puzzles",
  minmax: "puzzles",
  downhill: "puzzles",
  pinary: "puzzles",
  coins: "puzzles",
  program: "program",
  trace: "trace",
};

const tags = (...labs) => labs.map((lab) => `<step-grid lab="${lab}"></step-grid>`).join("");
const fetched = (site) => site.requests.flatMap((request) => /^GET engine-(.+)-\w{10}\./.exec(request)?.[1] ?? []);
const allReady = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll("step-grid")].map((element) => element.ready)));
const commandsResult = (lab) => JSON.parse(command(["run", lab, "--json"]));

test("every lab has a subject here", () => {
  expect(labNames()).toEqual(Object.keys(SUBJECT_OF));
});

for (const subject of new Set(Object.values(SUBJECT_OF))) {
  test(`a post on ${subject} fetches that module alone, and gets the command's results`, async ({ post, site }) => {
    const labs = Object.keys(SUBJECT_OF).filter((lab) => SUBJECT_OF[lab] === subject);
    const figures = await post(tags(...labs));
    for (const [i, lab] of labs.entries()) expect(await result(figures.nth(i))).toEqual(commandsResult(lab));
    expect(fetched(site)).toEqual([subject]);
  });
}

test("a lab is known from a link, and in capitals or curled quotes", async ({ page, post, site }) => {
  await post(`<step-grid scene="#v=1&lab=coins"></step-grid><step-grid lab=“Pinary”></step-grid>`);
  await allReady(page);
  expect(fetched(site)).toEqual(["puzzles"]);
});

test("a subject far down the post counts too", async ({ post, site }) => {
  const figures = await post(`${tags("maze")}<div style="height:5000px"></div>${tags("coins")}`);
  await expect(figures.first().locator(".narration")).not.toBeEmpty();
  await ready(figures.last());
  expect(fetched(site)).toEqual(["all"]);
});

test("a subject that comes later fetches only what is lacking, and disturbs no figure", async ({
  page,
  post,
  site,
}) => {
  const figures = await post(tags("maze"));
  await seek(figures.first(), 5);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), tags("coins"));
  expect(await result(figures.last())).toEqual(commandsResult("coins"));
  expect(await page.evaluate(() => Stepgrid.run({ lab: "pinary" }))).toEqual(commandsResult("pinary"));
  expect(fetched(site)).toEqual(["maze", "puzzles"]);
  expect(await step(figures.first())).toBe(5);
});

test("a figure changes its subject, and keeps the last good one when the new scene is refused", async ({
  page,
  post,
}) => {
  const figures = await post(tags("maze", "maze"));
  const [figure, other] = [figures.first(), figures.last()];
  await Promise.all([seek(figure, 5), seek(other, 7)]);
  await figure.evaluate((element) => {
    element.removeAttribute("lab");
    element.setAttribute("scene", "#lab=coins&input=x");
  });
  expect(await failure(figure)).toContain("x");
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(figure.locator(".counter")).toHaveText("6 / 224");

  await figure.evaluate((element) => element.setAttribute("scene", "#lab=coins"));
  expect(await result(figure)).toEqual(commandsResult("coins"));
  await other.getByRole("button", { name: "Step forward" }).click();
  await expect(other.locator(".counter")).toHaveText("8 / 224");
  expect(page.workers()).toHaveLength(2);
});

test("a module that fails to come is named, and the next change tries again", async ({ post, site }) => {
  const figure = await post(tags("maze"));
  await seek(figure, 5);
  site.intercept = (name, response) => name.startsWith("engine") && response.writeHead(404).end();
  await figure.evaluate((element) => element.setAttribute("lab", "coins"));
  expect(await failure(figure)).toContain(`${site.url}engine-`);
  await seek(figure, 6);
  site.intercept = undefined;
  await figure.evaluate((element) => element.setAttribute("lab", "pinary"));
  expect(await result(figure)).toEqual(commandsResult("pinary"));
});

test("a misspelt lab gets the nearest name of any subject", async ({ post }) => {
  expect(await failure(await post(tags("tetirs")))).toContain("did you mean tetris?");
});

test("the labs' names come with no module", async ({ page, post, site }) => {
  await post("");
  const labs = await page.evaluate(() => Stepgrid.labs("ko-KR"));
  expect(labs.map(({ name }) => name)).toEqual(labNames());
  expect(labs[0].title).toContain("미로");
  expect(fetched(site)).toEqual([]);
});

test("a post's iframes choose as its tags would", async ({ page, post, site }) => {
  site.headers = { "Cache-Control": "max-age=600" };
  const frame = (lab) => `<iframe src="${site.url}embed.html#lab=${lab}"></iframe>`;
  const drawn = (i) => ready(page.frameLocator("iframe").nth(i).locator("step-grid"));
  const distinct = () => [...new Set(fetched(site))];
  await post(frame("coins") + frame("pinary"));
  await Promise.all([drawn(0), drawn(1)]);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), frame("house"));
  await drawn(2);
  expect(distinct()).toEqual(["puzzles", "house"]);

  // A frame can see only those that have begun to load, so the loader waits here for them all.
  site.requests.length = 0;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/stepgrid.js", (route) => held.then(() => route.continue()));
  const opening = post(frame("maze") + frame("tetris") + frame("trace"));
  await expect.poll(() => page.frames().filter((each) => /maze|tetris|trace/.test(each.url())).length).toBe(3);
  release();
  await opening;
  await Promise.all([drawn(0), drawn(1), drawn(2)]);
  expect(distinct()).toEqual(["all"]);
});

test("a figure changes its lab while its editor's tools are on their way", async ({ page, post }) => {
  const toolsAsked = new Promise((resolve) => page.route(/trace-tools/, resolve));
  const figure = await post('<step-grid lab="coins" panels="editor"></step-grid>');
  await ready(figure);
  await figure.evaluate((element) => element.setAttribute("lab", "trace"));
  await ready(figure);

  // The new scene waits behind a call that is held back until the tools have come.
  await figure.evaluate((element) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      Worker.prototype.postMessage = postMessage;
      window.letGo = () => postMessage.apply(this, message);
    };
    element.seek(1);
  });
  await page.waitForFunction(() => window.letGo);
  await figure.evaluate((element) => element.setAttribute("lab", "coins"));
  await Promise.all([page.waitForEvent("requestfinished"), (await toolsAsked).continue()]);
  await page.waitForTimeout(300); // they are unpacked
  await page.evaluate(() => window.letGo());
  await ready(figure);
  expect(await link(figure)).toContain("lab=coins");

  await figure.evaluate((element) => element.setAttribute("lab", "trace"));
  await expect(page.getByRole("button", { name: "stepgrid.h" })).toBeVisible();
});

test("a reader can try a missing module again, at the start, for another lab and for the editor", async ({
  page,
  post,
  site,
}) => {
  let missing = "engine-puzzles";
  site.headers = { "Access-Control-Allow-Origin": "*" };
  site.intercept = (name, response) => name.startsWith(missing) && response.writeHead(404, site.headers).end();
  const figure = await post('<step-grid lab="coins" panels="narration editor"></step-grid>');
  const retryWithout = async (next) => {
    await expect(figure.getByRole("alert")).toContainText(`no engine at ${site.url}${missing}`);
    missing = next;
    await figure.getByRole("button", { name: "Try again" }).click();
  };
  await retryWithout("engine-all");
  await expect(figure.locator(".narration")).not.toBeEmpty();
  await figure.evaluate((element) => element.setAttribute("lab", "trace"));
  await retryWithout("engine-trace-tools");
  await retryWithout("nothing");
  await expect(page.getByRole("button", { name: "stepgrid.h" })).toBeVisible();
  await expect(figure.getByRole("alert")).toBeHidden();
});

test("an edit asks again for tools that did not come", async ({ page, playground, site }) => {
  site.intercept = (name, response) => name.includes("trace-tools") && response.writeHead(404).end();
  const figure = await playground("lab=trace");
  await expect(figure.getByRole("alert")).toContainText("no engine");
  site.intercept = undefined;
  await figure.locator("textarea[name=source]").fill("print(1)");
  await expect(page.getByRole("textbox", { name: "2. With the helper inside" })).toHaveValue(/print\(1\)/);
});

test("a slow module says that it is loading, unless the author has a fallback", async ({ page, post }) => {
  const held = new Promise((resolve) => page.route(/engine-/, resolve));
  const own = '<step-grid lab="coins"><i slot="fallback">Soon</i></step-grid>';
  const figures = await post(`<step-grid lab="coins" lang="ko"></step-grid>${own}`);
  await expect(figures.first().getByText("불러오는 중…")).toBeVisible();
  await expect(figures.last().getByText("Soon")).toBeVisible();
  await expect(figures.last().getByText("Loading…")).toBeHidden();
  await (await held).continue();
  await expect(page.locator(".loading")).toHaveCount(0);
});

test("an offline page holds one subject's module, with its editor's tools", async ({ page }, info) => {
  const path = info.outputPath("trace.html");
  command(["export", "trace", "--panels", "editor", "-o", path]);
  const { file } = JSON.parse(readFileSync("dist/stepgrid-modules.json")).find(({ file }) =>
    file.includes("trace-tools"),
  );
  const html = readFileSync(path, "utf8");
  const module = readFileSync(`dist/${file}.wasm.gz`, "base64");
  expect(html.includes(module)).toBe(true);
  expect(html.length - module.length).toBeLessThan(250_000);
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("button", { name: "stepgrid.h" })).toBeVisible();
});
