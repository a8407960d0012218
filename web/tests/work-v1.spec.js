// Saved work of format 1 opens for ever. The files in work-v1 may be added to, and never changed.
import { readFileSync } from "node:fs";
import { expect, labNames, pick, result, step, test } from "./harness.js";

const frozen = (name) => JSON.parse(readFileSync(`web/tests/work-v1/${name}.json`, "utf8"));
const [entries, expected] = [frozen("entries"), frozen("expected")];

function fillLocalStorage(entries) {
  Object.assign(localStorage, entries);
}

function fillDatabase(entries) {
  const request = indexedDB.open("stepgrid", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("work");
    for (const [key, text] of Object.entries(entries)) store.put(text, key.replace("stepgrid-work-", ""));
  };
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result.close());
  });
}

async function opensEach(page, open) {
  for (const [lab, want] of Object.entries(expected)) {
    await page.getByRole("button", { name: "My work" }).click();
    await open(lab);
    const figure = page.locator(".lab-figure");
    await expect(figure.locator("figcaption")).toHaveText(`${lab} 그림`);
    await expect(figure.locator("textarea[name=input]")).toHaveValue(want.draft);
    await expect(figure.locator(".complaint")).toBeVisible();
    expect({ step: await step(figure), result: await result(figure) }).toMatchObject({
      step: want.step,
      result: want.result,
    });
  }
}

test("the corpus has every lab", () => {
  expect(Object.keys(expected)).toEqual(expect.arrayContaining(labNames()));
});

test("version 1 files open", async ({ page, playground }) => {
  await playground("lab=pinary");
  const button = page.getByRole("button", { name: "Open a saved file" });
  await opensEach(page, (lab) => pick(page, button, `web/tests/work-v1/${lab}.stepgrid.json`));
});

test("version 1 entries open, from either store", async ({ page, playground, site }) => {
  await page.goto(`${site.url}licenses.txt`);
  for (const [half, fill] of [fillLocalStorage, fillDatabase].entries())
    await page.evaluate(fill, Object.fromEntries(Object.entries(entries).filter((_, i) => i % 2 === half)));
  await playground("lab=pinary");
  await opensEach(page, (lab) => page.getByRole("button", { name: `${lab} 그림` }).click());
});

test("the manual's example opens", async ({ page, playground }) => {
  const figure = await playground("lab=pinary");
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync("docs/saved-work.md", "utf8"));
  await pick(page, figure.getByRole("button", { name: "Open a file" }).first(), {
    name: "work.json",
    buffer: Buffer.from(example),
  });
  await expect(figure.locator(".complaint")).toContainText('Line 2: unknown symbol "?"');
  expect([await step(figure), (await result(figure)).moves]).toEqual([2, 3]);
});
