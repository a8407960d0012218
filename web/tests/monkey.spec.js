// A seeded monkey works in every lab, and after each act all that comes of the figure must be what is on screen.
// STEPGRID_MONKEY=ROUNDS makes it play longer, and ROUNDS,SEED differently.
import { readFileSync } from "node:fs";
import { appearance, command, expect, labNames, link, paste, ready, result, test, watched } from "./harness.js";
import { acts, chance } from "./monkey-acts.js";

const [ROUNDS, SEED = 1] = (process.env.STEPGRID_MONKEY ?? "1").split(",").map(Number);
/** What a user expects to stay when they paste another input. */
const FOR_ANY_INPUT =
  /^(lab|algo|rule|directions|rules|seed|cols|rows|bot|pieces|solve|shapes|repr|catalogue|sea|stability|costs|plastic|scrap|pitfall)$/;

const typedLink = (options) =>
  `#${Object.entries(options)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&")}`;

/** The inputs of a lab's examples, and its ordinary files that are text. */
async function documentsOf(page, lab) {
  const { presets } = (await page.evaluate(() => Stepgrid.labs())).find(({ name }) => name === lab);
  const files = readFileSync("engine/testdata/ordinary/expected.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((line) => line.lab === lab && !line.file.endsWith(".maz"))
    .map(({ file }) => readFileSync(`engine/testdata/ordinary/${file}`, "utf8"));
  return [...presets.flatMap(({ options }) => options.input ?? []), ...files];
}

/** Lets go of everything, and waits until the figure has answered all that it was told. */
async function settle(page, figure) {
  await page.evaluate(() =>
    Promise.all([document.exitPointerLock(), document.fullscreenElement && document.exitFullscreen()]),
  );
  // Why a tap was refused shows until the pointer leaves the picture.
  await figure.locator(".stage").dispatchEvent("pointerleave", { pointerType: "mouse" });
  await page.mouse.move(0, 0);
  await figure.evaluate(async (element) => {
    element.shadowRoot.activeElement?.blur();
    const giveUp = setInterval(() => element.shadowRoot.querySelector(".progress:not([hidden]) button")?.click(), 2000);
    await element.pause();
    await element.link();
    clearInterval(giveUp);
  });
}

/** The entry of this tab, as it would be if the tab were closed now. */
function savedEntry(page) {
  return page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return JSON.parse(localStorage.getItem(`stepgrid-work-${history.state?.work}`));
  });
}

async function openIn(mirror, address) {
  // A tab keeps the theme of the last link that named one.
  await mirror.evaluate((address) => {
    document.documentElement.removeAttribute("data-theme");
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
  await ready(mirror.locator(".lab-figure"));
  return mirror.locator(".lab-figure");
}

/** A quiz's answers and the word "Copied" are the reader's own, and stay out of links. */
async function looksTheSame(figure, copy) {
  const press = (button) => button.evaluateAll((found) => found[0]?.click());
  const [score = "0 / 0"] = await watched(figure, "right first time").allTextContents();
  if (score !== "0 / 0") for (const one of [figure, copy]) await press(one.locator(".toolbar .mode"));
  await figure.locator(".copy [role=status]").evaluateAll((found) => found.map((one) => one.replaceChildren()));
  await Promise.all([link(figure), link(copy)]);
  expect(await appearance(copy)).toEqual(await appearance(figure));
}

/** Returns a link to what the author sees, unless that is an exam, whose link is a student's. */
async function linkReopens(figure, mirror) {
  const address = await link(figure);
  let copy = await openIn(mirror, address);
  expect(await link(copy)).toBe(address);
  if (address.includes("exam=true")) {
    await expect(copy.locator(".editor")).toBeHidden();
    return undefined;
  }
  // Others get a game as a replay.
  const mode = await figure.locator(".layout").getAttribute("data-mode");
  const own = `${address}&mode=${mode}`;
  if (mode !== (await copy.locator(".layout").getAttribute("data-mode"))) {
    expect([address, mode]).toEqual([expect.stringContaining("lab=tetris"), "play"]);
    copy = await openIn(mirror, `${own}&step=${await figure.evaluate((element) => element.step)}`);
  }
  await looksTheSame(figure, copy);
  return own;
}

/** Returns a link to the entry's scene, if there is an entry. */
async function entryReopens(figure, mirror) {
  const entry = await savedEntry(figure.page());
  if (!entry) return undefined;
  const inFields = await figure
    .locator(".fields textarea")
    .evaluateAll((areas) => areas.map(({ name, value }) => [name, value]));
  for (const [name, value] of inFields) {
    const saved = entry.drafts[name] ?? entry.scene[name];
    if (saved !== undefined) expect(saved.replace(/\r\n?/g, "\n").trim(), name).toBe(value.trim());
  }
  await looksTheSame(figure, await openIn(mirror, typedLink(entry.scene)));
  return typedLink(entry.scene);
}

/** The command makes each file afresh, from the saved work or the link. */
async function exportsMatch(figure, address, format, path) {
  const inPage = await figure.evaluate(
    async (element, format) => new Uint8Array(await (await element.export(format)).arrayBuffer()),
    format,
  );
  const theme = await figure.locator("figure").getAttribute("data-theme");
  command(["export", `${address}&lang=en&theme=${theme}`, "-o", `${path}.${format}`]);
  expect(Buffer.from(inPage).toString("latin1")).toBe(readFileSync(`${path}.${format}`, "latin1"));
}

/** The acts that have checks of their own. */
function authorsActs(page, figure, mirror, { among }, documents, diary) {
  const editor = figure.locator(".editor");
  return {
    async paste() {
      const input = among(documents);
      diary.push(JSON.stringify(input.slice(0, 40)));
      const hadDrafts = Object.keys((await savedEntry(page))?.drafts ?? {}).length > 0;
      await paste(page, editor.locator("textarea[name=input]"), input);
      await settle(page, figure);
      const { scene, drafts } = (await savedEntry(page)) ?? {};
      if (hadDrafts || !scene) return;
      const isProgram = (name) => scene.lab === "program" && /^(source|language)$/.test(name);
      const chosen = Object.entries(scene).filter(([name]) => FOR_ANY_INPUT.test(name) || isProgram(name));
      const fresh = await page.evaluate((options) => Stepgrid.run(options).catch(({ message }) => message), {
        ...Object.fromEntries(chosen),
        input,
      });
      if (drafts.input === undefined) expect(await result(figure)).toEqual(fresh);
      else await expect(editor.locator(".complaint")).toContainText(fresh);
    },
    async publish() {
      await editor.getByRole("button", { name: "Publish…" }).click();
      const dialog = page.getByRole("dialog");
      await dialog.getByRole("button", { name: "Platform" }).click();
      await dialog.getByLabel("Where do you write?").selectOption("site");
      await expect(dialog.getByLabel("Text to paste")).toHaveValue(/<step-grid/);
      const tag = await dialog.getByLabel("Text to paste").inputValue();
      await page.keyboard.press("Escape");
      const linked = await result(await openIn(mirror, await link(figure)));
      const published = await mirror.evaluate((tag) => {
        const post = document.body.appendChild(document.createElement("div"));
        post.innerHTML = tag;
        return post
          .querySelector("step-grid")
          .result()
          .finally(() => post.remove());
      }, tag);
      expect(published).toEqual(linked);
    },
  };
}

function shuffled(list, { below }) {
  const left = [...list];
  return list.map(() => left.splice(below(left.length), 1)[0]);
}

for (const [index, lab] of labNames().entries()) {
  test(`${lab}: whatever a monkey does, the link, the saved work and the exports are what is on screen`, async ({
    page,
    playground,
    site,
  }, info) => {
    test.setTimeout(60_000 + ROUNDS * 120_000);
    const mirror = await page.context().newPage();
    await mirror.emulateMedia({ reducedMotion: "reduce" });
    await mirror.goto(`${site.url}index.html#lab=${lab}`);
    await page.bringToFront();
    await page.emulateMedia({ reducedMotion: "reduce" });
    page.on("filechooser", () => {});
    page.on("popup", (popup) => popup.close());
    await playground(`lab=${lab}`);
    const figure = page.locator(".lab-figure");
    const failures = [];
    await page.exposeFunction("failed", (message) => failures.push(message));
    // Refused input is no failure. Whatever else a figure reports has no option, or is the engine's death.
    await figure.evaluate((element) =>
      element.addEventListener("stepgrid-error", ({ detail }) => detail.option || failed(detail.message)),
    );
    const luck = chance(1000 * SEED + 7919 * index);
    const diary = [];
    const authors = authorsActs(page, figure, mirror, luck, await documentsOf(page, lab), diary);
    const round = Object.entries({ ...acts(page, figure, luck, diary), ...authors, pasteAgain: authors.paste });
    const formats = { maze: ["txt", "csv"], house: ["glb"] }[lab] ?? [];
    const states = [];

    for (const [name, act] of Array.from({ length: ROUNDS }, () => shuffled(round, luck)).flat()) {
      diary.push(`\n${name}:`);
      await test.step(name, act);
      await settle(page, figure);
      const story = `after ${diary.join(" ")}\n${await link(figure)}`;
      expect(failures, story).toEqual([]);
      const state = JSON.stringify([await link(figure), await appearance(figure), (await savedEntry(page))?.drafts]);
      if (state === states.at(-1)) continue;
      states.push(state);
      // A panel or a picture may be a frame behind.
      await expect(async () => {
        const linked = await linkReopens(figure, mirror);
        const address = (await entryReopens(figure, mirror)) ?? linked;
        for (const format of ["svg", ...formats]) await exportsMatch(figure, address, format, info.outputPath("file"));
      }, story).toPass({ timeout: 20_000 });
    }
    expect(states.length).toBeGreaterThan(3);
  });
}
