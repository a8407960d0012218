import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = (...names) => names.flatMap((name) => folders.map((folder) => join(folder, name)));
const inApplications = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const full =
  process.env.CHROMIUM ??
  [...onPath("chromium", "chromium-browser", "google-chrome"), ...inApplications].find(existsSync);
if (!full) throw new Error("The browser tests need Chromium: install it, or set CHROMIUM to its path.");

// The same engine without a toolbar, which the full browser builds anew for each test.
const shell = process.env.CHROMIUM ?? onPath("chromium-headless-shell").find(existsSync) ?? full;
// The shell misreports a locked pointer's moves, and what a host page forbids is best tried in what readers have.
const FULL_ONLY = ["walk.spec.js", "hosts.spec.js"];

// With no GPU, painting through a pretended one only takes longer. The full browser's tests still go that way.
const IN_SOFTWARE = ["--disable-gpu-compositing", "--disable-accelerated-2d-canvas"];

const launching = (executablePath, more = []) => ({
  executablePath,
  args: [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader", // WebGL on a machine with no GPU
    ...more,
  ],
});

/** What the installs' tests and the benchmarks share with these. */
export const common = {
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, locale: "en-US", launchOptions: launching(full) },
};

export default defineConfig({
  ...common,
  testDir: "tests",
  workers: 2,
  fullyParallel: true,
  projects: [
    { name: "full", testMatch: FULL_ONLY },
    {
      name: "shell",
      testIgnore: [...FULL_ONLY, "**/installs/**"],
      use: { launchOptions: launching(shell, IN_SOFTWARE) },
    },
  ],
});
