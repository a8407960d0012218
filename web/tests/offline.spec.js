// The offline page that the command exports when it is told of no site.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { command, expect, link, ready, result, test } from "./harness.js";

test("with no site, an offline page links only to itself", async ({ page }, info) => {
  const path = info.outputPath("figure.html");
  command(["export", "coins", "--input", "3 15 1 5 12", "--panels", "editor", "-o", path]);
  expect(readFileSync(path, "utf8")).not.toContain("127.0.0.1");

  await page.goto(pathToFileURL(path).href);
  const figure = page.locator("step-grid");
  await ready(figure);
  await expect(figure.getByRole("textbox").first()).toBeVisible();
  await expect(figure.getByRole("button", { name: "Copy link" })).toBeHidden();
  expect(await link(figure)).toMatch(/^#v=2&lab=coins/);

  await page.evaluate(() => location.assign("#lab=coins&input=1%207%201"));
  await expect.poll(() => result(figure)).toEqual(JSON.parse(command(["run", "coins", "--input", "1 7 1", "--json"])));
});
