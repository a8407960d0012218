// Firefox and WebKitGTK as Debian ships them, which Playwright cannot drive. Both take WebDriver's commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const find = (...names) => names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
const patience = { timeout: 60_000, intervals: [100] };
const timeouts = { script: 100_000 };

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

function start(undo, program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  const ended = once(child, "exit");
  undo.push(() => child.kill() && ended);
  return child;
}

/** Marionette is WebDriver over a socket: each message is its length in bytes, a colon, and JSON. */
function marionette(socket) {
  const waiting = [];
  let heard = Buffer.alloc(0);
  socket.on("data", (more) => {
    heard = Buffer.concat([heard, more]);
    for (let colon = heard.indexOf(":"); colon > 0; colon = heard.indexOf(":")) {
      const end = colon + 1 + Number(heard.subarray(0, colon));
      if (heard.length < end) return;
      const message = JSON.parse(heard.subarray(colon + 1, end));
      heard = heard.subarray(end);
      if (Array.isArray(message)) waiting[message[1]](message.slice(2)); // the greeting is an object
    }
  });
  return async (name, body = {}) => {
    const json = JSON.stringify([0, waiting.length, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [error, reply] = await new Promise((answered) => waiting.push(answered));
    if (error) throw new Error(`${name}: ${error.message}`);
    return reply?.capabilities ? reply : reply?.value;
  };
}

async function startFirefox(path, undo) {
  const profile = mkdtempSync(join(tmpdir(), "stepgrid-firefox-"));
  // All but loopback goes to this dead end, so that the browser's own services reach no host.
  const deadEnd = await listen((socket) => socket.destroy());
  undo.push(
    () => deadEnd.close(),
    () => rmSync(profile, { recursive: true, maxRetries: 10 }),
  );
  const proxy = { type: 1, failover_direct: false, allow_bypass: false };
  for (const kind of ["http", "ssl"])
    Object.assign(proxy, { [kind]: "127.0.0.1", [`${kind}_port`]: deadEnd.address().port });
  const preferences = [
    ["marionette.port", 0],
    ...Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value]),
  ];
  writeFileSync(
    join(profile, "user.js"),
    preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""),
  );
  start(undo, path, ["--headless", "--marionette", "--no-remote", "--profile", profile]);
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort")));
  await expect(() => expect(port()).toBeGreaterThan(0)).toPass(patience);
  const socket = connect(port(), "127.0.0.1");
  undo.push(() => socket.destroy());
  const send = marionette(socket);
  return { send, session: await send("NewSession", { timeouts }) };
}

const ROUTES = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  SetWindowRect: "window/rect",
  TakeScreenshot: "screenshot",
};

async function startWebKit(path, undo) {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
  const [display] = await once(start(undo, "Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] }).stdout, "data");
  const spare = await listen();
  const { port } = spare.address();
  await once(spare.close(), "close");
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  start(undo, path, [`--port=${port}`], { env });
  async function ask(route, body, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => ask("status")).toPass(patience);
  const session = await ask("session", { capabilities: { alwaysMatch: { timeouts } } });
  undo.push(() => ask(`session/${session.sessionId}`, undefined, "DELETE"));
  return { send: (name, body) => ask(`session/${session.sessionId}/${ROUTES[name]}`, body), session };
}

const KEYS = { End: "\ue010", Home: "\ue011", ArrowLeft: "\ue012", Space: " ", Backspace: "\ue003" };

/** Starts a browser, and returns the few calls that the main paths need. */
export async function open({ start, path }) {
  const undo = [];
  async function close() {
    for (const step of undo.reverse()) await step();
  }
  const { send, session } = await start(path, undo).catch(async (error) => {
    await close();
    throw error;
  });
  const act = (type, actions) => send("PerformActions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  await send("SetWindowRect", { width: 1280, height: 880 });
  return {
    version: session.capabilities.browserVersion,
    goto: (url) => send("Navigate", { url }),
    evaluate: (script, argument = null) =>
      send("ExecuteScript", { script: `return (${script})(...arguments)`, args: [argument] }),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    drag: (from, to) =>
      act("pointer", [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }]),
    screenshot: async () => Buffer.from(await send("TakeScreenshot"), "base64"),
    close,
  };
}

export const BROWSERS = [
  { name: "Firefox", start: startFirefox, path: find("firefox-esr", "firefox"), packages: "firefox-esr" },
  {
    name: "WebKitGTK",
    start: startWebKit,
    path: find("Xvfb") && find("WebKitWebDriver"),
    packages: "webkit2gtk-driver and xvfb",
  },
];
