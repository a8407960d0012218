// The links that engine/promises_test.go checks natively, opened by the page's own reader and engine.
import { readFileSync } from "node:fs";
import { expect, test } from "./harness.js";

const linesOf = (name) => readFileSync(`engine/testdata/frozen/${name}`, "utf8").trim().split("\n");
const corrections = linesOf("corrections.jsonl").map((line) => JSON.parse(line));
const lines = linesOf("links.jsonl").map((line) => {
  const own = corrections.filter(({ link }) => link === JSON.parse(line).link);
  return own.reduce((text, { was, now }) => text.replace(was, now), line);
});

test("stored links keep their steps and results in wasm", async ({ page, post }) => {
  test.slow();
  await post("");
  expect(lines.length).toBeGreaterThan(100);
  for (const { link, ...stored } of lines.map((line) => JSON.parse(line))) {
    const now = await page.evaluate(async (scene) => {
      const figure = document.createElement("step-grid");
      figure.setAttribute("scene", scene);
      if (scene.includes("&exam")) figure.setAttribute("teacher", ""); // a student cannot seek past a question
      figure.setAttribute("speed", "0.1"); // so that autoplay leaves it at its first step
      document.body.replaceChildren(figure);
      await figure.ready;
      const { step } = figure;
      await figure.seek(Infinity);
      return { step, steps: figure.step, result: await figure.result() };
    }, link);
    expect(now, link).toMatchObject(stored);
  }
});
