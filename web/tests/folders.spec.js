// A project's folder in the lab that runs C and C++: what is kept of it, and what must never leave it.
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { dropFolder, writeFolder } from "./folders.js";
import { command, expect, fragment, link, pick, result, test } from "./harness.js";
import { publish } from "./publishing.js";

const inUtf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const MAIN = `#include "inc\\BOARD.h"
void load(int n) { char name[20]; sprintf(name, "Stage%d.txt", n); fopen(name, "r"); fopen("지도.txt", "r"); }
int main() { printf("%s %d", title(), SIZE); } // "passwords.txt"
`;

const GAME = {
  "Game.sln": "SECRET",
  ".vs/Other.vcxproj": "SECRET",
  "Game/Game.vcxproj": `\ufeff<Project><!-- SECRET --><ClCompile Include="main.c" /><ClCompile Include="title.c" />
    <ClCompile Include="old.c"><ExcludedFromBuild>true</ExcludedFromBuild></ClCompile></Project>`,
  "Game/Game.vcxproj.user": "SECRET",
  "Game/main.c": MAIN,
  "Game/title.c": Buffer.from('const char *title(void) { return "\xc7\xd1"; }\r\n', "latin1"),
  "Game/old.c": "int main() { SECRET; }",
  "Game/inc/Board.h": inUtf16("#define SIZE 7\r\nconst char *title(void);\r\n"),
  "Game/inc/unused.h": "SECRET",
  "Game/Stage1.txt": "~~~\r\n#@#\r\n~~~\r\n",
  [`Game/${"지도".normalize("NFD")}.txt`]: "■",
  "Game/passwords.txt": "SECRET",
  "Game/music.wav": Buffer.alloc(2 << 20),
  "Game/icon.ico": Buffer.alloc(9),
  "Game/x64/Debug/Other.vcxproj": "SECRET",
  // More than a browser lists in one batch.
  ...Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`Game/notes${i}.txt`, "SECRET"])),
};

const KEPT = ["Stage1.txt", "지도.txt", "inc/Board.h", "main.c", "title.c"];

const folderOf = (files, name = "SECRET-kim") => writeFolder(test.info().outputPath(name), files);
const code = (figure) => figure.locator("textarea[name=source]");
const prints = (figure, text) => expect.poll(async () => (await result(figure)).output).toBe(text);

async function expectGame(figure) {
  await prints(figure, "한 7");
  const source = await code(figure).inputValue();
  expect(source.match(/(?<=^\/\/ file: ).*/gm)).toEqual(KEPT);
  expect(source).not.toContain("SECRET");
  await expect(figure.getByLabel("Language")).toHaveValue("c");
  await expect(figure.locator("textarea[name=input]")).toHaveValue("");
}

/** All that the playground has stored. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const all = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const base = await done(indexedDB.open(name));
      for (const store of base.objectStoreNames)
        all.push(await done(base.transaction(store).objectStore(store).getAll()));
    }
    return JSON.stringify(all);
  });

test("only the program's files are kept, as by the command, and Publish lists them", async ({ page, playground }) => {
  const figure = await playground("lab=program");
  const folder = folderOf(GAME);
  symlinkSync(join(folderOf({ outside: "SECRET" }, "other"), "outside"), join(folder, "Game/Stage2.txt"));
  await dropFolder(page, code(figure), folder);
  await expectGame(figure);
  const source = await code(figure).inputValue();
  await expect.poll(() => stored(page)).toContain("Stage1.txt");
  expect(await stored(page)).not.toContain("SECRET");

  await page.setViewportSize({ width: 360, height: 740 });
  const dialog = await publish(page, "markdown");
  await expect(dialog.getByRole("list", { name: "these 5 files" }).getByRole("listitem")).toHaveText(KEPT);
  await expect(page.getByLabel("Text to paste")).toHaveValue(/#@#/);
  await expect(page.getByLabel("Text to paste")).not.toHaveValue(/SECRET/);

  await page.goto("about:blank");
  const linked = await playground(command(["link", folder]).trim().split("#")[1]);
  expect((await code(linked).inputValue()).trim()).toBe(source.trim());
});

test("Publish lists no lone file", async ({ page, playground }) => {
  await playground("lab=program");
  const dialog = await publish(page, "markdown");
  await expect(page.getByLabel("Text to paste")).toHaveValue(/program/);
  await expect(dialog.locator(".carried")).toBeHidden();
});

test("Open folder takes the same files", async ({ page, playground }) => {
  const figure = await playground("lab=program");
  await pick(page, figure.getByRole("button", { name: "Open folder" }), folderOf(GAME));
  await expectGame(figure);
});

test("a folder's content that is dropped together counts as the folder", async ({ page, playground }) => {
  const figure = await playground("lab=program");
  const project = join(folderOf(GAME), "Game");
  await dropFolder(page, code(figure), ...readdirSync(project).map((name) => join(project, name)));
  await expectGame(figure);
});

for (const [place, hash, target] of [
  ["the input's field", "lab=program", "textarea[name=input]"],
  ["the page's heading", "lab=program", "h1"],
  ["the gallery", "", ".hero h1"],
  ["a figure in the gallery", "", ".featured step-grid"],
  ["another lab", "lab=maze", ".stage"],
]) {
  test(`a folder may be dropped on ${place}`, async ({ page, site }) => {
    await page.goto(`${site.url}index.html#${hash}`);
    await dropFolder(page, page.locator(target).first(), folderOf(GAME));
    await expect(code(page)).toHaveValue(/Stage1/);
    await expectGame(page.locator("step-grid"));
    await expect.poll(() => stored(page)).toContain("Stage1.txt");
  });
}

test("a file that is dropped beside the figure goes to its editor", async ({ page, playground }) => {
  const figure = await playground("lab=program");
  await dropFolder(page, page.locator("h1"), join(folderOf({ "a.c": 'int main() { puts("a"); }' }), "a.c"));
  await prints(figure, "a\n");
});

test("a folder that is refused says why, and changes nothing", async ({ page, playground }) => {
  const source = 'int main() { puts("mine"); }';
  const figure = await playground(fragment({ lab: "program", source }));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const before = await link(figure);
  const many = (count, content) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.c`, content]));
  for (const [i, [files, message]] of [
    [{ "A/A.vcxproj": "", "B/B.vcxproj": "" }, "several projects: A/A.vcxproj, B/B.vcxproj"],
    [many(2, "int main() { SECRET; }"), "each with a main: 0.c, 1.c"],
    [{}, "has no .c"],
    [many(5001, ""), "more than 5,000 files"],
    [many(2, "SECRET".repeat(100_000)), "together longer than the limit of 1 MiB"],
    [many(33, Buffer.alloc(1 << 20)), "or 32 MiB"],
  ].entries()) {
    await dropFolder(page, code(figure), folderOf(files, `folder${i}`));
    await expect(figure.getByText(message)).toBeInViewport();
    await expect(code(figure)).toHaveValue(source);
  }
  expect(await link(figure)).toBe(before);
  expect(await stored(page)).not.toContain("SECRET");
  await dropFolder(page, code(figure), folderOf(GAME));
  await expectGame(figure);
  await expect(figure.getByText("or 32 MiB")).toBeHidden();
});
