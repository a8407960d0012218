// How soon the figure follows a key in the code editor.
import { readFileSync } from "node:fs";
import { expect, fragment, test } from "../tests/harness.js";

const BUDGET = 300;
const KEYS = 15;

const example = (name) => readFileSync(`engine/internal/labs/program/examples/${name}`, "utf8");

/** Three examples in one file, of which only the last is run. */
function longSolution() {
  const unused = ["quicksort", "tree"].map((name) =>
    example(`${name}.cpp`).replace(/int main\(\)/, `void ${name}Main()`),
  );
  return [...unused, example("dijkstra.cpp"), "// "].join("\n");
}

test("a solution of 100 lines is drawn soon after a key", async ({ page, playground }) => {
  const source = longSolution();
  expect(source.split("\n").length).toBeGreaterThanOrEqual(100);
  const figure = await playground(fragment({ lab: "program", source, input: example("dijkstra.in"), step: "end" }));
  await figure.locator("textarea[name=source]").click();
  await page.keyboard.press("ControlOrMeta+End");
  await figure.evaluate((element) => {
    window.delays = [];
    let pressed = 0;
    element.addEventListener("keydown", ({ timeStamp }) => {
      pressed = timeStamp;
    });
    element.addEventListener("stepgrid-change", async () => {
      await element.seek(element.step); // this waits for any work that is left
      requestAnimationFrame(() => delays.push(performance.now() - pressed));
    });
  });
  for (let key = 1; key <= KEYS; key++) {
    await page.keyboard.press("x");
    await page.waitForFunction((key) => delays.length >= key, key);
  }
  const sorted = (await page.evaluate(() => delays)).sort((a, b) => a - b).map(Math.round);
  const median = sorted[sorted.length >> 1];
  console.log(`from a key to the figure: median ${median} ms, longest ${sorted.at(-1)} ms (budget ${BUDGET})`);
  expect(median).toBeLessThanOrEqual(BUDGET);
});
