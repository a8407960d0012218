// What building costs in a house of 1,000 blocks and in one of 100,000, in Chromium.
import { expect, ready, test, watched } from "../tests/harness.js";
import { median } from "./tools.js";

const ROUNDS = 15;
/** Each size gets so many fresh pages, in turns, as the times move from page to page. */
const PAGES = 5;
const MOST_RATIO = 2;

/** A square of cells about the origin, each with a floor and a wall. One block is left to the benchmark. */
function script(blocks) {
  const side = Math.ceil(Math.sqrt(blocks / 2));
  return Array.from({ length: blocks - 1 }, (_, i) => {
    const [x, z] = [(i >> 1) % side, Math.floor((i >> 1) / side)].map((cell) => 5 * (cell - (side >> 1)));
    return i % 2 ? `put wall ${x} 2.5 ${z - 2.5}` : `put floor ${x} 0 ${z}`;
  }).join("\n");
}

/** Notes each call of the engine: its time and its reply's size, and the time until its picture is on the canvas. */
function watchEngine() {
  window.calls = [];
  window.Worker = class extends Worker {
    #start = 0;
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        const start = this.#start;
        const call = { engine: performance.now() - start, bytes: data.reply?.byteLength };
        setTimeout(() => {
          // Reading a pixel waits for the painting to finish.
          const canvas = document.querySelector("step-grid").shadowRoot.querySelector(".stage canvas");
          canvas?.getContext("2d").getImageData(0, 0, 1, 1);
          window.calls.push({ ...call, frame: performance.now() - start });
        });
      });
    }
    postMessage(...args) {
      this.#start = performance.now();
      super.postMessage(...args);
    }
  };
}

async function measure(page, post, blocks) {
  const tag = `<step-grid lab="house" src="/h.txt" mode="play" tool="ceiling" camera="20,60,14,10,5,10" style="width:900px">`;
  const figure = await post(`${tag}</step-grid>`, { files: { "/h.txt": script(blocks) } });
  await ready(figure);
  const box = await figure.locator(".stage").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await figure.locator(".stage").focus();
  const samples = { aiming: [], placing: [], removing: [], orbiting: [] };
  const settled = async (act) => {
    await page.evaluate(() => window.calls.splice(0));
    await act();
    await page.waitForFunction(() => window.calls.length > 0);
    await page.waitForTimeout(30);
    return page.evaluate(() => window.calls[0]);
  };
  // A key's press and its release are a call each, and the press does the work.
  const press = async (key) => {
    const call = await settled(() => page.keyboard.down(key));
    await settled(() => page.keyboard.up(key));
    return call;
  };
  for (let round = 0; round < ROUNDS; round++) {
    await press("Digit2");
    samples.aiming.push(await settled(() => page.mouse.move(x + (round % 2), y)));
    samples.placing.push(await press("Enter"));
    await expect(watched(figure, "blocks")).toHaveText(String(blocks));
    await press("Digit9");
    samples.removing.push(await press("Enter"));
    await expect(watched(figure, "blocks")).toHaveText(String(blocks - 1));
  }
  await page.mouse.move(box.x + 5, box.y + 5);
  await page.mouse.down();
  for (let round = 0; round < ROUNDS; round++)
    samples.orbiting.push(await settled(() => page.mouse.move(box.x + 20 + 3 * round, box.y + 5)));
  await page.mouse.up();
  return samples;
}

/** The medians over all the pages of one size. */
function medians(pages) {
  return Object.keys(pages[0]).map((name) => {
    const calls = pages.flatMap((samples) => samples[name]);
    const [engine, bytes, frame] = ["engine", "bytes", "frame"].map((key) => median(calls.map((call) => call[key])));
    return { name, engine, bytes, frame };
  });
}

test("building costs about the same in a house of any size", async ({ page, post }) => {
  await page.addInitScript(watchEngine);
  const pages = { small: [], large: [] };
  for (let i = 0; i < PAGES; i++) {
    pages.small.push(await measure(page, post, 1000));
    pages.large.push(await measure(page, post, 100_000));
  }
  const small = medians(pages.small);
  const large = medians(pages.large);
  const row = (cells) => console.log(cells.map((cell, i) => (i ? cell.padStart(13) : cell.padEnd(10))).join(""));
  row(["", "engine 1,000", "100,000", "ratio", "sent 1,000", "100,000", "frame 1,000", "100,000"]);
  small.forEach((few, i) => {
    const many = large[i];
    const both = (key, unit, scale = 1) => [few, many].map((one) => `${(one[key] / scale).toFixed(1)} ${unit}`);
    const ratio = many.engine / few.engine;
    row([few.name, ...both("engine", "ms"), ratio.toFixed(2), ...both("bytes", "KB", 1000), ...both("frame", "ms")]);
    expect.soft(ratio, `${few.name}: time`).toBeLessThan(MOST_RATIO);
    expect.soft(many.bytes / few.bytes, `${few.name}: bytes`).toBeLessThan(MOST_RATIO);
  });
});
