// The house in first person.
import { appearance, expect, link, ready, result, swipe, test, watched } from "./harness.js";

const walker = async (figure) =>
  /walker=([^&]*)/
    .exec(await figure.evaluate(async (element) => decodeURIComponent(await element.link())))[1]
    .split(",")
    .map(Number);
const feet = async (figure) => (await watched(figure, "feet").textContent()).match(/-?[\d.]+/g).map(Number);

/** A reader with a locked pointer, who keeps count of where they face. */
async function player(page, figure, yaw, pitch) {
  const DEGREES_PER_PIXEL = 0.14;
  const box = await figure.locator(".stage").boundingBox();
  let [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  await page.mouse.click(x, y);
  await expect.poll(() => page.evaluate(() => !!document.pointerLockElement)).toBe(true);
  const move = async (dx, dy) => {
    [x, y] = [x + Math.round(dx), y + Math.round(dy)];
    await page.mouse.move(x, y);
  };
  return {
    async face(toYaw, toPitch) {
      await move((yaw - toYaw) / DEGREES_PER_PIXEL, (toPitch - pitch) / DEGREES_PER_PIXEL);
      [yaw, pitch] = [toYaw, toPitch];
    },
    async click() {
      await page.mouse.down();
      await page.mouse.up();
    },
    /** Holds the right button, moves over the picker until it names the piece, and lets go. */
    async pick(name, row) {
      await page.mouse.down({ button: "right" });
      await move(-20, -20);
      await move(-box.width, -box.height);
      const side = Math.min(Math.floor((box.height - 82) / 7 / 2) * 2, 56);
      await move(0, (box.height - 7 * side - 72) / 2 + 10 + (row + 0.5) * side);
      const picking = async () => (await figure.locator(".values dl").textContent()).endsWith(`picking${name}`);
      for (let moved = 0; moved < box.width && !(await picking()); moved += 12) {
        await move(12, 0);
        await link(figure); // the engine has answered
      }
      await page.mouse.up({ button: "right" });
      await expect(figure.locator(".palette [aria-pressed=true]")).toHaveText(name);
    },
    async walk(key, until) {
      await page.keyboard.down(key);
      await expect.poll(async () => until(await feet(figure)), { intervals: [20] }).toBe(true);
      await page.keyboard.up(key);
    },
  };
}

test("a room is built, walked through, damaged, repaired and reopened", async ({ page, playground, context }) => {
  const figure = await playground("lab=house&input=&view=walk&walker=0,-0.3,0,0,80");
  const reader = await player(page, figure, 0, 80);
  await expect(watched(figure, "blocks")).toHaveText("0"); // the click that takes the pointer builds nothing
  await reader.click();
  await expect(watched(figure, "feet")).toHaveText("(0, 0.2, 0)");
  for (const [piece, row, yaw, pitch, at] of [
    ["wall", 2, 0, 0, "0, 2.5, -2.5"],
    [undefined, 0, 90, 0, "-2.5, 2.5, 0"],
    ["window", 4, -90, 0, "2.5, 2.5, 0"],
    ["door", 3, -180, 0, "0, 2.5, 2.5"],
    ["ceiling", 1, 0, -80, "0, 5, 0"],
  ]) {
    if (piece) await reader.pick(piece, row);
    await reader.face(yaw, pitch);
    await expect(watched(figure, "aim")).toHaveText(`(${at})`);
    await reader.click();
    await expect(watched(figure, "action")).toContainText(at.replaceAll(",", ""));
  }
  await expect(watched(figure, "connectors")).toHaveText("20");

  // The wall's face is at 2.25, and the walker is 0.35 thick.
  const stoppedAt = async (key, z) => {
    await page.keyboard.down(key);
    await expect.poll(async () => Math.abs((await feet(figure))[2] - z)).toBeLessThan(0.16);
    await page.waitForTimeout(400);
    await page.keyboard.up(key);
    expect(Math.abs((await feet(figure))[2] - z)).toBeLessThan(0.16);
  };
  await reader.face(0, 0);
  await stoppedAt("KeyW", -1.9);
  await reader.face(180, 0);
  await stoppedAt("KeyW", 2.05);
  await page.keyboard.press("KeyE");
  await expect(watched(figure, "action")).toHaveText("open 0 2.5 2.5");
  await reader.walk("KeyW", ([, y, z]) => z > 3 && y < 0);
  await reader.walk("Space", ([, y]) => y > 0.3);
  await reader.face(0, 0);
  await reader.walk("KeyW", ([, , z]) => z < 1.5);

  const wall = async () => (await result(figure)).blocks.find(({ z }) => z === -2.5)?.hp;
  await reader.pick("hit", 6);
  await reader.click();
  await reader.click();
  await expect.poll(wall).toBe(1);
  await reader.pick("repair", 6);
  await reader.click();
  await expect.poll(wall).toBe(2);
  await reader.pick("destroy", 6);
  await reader.click();
  await expect.poll(wall).toBeUndefined();

  const [built, shared] = [await result(figure), await link(figure)];
  expect(built.blocks.map(({ piece }) => piece).sort()).toEqual(["ceiling", "door", "floor", "wall", "window"]);
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => page.evaluate(() => !!document.pointerLockElement)).toBe(false);
  const other = await context.newPage();
  await other.goto(shared);
  await ready(other.locator("step-grid"));
  expect(await result(other.locator("step-grid"))).toEqual(built);
  expect(await appearance(other.locator("step-grid"))).toEqual(await appearance(figure));
});

test("in a frame that refuses the pointer, a drag looks round and a click builds", async ({ page, post, site }) => {
  const src = `${site.url}embed.html#lab=house&input=&view=walk&walker=0,-0.3,3,0,-30`;
  await post(`<iframe sandbox="allow-scripts allow-same-origin" width="900" height="680" src="${src}"></iframe>`);
  const figure = page.frameLocator("iframe").locator("step-grid");
  await ready(figure);
  await page.mouse.click(300, 150);
  await page.mouse.down();
  await page.mouse.move(300, 350, { steps: 5 });
  await page.mouse.up();
  await expect(watched(figure, "aim")).toHaveText("(0, 0, 0)");
  await page.mouse.click(300, 350);
  await expect(watched(figure, "blocks")).toHaveText("1");
});

test("without WebGL one can still walk and build", async ({ page, playground }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const figure = await playground("lab=house&view=walk&walker=0,-0.3,12,0,25");
  const before = await appearance(figure);
  const reader = await player(page, figure, 0, 25);
  await reader.walk("KeyW", ([, , z]) => z < 10);
  await reader.face(0, 60);
  await reader.walk("KeyW", ([, , z]) => z < 8.2); // from past 8.3, the ray falls short of the slot
  await reader.click();
  await expect(watched(figure, "action")).toHaveText("place floor 0 0 5");
  expect((await appearance(figure)).pixels).not.toBe(before.pixels);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("one thumb walks while the other looks, and a tap opens the door", async ({ page, playground }) => {
    const figure = await playground("lab=house&tool=roof");
    await figure.getByRole("button", { name: "Walk in first person" }).tap();
    await expect(watched(figure, "feet")).toHaveText("(0, -0.3, 8.5)");
    const { y } = await figure.locator(".stage").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, dy], id) => ({ id, x, y: y + dy })),
      });
    await touch("touchStart", [70, 200], [280, 100]);
    await touch("touchMove", [70, 170], [280, 120]);
    await touch("touchMove", [70, 140], [280, 140]);
    await expect(watched(figure, "feet")).toHaveText("(0, -0.3, 3)"); // at the door
    await touch("touchEnd");
    expect((await walker(figure)).slice(3)).toEqual([0, 12]);
    await page.touchscreen.tap(280, y + 100);
    await expect(watched(figure, "action")).toHaveText("open 0 2.5 2.5");
    await swipe(page, [
      [200, y + 100],
      [300, y + 100],
    ]);
    await expect.poll(async () => (await walker(figure))[3]).toBeCloseTo(330, 0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
