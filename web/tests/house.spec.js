import { readFileSync, writeFileSync } from "node:fs";
import validator from "gltf-validator";
import {
  appearance,
  command,
  countPixels,
  downloaded,
  expect,
  link,
  paste,
  ready,
  result,
  seek,
  swipe,
  test,
  watched,
} from "./harness.js";

const camera = { yaw: 30, pitch: 35, radius: 9, target: [0, 2.5, 0] };
const emptySea = `lab=house&input=&camera=${[camera.yaw, camera.pitch, camera.radius, ...camera.target]}`;
const room = [
  ["floor", [0, 0, 0]],
  ["wall", [0, 2.5, -2.5]],
  ["wall", [-2.5, 2.5, 0]],
  ["window", [2.5, 2.5, 0]],
  ["door", [0, 2.5, 2.5]],
  ["ceiling", [0, 5, 0]],
];

/** Where a point of the world is on the screen, for a 30° lens at 3.8 radii. */
async function onScreen(figure, point) {
  const box = await figure.locator(".stage").boundingBox();
  const turn = (a, b, degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  };
  const [dx, dy, dz] = point.map((value, i) => value - camera.target[i]);
  const [x, level] = turn(dx, dz, camera.yaw);
  const [y, z] = turn(dy, level, camera.pitch);
  const scale = Math.min(box.width, box.height) / 2 / Math.tan(Math.PI / 12) / (3.8 * camera.radius - z);
  return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale];
}

const tool = (figure, name) => figure.locator(`.palette [data-value=${name}]`);
const cameraOf = async (figure) =>
  /camera=([^&]*)/
    .exec(await link(figure))[1]
    .split(",")
    .map(Number);

test("real clicks build a closed room that has 20 connectors", async ({ page, playground }) => {
  const figure = await playground(emptySea);
  for (const [i, [piece, at]] of room.entries()) {
    await tool(figure, piece).click();
    await page.mouse.move(...(await onScreen(figure, at)));
    await expect(watched(figure, "aim")).toHaveText(`(${at.join(", ")})`);
    await page.mouse.down();
    await page.mouse.up();
    await expect(watched(figure, "blocks")).toHaveText(String(i + 1));
  }
  expect((await result(figure)).connectors).toHaveLength(20);
  const script = room.map(([piece, at]) => `place ${piece} ${at.join(" ")}\n`).join("");
  await expect(figure.locator("textarea[name=input]")).toHaveValue(script);

  await tool(figure, "remove").click();
  await page.mouse.click(...(await onScreen(figure, [0, 2.5, 2.5])));
  await expect(figure.locator("textarea[name=input]")).toHaveValue(`${script}remove 0 2.5 2.5\n`);
  await figure.locator(".toolbar").getByRole("button", { name: "Undo" }).click();
  await expect(figure.locator("textarea[name=input]")).toHaveValue(script);
});

test("the ghost snaps from within 1 of a panel, and a click elsewhere builds nothing", async ({ page, playground }) => {
  const figure = await playground(emptySea);
  await page.mouse.move(...(await onScreen(figure, [3.3, 0, 0])));
  await expect(watched(figure, "aim")).toHaveText("(0, 0, 0)");
  await page.mouse.click(...(await onScreen(figure, [3.8, 0, 0])));
  await expect(watched(figure, "aim")).toHaveText("–");
  expect((await result(figure)).blocks).toEqual([]);
});

test("a refused line stays in sight at the end, and leads to its step", async ({ playground }) => {
  const figure = await playground(
    `lab=house&input=${encodeURIComponent("place floor 0 0 0\nremove 0 0 5\nplace floor 5 0 0")}`,
  );
  await expect(figure.locator(".narration")).toContainText("1 line had to be skipped; the first is line 2.");
  await figure.getByRole("button", { name: "Skipped line 2: no block stands there" }).click();
  await expect(figure.locator(".counter")).toHaveText("2 / 3");
});

test("a room can be built by keys alone", async ({ page, playground }) => {
  const figure = await playground(emptySea);
  await figure.locator(".stage").focus();
  for (const key of ["ArrowUp", "Enter", "Digit4", "ArrowUp", "KeyR", "Enter"]) await page.keyboard.press(key);
  await expect(figure.locator("textarea[name=input]")).toHaveValue(/^place floor 0 0 0\nplace door .* rot=1\n$/);
});

test("the camera steps back as the house outgrows the picture", async ({ page, playground }) => {
  const figure = await playground("lab=house&input=");
  await figure.locator(".stage").focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(watched(figure, "blocks")).toHaveText("1");
  const [, , radius] = await cameraOf(figure);
  for (let block = 0; block < 4; block++) {
    for (const key of [...Array(8).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  }
  await expect(watched(figure, "blocks")).toHaveText("5");
  expect((await cameraOf(figure))[2]).toBeGreaterThan(radius);
});

test("dragging orbits, the wheel zooms, and the link keeps the view", async ({ page, playground, context }) => {
  const figure = await playground("lab=house&mode=watch");
  const [x, y] = await onScreen(figure, camera.target);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 20, { steps: 5 });
  await page.mouse.up();
  const [yaw, pitch, radius] = await cameraOf(figure);
  expect([yaw, pitch]).toEqual([73, 35]);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await cameraOf(figure))[2]).toBeLessThan(radius);

  const other = await context.newPage();
  await other.goto(await link(figure));
  await ready(other.locator("step-grid"));
  expect(await appearance(other.locator("step-grid"))).toEqual(await appearance(figure));
});

test("without WebGL the engine draws the same house", async ({ page, playground }) => {
  const ceilingGrey = [0xae, 0xb4, 0xc0];
  const withWebGL = await countPixels(await playground("lab=house&mode=watch"), ceilingGrey);
  expect(withWebGL).toBeGreaterThan(2000);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await page.reload();
  await ready(page.locator("step-grid"));
  expect(Math.abs((await countPixels(page.locator("step-grid"), ceilingGrey)) / withWebGL - 1)).toBeLessThan(0.15);
});

test("a drag from a connector's mark lays a row, which is undone and redone as one", async ({ page, playground }) => {
  const figure = await playground(`${emptySea.replace("input=", "input=put%20floor%20-10%200%200")}&mode=play`);
  await page.mouse.move(...(await onScreen(figure, [-5, 0, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(figure, [5.5, 0, 1])), { steps: 4 });
  await expect(watched(figure, "aim")).toHaveText("3 from (-5, 0, 0)");
  await page.mouse.up();
  await expect(watched(figure, "blocks")).toHaveText("4");
  expect((await cameraOf(figure))[0]).toBe(camera.yaw);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(watched(figure, "blocks")).toHaveText("1");
  await figure.locator(".toolbar").getByRole("button", { name: "Redo" }).click();
  await expect(watched(figure, "blocks")).toHaveText("4");
});

// "이름;종류" and "큰문;door", as Excel saves them in Korea.
const CP949 = Buffer.from("c0ccb8a73bc1beb7f90d0ac5abb9ae3b646f6f720d0a", "hex");

test("a catalogue in CP949 replaces the pieces, and a bad one leaves the house", async ({ playground }, info) => {
  const figure = await playground("lab=house&input=");
  const field = figure.locator(".widget[data-name=catalogue]");
  await field.locator("input[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: CP949 });
  await expect(figure.locator(".palette .item")).toHaveText(["destroy", "repair", "hit", "큰문"]);
  await figure.locator("textarea[name=input]").fill("put 큰문 0 2.5 2.5");
  await expect(watched(figure, "blocks")).toHaveText("1");
  await field.locator("textarea").fill("name,type\n\n큰문,dor");
  await expect(field).toContainText('Line 3: in the column type, "dor" is not allowed here; did you mean door?');
  await expect(watched(figure, "blocks")).toHaveText("1");

  writeFileSync(info.outputPath("a.csv"), CP949);
  const printed = command(
    ["run", "house", "-", "--catalogue", info.outputPath("a.csv"), "--json"],
    "put 큰문 0 2.5 2.5",
  );
  expect(JSON.parse(printed)).toEqual(await result(figure));
});

test("the picture can take the whole screen", async ({ playground }) => {
  const figure = await playground("lab=house");
  await figure.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(async () => (await figure.locator(".stage").boundingBox()).width).toBeGreaterThan(900);
});

test("a tag takes its catalogue from a file", async ({ post }) => {
  const tag = `<step-grid lab="house" catalogue-src="/a.csv" input="put 큰문 0 2.5 2.5"></step-grid>`;
  expect((await result(await post(tag, { files: { "/a.csv": CP949 } }))).blocks[0].piece).toBe("큰문");
});

test("gltf-validator passes what the page and the command export", async ({ page, playground }, info) => {
  const figure = await playground("lab=house");
  // Every piece, in every turn, with the doors open and shut.
  const rows = (await figure.locator("textarea[name=catalogue]").inputValue()).trim().split("\n").slice(1);
  const everything = rows.flatMap((row, i) => {
    const [name, type] = row.split(",");
    const at = /wall|door|window/.test(type) ? `${5 * i} 2.5 2.5` : `${5 * i} 0 0`;
    const before = type === "furniture" ? [`put floor ${at}`] : [];
    return [...before, `put ${name} ${at} rot=${i % 4}`, ...(name === "door" ? [`open ${at}`] : [])];
  });
  for (const [script, nodes] of [
    [everything.join("\n"), everything.length - 1],
    ["// nothing", 0],
  ]) {
    await figure.locator("textarea[name=input]").fill(script);
    await expect(figure.locator(".counter")).toContainText(`/ ${script === "// nothing" ? 0 : everything.length}`);
    const [download] = await Promise.all([page.waitForEvent("download"), figure.getByLabel("Save as .glb").click()]);
    const file = readFileSync(await download.path());
    const { issues } = await validator.validateBytes(new Uint8Array(file));
    expect(issues.messages).toEqual([]);
    expect(JSON.parse(file.subarray(20, 20 + file.readUInt32LE(12))).nodes?.length ?? 0).toBe(nodes);
    command(["export", "house", "-", "-o", info.outputPath("house.glb")], script);
    expect(readFileSync(info.outputPath("house.glb")).equals(file)).toBe(true);
  }
  expect(await figure.evaluate(async (element) => (await element.export("glb")).type)).toBe("model/gltf-binary");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("one tap shows the ghost and a second builds or removes", async ({ page, playground }) => {
    const figure = await playground(emptySea);
    for (const [i, [piece, at]] of [...room, ["remove", [0, 5, 0]]].entries()) {
      await tool(figure, piece).tap();
      await page.touchscreen.tap(...(await onScreen(figure, at)));
      await expect(watched(figure, "aim")).toHaveText(`(${at.join(", ")})`);
      await expect(watched(figure, "blocks")).toHaveText(String(i));
      await page.touchscreen.tap(...(await onScreen(figure, at)));
      await expect(watched(figure, "action")).toContainText(piece);
    }
    expect((await result(figure)).blocks).toHaveLength(5);
  });

  test("a finger scrolls the page until the figure is tapped, and then orbits and pinches", async ({
    page,
    playground,
  }) => {
    const figure = await playground(emptySea);
    await swipe(page, [
      [180, 300],
      [180, 220],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await cameraOf(figure)).slice(0, 3)).toEqual([30, 35, 9]);
    await page.waitForTimeout(1000); // a tap would only stop the fling
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(40, 100);
    await swipe(page, [
      [180, 300],
      [180, 250],
    ]);
    await expect.poll(async () => (await cameraOf(figure))[1]).toBeCloseTo(15, 0);
    await swipe(
      page,
      [
        [150, 200],
        [120, 200],
      ],
      [
        [210, 200],
        [240, 200],
      ],
    );
    await expect.poll(async () => (await cameraOf(figure))[2]).toBeCloseTo(4.5, 0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("two houses play at once through the one context, each with its own pictures", async ({ post }) => {
  const tag = (more) =>
    `<step-grid lab="house" panels="none" loop style="--stepgrid-height:340px" ${more}></step-grid>`;
  const figures = await (await post(tag("") + tag('xray camera="120,50,30,0,0,0"'))).all();
  const pixels = async (figure) => (await appearance(figure)).pixels;
  const stills = new Map(figures.map((figure) => [figure, []]));
  for (const [figure, steps] of stills) {
    for (const step of [1, 2, 3, 4, 5]) {
      await seek(figure, step);
      steps.push(await pixels(figure));
    }
    await seek(figure, 0);
  }
  for (const figure of figures) await figure.evaluate((element) => element.play());
  for (const [figure, steps] of stills)
    await expect.poll(async () => steps.includes(await pixels(figure)), { intervals: [100] }).toBe(true);
});

const deckAndLid =
  "name,type,model,hp,label,owner\nDeck,floor,paving,5,Deck,secret\nLid,ceiling,skylight,,Lid,secret\n";
const nodesOf = ({ buffer }) =>
  JSON.parse(buffer.subarray(20, 20 + buffer.readUInt32LE(12)))
    .nodes.map(({ name }) => name)
    .sort();

test("a house of two catalogues is the same after a reload, in its link and in its model", async ({
  page,
  playground,
}) => {
  const figure = await playground(emptySea.replace("input=&", ""));
  const field = figure.locator("textarea[name=catalogue]");
  await paste(page, field, deckAndLid);
  await expect(figure.getByText('so they were skipped: "owner"')).toBeVisible();
  await seek(figure, 5);
  for (const [piece, at] of [
    ["deck", [5, 0, 0]],
    ["lid", [0, 5, 0]],
  ]) {
    await tool(figure, piece).click();
    await page.mouse.click(...(await onScreen(figure, at)));
    await expect(watched(figure, "action")).toContainText(piece);
  }
  const built = await result(figure);
  const shared = await link(figure);
  expect(JSON.parse(command(["run", shared, "--json"]))).toEqual(built);
  await page.reload();
  await ready(figure);
  expect(await result(figure)).toEqual(built);
  const model = await downloaded(page, figure.getByLabel("Save as .glb"));
  expect(nodesOf(model)).toEqual(["deck", "door", "floor", "lid", "wall", "wall", "window"]);

  await figure.getByRole("button", { name: "Build it yourself" }).click();
  await expect(watched(figure, "blocks")).toHaveText("0");
  await expect(figure.locator(".palette .item")).toHaveText(["destroy", "repair", "hit", "Deck", "Lid"]);

  await page.goto("about:blank");
  await page.goto(shared);
  await expect(field).toHaveValue("name,type,model,hp,label\nDeck,floor,paving,5,Deck\nLid,ceiling,skylight,,Lid\n");
});

test("between two steps, the model has the door that is on screen", async ({ page, playground }) => {
  const figure = await playground("lab=house&step=4&line=5");
  expect(nodesOf(await downloaded(page, figure.getByLabel("Save as .glb")))).toContain("door");
});

test("a plain right click leaves the piece in hand", async ({ page, playground }) => {
  const figure = await playground("lab=house&tool=window");
  const { x, y, width, height } = await figure.locator(".stage").boundingBox();
  for (const across of [0.3, 0.4, 0.5]) await page.mouse.click(x + across * width, y + height / 5, { button: "right" });
  expect(await link(figure)).toContain("tool=window");
});
