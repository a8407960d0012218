import { appearance, expect, link, paste, result, test, watched } from "./harness.js";

test("the gallery leads with the posts, and a card that is a click away opens its example", async ({ page, site }) => {
  await page.goto(`${site.url}index.html`);
  await expect(page.locator(".posts .card").first()).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(3000);
  const steps = await page
    .locator("step-grid")
    .evaluateAll((all) => Promise.all(all.map((figure) => figure.ready.then(() => figure.step))));
  expect(steps.filter((step) => step > 0).length, "figures at a telling step").toBeGreaterThan(0.8 * steps.length);
  await page.locator("summary", { hasText: "House" }).click();
  await page.getByRole("link", { name: /A cottage/ }).click();
  expect((await result(page.locator(".lab-figure"))).blocks).toHaveLength(22);
  await page.goBack();
  await expect(page.getByRole("link", { name: /A cottage/ })).toBeInViewport();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Figures that run.");
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(page.locator("summary b").getByText("미로", { exact: true })).toBeVisible();
});

test("controls, presets and undo change the scene, and the address follows", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  await figure.getByLabel("Size").fill("11x5");
  await expect(page).toHaveURL(/#v=2&lab=maze&size=11x5$/);
  expect((await result(figure)).maze).toHaveLength(5);
  await figure.getByRole("button", { name: "A micromouse maze" }).click();
  await expect(figure.getByLabel("Flood fill")).toBeChecked();
  await expect(figure.getByLabel("Size")).toBeDisabled();
  await figure.getByRole("button", { name: "Undo" }).click();
  await expect(figure.getByLabel("Size")).toHaveValue("11x5");
  await figure.getByRole("button", { name: "Redo" }).click();
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(page).toHaveURL(/input\.z=\w+&step=1$/);
  const address = await link(figure);
  await page.reload();
  expect(await link(figure)).toBe(address);
});

test("bad input stays in the editor, with its line and cause, over the last good figure", async ({
  page,
  playground,
}) => {
  const figure = await playground("lab=house&mode=watch");
  const good = await appearance(figure);
  const field = figure.locator("textarea[name=input]");
  const text = "place floor 0 0 0\nplace wal 0 2.5 2.5";
  await paste(page, field, text);
  await expect(figure.locator(".complaint")).toHaveText('Line 2: unknown piece "wal"; did you mean wall?');
  await expect(figure.locator(".numbers mark")).toHaveText("2");
  expect(await appearance(figure)).toEqual(good);

  await figure.getByLabel("Sea").uncheck();
  await expect(watched(figure, "connectors")).toHaveText("28");
  await expect(field).toHaveValue(text);
  await paste(page, field, text.replace("wal", "wall"));
  await expect(watched(figure, "connectors")).toHaveText("17");
  await expect(figure.getByRole("alert")).toBeHidden();
});

test("a file can be dropped or opened, in CP949 too", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  const squares = [0x53, 0xa1, 0xe0, 0xa1, 0xe1, 0x47]; // S□■G
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
    return transfer;
  }, squares);
  await figure.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect(figure.locator("textarea[name=input]")).toHaveValue("S□■G");
  await expect(watched(figure, "shortest")).toHaveText("no route");

  const chooser = page.waitForEvent("filechooser");
  await figure.getByRole("button", { name: "Open a file" }).first().click();
  await (await chooser).setFiles({
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`${".".repeat(600)}\n`.repeat(600)),
  });
  await expect(watched(figure, "shortest")).toHaveText("1198 moves, 1199 tiles");
});

test("a link with bad input opens the editor on it", async ({ page, site }) => {
  await page.goto(`${site.url}index.html#lab=maze&algo=bfs&input=S.%0Ax.`);
  const figure = page.locator("step-grid");
  await expect(figure.locator(".complaint")).toContainText('Line 2: unknown symbol "x"');
  await expect(figure.locator("textarea[name=input]")).toHaveValue("S.\nx.");
  await figure.getByRole("button", { name: "Copy link" }).click();
  await expect(figure.locator(".share [role=status]")).toContainText("the last figure that worked");
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(figure.locator(".complaint")).toContainText("2번째 줄");
  await figure.locator("textarea[name=input]").fill("S.\n#G");
  await expect(page).toHaveURL(/algo=bfs&input=S\.%0A%23G$/);
  expect((await result(figure)).moves).toBe(2);

  await page.getByRole("link", { name: "테트리스" }).click();
  await expect(watched(figure, "rot")).toHaveText("0");
  await page.getByRole("link", { name: "미로" }).click();
  await expect(figure.locator("textarea[name=input]")).toHaveValue("S.\n#G");
});

test("a scene in the query opens, and does not follow the visitor to another lab", async ({ page, site }) => {
  await page.goto(`${site.url}index.html?lab=maze&input=S.G`);
  expect((await result(page.locator("step-grid"))).moves).toBe(2);
  await page.getByRole("link", { name: "House" }).click();
  await expect(watched(page.locator("step-grid"), "connectors")).toHaveText("20");
});

test("refused text survives building, undo and presets", async ({ page, playground }) => {
  const figure = await playground("lab=house&input=place floor 0 0 0%0A&mode=play");
  const field = figure.locator("textarea[name=input]");
  const press = (name) => figure.locator(".editor").getByRole("button", { name }).click();
  await field.press("ControlOrMeta+End");
  await field.pressSequentially("plac");
  await expect(figure.locator(".complaint")).toContainText("Line 2");
  await figure.locator(".stage").focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(field).toHaveValue(/^place floor 0 0 0\nplac\nplace floor .*\n$/);
  const draft = await field.inputValue();

  await press("Undo");
  await expect(field).toHaveValue("place floor 0 0 0\nplac");
  await press("Undo");
  await expect(field).toHaveValue("place floor 0 0 0\n");
  await expect(figure.getByRole("alert")).toBeHidden();
  await press("Redo");
  await press("Redo");
  await expect(field).toHaveValue(draft);
  await press("A cottage");
  await expect(watched(figure, "blocks")).toHaveText("22");
  await press("Undo");
  await expect(field).toHaveValue(draft);
  await expect(figure.locator(".complaint")).toContainText("Line 2");
});

test("a quick undo clears a field's error, and a quick change of lab keeps what was typed", async ({
  page,
  playground,
}) => {
  const figure = await playground("lab=maze");
  await figure.getByLabel("Size").pressSequentially("q");
  await expect(figure.locator(".complaint")).toBeVisible();
  await figure.getByRole("button", { name: "Undo" }).click();
  await expect(figure.getByLabel("Size")).toHaveValue("25");
  await link(figure); // any answer still on its way has come by then
  await expect(figure.getByRole("alert")).toBeHidden();

  await figure.locator("textarea[name=input]").pressSequentially("S..G");
  await page.getByRole("link", { name: "Tetris" }).click();
  await expect(watched(figure, "rot")).toHaveText("0");
  await page.getByRole("link", { name: "Maze" }).click();
  await expect(figure.locator("textarea[name=input]")).toHaveValue("S..G");
});

test("on a phone the open lab's name is in the middle of the strip of labs", async ({ page, playground }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await playground("lab=house");
  const [name, strip] = await Promise.all(
    ["nav [aria-current=page]", "nav"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(Math.abs(name.x + name.width / 2 - (strip.x + strip.width / 2))).toBeLessThan(2);
});
