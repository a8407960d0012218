// What a page downloads, gzipped, beside the floor; and what a host must store.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "../tests/harness.js";
import { buildFloor, go } from "./tools.js";

const LOADER_BUDGET = 15_000;
const SITE_BUDGET = 35e6;
/** In times the floor. */
const SUBJECT_BUDGET = 1.15;
const MIXED_BUDGET = 2;
const INTERPRETER_BUDGET = 2.5;

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(8)} KB`;
const inSite = (start) =>
  readFileSync(
    join(
      "dist",
      readdirSync("dist").find((name) => name.startsWith(start)),
    ),
  );

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern.
test("the modules are within their budgets", ({}, info) => {
  const floor = gzipped(buildFloor(info.outputPath("floor.wasm")));
  const row = (name, bytes, budget = "") =>
    console.log(
      `${name.padEnd(32)}${kilobytes(bytes)}${(bytes / floor).toFixed(2).padStart(7)} times the floor ${budget}`,
    );
  row("the floor", floor);
  go(["run", "./internal/sitebuild/cmd", "-wasm", "./wasm/floor", info.outputPath("shrunk.wasm")]);
  row("the floor, shrunk", gzipped(readFileSync(info.outputPath("shrunk.wasm"))));

  const modules = JSON.parse(inSite("stepgrid-modules.json"));
  for (const { file } of modules) {
    const alone = file.startsWith("engine-program") ? INTERPRETER_BUDGET : SUBJECT_BUDGET;
    const budget = file === modules.at(-1).file ? MIXED_BUDGET : alone;
    const { length } = inSite(`${file}.wasm.gz`);
    row(file.replace(/-\w+$/, ""), length, `(budget ${budget})`);
    expect.soft(length / floor, file).toBeLessThanOrEqual(budget);
  }
  const exporter = readdirSync("dist").find((name) => /^exporter-.*\.gz$/.test(name));
  row("exporter", inSite(exporter).length);
});

test("the scripts and the whole site are within their budgets", () => {
  const loader = gzipped(inSite("stepgrid.js"));
  const sizes = readdirSync("dist", { recursive: true }).map((name) => statSync(join("dist", name)).size);
  const site = sizes.reduce((sum, size) => sum + size);
  console.log(`${"loader".padEnd(32)}${kilobytes(loader)} (budget ${LOADER_BUDGET / 1000})`);
  console.log(`${"figure script".padEnd(32)}${kilobytes(gzipped(inSite("figure-")))}`);
  console.log(
    `${"the site, as it is stored".padEnd(32)}${(site / 1e6).toFixed(1).padStart(8)} MB (budget ${SITE_BUDGET / 1e6})`,
  );
  expect.soft(loader).toBeLessThanOrEqual(LOADER_BUDGET);
  expect.soft(site).toBeLessThan(SITE_BUDGET);
});
