// Console games in Chromium: their pace, a key's way to the canvas, and seeks in a long game.
import { readFileSync } from "node:fs";
import { expect, show, test, watched } from "../tests/harness.js";
import { engineMegabytes, stopsIn, timeSeeks } from "./seeks.js";
import { load, median, watchKeys } from "./tools.js";

const LEAST_RATE = 30;
const LEAST_PACE = 0.98;
const THREE_FRAMES = 3000 / 60;
const MOST_SEEK = 500;
const MOST_MEGABYTES = 256;
const PLAYED_SECONDS = 20;

function edited(file, old, replacement) {
  const source = readFileSync(`dist/posts/${file}`, "utf8");
  expect(source).toContain(old);
  return source.replace(old, replacement);
}

/** It moves at each turn of its loop, so that no two frames are alike. */
const maze = () => edited("console-maze.cpp", "PACE = 80", "PACE = 0");

/** It empties a full well, and goes on. */
const blocks = () =>
  edited("console-blocks.c", "while (fits(piece)) {", "for (;;) { if (!fits(piece)) memset(well, 0, sizeof well);");

/** The same 625 tiles with no program behind them. The status starts with L or R, as the maze's does. */
const PLAIN_GAME = `<canvas width=500 height=520></canvas><script>
  const pen = document.querySelector("canvas").getContext("2d");
  let hand = "R";
  onkeydown = ({ code }) => { hand = code[5]; };
  (function paint(time) {
    pen.clearRect(0, 0, 500, 520);
    for (let i = 0; i < 625; i++) {
      pen.fillStyle = (i + Math.floor(time)) % 3 ? "#555" : "#00d";
      pen.fillRect((i % 25) * 20, Math.floor(i / 25) * 20, 18, 18);
    }
    pen.fillText(hand, 0, 515);
    requestAnimationFrame(paint);
  })(0);
</script>`;

/** In the page: the frames a second in which the canvas is painted. */
async function frameRate(canvas, seconds) {
  const pen = canvas.getContext("2d");
  const { clearRect } = pen;
  const frames = new Set();
  pen.clearRect = (...area) => {
    clearRect.apply(pen, area);
    requestAnimationFrame((time) => frames.add(time));
  };
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  return frames.size / seconds;
}

async function openMaze(page, post) {
  await post("");
  await show(page, { lab: "program", mode: "play", source: maze() });
  return page.locator("step-grid");
}

test("a game that redraws 625 tiles in a loop keeps real time", async ({ page, post }) => {
  const figure = await openMaze(page, post);
  await figure.locator(".stage").focus();
  await figure.evaluate((element) => {
    element.play();
    window.began = performance.now();
  });
  const rate = await figure.locator(".stage canvas").evaluate(frameRate, PLAYED_SECONDS);
  const real = await figure.evaluate((element) => {
    element.pause();
    return (performance.now() - window.began) / 1000;
  });
  await expect(figure.locator(".narration")).not.toContainText("is running");
  const played = Number.parseFloat(await watched(figure, "time").textContent());
  await post(PLAIN_GAME);
  const plain = await page.locator("canvas").evaluate(frameRate, 5);
  console.log(
    `${rate.toFixed(1)} frames a second (target ${LEAST_RATE}; a plain canvas ${plain.toFixed(1)}); ` +
      `${played} s of the game in ${real.toFixed(1)} s; ${load()}`,
  );
  expect.soft(rate).toBeGreaterThanOrEqual(LEAST_RATE);
  expect.soft(played / real).toBeGreaterThanOrEqual(LEAST_PACE);
  expect.soft(played / real).toBeLessThanOrEqual(1 / LEAST_PACE);
});

async function pressKeys(page, canvas) {
  await canvas.evaluate(watchKeys, { awaitsText: true });
  for (let i = 0; i < 100; i++) {
    const key = i % 2 ? "Right" : "Left";
    await page.evaluate((letter) => Object.assign(window, { awaited: letter }).awaited, key[0]);
    await page.keyboard.press(`Arrow${key}`);
    await page.waitForFunction((count) => window.delays.length > count, i, { polling: 40 });
    await page.waitForTimeout(60 + (i % 23)); // so that keys come at every point of a frame
  }
  return page.evaluate(() => window.delays);
}

test("a key is drawn within three frames", async ({ page, post }) => {
  const delays = { stepgrid: [], "plain canvas": [] };
  for (let round = 0; round < 3; round++) {
    const figure = await openMaze(page, post);
    await figure.locator(".stage").click();
    delays.stepgrid.push(...(await pressKeys(page, figure.locator(".stage canvas"))));
    await post(PLAIN_GAME);
    delays["plain canvas"].push(...(await pressKeys(page, page.locator("canvas"))));
  }
  const slowest = (name) => delays[name].toSorted((a, b) => a - b)[Math.ceil(0.99 * delays[name].length) - 1];
  for (const name in delays)
    console.log(
      `${name}: median ${median(delays[name]).toFixed(1)} ms, 99th ${slowest(name).toFixed(1)} ms; ${load()}`,
    );
  expect(slowest("stepgrid")).toBeLessThanOrEqual(THREE_FRAMES);
});

for (const [name, source, round] of [
  ["the maze", maze, "Left Right Left Right Left"],
  ["the falling blocks", blocks, "Left Up Right Right Space"],
]) {
  test(`seeks in ten minutes of ${name}`, async ({ page, post }) => {
    await post("");
    await show(page, { lab: "program" });
    const keys = `${round.replace(/\w+/g, "200ms $&")} `.repeat(600);
    const began = performance.now();
    await show(page, { lab: "program", source: source(), keys, seconds: "0" });
    const figure = page.locator("step-grid");
    const steps = await figure.evaluate((element) => element.seek(Infinity).then(() => element.step));
    const opening = (performance.now() - began) / 1000;
    await expect(watched(figure, "time")).toHaveText(/^(599\.9|600) s$/);

    const seeks = await figure.evaluate(timeSeeks, stopsIn(steps));
    expect(seeks.map(({ step }) => step)).toEqual(stopsIn(steps));
    const times = seeks.map(({ time }) => time);
    const megabytes = await engineMegabytes(page, figure);
    console.log(
      `${name}, ${steps} steps: opens in ${opening.toFixed(1)} s; a seek takes a median of ${median(times).toFixed(0)} ms, ` +
        `and at worst ${Math.max(...times).toFixed(0)} ms (target ${MOST_SEEK}); ` +
        `wasm memory ${megabytes.toFixed(0)} MB (target ${MOST_MEGABYTES}); ${load()}`,
    );
    expect.soft(Math.max(...times)).toBeLessThanOrEqual(MOST_SEEK);
    expect.soft(megabytes).toBeLessThanOrEqual(MOST_MEGABYTES);
  });
}
