// Installs from a git URL, of a repository that holds the checkout's files as they are now.
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../harness.js";
import { answer, expectPackage, newFolder, run, SCENE, test } from "./outside.js";

const MODULE = "github.com/stepgrid/stepgrid";
let repository;

test.beforeAll(() => {
  repository = newFolder();
  const names = run(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const name of names.filter(existsSync)) cpSync(name, join(repository, name));
  // With a fixed date the same files make the same version, which Go has then compiled before.
  const date = { GIT_AUTHOR_DATE: "2026-01-01T00:00:00Z", GIT_COMMITTER_DATE: "2026-01-01T00:00:00Z" };
  const git = (...args) =>
    run(repository, "git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], date);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message=test");
});
test.afterAll(() => rmSync(repository, { recursive: true }));

test("npm install builds the package, which runs a figure", async ({ folder, blog, page }) => {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", [
    "install",
    "--allow-git=root",
    "--prefer-offline",
    "--no-audit",
    `git+${pathToFileURL(repository)}`,
  ]);
  await expectPackage(folder, blog, page);
});

test("without Go, the package's build says where to get it", ({ folder }) => {
  expect(() => run(folder, process.execPath, [resolve("web/npm/prepare.js")], { PATH: "" })).toThrow(
    "https://go.dev/dl/",
  );
});

test("go install gives commands that build the site once", async ({ folder, blog, served }) => {
  run(".", "go", ["list", "-deps", "./cmd/..."]); // fills the module cache, which then serves as the only proxy
  const env = {
    GOBIN: join(folder, "bin"),
    GOMODCACHE: join(folder, "modules"),
    GOPROXY: `${pathToFileURL(join(run(".", "go", ["env", "GOMODCACHE"]).trim(), "cache/download"))}`,
    GOPRIVATE: "github.com/stepgrid",
    GONOSUMDB: "*",
    GOFLAGS: "-modcacherw -trimpath", // removable, and sharing the checkout's build cache
    GIT_ALLOW_PROTOCOL: "file",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(repository)}.insteadOf`,
    GIT_CONFIG_VALUE_0: `https://${MODULE}`,
    STEPGRID_CACHE: join(folder, "cache"),
  };
  run(folder, "go", ["install", `${MODULE}/cmd/...@main`], env);
  const [program, withoutGo] = [join(folder, "bin/stepgrid"), { ...env, PATH: "" }];
  expect(run(folder, `${program}-desktop`, ["--version"])).toMatch(/v0\.0\.0-/);
  expect(JSON.parse(run(folder, program, ["run", ...SCENE, "--json"], withoutGo))).toEqual(answer());
  expect(() => run(folder, program, ["site", "-o", "figures"], withoutGo)).toThrow(/needs Go.*https:\/\/go\.dev\/dl\//);

  expect(await served(program, env)).toContain("Building the site");
  run(folder, program, ["site", "-o", "figures"], withoutGo);
  await blog('<script src="figures/stepgrid.js" defer></script>');
  // The names carry hashes, so this is the same site, byte for byte.
  expect(readdirSync(join(folder, "figures"))).toEqual(readdirSync("dist"));
});
