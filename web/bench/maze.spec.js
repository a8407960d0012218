// The maze lab's searches beside the path finders of npm, and a very large maze, in Chromium.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, link, ready, seek, test, watchEngineMemory } from "../tests/harness.js";
import { bundle, go, median } from "./tools.js";

const MAPS = join(process.env.STEPGRID_DATA ?? "../shared/data", "movingai");
const QUERIES = 30;
const ROUNDS = 7;
const PREPARATIONS = 3;

const COMPARISONS = [
  {
    what: "A* against pathfinding, ngraph.path and easystarjs",
    ours: /our A/,
    theirs: /^(pathfinding$|ngraph|easystar)/,
    target: 10,
  },
  {
    what: `A* against l1-path-finder, preparing and ${QUERIES} queries`,
    ours: /our A/,
    theirs: /^l1/,
    measure: "whole",
    target: 10,
  },
  { what: "A* against l1-path-finder, the queries alone", ours: /our A/, theirs: /^l1/ },
  { what: "BFS against JavaScript's", ours: /our BFS/, theirs: /^JavaScript/, target: 1 / 1.5 },
  { what: "text to path against pathfinding", ours: /^Stepgrid/, theirs: /^pathfinding, from/, target: 6 },
];

/** In the page: each contender's times to prepare, and a query's mean time in each pass. They take turns, of at least 0.4 s. */
async function race([text, count, rounds, preparations]) {
  const runtime = new Go();
  const { instance } = await WebAssembly.instantiate(
    await (await fetch("/s.wasm")).arrayBuffer(),
    runtime.importObject,
  );
  runtime.run(instance);
  const ours = (which) => () => {
    readMap(text);
    return (x, y, toX, toY) => instance.exports.find(which, x, y, toX, toY);
  };
  const contenders = {
    "our A*": ours(0),
    "our BFS": ours(1),
    ...peers,
    "Stepgrid.run, from text": () => async (x, y, toX, toY) => {
      const options = { lab: "maze", algo: "astar", input: text, start: `${y},${x}`, goal: `${toY},${toX}` };
      return (await Stepgrid.run(options)).path.length - 1;
    },
  };
  const open = matrixOf(text).flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [[x, y]])));
  const reference = peers["JavaScript BFS"](text);
  let seed = 1;
  const anywhere = () => {
    seed = (seed * 48271) % 2147483647;
    return open[seed % open.length];
  };
  const queries = [];
  while (queries.length < count) {
    const ends = [...anywhere(), ...anywhere()];
    if (reference(...ends) > 0) queries.push({ ends, moves: reference(...ends) });
  }
  const rows = Object.entries(contenders).map(([name, prepare]) => ({ name, prepare, preparations: [], passes: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const row of rows) {
      if (round < preparations) {
        const began = performance.now();
        row.find = row.prepare(text);
        row.preparations.push(performance.now() - began);
      }
      const until = performance.now() + 400;
      while (performance.now() < until) {
        const began = performance.now();
        row.wrong = 0;
        for (const { ends, moves } of queries) if ((await row.find(...ends)) !== moves) row.wrong++;
        row.passes.push((performance.now() - began) / count);
      }
    }
  }
  return rows.map(({ name, preparations, passes, wrong }) => ({ name, preparations, passes, wrong }));
}

for (const map of ["maze512-1-0", "random512-20-0"]) {
  test(`searches on ${map}`, async ({ page, post }, info) => {
    const path = join(MAPS, `${map}.map`);
    test.skip(!existsSync(path), `${path} is not there`);
    const wasm = info.outputPath("searches.wasm");
    go(["run", "./internal/sitebuild/cmd", "-wasm", "./engine/internal/bench/maze/wasm", wasm]);
    await post("", { files: { "/s.wasm": readFileSync(wasm) } });
    await page.addScriptTag({ path: join(go(["env", "GOROOT"]), "lib/wasm/wasm_exec.js") });
    await page.addScriptTag({ content: bundle("web/bench/maze-peers.js") });
    const raced = await page.evaluate(race, [readFileSync(path, "utf8"), QUERIES, ROUNDS, PREPARATIONS]);
    const rows = raced.map(({ name, passes, preparations, wrong }) => {
      const time = median(passes);
      const preparing = median(preparations);
      return { name, time, preparing, whole: preparing + QUERIES * time, wrong };
    });

    console.log(`${map.padEnd(28)}     query   preparing   not shortest`);
    for (const { name, time, preparing, wrong } of rows)
      console.log(
        `${name.padEnd(28)}${time.toFixed(2).padStart(7)} ms${preparing.toFixed(0).padStart(9)} ms${String(wrong).padStart(15)}`,
      );
    for (const { what, ours, theirs, measure = "time", target } of COMPARISONS) {
      const best = (pattern) => Math.min(...rows.filter(({ name }) => pattern.test(name)).map((row) => row[measure]));
      const ratio = best(theirs) / best(ours);
      console.log(`${what}: ${ratio.toFixed(2)} times as fast${target ? ` (target ${target.toFixed(2)})` : ""}`);
      if (target) expect.soft(ratio, what).toBeGreaterThanOrEqual(target);
    }
    expect(rows.filter(({ name, wrong }) => wrong && /^(our|Stepgrid)/.test(name))).toEqual([]);
  });
}

function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: "longtask" });
}

for (const options of [
  'gen="binary-tree" algo="right-hand"',
  'gen="backtracker" algo="bfs"',
  'gen="kruskal" algo="dijkstra" braid="20" carve',
  'gen="wilson" algo="astar" directions="8"',
  'gen="prim" algo="tremaux,dead-end,jps,dijkstra"',
]) {
  test(`2001×2001 with ${options}`, async ({ page, post }) => {
    const [mostMegabytes, longestTask] = [256, 200];
    await page.addInitScript(watchTasks);
    let began = performance.now();
    const figure = await post(`<step-grid lab="maze" size="2001" step="end" ${options}></step-grid>`);
    await ready(figure);
    const opening = performance.now() - began;
    const steps = await figure.evaluate((element) => element.step);
    began = performance.now();
    const stops = [0.9, 0.5, 0.1, 0, 0.3, 0.7, 0.6, 0.2, 0.95, 1].map((share) => Math.round(share * steps));
    for (const stop of stops) {
      await seek(figure, stop);
      expect(await figure.evaluate((element) => element.step)).toBe(stop);
    }
    const seeking = (performance.now() - began) / stops.length;
    const task = await page.evaluate(() => window.longestTask);
    const [worker] = page.workers();
    await worker.evaluate(watchEngineMemory);
    await link(figure);
    const megabytes = (await worker.evaluate(() => heap)) / 1e6;
    console.log(
      `${steps} steps; opens in ${opening.toFixed(0)} ms; a seek takes ${seeking.toFixed(0)} ms; ` +
        `wasm memory ${megabytes.toFixed(0)} MB; the page's longest task ${task ? `${task} ms` : "under 50 ms"}`,
    );
    expect.soft(megabytes).toBeLessThan(mostMegabytes);
    expect.soft(task).toBeLessThan(longestTask);
    const outcomes = await figure.evaluate(async (element) => {
      const all = await element.result();
      return (all.runs ?? [all]).map(({ outcome }) => outcome);
    });
    expect(new Set(outcomes)).toEqual(new Set(["reached"]));
  });
}
