// What the benchmarks share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Other work on the machine stretches times, so they are printed with this. */
export const load = () => `load average ${loadavg()[0].toFixed(1)}`;

/** Runs the go command, and returns what it prints. */
export const go = (args, env) =>
  execFileSync("go", args, { env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 1 << 26 }).trim();

/** A module and its npm packages, as one script for a page. */
export const bundle = (path, ...flags) =>
  go(["run", "github.com/evanw/esbuild/cmd/esbuild", path, "--bundle", "--define:global=globalThis", ...flags]);

/** The floor is a Go program that only registers one function with the page, as Go builds it. */
export function buildFloor(path) {
  go(["build", "-trimpath", "-ldflags=-s -w", "-o", path, "./wasm/floor"], { GOOS: "js", GOARCH: "wasm" });
  return readFileSync(path);
}

/**
 * Runs in the page. It times each key from its event to the end of the frame in which the canvas is first painted
 * again, or with `awaitsText` first paints the text `window.awaited`.
 */
export function watchKeys(canvas, { awaitsText = false } = {}) {
  window.delays = [];
  const { port1, port2 } = new MessageChannel();
  const pen = canvas.getContext("2d");
  const method = awaitsText ? "fillText" : "clearRect";
  const paint = pen[method];
  let since;
  pen[method] = (...given) => {
    paint.apply(pen, given);
    const pressed = since;
    if (pressed === undefined || (awaitsText && given[0] !== window.awaited)) return;
    since = undefined;
    requestAnimationFrame(() => port2.postMessage(pressed));
  };
  port1.onmessage = ({ data }) => window.delays.push(performance.now() - data);
  addEventListener("keydown", (event) => (since = event.timeStamp), true);
}
