// What the benchmarks share.
import { execFileSync } from "node:child_process";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the go command, and returns what it prints. */
export const go = (args, env) =>
  execFileSync("go", args, { env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
