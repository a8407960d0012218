// Seeks in the longest run that the program lab shows, and the memory that its keyframes take.
import { expect, show, test } from "../tests/harness.js";
import { textOf } from "./programs.js";
import { engineMegabytes, stopsIn, timeSeeks } from "./seeks.js";
import { load, median } from "./tools.js";

const STEPS = 10_000_000;
const MOST_MILLISECONDS = 250;
const MOST_MEGABYTES = 256;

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
    const seeks = await figure.evaluate(timeSeeks, stopsIn(STEPS));
    expect(seeks.map(({ step }) => step)).toEqual(stopsIn(STEPS));
    const megabytes = await engineMegabytes(page, figure);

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
