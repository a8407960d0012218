import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

const SUB_PATH = "/some/sub-path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function listen(handle) {
  const server = createServer(handle);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** Makes each request to a Worker late, which brings out races that a quick machine hides. */
export function delayEngine(milliseconds) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => postMessage.apply(this, message), milliseconds);
  };
}

export const test = base.extend({
  siteFolder: ["dist", { option: true }],

  /** A plain static host: no CORS, no compression, no type for wasm. A test may set `headers` or `intercept`. */
  site: async ({ siteFolder }, use) => {
    const site = { requests: [], headers: {} };
    const { origin, close } = await listen(async (request, response) => {
      const { pathname } = new URL(request.url, origin);
      const name = basename(pathname);
      site.requests.push(`${request.method} ${name}`);
      if (site.intercept?.(name, response)) return;
      const file = join(siteFolder, pathname.slice(SUB_PATH.length));
      const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
      response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain", ...site.headers });
      response.end(body || "");
    });
    site.url = origin + SUB_PATH;
    await use(site);
    close();
  },

  /** Opens a post, at another origin than the site's, that includes the loader. */
  post: async ({ site, page }, use) => {
    let current = {};
    const { origin, close } = await listen((request, response) => {
      const body = request.url === "/" ? current.html : current.files?.[request.url];
      response.writeHead(body ? 200 : 404, { "Content-Type": "text/html; charset=utf-8", ...current.headers });
      response.end(body);
    });
    await use(async (body, { lang = "en", head = "", ...rest } = {}) => {
      const script = `<script src="${site.url}stepgrid.js" defer></script>`;
      current = { html: `<!doctype html><html lang="${lang}"><head>${head}${script}</head><body>${body}`, ...rest };
      await page.goto(origin);
      return page.locator("step-grid");
    });
    close();
  },

  /** Opens the playground at a fragment, and returns its figure once that is drawn. */
  playground: async ({ site, page }, use) => {
    await use(async (fragment) => {
      await page.goto(`${site.url}index.html#${fragment}`);
      await ready(page.locator("step-grid"));
      return page.locator("step-grid");
    });
  },

  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    if (process.env.STEPGRID_LAG) await page.context().addInitScript(delayEngine, Number(process.env.STEPGRID_LAG));
    await use(page);
    expect(errors, "uncaught errors").toEqual([]);
  },
});

export const ready = (figure) => figure.evaluate((element) => element.ready);
export const result = (figure) => figure.evaluate((element) => element.result());
export const link = (figure) => figure.evaluate((element) => element.link());
export const step = (figure) => figure.evaluate((element) => element.step);
export const seek = (figure, to) => figure.evaluate((element, to) => element.seek(to), to);
export const failure = (figure) => figure.evaluate((element) => element.ready.catch((error) => error.message));

/** Puts a new figure in the place of any other, in the page's <main> if it has one, and waits until it is drawn. */
export function show(page, attributes) {
  return page.evaluate(async (attributes) => {
    const element = document.createElement("step-grid");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    document.querySelector("step-grid")?.remove();
    (document.querySelector("main") ?? document.body).append(element);
    await element.ready;
  }, attributes);
}

export function command(args, input) {
  return execFileSync("bin/stepgrid", args, { input, encoding: "utf8", stdio: "pipe" });
}

export const labNames = () =>
  [...command(["run", "--help"]).matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(([, name]) => name);

export const fragment = (options) => new URLSearchParams(options).toString().replaceAll("+", "%20");

/** Presses a button that saves a file, and returns the file's name and bytes. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

/** Presses a button that asks for a file, and gives it a path, or a name and bytes. */
export async function pick(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles(typeof file === "string" ? file : { mimeType: "text/plain", ...file });
}

export async function drop(page, target, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], name));
      return transfer;
    },
    [name, new Uint8Array(buffer)],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** All that a figure shows: its pixels, and the text of its panels. */
export function appearance(figure) {
  return figure.evaluate(({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector(".stage canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    // A hash made here, as encoding the picture and sending it takes longer than drawing it.
    const colours = new Int32Array(data.buffer);
    let hash = 0;
    for (let i = 0; i < colours.length; i++) {
      hash = Math.imul(hash ^ colours[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const panels = [".narration", ".values", ".code [aria-current]", ".legend", ".counter"];
    return {
      pixels: `${canvas.width}×${canvas.height} ${hash}`,
      texts: panels.map((selector) => shadowRoot.querySelector(selector)?.textContent),
    };
  });
}

/** The colour of marks, in the light theme. */
export const MARK = [0xc2, 0x18, 0x7a];

/** How many pixels of the picture are close to a colour. */
export function countPixels(figure, colour) {
  return figure.locator(".stage canvas").evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] > 200 && colour.every((channel, c) => Math.abs(data[i + c] - channel) < 6)) count++;
    }
    return count;
  }, colour);
}

export function watched(figure, name) {
  return figure.locator(`dt:text-is("${name}") + dd`);
}

/** Pastes as a person does: through the clipboard and the keys. */
export async function paste(page, field, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await field.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** Moves fingers, each along its own [from, to], with real touch events. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (t) =>
    fingers.map(([from, to], id) => ({ id, x: from[0] + (to[0] - from[0]) * t, y: from[1] + (to[1] - from[1]) * t }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let i = 1; i <= 8; i++)
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(i / 8) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Run in the Worker, keeps the engine's size in `heap`. Its memory has no name, but each reply is copied out of it. */
export function watchEngineMemory() {
  const { set } = Uint8Array.prototype;
  Uint8Array.prototype.set = function (source, ...rest) {
    self.heap = Math.max(self.heap ?? 0, source.buffer?.byteLength ?? 0);
    return set.call(this, source, ...rest);
  };
}
