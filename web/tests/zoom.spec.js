import { expect, ready, test } from "./harness.js";

const BLACK_ON_WHITE = "--stepgrid-solid:#000;--stepgrid-paper:#fff;--stepgrid-graph:#fff";
const blackMaze = `<step-grid lab="maze" algo="bfs" panels="none" style="width:601px;margin:7px;${BLACK_ON_WHITE}"></step-grid>`;

/** In what the screen shows, a blurred edge is a grey pixel between a black one and a white one. */
async function expectCrispWalls(page, session, density) {
  await expect
    .poll(() => page.locator(".stage canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width))
    .toBeCloseTo(density, 2);
  const screenshot = await session.send("Page.captureScreenshot");
  const edges = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const edges = { crisp: 0, blurred: 0 };
    for (const next of [4, 4 * image.width]) {
      for (let at = 0; at + 2 * next < data.length; at += 4) {
        if (data[at] + data[at + 2 * next] !== 255 || data[at] % 255) continue;
        const isGrey = data[at + next] > 15 && data[at + next] < 240;
        edges[isGrey ? "blurred" : "crisp"]++;
      }
    }
    return edges;
  }, screenshot.data);
  expect(edges.crisp).toBeGreaterThan(5000);
  expect(edges.blurred / edges.crisp).toBeLessThan(0.01);
}

// An emulated density only scales the finished page. The flag lays it out in device pixels, as zooming does.
for (const zoom of [1.1, 1.25]) {
  test(`walls stay crisp at a zoom of ${zoom}`, async ({ playwright, launchOptions, site }) => {
    const args = [...launchOptions.args, `--force-device-scale-factor=${zoom}`, "--window-size=900,800"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    try {
      const page = await browser.newPage({ viewport: null });
      await page.setContent(`<!doctype html><script src="${site.url}stepgrid.js"></script>${blackMaze}`);
      await ready(page.locator("step-grid"));
      await expectCrispWalls(page, await page.context().newCDPSession(page), zoom);
    } finally {
      await browser.close();
    }
  });
}

test("walls stay crisp when the window moves to a denser screen", async ({ page, post }) => {
  await ready(await post(blackMaze));
  const session = await page.context().newCDPSession(page);
  await expectCrispWalls(page, session, 1);
  const screen = { width: 1200, height: 800, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", screen);
  await expectCrispWalls(page, session, 2);
});
