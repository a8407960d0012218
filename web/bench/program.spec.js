// How soon the figure follows a key in the code editor.
import { expect, fragment, test } from "../tests/harness.js";

const BUDGET = 300;
const KEYS = 15;

/** Dijkstra's example, after the functions of three others that it does not call. */
function longSolution(presets) {
  const [dijkstra, ...unused] = ["Dijkstra", "Binary search tree", "Memoised recursion", "Common subsequence"].map(
    (title) => presets.find((preset) => preset.title === title).options,
  );
  const above = unused.map(({ source }, i) => source.replace("int main()", `int unused${i}()`));
  return { ...dijkstra, source: [...above, dijkstra.source, "// "].join("\n") };
}

test("a solution of 100 lines is drawn soon after a key", async ({ page, playground, post }) => {
  await post("");
  const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === "program");
  const options = longSolution(presets);
  expect(options.source.split("\n").length).toBeGreaterThanOrEqual(100);
  const figure = await playground(fragment({ lab: "program", ...options, step: "end" }));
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
