// The oldest browsers that we name lack dvh, color-mix(), :has() and ClipboardItem. Misspelt, Chromium lacks them too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, labNames, ready, test } from "./harness.js";
import { publish } from "./publishing.js";

test.use({ viewport: { width: 360, height: 740 } });

test.beforeEach(async ({ page, site }) => {
  site.intercept = (name, response) => {
    if (!/^(stepgrid|figure-\w+|publish-\w+)\.js$/.test(name)) return false;
    const script = readFileSync(join("dist", name), "utf8").replace(
      /:has\(|\ddvh|color-mix\(/g,
      (use) => `${use[0]}x${use.slice(1)}`,
    );
    return response.writeHead(200, { "Content-Type": "text/javascript; charset=utf-8" }).end(script);
  };
  await page.addInitScript(() => {
    delete window.ClipboardItem;
  });
});

test("every lab has its picture, and each button within its box", async ({ post }) => {
  const tags = labNames().map((lab) => `<step-grid lab="${lab}" mode="play"></step-grid>`);
  for (const figure of await (await post(tags.join(""))).all()) {
    await ready(figure);
    const { picture, astray } = await figure.evaluate(({ shadowRoot }) => {
      const box = shadowRoot.querySelector(".box").getBoundingClientRect();
      const buttons = [...shadowRoot.querySelectorAll(":is(.buttons, .transport) button")];
      const astray = buttons.filter((button) => {
        const { width, left, right, bottom } = button.getBoundingClientRect();
        return button.checkVisibility() && (width < 20 || left < box.left || right > box.right || bottom > box.bottom);
      });
      return { picture: shadowRoot.querySelector(".stage").offsetHeight, astray: astray.map(({ title }) => title) };
    });
    expect(picture).toBeGreaterThan(250);
    expect(astray).toEqual([]);
  }
});

test("Publish fills the screen, and says how else to copy a picture", async ({ page, playground }) => {
  await playground("lab=coins");
  const dialog = await publish(page, "naver", "PNG");
  expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 740 });
  await dialog.getByRole("button", { name: "Copy picture" }).click();
  await expect(dialog.getByText("Right-click the preview")).toBeVisible();
  await expect(dialog.locator(".made img")).toHaveCSS("max-height", "616px");
});
