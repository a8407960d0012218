// Seeks in the longest run that the program lab shows, and the memory that its keyframes take.
import { expect, link, show, test, watchEngineMemory } from "../tests/harness.js";
import { textOf } from "./programs.js";
import { load, median } from "./tools.js";

const STEPS = 10_000_000;
const MOST_MILLISECONDS = 250;
const MOST_MEGABYTES = 256;
const RANDOM_STOPS = 21;

/** The end comes first, as it is furthest from a figure that has just opened. A step back follows each stop. */
function stops() {
  let seed = 1;
  const anywhere = Array.from({ length: RANDOM_STOPS }, () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % STEPS);
  });
  return [STEPS, 1, ...anywhere, STEPS, 1].flatMap((stop) => [stop, stop - 1]);
}

/** In the page: a seek lasts until the end of the frame that shows it. */
async function timeSeeks(element, stops) {
  const seeks = [];
  for (const stop of stops) {
    const began = performance.now();
    await element.seek(stop);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    seeks.push({ step: element.step, time: performance.now() - began });
  }
  return seeks;
}

for (const [name, file, input] of [
  ["a table of 2000×2000", "table.cpp", "2000"],
  ["a BFS on 1000×1000", "bfs.cpp", "1000"],
  ["a map and a heap", "map.cpp", "1500000"],
  ["a recursion", "recursion.cpp", "100"],
]) {
  test(`seeks in 10,000,000 steps of ${name}`, async ({ page, post }) => {
    await post("");
    // With a figure there already, the module's download and start are no part of the opening.
    await show(page, { lab: "program" });
    const began = performance.now();
    await show(page, { lab: "program", source: textOf(file), input });
    const opening = performance.now() - began;
    const figure = page.locator("step-grid");
    const seeks = await figure.evaluate(timeSeeks, stops());
    expect(seeks.map(({ step }) => step)).toEqual(stops());

    // Wasm memory never shrinks, so its size now is its peak.
    await Promise.all(page.workers().map((worker) => worker.evaluate(watchEngineMemory)));
    await link(figure);
    const heaps = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.heap ?? 0)));
    const megabytes = Math.max(...heaps) / 1e6;
    expect(megabytes).toBeGreaterThan(0);

    const times = seeks.map(({ time }) => time);
    const worst = Math.max(...times);
    console.log(
      `${name}: opens in ${opening.toFixed(0)} ms; a seek takes a median of ${median(times).toFixed(0)} ms, ` +
        `and at worst ${worst.toFixed(0)} ms (target ${MOST_MILLISECONDS}), as seek ${times.indexOf(worst) + 1} of ${times.length}; ` +
        `wasm memory ${megabytes.toFixed(0)} MB (target ${MOST_MEGABYTES}); ${load()}`,
    );
    expect.soft(worst).toBeLessThanOrEqual(MOST_MILLISECONDS);
    expect.soft(megabytes).toBeLessThanOrEqual(MOST_MEGABYTES);
  });
}
