// The bot's speed and a key's way to the canvas, in Chromium, each beside plain JavaScript.
import { expect, ready, test } from "../tests/harness.js";
import { playWithRowMasks } from "./row-mask-bot.js";
import { median } from "./tools.js";

const BOT_ROUNDS = 7;
const LEAST_RATIO = 20;
const TWO_FRAMES = 2000 / 60;

test("the bot places pieces faster than one with row masks", async ({ page, post }) => {
  await post("");
  await page.evaluate(`window.playWithRowMasks = ${playWithRowMasks}`);
  const played = await page.evaluate(async (rounds) => {
    let seed = 1;
    const queue = Array.from({ length: 200_000 }, () => {
      seed = (seed * 48271) % 2147483647;
      return "IOSZJLT"[seed % 7];
    }).join("");
    const bots = {
      ours: () => Stepgrid.run({ lab: "tetris", bot: "dellacherie", queue }),
      plain: () => window.playWithRowMasks(queue, false),
      tuned: () => window.playWithRowMasks(queue, true),
    };
    const games = { ours: [], plain: [], tuned: [] };
    for (let round = 0; round < rounds; round++) {
      for (const [name, play] of Object.entries(bots)) {
        const start = performance.now();
        const result = await play();
        games[name].push({ ...result, rate: Math.round((1000 * queue.length) / (performance.now() - start)) });
      }
    }
    return games;
  }, BOT_ROUNDS);
  const [ours, plain, tuned] = Object.values(played).map((games) => ({
    ...games[0],
    rate: median(games.map(({ rate }) => rate)),
  }));
  const masks = ours.board.map((row) => [...row].reduce((mask, cell, x) => mask | ((cell !== "_") << x), 0));
  console.log(`wasm: ${ours.rate} pieces a second`);
  for (const [name, peer] of Object.entries({ plain, tuned })) {
    expect([ours.pieces, ours.lines, masks], "both play the same game").toEqual([200_000, peer.lines, peer.rows]);
    console.log(`${name} row masks: ${peer.rate}; wasm is ${(ours.rate / peer.rate).toFixed(1)} times as fast`);
  }
  expect(ours.rate / plain.rate).toBeGreaterThanOrEqual(LEAST_RATIO);
});

/** Times each key from its event to the end of the first frame in which the cyan piece has moved sideways. */
function watchKeys(canvas) {
  window.delays = [];
  const leftEdge = () => {
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    for (let x = 0; x < width; x += 2)
      for (let y = 0; y < height; y += 4) if (pixels[y * width + x] === 0xffecbd62) return x;
  };
  let shown = leftEdge();
  const { port1, port2 } = new MessageChannel();
  let since;
  // A frame is asked for only once the page paints: asked for sooner, it would be an empty one that delays the next.
  const pen = canvas.getContext("2d");
  const { clearRect } = pen;
  pen.clearRect = (...area) => {
    clearRect.apply(pen, area);
    requestAnimationFrame(() => port2.postMessage(0));
  };
  port1.onmessage = () => {
    const [now, edge] = [performance.now(), leftEdge()];
    if (Math.abs(edge - shown) < 8) return;
    shown = edge;
    window.delays.push(now - since);
  };
  addEventListener("keydown", (event) => (since = event.timeStamp), true);
}

async function pressKeys(page, canvas) {
  await canvas.evaluate(watchKeys);
  for (let i = 0; i < 60; i++) {
    await page.keyboard.press(i % 2 ? "ArrowRight" : "ArrowLeft");
    await page.waitForFunction((count) => window.delays.length > count, i, { polling: 40 });
    await page.waitForTimeout(i % 17); // so that keys come at every point of a frame
  }
  return page.evaluate(() => window.delays);
}

const PLAIN_GAME = `<canvas width=500 height=500></canvas><script>
  const pen = document.querySelector("canvas").getContext("2d");
  const paint = (x) => { pen.clearRect(0, 0, 500, 500); pen.fillStyle = "#62bdec"; pen.fillRect(x, 20, 80, 20); };
  paint(200);
  onkeydown = ({ code }) => paint(code === "ArrowLeft" ? 180 : 200);
</script>`;

test("a key reaches the canvas within two frames", async ({ page, post }) => {
  const stack = "OOSSZZTLL_\n".repeat(8);
  const delays = { stepgrid: [], "plain canvas": [] };
  for (let round = 0; round < 8; round++) {
    const tag = `<step-grid lab="tetris" rules="guideline" queue="IOOOOO" theme="light" input="${stack}" style="width:900px">`;
    const figure = await post(`${tag}</step-grid>`);
    await ready(figure);
    await figure.locator(".stage").click();
    delays.stepgrid.push(...(await pressKeys(page, figure.locator(".stage canvas"))));
    await post(PLAIN_GAME);
    delays["plain canvas"].push(...(await pressKeys(page, page.locator("canvas"))));
  }
  const percentile = (name, share) =>
    delays[name].toSorted((a, b) => a - b)[Math.ceil(share * delays[name].length) - 1];
  for (const name in delays)
    console.log(`${name}: median ${percentile(name, 0.5).toFixed(1)} ms, 99th ${percentile(name, 0.99).toFixed(1)} ms`);
  expect(percentile("stepgrid", 0.99)).toBeLessThanOrEqual(TWO_FRAMES);
});
