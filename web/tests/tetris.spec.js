import { decoder } from "tetris-fumen";
import { appearance, command, expect, link, paste, ready, result, step, swipe, test, watched } from "./harness.js";

const lineClear = { board: ["________OO"], lines: 1, pieces: 3, score: 1, over: false, fumen: "v115@jhRpJeAgH" };
const turns = [
  ["Left", 3],
  ["Drop", 1],
  ["Right", 1],
  ["Drop", 1],
  ["Right", 4],
  ["Drop", 1],
].flatMap(([name, count]) => Array(count).fill(name));

test("real key presses clear a line, and the game replays from its link", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=IIO");
  await figure.locator(".stage").click();
  for (const name of turns) await page.keyboard.press(name === "Drop" ? "Space" : `Arrow${name}`);
  await expect(watched(figure, "lines")).toHaveText("1");
  expect(await result(figure)).toEqual(lineClear);
  expect(JSON.parse(command(["run", await link(figure), "--json"]))).toEqual(lineClear);
  expect((await figure.locator("textarea[name=moves]").inputValue()).replace(/\d*T/g, "")).toMatch(/^\w+XRX\w+X$/);

  // The game has ended, and more drops must neither restart nor overwrite it.
  for (const key of ["Space", "Space", "ArrowLeft"]) await page.keyboard.press(key);
  expect([await step(figure), await result(figure)]).toEqual([3, lineClear]);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(watched(figure, "lines")).toHaveText("0");
  expect((await result(figure)).pieces).toBe(2);
});

test("the brick falls in real time, and stops when focus leaves", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=T");
  await figure.getByRole("button", { name: "Play", exact: true }).click();
  await expect(watched(figure, "nx, ny")).toHaveText("(5, 4)");
  await page.keyboard.down("ArrowLeft");
  await expect(watched(figure, "nx, ny")).toContainText("(2, ");
  await expect(figure.locator("td[data-tone=bad]")).toHaveText("WALL");
  await page.keyboard.press("Escape");
  await expect(figure.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  const paused = await link(figure);
  await page.waitForTimeout(400);
  expect(await link(figure)).toBe(paused);
});

test("the panels follow a move after its frame, or at a pause", async ({ page, post }) => {
  const figure = await post('<step-grid lab="tetris" queue="IIOIIO" mode="play"></step-grid>');
  await ready(figure);
  await page.evaluate(() => {
    window.heldFrames = [];
    window.requestAnimationFrame = (callback) => -heldFrames.push(callback);
  });
  await figure.locator(".stage").click();
  await link(figure); // the engine has answered, so the keys share no call with another command
  const before = await appearance(figure);
  for (const name of turns) await page.keyboard.press(name === "Drop" ? "Space" : `Arrow${name}`);
  await expect.poll(() => step(figure)).toBe(4); // with the piece in hand
  expect((await appearance(figure)).pixels).not.toBe(before.pixels);
  await expect(watched(figure, "lines")).toHaveText("0");
  await page.evaluate(() => heldFrames.splice(0).map((callback) => callback(performance.now())));
  await expect(watched(figure, "lines")).toHaveText("1");

  await page.keyboard.press("Space");
  await expect.poll(() => step(figure)).toBe(5);
  await expect(figure.locator(".counter")).toHaveText("4 / 4");
  await page.keyboard.press("Escape");
  await expect(figure.locator(".counter")).toHaveText("5 / 5");
});

test("a game pauses if focus leaves before its first key is answered, or goes to a field", async ({ playground }) => {
  const figure = await playground("lab=tetris&rules=guideline");
  const isPaused = async () => {
    await result(figure);
    await expect(figure.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  };
  await figure.locator(".stage").evaluate((stage) => {
    stage.focus();
    for (const code of ["Space", "Escape"]) stage.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  });
  await expect.poll(async () => (await result(figure)).pieces).toBe(1);
  await isPaused();

  await figure.getByText("Controls", { exact: true }).click();
  await figure.locator(".stage").click();
  await expect(figure.getByRole("button", { name: "Pause", exact: true })).toBeVisible();
  await figure.locator("input[name=das]").click();
  await isPaused();
});

test("a new game by keyboard gives the keys back to the well", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&mode=play&moves=30X");
  await figure.getByRole("button", { name: "New game" }).press("Enter");
  await expect(figure.locator(".counter")).toHaveText("0 / 0");
  await page.keyboard.press("Space");
  await expect.poll(async () => (await result(figure)).pieces).toBe(1);
});

test("keys work with a Korean IME on", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&moves=XXX");
  await figure.locator(".stage").click();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Process",
    code: "Period",
    windowsVirtualKeyCode: 229,
  });
  await expect.poll(() => step(figure)).toBe(1);
});

const modern = "lab=tetris&rules=guideline";
const moves = async (figure) => (await figure.locator("textarea[name=moves]").inputValue()).replace(/\d*T/g, "");

test("real keys play a T-spin double", async ({ page, playground }) => {
  const figure = await playground(`${modern}&queue=TO&input=XXXX______%0AXXX___XXXX%0AXXXX_XXXXX`);
  await figure.locator(".stage").click();
  // Sent without waiting, so that a slow machine cannot let the lock delay run out.
  const session = await page.context().newCDPSession(page);
  const codes = ["KeyX", ...Array(18).fill("ArrowDown"), "KeyX", "Space", "Escape"];
  await Promise.all(
    codes.flatMap((code) =>
      ["rawKeyDown", "keyUp"].map((type) => session.send("Input.dispatchKeyEvent", { type, code })),
    ),
  );
  const played = await result(figure);
  expect(played).toMatchObject({ board: ["XXXX______"], lines: 2 });
  await figure.evaluate((element) => element.seek(1));
  await expect(figure.locator(".narration")).toContainText("T-spin Double: 1200 points");
  expect(JSON.parse(command(["run", await link(figure), "--json"]))).toEqual(played);
});

test("a reader's keys and handling are theirs in every game, and in no link", async ({ page, playground }) => {
  const figure = await playground(`${modern}&queue=OO`);
  await figure.getByText("Controls", { exact: true }).click();
  await figure.locator("input[name=arr]").fill("0");
  await figure.locator("button[name=guideline-L]").click();
  await page.keyboard.press("KeyJ");
  await page.reload();
  await ready(figure);
  await expect(figure.locator("button[name=guideline-L]")).toHaveText("J");
  await figure.locator(".stage").click();
  await page.keyboard.down("KeyJ");
  await expect.poll(() => moves(figure)).toBe("L3L");
  // Of opposite keys the later wins, and the earlier takes over again once that is let go.
  await page.keyboard.down("ArrowRight");
  await expect.poll(() => moves(figure)).toBe("L3LR7R");
  await page.keyboard.up("ArrowRight");
  await expect.poll(() => moves(figure)).toBe("L3LR7R8L");
  await page.keyboard.press("Space");
  await expect.poll(() => moves(figure)).toBe("L3LR7R8LX4L");
  await page.keyboard.press("Escape");
  expect(await link(figure)).not.toMatch(/arr|KeyJ/);
});

test("the help lists a rebound key only for what it now does", async ({ page, playground }) => {
  const figure = await playground(`${modern}&queue=OO`);
  await expect(figure.locator(".help")).toContainText("P play or pause");
  await figure.getByText("Controls", { exact: true }).click();
  await figure.locator("button[name=guideline-R]").click();
  await page.keyboard.press("KeyP");
  await expect(figure.locator(".help")).toContainText("P Right");
  await expect(figure.locator(".help")).not.toContainText("play or pause");
});

test("taking over clears the later notes, and they can be brought back", async ({ page, playground }) => {
  const figure = await playground(`${modern}&queue=TIOSZL&moves=4LX4RXX&mode=play&step=1&notes=1: kept|2: replaced`);
  await figure.locator(".stage").press("Space");
  await page.keyboard.press("Escape");
  await expect.poll(() => link(figure)).not.toContain("replaced");
  expect(await link(figure)).toContain("kept");
  await figure.getByRole("button", { name: "Bring it back" }).click();
  await expect.poll(() => link(figure)).toContain("replaced");
});

test("pointing at a bot's candidate shows it, and a key takes over", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&bot=dellacherie&step=5");
  const pixels = () => figure.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
  const best = await pixels();
  await figure.locator("[data-name=candidates] button").nth(3).hover();
  await expect.poll(pixels).not.toBe(best);
  await figure.getByRole("button", { name: "Take over" }).click();
  await page.keyboard.press("Space");
  await expect.poll(() => moves(figure)).toBe("5BX");
  await page.keyboard.press("Escape");
  expect((await result(figure)).pieces).toBe(6);
});

test("keys that come before Take over is answered play the game, in their order", async ({ playground }) => {
  const figure = await playground("lab=tetris&bot=dellacherie&step=5");
  await figure.getByRole("button", { name: "Take over" }).evaluate((button) => {
    button.click();
    const stage = button.getRootNode().activeElement;
    for (const code of ["ArrowLeft", "Space", "Escape"])
      for (const type of ["keydown", "keyup"]) stage.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  });
  await expect.poll(() => moves(figure)).toBe("5BLX");
  await expect(figure.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("a second press of the switch goes back, however soon it comes", async ({ playground }) => {
  const figure = await playground("lab=tetris&bot=dellacherie&step=5");
  await figure.getByRole("button", { name: "Take over" }).evaluate((button) => {
    button.click();
    button.click();
    button.getRootNode().activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "Period", bubbles: true }));
  });
  await expect.poll(() => step(figure)).toBe(6);
  await expect(figure.getByRole("button", { name: "Take over" })).toBeVisible();
});

test("the well keeps its size when the game ends", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&mode=play&queue=O");
  const before = await figure.locator(".stage").boundingBox();
  await figure.locator(".stage").press("Space");
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
  expect(await figure.locator(".stage").boundingBox()).toEqual(before);
});

test("a long search shows its progress and can be cancelled", async ({ page, site }) => {
  await page.goto(`${site.url}index.html#lab=tetris&solve=pc&queue=SZSZSZSZOSZSZSZSZ`);
  const figure = page.locator("step-grid");
  await expect(figure.getByText(/placements tried/)).toBeVisible();
  await figure.getByRole("button", { name: "Cancel" }).click();
  await expect(figure.locator(".narration")).toContainText("The search was stopped");
});

test("a fumen URL goes in, is drawn on, and comes out for other tools", async ({ page, playground }) => {
  const figure = await playground("lab=tetris");
  await expect(figure.locator("textarea[name=input]")).toBeInViewport({ ratio: 1 });
  await paste(page, figure.locator("textarea[name=input]"), "https://fumen.zui.jp/?v115@vhAAgH#english.js");
  await figure.getByRole("button", { name: "S", exact: true }).click();
  const box = await figure.locator(".stage").boundingBox();
  await page.mouse.move(box.x + box.width / 2 - 5, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 15, box.y + box.height / 2, { steps: 9 });
  await page.mouse.up();
  await figure.getByRole("button", { name: "Add a page" }).click();
  await figure.getByLabel("Comment").pressSequentially("두 <b>");
  await expect(figure.locator(".narration")).toContainText("Page 2 of 2. 두 <b>");
  const pages = decoder.decode(await figure.getByLabel("Fumen URL").inputValue());
  expect(pages.map((one) => [one.field.str({ garbage: false }).split("\n")[0], one.comment])).toEqual([
    ["SSSSS_____", ""],
    ["SSSSS_____", "두 <b>"],
  ]);
  for (let undos = 0; undos < 3; undos++) await figure.getByRole("button", { name: "Undo" }).first().click();
  await expect.poll(async () => (await result(figure)).fumen).toBe("v115@vhAAgH");
});

const threeBoards =
  "v115@9gglIeglBeBtAeQ4CehlBeBtR4BezhCeQ4LeAgWDAU?RdBA9ggWIegWBeBPAewDCexhBeBPxDBehlRaAeh0QaLeAAP?AARhxSFeR4hlwwBehHwhQ4KeAAA";
const named = (within, name) => within.getByRole("button", { name, exact: true });
const toolbarButton = (figure, name) => named(figure.locator(".toolbar"), name);

async function savedEntries(page) {
  await named(page, "My work").click();
  return page.getByRole("dialog").getByRole("listitem");
}

test("a fumen pasted into a game shows its pages, of which an edit changes one", async ({ page, playground }) => {
  const figure = await playground("lab=tetris");
  await figure.locator(".stage").click();
  await page.keyboard.press("Space");
  await paste(page, figure.locator("textarea[name=input]"), threeBoards);
  await expect(figure.locator(".counter")).toHaveText("1 / 3");
  await figure.getByLabel("Comment").fill("first");
  await figure.locator(".stage").click();
  await expect(figure.locator(".narration")).toHaveText("Page 1 of 3. first");
  const later = (code) => decoder.decode(code).map(({ field, comment }) => [field.str(), comment]);
  const [before, after] = [later(threeBoards), later((await result(figure)).fumen)];
  expect(after[0][0]).not.toBe(before[0][0]);
  expect(after.slice(1)).toEqual(before.slice(1));

  await named(figure, "Play from this page").click();
  await expect(toolbarButton(figure, "Hold")).toBeVisible();
  await expect(figure.locator(".stage")).toBeFocused();
  await expect((await savedEntries(page)).filter({ hasText: "v115@" })).toHaveCount(1);
});

test("a solution opens on its board, with no leftover move", async ({ page, playground }) => {
  const figure = await playground("lab=tetris");
  await figure.locator(".stage").press("Space");
  await paste(page, figure.locator("textarea[name=input]"), "XXXX____XX\nXXXX___XXX\nXXXX__XXXX\nXXXX___XXX");
  await figure.locator("input[name=queue]").fill("TILJ");
  await figure.locator("select[name=solve]").selectOption("pc");
  await expect(figure.locator(".narration")).toHaveText("From here there is a perfect clear with 3 pieces.");
  await expect(figure.locator(".counter")).toHaveText("0 / 3");
});

test("a shared game is a replay until its reader takes over", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=TIOSZL");
  for (const key of ["Space", "Space", "Space", "Escape"]) await figure.locator(".stage").press(key);
  const [shared, played] = [await link(figure), await moves(figure)];
  await page.goto("about:blank");
  await page.goto(shared);
  await ready(figure);
  await figure.locator(".stage").click();
  await page.keyboard.press("Space");
  await expect(figure.locator(".counter")).toHaveText(/^1\+? /);
  await page.keyboard.press("Space");
  expect(await moves(figure)).toBe(played);

  await page.keyboard.press("Home");
  await named(figure, "Take over").click();
  for (const key of ["ArrowLeft", "Escape"]) await page.keyboard.press(key);
  await expect.poll(() => moves(figure)).toBe("L");
  await expect((await savedEntries(page)).filter({ hasText: /moves=\w*X\w*X\w*X/ })).not.toHaveCount(0);
});

test("taking over between steps drops the piece from where it is shown", async ({ page, playground }) => {
  const figure = await playground(`${modern}&queue=TIOSZL&moves=4LX4RX&line=1`);
  await named(figure, "Take over").click();
  for (const key of ["Space", "Escape"]) await page.keyboard.press(key);
  await expect.poll(async () => (await result(figure)).board).toEqual(["_T________", "TTT_______"]);
});

test("Undo keeps its place, and gives Space back to the game", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&queue=OOO");
  for (const key of ["Space", "Space", "Space", "Escape"]) await figure.locator(".stage").press(key);
  for (const undo of await named(figure, "Undo").all()) {
    const place = await undo.boundingBox();
    await undo.click();
    await expect.poll(async () => (await result(figure)).pieces).toBe(2);
    expect(await undo.boundingBox()).toEqual(place);
    for (const key of ["Space", "Escape"]) await page.keyboard.press(key);
    await expect.poll(async () => (await result(figure)).pieces).toBe(3);
  }
});

test("a key that is taken is swapped, the old one does nothing, and help follows", async ({ page, playground }) => {
  const figure = await playground("lab=tetris&mode=play&queue=OOO&moves=X");
  const keyOf = (action) => figure.locator(`button[name=textbook-${action}]`);
  await figure.getByText("Controls", { exact: true }).click();
  for (const action of ["L", "R"]) {
    await keyOf(action).click();
    await page.keyboard.press("KeyJ");
    await expect(keyOf(action)).toHaveText("J");
  }
  await page.reload();
  await expect(keyOf("L")).toHaveText("→");
  await expect(keyOf("R")).toHaveText("J");
  for (const key of ["ArrowLeft", "KeyJ", "Escape"]) await figure.locator(".stage").press(key);
  await expect.poll(() => moves(figure)).toBe("XR");
  await named(figure, "Keys and gestures").click();
  await expect(figure.locator(".help")).toContainText("→ Left · J Right");
});

test("there is one box for patterns, and the link follows it", async ({ playground }) => {
  const figure = await playground("lab=tetris");
  await figure.getByText("Controls", { exact: true }).click();
  await figure.getByLabel("Patterns on blocks").uncheck();
  await expect.poll(() => link(figure)).toContain("patterns=false");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("opening the controls brings them into the panel's view", async ({ playground }) => {
    const figure = await playground(modern);
    await figure.getByRole("button", { name: "Values", exact: true }).tap();
    await figure.getByText("Controls", { exact: true }).tap();
    const overhang = async () => {
      const key = await figure.locator("button[name=guideline-L]").boundingBox();
      const panel = await figure.locator(".values").boundingBox();
      return key.y + key.height - panel.y - panel.height;
    };
    await expect.poll(overhang).toBeLessThanOrEqual(0);
  });

  test("an empty diagram is one example away, with every brush in sight", async ({ playground }) => {
    const figure = await playground("lab=tetris");
    await figure.getByRole("button", { name: "Draw a diagram" }).tap();
    const brushes = figure.locator(".palette > div");
    await expect(brushes.getByRole("button")).toHaveCount(10);
    expect(await brushes.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    await brushes.getByRole("button", { name: "T", exact: true }).tap();
    await figure.locator(".stage").tap();
    await expect.poll(async () => (await result(figure)).board.join("").replaceAll("_", "")).toBe("T");
  });

  test("a paused game offers a new one, and the well keeps its size", async ({ playground }) => {
    const figure = await playground(modern);
    const before = await figure.locator(".stage").boundingBox();
    await named(figure, "Drop").tap();
    await named(figure, "Pause").tap();
    await expect(named(figure, "New game")).toBeInViewport({ ratio: 1 });
    expect(await figure.locator(".stage").boundingBox()).toEqual(before);
    await named(figure, "New game").tap();
    await expect(figure.locator(".counter")).toHaveText("0 / 0");
  });

  test("the buttons clear a line", async ({ playground }) => {
    const figure = await playground("lab=tetris&queue=IIO");
    for (const name of turns) await figure.getByRole("button", { name, exact: true }).tap();
    await expect(watched(figure, "lines")).toHaveText("1");
    expect(await result(figure)).toEqual(lineClear);
  });

  test("a button held as the game ends is let go, and lifting it presses nothing", async ({ page, playground }) => {
    const figure = await playground("lab=tetris&mode=play&moves=10X");
    const newGame = figure.getByRole("button", { name: "New game" });
    const { x, y, width, height } = await figure.getByRole("button", { name: "Down", exact: true }).boundingBox();
    const session = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(newGame).toBeVisible();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(400);
    expect((await result(figure)).over).toBe(true);

    await newGame.tap();
    await page.waitForTimeout(400);
    expect(await link(figure)).not.toMatch(/moves=\w*D/);
    await figure.getByRole("button", { name: "Down", exact: true }).tap();
    await expect.poll(() => link(figure)).toMatch(/moves=\w*D/);
  });

  test("a finger drags, turns and holds guideline pieces to clear a line", async ({ page, playground }) => {
    const figure = await playground(`${modern}&queue=OI&input=_XXXXXXXXX`);
    await figure.getByRole("button", { name: "Hold", exact: true }).tap();
    await figure.locator(".stage").tap();
    const { x, y, width } = await figure.locator(".stage").boundingBox();
    await swipe(page, [
      [x + width - 70, y + 150],
      [x + 20, y + 150],
    ]);
    const drop = figure.getByRole("button", { name: "Drop", exact: true });
    expect((await drop.boundingBox()).width).toBeGreaterThanOrEqual(44);
    await drop.tap();
    await expect(watched(figure, "lines")).toHaveText("1");
    expect((await result(figure)).board).toEqual(Array(3).fill("I_________"));
  });
});
