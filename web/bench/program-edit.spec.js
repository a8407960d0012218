// The way from a key in the program lab's editor to the new figure on the canvas.
import { expect, fragment, result, seek, test } from "../tests/harness.js";
import { compiled, textOf } from "./programs.js";
import { load, median, watchKeys } from "./tools.js";

const MOST_MILLISECONDS = 300;
const KEYS = "23456789123456789123";
/** Each key replaces the first digit of a sum's starting value, so that the figure has a number that is new. */
const SUM = "int total = ";

test("a solution of 100 lines is drawn soon after an edit", async ({ page, playground }, info) => {
  const source = textOf("islands.cpp").replace(`${SUM}0`, `${SUM}1000`);
  const input = textOf("islands.txt");
  expect(source.trimEnd().split("\n").length).toBeGreaterThanOrEqual(100);
  const answer = Number(compiled("islands.cpp", info)(input));
  const figure = await playground(fragment({ lab: "program", source, input }));
  const { steps } = await result(figure);
  await seek(figure, steps - 4); // the sum is complete, and its function has not returned
  const editor = figure.locator("textarea[name=source]");
  await editor.focus();
  await figure.locator(".stage canvas").evaluate(watchKeys, { awaitsText: true });
  for (const [i, key] of [...KEYS].entries()) {
    await editor.evaluate((area, at) => area.setSelectionRange(at, at + 1), source.indexOf(SUM) + SUM.length);
    await page.evaluate((text) => (window.awaited = text), String(1000 * key + answer));
    await page.waitForTimeout(300 + i); // so that keys come at every point of a frame
    await page.keyboard.press(key);
    await page.waitForFunction((count) => window.delays.length > count, i, { polling: 100, timeout: 15_000 });
  }
  const delays = await page.evaluate(() => window.delays);
  const worst = Math.max(...delays);
  console.log(
    `from a key to the figure of ${steps} steps, with the editor's pause: median ${median(delays).toFixed(0)} ms, ` +
      `worst ${worst.toFixed(0)} ms (target ${MOST_MILLISECONDS}); ${load()}`,
  );
  expect(worst).toBeLessThanOrEqual(MOST_MILLISECONDS);
});
