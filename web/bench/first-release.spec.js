// The same jobs in this build and in the first release, taken in turns, in the page and in the command.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, listen, test } from "../tests/harness.js";
import { median } from "./tools.js";

const COMMIT = "e831392";
const FIRST = `.tools/release-${COMMIT}`;
/** A race lasts until it has had both, so that a short job has many rounds. */
const LEAST_ROUNDS = 31;
const LEAST_MILLISECONDS = 5000;
/** A build that races itself comes out within this, so only a median beyond it is a loss. */
const NOISE = 1.1;

let seed = 1;
function chance(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const rows = (count, make) => times(count, make).join("\n");
const field = (side) =>
  rows(side, (y) => times(side, (x) => (x && y && x < side - 1 && chance(5) === 0 ? "#" : ".")).join(""));

const JOBS = {
  "maze, made and walked": { lab: "maze", size: "601", gen: "backtracker" },
  "maze, Kruskal's and Dijkstra's": { lab: "maze", size: "601", gen: "kruskal", algo: "dijkstra" },
  "maze, read and searched": { lab: "maze", algo: "astar", input: field(1000), start: "0,0", goal: "999,999" },
  "tetris, a bot": { lab: "tetris", bot: "dellacherie", pieces: "50000" },
  "tetris, a fumen": { lab: "tetris", input: `v115@${`vh/${"AAA".repeat(64)}`.repeat(50)}` },
  "shapes, the example": { lab: "shapes" },
  "house, 10,000 blocks": {
    lab: "house",
    input: rows(10_000, (i) => `put floor ${(i % 100) * 5} 0 ${Math.floor(i / 100) * 5}`),
  },
  parens: { lab: "parens", input: "(())".repeat(250_000) },
  minmax: { lab: "minmax", input: times(100_000, () => chance(2_000_000) - 1_000_000).join(" ") },
  downhill: { lab: "downhill", input: `400 400\n${rows(400, () => times(400, () => 1 + chance(9999)).join(" "))}` },
  pinary: { lab: "pinary", input: "5000" },
  coins: { lab: "coins", input: `100 10000\n${times(100, (i) => 3 * i + 1).join(" ")}` },
  "trace, 100,000 events": { lab: "trace", input: `@array a 100\n${rows(100_000, (i) => `@write a ${i % 100} ${i}`)}` },
};
const DRAWN = ["maze", "tetris", "shapes", "house", "coins", "trace"];

test.beforeAll(() => {
  test.skip(spawnSync("git", ["cat-file", "-e", COMMIT]).status !== 0, `this checkout lacks the commit ${COMMIT}`);
  if (existsSync(join(FIRST, "bin/stepgrid"))) return;
  mkdirSync(FIRST, { recursive: true });
  execFileSync("tar", ["-x", "-C", FIRST], { input: execFileSync("git", ["archive", COMMIT], { maxBuffer: 1 << 28 }) });
  execFileSync("make", ["-C", FIRST, "build"]);
});

/** `time` does the job in the build at a folder, and returns how long that took. */
async function race(name, time) {
  const taken = { ".": [], [FIRST]: [] };
  const until = performance.now() + LEAST_MILLISECONDS;
  for (let round = -2; round < LEAST_ROUNDS || performance.now() < until; round++) {
    for (const build of round % 2 ? [".", FIRST] : [FIRST, "."]) {
      const milliseconds = await time(build);
      if (round >= 0) taken[build].push(milliseconds); // the others warm it up
    }
  }
  const ratio = median(taken["."].map((ours, i) => ours / taken[FIRST][i]));
  const both = Object.values(taken).map((all) => `${median(all).toFixed(1).padStart(8)} ms`);
  console.log(`${name.padEnd(44)}${both[0]} against${both[1]}: ${ratio.toFixed(2)}`);
  expect.soft(ratio, name).toBeLessThanOrEqual(NOISE);
}

async function pageOf(browser, build) {
  const host = await listen((request, response) => {
    const file = join(build, "dist", request.url);
    if (request.url === "/") response.end('<!doctype html><script src="stepgrid.js"></script><body>');
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  const page = await browser.newPage();
  page.on("close", host.close);
  await page.goto(host.origin);
  return page;
}

/** A page's clock counts tenths of a millisecond, so a short job is done many times over. */
async function runInPage() {
  const leastMilliseconds = 20;
  const began = performance.now();
  let runs = 0;
  while (performance.now() - began < leastMilliseconds) {
    await Stepgrid.run(window.job);
    runs++;
  }
  return (performance.now() - began) / runs;
}

async function drawInPage() {
  const figure = document.querySelector("step-grid");
  await figure.seek(Infinity);
  const steps = figure.step + 1;
  const began = performance.now();
  for (let i = 0; i < 20; i++) await figure.seek((7 * i) % steps);
  return performance.now() - began;
}

test("no job is slower in the page than in the first release", async ({ browser }) => {
  const pages = { ".": await pageOf(browser, "."), [FIRST]: await pageOf(browser, FIRST) };
  const inBoth = (...call) => Promise.all(Object.values(pages).map((page) => page.evaluate(...call)));
  for (const [name, job] of Object.entries(JOBS)) {
    await inBoth((job) => Reflect.set(window, "job", job), job);
    await race(`page: ${name}`, (build) => pages[build].evaluate(runInPage));
  }
  for (const lab of DRAWN) {
    await inBoth((lab) => Reflect.set(document.body, "innerHTML", `<step-grid lab="${lab}"></step-grid>`), lab);
    await race(`page: ${lab}, 20 steps drawn`, (build) => pages[build].evaluate(drawInPage));
  }
  await Promise.all(Object.values(pages).map((page) => page.close()));
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern.
test("no job is slower in the command than in the first release", async ({}, info) => {
  const timed = (args) => (build) => {
    const began = performance.now();
    execFileSync(join(build, "bin/stepgrid"), args, { stdio: "ignore" });
    return performance.now() - began;
  };
  for (const [name, { lab, input, ...options }] of Object.entries(JOBS)) {
    const file = input ? [info.outputPath("input.txt")] : [];
    if (input) writeFileSync(file[0], input);
    const flags = Object.entries(options).map(([option, value]) => `--${option}=${value}`);
    await race(`command: ${name}`, timed(["run", lab, ...file, ...flags, "--json"]));
  }
  for (const [lab, format] of [
    ["house", "png"],
    ["maze", "svg"],
    ["coins", "gif"],
  ])
    await race(`command: ${lab} as ${format}`, timed(["export", lab, "-o", info.outputPath(`out.${format}`)]));
});
