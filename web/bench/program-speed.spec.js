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
    const times = { ours: { idle: [], busy: [] }, JSCPP: { idle: [], busy: [] } };
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [who, { idle, busy }] of Object.entries(times)) {
        idle.push(await time(who, 0));
        busy.push(await time(who, ROUNDS[who]));
      }
    }
    // A run of no rounds is the cost of starting. Our survey of the run is not in it, so that counts against us.
    const [ours, theirs] = Object.entries(times).map(([who, { idle, busy }]) => {
      const round = (median(busy) - median(idle)) / ROUNDS[who];
      console.log(
        `${name}, ${who}: ${median(busy).toFixed(0)} ms for ${ROUNDS[who]} of its rounds and ` +
          `${median(idle).toFixed(0)} ms for none, so ${round.toFixed(2)} ms a round`,
      );
      return round;
    });
    console.log(`${name}: ${(theirs / ours).toFixed(0)} times as fast as JSCPP (target ${LEAST_RATIO}); ${load()}`);
    expect(theirs / ours).toBeGreaterThanOrEqual(LEAST_RATIO);
  });
}
