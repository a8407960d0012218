// The C++ that the program lab is measured on, which the command's benchmark shares.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "engine/internal/bench/programs";

export const textOf = (file) => readFileSync(join(FOLDER, file), "utf8");

/** Builds a program with g++, and returns a function from its input to its output. */
export function compiled(file, info) {
  mkdirSync(info.outputDir, { recursive: true });
  const path = info.outputPath("compiled");
  execFileSync("g++", ["-O0", "-std=c++17", join(FOLDER, file), "-o", path]);
  return (input) => execFileSync(path, { input, encoding: "utf8" });
}
