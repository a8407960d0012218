// What "make dist" writes for this machine, unpacked by other programs than those that packed it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../harness.js";
import { answer, expectFigure, expectPackage, newFolder, run, SCENE, test, version } from "./outside.js";

const [system, processor] = run(".", "go", ["env", "GOOS", "GOARCH"]).trim().split("\n");
let release;

test.beforeAll(() => {
  release = newFolder();
  run(".", "go", ["run", "./internal/release", "-o", release, `${system}/${processor}`]);
});
test.afterAll(() => rmSync(release, { recursive: true }));

test("the checksums are those of the files", () => {
  const sum = (name) =>
    createHash("sha256")
      .update(readFileSync(join(release, name)))
      .digest("hex");
  const files = readdirSync(release).filter((name) => name !== "SHA256SUMS");
  const listed = readFileSync(join(release, "SHA256SUMS"), "utf8").trim().split("\n");
  expect(listed.sort()).toEqual(files.map((name) => `${sum(name)}  ${name}`).sort());
  expect(files).toHaveLength(3);
});

test("the site's archive runs a figure from a blog and from disk", async ({ folder, blog, page }) => {
  run(folder, "python3", ["-m", "zipfile", "-e", join(release, `stepgrid-site-${version}.zip`), "figures"]);
  expect(readdirSync(join(folder, "figures"))).toEqual(
    expect.arrayContaining(["_headers", "404.html", ".nojekyll", "posts"]),
  );
  await blog('<script src="figures/stepgrid.js" defer></script>');
  await page.goto(`${pathToFileURL(join(folder, "figures/index.html"))}#lab=maze&size=15&seed=7&theme=light`);
  await expectFigure(page);
});

test("the npm tarball runs a figure, has types, and says what is wrong", async ({ folder, blog, page }) => {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", [
    "install",
    "--offline",
    "--no-audit",
    "--ignore-scripts",
    join(release, `stepgrid-${version}.tgz`),
  ]);
  await expectPackage(folder, blog, page);

  const misplaced = page.evaluate(async () => {
    delete globalThis.Stepgrid;
    await (await import("/node_modules/stepgrid/web/npm/index.js")).load("/elsewhere/");
  });
  await expect(misplaced).rejects.toThrow(/not at http.*\/elsewhere\/stepgrid\.js; copy it there/);
  const copy = (...args) => run(folder, join(folder, "node_modules/.bin/stepgrid-site"), args);
  expect(() => copy()).toThrow("usage: stepgrid-site");
  expect(() => copy("out", "--base", "example.org")).toThrow("is not an address");
  rmSync(join(folder, "node_modules/stepgrid/dist"), { recursive: true });
  expect(() => copy("out")).toThrow("installed without its site");
});

test("the commands run with nothing else installed", async ({ folder, served }) => {
  const name = `stepgrid-${version}-${system}-${processor}`;
  run(folder, "tar", ["-xzf", join(release, `${name}.tar.gz`)]);
  const [program, bare] = [join(folder, name, "stepgrid"), { PATH: "" }];
  expect(run(folder, program, ["--version"], bare)).toContain(`v${version}`);
  expect(run(folder, `${program}-desktop`, ["--version"], bare)).toContain(`v${version}`);
  expect(JSON.parse(run(folder, program, ["run", ...SCENE, "--json"], bare))).toEqual(answer());
  expect(await served(program, bare)).not.toContain("Building");
  expect(readFileSync(join(folder, name, "licenses.txt"), "utf8")).toMatch(/Stepgrid Authors.*ebiten.*cobra/s);
});
