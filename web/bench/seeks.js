// Timing seeks in a long run, and reading the memory that they take.
import { expect, link, watchEngineMemory } from "../tests/harness.js";

const RANDOM_STOPS = 21;

/** The end comes first, as it is furthest from a figure that has just opened. A step back follows each stop. */
export function stopsIn(steps) {
  let seed = 1;
  const anywhere = Array.from({ length: RANDOM_STOPS }, () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % steps);
  });
  return [steps, 1, ...anywhere, steps, 1].flatMap((stop) => [stop, stop - 1]);
}

/** In the page: a seek lasts until the end of the frame that shows it. */
export async function timeSeeks(element, stops) {
  const seeks = [];
  for (const stop of stops) {
    const began = performance.now();
    await element.seek(stop);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    seeks.push({ step: element.step, time: performance.now() - began });
  }
  return seeks;
}

/** Wasm memory never shrinks, so its size now is its peak. */
export async function engineMegabytes(page, figure) {
  await Promise.all(page.workers().map((worker) => worker.evaluate(watchEngineMemory)));
  await link(figure);
  const heaps = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.heap ?? 0)));
  const megabytes = Math.max(...heaps) / 1e6;
  expect(megabytes).toBeGreaterThan(0);
  return megabytes;
}
