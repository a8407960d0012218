// The playground loses no work.
import AxeBuilder from "@axe-core/playwright";
import { downloaded, drop, expect, link, paste, pick, ready, result, test, watched } from "./harness.js";

const input = (page) => page.locator("textarea[name=input]");
const figureOf = (page) => page.locator(".lab-figure");
const entries = (page) => page.getByRole("dialog").getByRole("listitem");
const named = (within, name) => within.getByRole("button", { name, exact: true });
const myWork = (page) => named(page, "My work").click();
const openSaved = (page, file) => pick(page, named(page, "Open a saved file"), file);

/** Amends the text, as typing does: a first character stays in the field all along. */
async function retype(field, text) {
  const kept = (await field.inputValue()) ? 1 : 0;
  await field.focus();
  await field.evaluate((area, kept) => area.setSelectionRange(kept, area.value.length), kept);
  await field.pressSequentially(text.slice(kept));
}

async function write(page, text, moves) {
  await retype(input(page), text);
  if (moves) await expect(watched(figureOf(page), "shortest")).toContainText(`${moves} moves`);
  else await expect(figureOf(page).locator(".complaint")).toBeVisible();
}

function fillLocalStorage() {
  for (let size = 1 << 22, i = 0; size >= 1; ) {
    try {
      localStorage.setItem(`other-${i++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("a reload keeps the last keys typed, refused text, and the good figure under it", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  await input(page).pressSequentially("S...G");
  await page.reload();
  await expect(input(page)).toHaveValue("S...G");
  await expect(watched(figure, "shortest")).toContainText("4 moves");
  await write(page, "S...G\n..x..");
  await named(figure, "Step forward").click();
  await expect(figure.locator(".counter")).toHaveText("1 / 4");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  // As when a figure plays on during a slow reload.
  await page.evaluate(() =>
    addEventListener("beforeunload", () => history.replaceState(history.state, "", `${location.href}&line=1`)),
  );
  await page.reload();
  await expect(figure.locator(".complaint")).toContainText('Line 2: unknown symbol "x"');
  await expect(input(page)).toHaveValue("S...G\n..x..");
  await expect(figure.locator(".counter")).toHaveText("1 / 4");
  await myWork(page);
  await expect(entries(page)).toHaveText([/Maze.*open now/]);
});

test("the code's tab is saved with the work", async ({ page, playground }) => {
  await playground("lab=coins");
  await input(page).fill("2 11\n1\n5");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await named(page, "Python").click();
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain('"code": "Python"');
});

test("a closed tab's game is in the list, and looking around adds nothing to it", async ({ context, site }) => {
  const first = await context.newPage();
  await first.goto(`${site.url}index.html#lab=tetris&queue=IOTSZ`);
  await ready(figureOf(first));
  await first.locator(".stage").focus();
  for (const key of ["Space", "ArrowLeft", "Space", "Space", "Escape"]) await first.keyboard.press(key);
  const played = await result(figureOf(first));
  await first.close({ runBeforeUnload: true });

  const page = await context.newPage();
  await page.goto(`${site.url}index.html#lab=maze`);
  for (const name of ["Step forward", "A micromouse maze", "Step forward"]) await named(page, name).click();
  await page.getByLabel("Speed").first().selectOption("4");
  await link(figureOf(page));
  await myWork(page);
  await expect(entries(page)).toHaveText([/Tetris/]);
  await page.getByRole("button", { name: /^Tetris/ }).click();
  await expect(page).toHaveURL(/lab=tetris.*moves/);
  expect([played.pieces, await result(figureOf(page))]).toEqual([3, played]);
});

test("the gallery, another lab, Back and an example all leave work as it was", async ({ page, playground }) => {
  await playground("lab=maze");
  await write(page, "S.?G");
  await page.getByRole("link", { name: "Stepgrid" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Figures that run.");
  await page.goBack();
  await expect(input(page)).toHaveValue("S.?G");
  await page.getByRole("link", { name: "Tetris" }).click();
  await expect(watched(figureOf(page), "rot")).toHaveText("0");
  await page.getByRole("link", { name: "Maze" }).click();
  await expect(input(page)).toHaveValue("S.?G");
  await named(page, "A micromouse maze").click();
  await expect(page).toHaveURL(/input\.z/);
  await page.reload();
  await expect(page.getByLabel("Flood fill")).toBeChecked();
  await myWork(page);
  await expect(entries(page)).toHaveText([/S\.\?G/]);
});

test("a file or a paste over the input leaves the old one in the list", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  await write(page, "S.G", 2);
  await pick(page, named(figure, "Open a file").first(), { name: "maze.txt", buffer: Buffer.from("S..G") });
  await expect(watched(figure, "shortest")).toContainText("3 moves");
  await paste(page, input(page), "S...G");
  await expect(watched(figure, "shortest")).toContainText("4 moves");
  await page.reload();
  await expect(input(page)).toHaveValue("S...G");
  await myWork(page);
  await expect(entries(page).locator("code")).toHaveText(["S...G", "S..G", "S.G"]);
});

test("a new game leaves the last one in the list, and a small cut does not", async ({ page, playground }) => {
  const moves = "LR".repeat(25);
  const figure = await playground("lab=tetris&mode=play");
  for (const text of [`${moves}XXX`, `${moves}X`]) {
    await retype(figure.locator("[name=moves]"), text);
    await expect(page).toHaveURL(new RegExp(`moves=${text}(&|$)`));
  }
  await figure.locator(".stage").press("r");
  await expect(page).toHaveURL(/seed=2/);
  await page.reload();
  await myWork(page);
  await expect(entries(page).locator("code")).toHaveText([/seed=2/, `moves=${moves}X`]);
});

test("a note or a caption being typed in the Publish dialog survives a reload", async ({ page, playground }) => {
  const figure = await playground("lab=coins");
  for (const [name, text, inAddress] of [
    ["Note at step 0", "Look ", /notes=/],
    ["Caption", "Three coins ", /caption=/],
  ]) {
    await named(page, "Publish…").click();
    await named(page, "Notes and look").click();
    const field = page.getByRole("dialog").getByRole("textbox", { name });
    await field.pressSequentially(text);
    await expect(page).toHaveURL(inAddress);
    await expect(field).toHaveValue(text);
    await page.reload();
  }
  await expect(figure.locator(".note")).toHaveText("Look");
  await expect(figure.locator("figcaption")).toHaveText("Three coins");
});

test("a visitor who comes back sees that there is work, and that it is saved", async ({ page, playground, site }) => {
  const count = () => named(page, "My work").evaluate((button) => getComputedStyle(button, "::after").content);
  await playground("lab=maze");
  expect(await count()).toBe("none");
  await write(page, "S.G", 2);
  await expect.poll(count).toBe('"1"');
  await page.reload();
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.goto(`${site.url}index.html`);
  await expect.poll(count).toBe('"1"');
  await myWork(page);
  await named(page, "Delete").click();
  await expect.poll(count).toBe("none");
  await named(page, "Undo").click();
  await expect.poll(count).toBe('"1"');
});

test("two tabs on the same work each keep their own", async ({ context, page, playground, site }) => {
  await playground("lab=maze");
  await write(page, "S.G", 2);
  await expect(page).toHaveURL(/input=S\.G/);
  const second = await context.newPage();
  await second.goto(`${site.url}index.html#lab=coins`);
  await myWork(second);
  await second.getByRole("button", { name: /S\.G/ }).click();
  await expect(input(second)).toHaveValue("S.G");
  await write(second, "S..?G");
  await write(page, "S...!G");
  await Promise.all([page.reload(), second.reload()]);
  await expect(input(second)).toHaveValue("S..?G");
  await expect(input(page)).toHaveValue("S...!G");
  await myWork(page);
  await expect(entries(page)).toHaveCount(2);
});

test("on a plain http host, reloads and going back two pages keep one entry", async ({ context, page, playground }) => {
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    delete Navigator.prototype.storage;
  });
  await playground("lab=maze");
  await write(page, "S.G", 2);
  await page.reload();
  await expect(input(page)).toHaveValue("S.G");
  await write(page, "S..G", 3);
  for (const name of ["Tetris", "Maze"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator("h1")).toHaveText(name);
  }
  await page.evaluate(() => history.go(-2));
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await expect(input(page)).toHaveValue("S..G");
  await write(page, "S...G", 4);
  await myWork(page);
  await expect(entries(page).locator("code")).toHaveText(["S...G"]);
});

test("work that another tab deletes is not called saved, until it is again", async ({ page, playground, site }) => {
  await playground("lab=maze");
  await write(page, "S.G", 2);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  const second = await page.context().newPage();
  await second.goto(`${site.url}index.html#lab=coins`);
  await myWork(second);
  await named(second, "Delete").click();
  await expect(page.getByText("Saved in this browser")).toBeHidden();
  await write(page, "S..G", 3);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await myWork(page);
  await expect(entries(page).locator("code")).toHaveText(["S..G"]);
});

test("saving asks the browser to keep it, each row has a picture, and a file has the local date", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ timezoneId: "Asia/Seoul", locale: "en-US" });
  await page.clock.setFixedTime("2027-01-31T20:00:00Z");
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "asked", true);
  });
  await page.goto(`${site.url}index.html#lab=maze`);
  await write(page, "S.G", 2);
  await myWork(page);
  await ready(entries(page).locator("step-grid"));
  expect((await result(entries(page).locator("step-grid"))).moves).toBe(2);
  const file = await downloaded(page, named(page, "Save to a file").first());
  expect([file.name, await page.evaluate(() => window.asked)]).toEqual(["maze-2027-02-01.stepgrid.json", true]);
  await page.close();
});

test("work too long for an address or localStorage survives a reload", async ({ page, playground }) => {
  const figure = await playground("lab=maze&algo=bfs");
  let state = 1;
  const cell = () => {
    state = (state * 48271) % 2147483647;
    return state % 5 < 2 ? "#" : ".";
  };
  const rows = Array.from({ length: 1999 }, () => Array.from({ length: 2001 }, cell).join(""));
  const buffer = Buffer.from([`S.G${"#".repeat(1998)}`, ...rows].join("\n"));
  await pick(page, named(figure, "Open a file").first(), { name: "big.txt", buffer });
  await expect(watched(figure, "shortest")).toContainText("2 moves");
  await expect(page).toHaveURL(/#lab=maze$/);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await myWork(page);
  await page.reload();
  await expect(watched(figure, "shortest")).toContainText("2 moves");
  await myWork(page);
  const file = await downloaded(page, named(page, "Save to a file").first());
  expect(JSON.parse(file.buffer).scene.input === buffer.toString()).toBe(true);
});

test("with localStorage full, work goes to the database and nothing is dropped", async ({ page, playground }) => {
  await playground("lab=maze");
  await page.evaluate(fillLocalStorage);
  const before = await page.evaluate(() => localStorage.length);
  await write(page, "S.?G");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await expect(input(page)).toHaveValue("S.?G");
  expect(await page.evaluate(() => localStorage.length)).toBe(before);
});

test("with both stores full it says so, asks before closing, and offers a file", async ({ page, playground, site }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1 });
  await playground("lab=maze");
  await page.evaluate(fillLocalStorage);
  await input(page).click();
  await write(page, "S.?G");
  const warning = page.locator(".warning");
  await expect(warning).toContainText("full or blocked");
  await page.getByRole("link", { name: "Tetris" }).click();
  await expect(watched(figureOf(page), "rot")).toHaveText("0");
  await page.getByRole("link", { name: "Maze" }).click();
  await expect(input(page)).toHaveValue("S.?G");

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
  const file = await downloaded(page, named(warning, "Save to a file"));
  expect(JSON.parse(file.buffer).drafts).toEqual({ input: "S.?G" });
  await page.evaluate(() => localStorage.clear());
  await write(page, "S..G", 3);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await expect(warning).toBeHidden();
});

test("an engine that hangs, or never loads, loses nothing", async ({ page, playground, site }) => {
  await playground("lab=maze");
  await write(page, "S.G", 2);
  await page.workers()[0].evaluate(() => self.close());
  await input(page).fill("S....G");
  await myWork(page);
  const expected = { scene: { lab: "maze", input: "S.G" }, drafts: { input: "S....G" } };
  expect(JSON.parse((await downloaded(page, named(page, "Save to a file").first())).buffer)).toMatchObject(expected);

  site.intercept = (name, response) => name.startsWith("engine") && response.writeHead(500).end();
  await page.reload();
  await expect(figureOf(page).getByRole("alert")).toContainText("no engine");
  await myWork(page);
  expect(JSON.parse((await downloaded(page, named(page, "Save to a file").first())).buffer)).toMatchObject(expected);
  site.intercept = undefined;
  await page.reload();
  await expect(watched(figureOf(page), "shortest")).toContainText("5 moves");
});

test.describe(() => {
  test.use({ siteFolder: ".tools/specimen-site" });

  test("text that kills the engine is kept, and can be mended after a reload", async ({ page, playground }) => {
    const figure = await playground("lab=specimen");
    await input(page).fill("panic");
    await expect(figure.getByRole("alert")).toContainText("The engine failed");
    await page.reload();
    await expect(input(page)).toHaveValue("panic");
    await input(page).fill("fine");
    await expect(figure.locator(".narration")).toHaveText("fine");
  });
});

test("a file opens in another browser, from the list, a drop or the editor", async ({
  browser,
  page,
  playground,
  site,
}) => {
  await playground("lab=maze&algo=bfs&caption=미로");
  await write(page, "S..\n##G", 3);
  await write(page, "S..\n#?G");
  const address = await link(figureOf(page));
  await myWork(page);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  const file = await downloaded(page, named(page, "Save to a file").first());
  expect(file.name).toMatch(/^maze-\d{4}-\d\d-\d\d\.stepgrid\.json$/);
  const fromNotepad = Buffer.from(`\ufeff${file.buffer.toString().replaceAll("\n", "\r\n")}`, "utf16le");
  const fromChat = Buffer.from(`My maze\n\`\`\`json\n${file.buffer}\`\`\`\n`.replaceAll(" ", "\u00a0"));

  const other = await browser.newPage();
  for (const [start, open] of [
    ["", () => myWork(other).then(() => openSaved(other, file))],
    ["", () => drop(other, other.locator("h1"), file)],
    ["lab=coins", () => drop(other, other.locator(".stage"), { ...file, buffer: fromNotepad })],
    ["lab=coins", () => drop(other, other.locator(".stage"), { ...file, buffer: fromChat })],
    ["lab=coins", () => pick(other, named(other, "Open a file").first(), file)],
  ]) {
    await other.goto(`${site.url}index.html#${start}`);
    await expect(other.locator("h1")).toHaveText(start ? /Coin/ : /Figures/);
    if (start) await ready(figureOf(other));
    await open();
    await expect(input(other)).toHaveValue("S..\n#?G");
    expect(await link(figureOf(other))).toBe(address);
  }
  await other.close();
});

test("a file that is not work says why, and changes nothing", async ({ page, playground }) => {
  await playground("lab=maze");
  await write(page, "S.G", 2);
  await myWork(page);
  for (const [text, cause] of [
    ["S..G", "this is not saved work"],
    ["null", "this is not saved work"],
    ['{"format": "stepgrid-work", "version": 1, "scene": {"la', "this saved work is cut off or damaged"],
    ['{"format": "stepgrid-work", "version": 1, "scene": {"lab": 7}}', "this saved work is cut off or damaged"],
    ['{"format": "stepgrid-work", "version": 3}', "this work is in format 3, from a newer Stepgrid"],
  ]) {
    await openSaved(page, { name: "x.json", buffer: Buffer.from(text) });
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(`x.json: ${cause}`);
  }
  await expect(input(page)).toHaveValue("S.G");
});

test("deleting can be undone, and a newer release's entry is left alone", async ({ page, playground }) => {
  await playground("lab=maze");
  const newer = '{"format": "stepgrid-work", "version": 3}';
  await page.evaluate((text) => localStorage.setItem("stepgrid-work-next", text), newer);
  await write(page, "S.G", 2);
  await myWork(page);
  for (const name of ["Delete", "Undo", "Close"]) await named(page.getByRole("dialog"), name).click();
  await myWork(page);
  await expect(entries(page)).toHaveText([/S\.G/]);
  await named(page, "Delete").click();
  await expect(entries(page)).toHaveText([/Deleted/]);
  await page.reload();
  await myWork(page);
  await expect(page.getByRole("dialog")).toContainText("Nothing yet");
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual([newer]);
});
