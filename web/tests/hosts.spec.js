// What hosts and pages do that breaks embedded widgets. loading.spec.js has the engine's download and the CSP,
// labs.spec.js hostile CSS in a narrow column, zoom.spec.js crisp lines, and specimen.spec.js an engine that panics.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  appearance,
  expect,
  failure,
  link,
  ready,
  result,
  seek,
  step,
  swipe,
  test,
  watchEngineMemory,
  watched,
} from "./harness.js";

const tiny = '<step-grid lab="maze" input="S.G"></step-grid>';
const tall = '<div style="height:3000px"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);

/** Counts the page's requests to the engine, its animation frames and its WebGL contexts. */
function countWork() {
  window.work = { calls: 0, frames: 0, contexts: new Set() };
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      const value = real.apply(this, args);
      note(value);
      return value;
    };
  };
  spy(Worker.prototype, "postMessage", () => work.calls++);
  spy(window, "requestAnimationFrame", () => work.frames++);
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas])
    spy(prototype, "getContext", (context) => context instanceof WebGL2RenderingContext && work.contexts.add(context));
}

async function workDuring(page, milliseconds) {
  const total = () => page.evaluate(() => work.calls + work.frames);
  const before = await total();
  await page.waitForTimeout(milliseconds);
  return (await total()) - before;
}

test("an engine of a wrong type, or of none, loads", async ({ page, site }) => {
  for (const headers of [{}, { "Content-Type": "text/html", "X-Content-Type-Options": "nosniff" }]) {
    site.intercept = (name, response) =>
      name.includes(".wasm") && response.writeHead(200, headers).end(readFileSync(join("dist", name)));
    await page.goto(`${site.url}embed.html?lab=maze&input=S.G&${Object.keys(headers).length}`);
    expect((await result(page.locator("step-grid"))).moves).toBe(2);
  }
});

test("in a nested page with a <base>, files come from beside the script, and the Worker from a Blob", async ({
  page,
  post,
  site,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const nested = `<!doctype html><base href="/elsewhere/"><script src="${site.url}stepgrid.js"></script>${tiny}`;
  await post('<iframe src="/2024/05/post/"></iframe>', { files: { "/2024/05/post/": nested } });
  const figure = page.frameLocator("iframe").locator("step-grid");
  expect((await result(figure)).moves).toBe(2);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/^blob:/)]);
  expect(await figure.evaluate(async (element) => (await element.export("svg")).text())).toContain("<svg");
  expect(await link(figure)).toContain(`${site.url}index.html#`);
  expect(asked.filter((url) => url.includes("elsewhere"))).toEqual([]);
});

for (const cors of [true, false]) {
  test(`a cached loader whose files are gone says so, and a reload mends it (CORS ${cors})`, async ({
    page,
    post,
    site,
  }) => {
    site.headers = { "Cache-Control": "max-age=600", ...(cors && { "Access-Control-Allow-Origin": "*" }) };
    const earlier = readFileSync("dist/stepgrid.js", "utf8").replace(/-[0-9a-f]{10}\b/g, "-0123456789");
    site.intercept = (name, response) => name === "stepgrid.js" && response.writeHead(200, site.headers).end(earlier);
    await post("A page with no figure leaves the loader in the cache.");
    site.intercept = undefined;

    const figure = await post(tiny);
    expect(await failure(figure)).toMatch(/-0123456789\..*reload this page/s);
    await expect(page.getByRole("alert")).toContainText("reload this page");
    expect(site.requests.filter((name) => /engine|figure/.test(name) && !name.includes("-0123456789"))).toEqual([]);
    await page.reload();
    expect((await result(figure)).moves).toBe(2);
  });
}

test("another Go program shares the page, even with the engine on its thread", async ({ page, post, site }, info) => {
  const go = (args, env) => execFileSync("go", args, { encoding: "utf8", env: { ...process.env, ...env } }).trim();
  go(["build", "-o", info.outputPath("other.wasm"), "./wasm/floor"], { GOOS: "js", GOARCH: "wasm" });
  const files = {
    "/other.wasm": readFileSync(info.outputPath("other.wasm")),
    "/wasm_exec.js": readFileSync(join(go(["env", "GOROOT"]), "lib/wasm/wasm_exec.js")),
  };
  const head = '<script src="/wasm_exec.js"></script><script>const theirs = [Go, fs, process]</script>';
  const policy = `script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' ${site.url}; worker-src 'none'`;
  const figure = await post(tiny, { head, files, headers: { "Content-Security-Policy": policy } });
  await ready(figure);
  await page.evaluate(async () => {
    const other = new Go();
    const bytes = await (await fetch("/other.wasm")).arrayBuffer();
    other.run((await WebAssembly.instantiate(bytes, other.importObject)).instance);
  });
  expect((await result(figure)).moves).toBe(2);
  expect(await page.evaluate(() => [floor(), ...[Go, fs, process].map((now, i) => now === theirs[i])])).toEqual([
    1,
    true,
    true,
    true,
  ]);
});

test("in a sandbox, where storage throws, the playground steps, switches and exports", async ({ page, post, site }) => {
  await post(
    `<iframe sandbox="allow-scripts" width="1200" height="760" src="${site.url}index.html#lab=coins"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step forward" }).click();
  await expect(frame.locator(".counter")).toContainText("1 /");
  await expect(frame.locator("html").evaluate(() => localStorage)).rejects.toThrow("SecurityError");
  await frame.getByRole("button", { name: "한국어" }).click();
  await frame.getByRole("button", { name: "게시하기…" }).click();
  await frame.getByLabel("어디에 쓰시나요?").selectOption("file");
  await expect(frame.locator(".made img")).toHaveAttribute("src", /^data:image\/png/, { timeout: 60_000 });
});

test("30 figures share one engine and one WebGL context, and do nothing off screen", async ({ page, post }) => {
  await page.addInitScript(countWork);
  const labs = ["house", "maze", "coins", "downhill", "parens"];
  const tags = Array.from({ length: 30 }, (_, i) => `<step-grid lab="${labs[i % 5]}" autoplay loop></step-grid>`);
  const figures = await post(tags.join("") + tall);
  await figures.evaluateAll((elements) => Promise.all(elements.map((element) => element.ready)));
  await expect.poll(() => step(figures.first())).toBeGreaterThan(0);
  expect(await step(figures.last())).toBe(0);
  expect([page.workers().length, await page.evaluate(() => work.contexts.size)]).toEqual([1, 1]);
  await page.keyboard.press("End");
  await expect(figures.last()).not.toBeInViewport();
  await expect.poll(() => workDuring(page, 1500)).toBe(0);
});

test("figures that an app removes are freed, in the page and in the engine", async ({ page, post }) => {
  await ready(await post(`${tiny}<div id="app"></div>`));
  const [worker] = page.workers();
  await worker.evaluate(watchEngineMemory);
  const visit = (times) =>
    page.evaluate(async (times) => {
      window.gone ??= [];
      for (let i = 0; i < times; i++) {
        app.innerHTML = `<step-grid lab="maze" size="501"></step-grid><step-grid lab="house" autoplay></step-grid>`;
        await Promise.all([...app.children].map((element) => element.ready));
        gone.push(...[...app.children].map((element) => new WeakRef(element)));
      }
      app.replaceChildren();
    }, times);
  await visit(6);
  const settled = await worker.evaluate(() => heap);
  await visit(18);
  expect(settled).toBeGreaterThan(1e6);
  expect(await worker.evaluate(() => heap)).toBeLessThan(2 * settled);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => gone.filter((reference) => reference.deref()).length);
    })
    .toBe(0);
});

test("a tag that a blog's editor has been through gives the same figure", async ({ post }) => {
  const pairs = [
    ['lab="coins"><pre>3 15\n1 5 12</pre>', "lab=“coins”><pre><p>&nbsp; 3&nbsp;15</p><p>&nbsp; 1 5 12<br></p></pre>"],
    ['lab="tetris" queue="IO" moves="3LX,X">', "lab=”tetris” queue=”IO” moves=”3LX,X”>"],
    ['lab="maze" size="9" seed="7" caption="Nine">', "lab=”maze” size=”9″ seed=‘7’ caption=“Nine”>"],
    ['lab="maze"><pre>S.#\n#.G</pre>', 'lab="maze"><br><p><pre>\n    S.#<br>\n    #.G<br>\n  </pre></p>'],
    ['lab="maze" input="S..G">', "scene=“#lab=maze&amp;input=S..G”>"],
  ];
  const figures = await post(pairs.flatMap((pair) => pair.map((tag) => `<step-grid ${tag}</step-grid>`)).join(""));
  const all = await figures.evaluateAll((elements) =>
    Promise.all(elements.map(async (element) => [await element.result(), element.shadowRoot.textContent])),
  );
  for (let i = 0; i < all.length; i += 2) expect(all[i + 1][0], pairs[i / 2][1]).toEqual(all[i][0]);
  await expect(figures.nth(5).locator("figcaption")).toHaveText("Nine");

  // HTML has cut this value at its first space, and dropped the second 1.
  expect(await failure(await post("<step-grid lab=“coins” input=“2 1 1 5”></step-grid>"))).toMatch(/^input: .*curly/);
  await expect((await post('<step-grid lab="coins" caption="“Mine”"></step-grid>')).locator("figcaption")).toHaveText(
    "“Mine”",
  );
});

test("keys and the wheel scroll the page until a click or Tab, and keys again after Escape", async ({ page, post }) => {
  const figure = await post(`<step-grid lab="house" step="0" mode="watch"></step-grid>${tall}`);
  await ready(figure);
  const scrolls = async (act) => {
    await act();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await page.waitForTimeout(400); // the scroll is animated
    await page.evaluate(() => scrollTo(0, 0));
  };
  await figure.locator(".stage").hover();
  await scrolls(() => page.mouse.wheel(0, 120));
  await scrolls(() => page.keyboard.press("End"));
  expect(await step(figure)).toBe(0);
  for (const enter of [() => page.keyboard.press("Tab"), () => figure.locator(".stage").click()]) {
    await enter();
    await page.keyboard.press("End");
    await expect.poll(() => step(figure)).toBeGreaterThan(0);
    expect(await scrolled(page)).toBe(0);
    await page.keyboard.press("Escape");
    await seek(figure, 0);
    await scrolls(() => page.keyboard.press("End"));
    expect(await step(figure)).toBe(0);
  }
});

test("a game's and a figure's letter keys work while a Korean IME is on", async ({ page, playground }) => {
  const figure = await playground("lab=house");
  await figure.locator(".stage").focus();
  const session = await page.context().newCDPSession(page);
  const type = async (key, code) => {
    for (const type of ["rawKeyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code, windowsVirtualKeyCode: 229 });
  };
  await type("ㅌ", "KeyX");
  await expect.poll(() => link(figure)).toContain("xray=true");
  await type("Process", "KeyX");
  await expect.poll(() => link(figure)).not.toContain("xray=true");
  await type("ㅔ", "KeyP");
  await expect(figure.getByRole("button", { name: "Pause", exact: true })).toBeVisible();
});

test("a game pauses when the window loses focus with a key held, and the key is not stuck", async ({ page, post }) => {
  const figure = await post('<step-grid lab="tetris" queue="T" cols="40"></step-grid><iframe></iframe>');
  const play = figure.getByRole("button", { name: "Play", exact: true });
  const column = async () => /\d+/.exec(await watched(figure, "nx, ny").textContent())[0];
  await play.click();
  await expect(play).toBeHidden();
  const start = await column();
  await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => frames[0].focus());
  await expect(play).toBeVisible();
  await page.keyboard.up("ArrowLeft"); // which the other window hears
  const left = await column();
  expect(Number(left)).toBeLessThan(Number(start));
  await play.click();
  await page.waitForTimeout(600);
  expect(await column()).toBe(left);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(column).toBe(String(left - 1));
});

test("an hour hidden pauses a game, and an hour asleep brings no burst of ticks", async ({ page, post }) => {
  await page.clock.install();
  const figure = await post('<step-grid lab="tetris" queue="TTT"></step-grid>');
  const play = figure.getByRole("button", { name: "Play", exact: true });
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await play.click();
  await expect(play).toBeHidden();
  await page.clock.fastForward("01:00:00");
  await hide(true);
  await expect(play).toBeVisible();
  const paused = await link(figure);
  await page.clock.fastForward("01:00:00");
  await hide(false);
  await expect(play).toBeVisible();
  expect([await link(figure), (await result(figure)).pieces]).toEqual([paused, 0]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const head = '<meta name="viewport" content="width=device-width">';

  test("a finger scrolls the page across a figure", async ({ page, post }) => {
    for (const lab of ["maze", "tetris", "house", "coins"]) {
      await ready(await post(`<step-grid lab="${lab}"></step-grid>${tall}`, { head }));
      await page.evaluate(() => scrollTo(0, 0));
      await swipe(page, [
        [180, 300],
        [180, 80],
      ]);
      await expect.poll(() => scrolled(page), { message: lab }).toBeGreaterThan(100);
      expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    }
  });

  test("a chat program's browser gets a picture to long-press", async ({ page, playground }) => {
    await playground("lab=coins");
    await page.getByRole("button", { name: "Publish…" }).tap();
    await page.getByLabel("Where do you write?").selectOption("file");
    await expect(page.locator(".made img")).toHaveAttribute("src", /^data:image\/png/, { timeout: 60_000 });
    await expect(page.getByText("press and hold the picture")).toBeVisible();
  });

  for (const missing of [["requestFullscreen"], ["requestFullscreen", "showPopover"]]) {
    test(`without ${missing.join(" or ")}, CSS gives the whole screen`, async ({ page, post }) => {
      await page.addInitScript((missing) => {
        delete Document.prototype.fullscreenEnabled;
        for (const name of missing) for (const { prototype } of [Element, HTMLElement]) delete prototype[name];
      }, missing);
      // Only the top layer gets out of a transformed ancestor.
      const style = `margin:40px;overflow:hidden;${missing.length === 1 ? "transform:scale(1)" : ""}`;
      const figure = await post(`<div style="${style}"><step-grid lab="house"></step-grid></div>${tall}`, { head });
      await ready(figure);
      const frames = async () => [await figure.boundingBox(), await figure.locator(".box").boundingBox()];
      const before = await frames();
      const button = figure.getByRole("button", { name: "Full screen" });
      for (const leave of [() => button.tap(), () => page.keyboard.press("Escape")]) {
        await button.tap();
        await expect.poll(frames).toEqual([before[0], { x: 0, y: 0, width: 360, height: 740 }]);
        await leave();
        await expect.poll(frames).toEqual(before);
      }
    });
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the fallback's picture and link show", async ({ page, post, site }) => {
    const fallback = `<a slot="fallback" href="${site.url}index.html#lab=maze"><img src="${site.url}card.png" alt="A maze"></a>`;
    await post(`<step-grid lab="maze">${fallback}</step-grid>`);
    expect((await page.getByRole("img", { name: "A maze" }).boundingBox()).width).toBe(1200);
    await page.getByRole("link", { name: "A maze" }).click();
    await expect(page).toHaveURL(/#lab=maze$/);
  });
});

test("the current step prints, whole, on its own paper and without its controls", async ({ page, post }) => {
  const figure = await post('<step-grid lab="maze" theme="dark" editable></step-grid>');
  await seek(figure, 40);
  const { texts } = await appearance(figure);
  await page.emulateMedia({ media: "print" });
  await expect(figure.getByRole("button")).toHaveCount(0);
  await expect(figure.locator(".stage canvas")).toBeVisible();
  expect((await appearance(figure)).texts).toEqual(texts);
  // Printers drop backgrounds, which would leave a dark figure's light text on white.
  await expect(figure.locator(".narration")).toHaveCSS("print-color-adjust", "exact");
  await expect(figure.locator("figure")).toHaveCSS("break-inside", "avoid");
  // Paper is laid out at once, with no time for the engine to draw again.
  const overhang = await figure.evaluate((element) => {
    element.style.width = "300px";
    const canvas = element.shadowRoot.querySelector(".stage canvas");
    return canvas.getBoundingClientRect().right - element.getBoundingClientRect().right;
  });
  expect(overhang).toBeLessThanOrEqual(0);
  expect((await page.pdf()).toString("latin1")).toMatch(/\/Subtype \/Image/);
});
