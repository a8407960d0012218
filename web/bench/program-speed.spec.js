// The program lab's interpreter beside JSCPP, on the same text in one Chromium page.
import { expect, test } from "../tests/harness.js";
import { compiled, textOf } from "./programs.js";
import { bundle, load, median } from "./tools.js";

const LEAST_RATIO = 200;
const TURNS = 3;
/** JSCPP takes seconds for one. */
const ROUNDS = { ours: 1000, JSCPP: 1 };
/** JSCPP's printf asks for two of Node's modules. These programs print through cout, which needs neither. */
const WITHOUT_NODE = ["--external:util", "--external:stream", "--banner:js=const require = () => ({});"];

/** In the page. A program's input is how many rounds of equal work it does. */
async function timeRun([who, source, rounds]) {
  const input = String(rounds);
  const began = performance.now();
  const output =
    who === "ours" ? (await Stepgrid.run({ lab: "program", source, input })).output : runInJscpp(source, input);
  return { time: performance.now() - began, output };
}

for (const name of ["dp", "sieve", "recursion"]) {
  test(`${name} runs faster than in JSCPP`, async ({ page, post }, info) => {
    const [source, expected] = [textOf(`${name}.cpp`), compiled(`${name}.cpp`, info)];
    await post("");
    await page.addScriptTag({ content: bundle("web/bench/program-peer.js", ...WITHOUT_NODE) });
    const time = async (who, count) => {
      const { time, output } = await page.evaluate(timeRun, [who, source, count]);
      expect(output, `what ${who} prints`).toBe(expected(String(count)));
      return time;
    };
    const times = { ours: [], theirs: [], theirStart: [] };
    for (let turn = 0; turn < TURNS; turn++) {
      times.ours.push(await time("ours", ROUNDS.ours));
      times.theirStart.push(await time("JSCPP", 0));
      times.theirs.push(await time("JSCPP", ROUNDS.JSCPP));
    }
    // Only JSCPP's start is taken off. Ours, with the compiling and the survey, is spread over the many rounds.
    const ours = median(times.ours) / ROUNDS.ours;
    const theirs = (median(times.theirs) - median(times.theirStart)) / ROUNDS.JSCPP;
    console.log(`${name}: a round takes ${ours.toFixed(2)} ms, and in JSCPP ${theirs.toFixed(0)} ms`);
    console.log(`${name}: ${(theirs / ours).toFixed(0)} times as fast as JSCPP (target ${LEAST_RATIO}); ${load()}`);
    expect(theirs / ours).toBeGreaterThanOrEqual(LEAST_RATIO);
  });
}
