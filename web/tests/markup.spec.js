// Whatever a stranger's link holds stays text, wherever it is shown.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { encoder } from "tetris-fumen";
import { expect, fragment, link, ready, test } from "./harness.js";
import { CALM, optionsOf } from "./publishing.js";

const MARKUP = `'"></title></script></pre></text><img src=x id=got-in>&lt;`;
/** A piece's label is cut short. */
const LABEL = "<img id=got-in>";
const sheet = `name,type,label,tooltip\nfloor,floor,${LABEL},"${MARKUP.replaceAll('"', '""')}"\n`;
const scenes = {
  "a caption and a note": { lab: "coins", caption: MARKUP, notes: `1: ${MARKUP}`, step: "1" },
  "a fumen comment": { lab: "tetris", input: encoder.encode([{ comment: MARKUP }]) },
  "a catalogue": { lab: "house", catalogue: sheet, input: "place floor 0 0 0\n", mode: "play" },
  "a trace": {
    lab: "trace",
    input: `@code ${MARKUP}\n@var x\n@line 1\n@say ${MARKUP}\n@write x ${MARKUP}\n`,
    step: "1",
  },
};

/** Locators see into open shadow roots. */
async function staysText(within, { catalogue }) {
  await ready(within.locator("step-grid"));
  const shown = within.locator("step-grid :is(.box, figcaption)");
  await expect(shown.getByText(catalogue ? LABEL : MARKUP).first()).toBeAttached();
  if (catalogue) await expect(shown.getByTitle(MARKUP)).toBeAttached();
  await expect(within.locator("#got-in")).toHaveCount(0);
}

async function snippet(page, platform, start) {
  await page.getByLabel("Where do you write?").selectOption(platform);
  await expect(page.getByLabel("Text to paste")).toHaveValue(start);
  return page.getByLabel("Text to paste").inputValue();
}

for (const [name, scene] of Object.entries(scenes)) {
  test(`markup in ${name} stays text in the page, SVG, offline HTML and snippets`, async ({
    page,
    playground,
    post,
  }, info) => {
    const figure = await playground(fragment({ ...scene, lang: "en", caption: scene.caption ?? "plain" }));
    await staysText(page, scene);
    const address = await link(figure);
    const svg = await figure.evaluate(async (element) => {
      const parsed = new DOMParser().parseFromString(await (await element.export("svg")).text(), "image/svg+xml");
      return {
        foreign: parsed.querySelectorAll("parsererror, img, script").length,
        text: parsed.documentElement.textContent,
      };
    });
    expect(svg.foreign).toBe(0);
    if (scene.lab !== "house") expect(svg.text).toContain("</script>"); // the picker is not in the picture
    const html = await figure.evaluate(async (element) => (await element.export("html")).text());

    await page.getByRole("button", { name: "Publish…" }).click();
    await page.getByRole("button", { name: "Platform" }).click();
    const pasted = [await snippet(page, "site", /^<script/), await snippet(page, "tistory", /^<iframe/)];
    await post(pasted.join(""));
    await staysText(page, scene);
    await staysText(page.frameLocator("iframe"), scene);
    expect(optionsOf(await link(page.locator("step-grid")))).toEqual({
      ...optionsOf(address),
      ...(scene.catalogue ? {} : CALM),
      ...(scene.lab === "trace" && { show: "x variable" }),
    });

    writeFileSync(info.outputPath("offline.html"), html);
    await page.goto(pathToFileURL(info.outputPath("offline.html")).href);
    await staysText(page, scene);
  });
}

test("markup stays text in errors and in the list of saved work", async ({ page, playground }) => {
  const figure = await playground("lab=coins");
  await figure.locator("textarea[name=input]").fill("<img/id=got-in>");
  await expect(figure.locator(".complaint")).toContainText("<img/id=got-in>");
  await page.getByRole("button", { name: "My work" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText("<img/id=got-in>");
  await expect(page.locator("#got-in")).toHaveCount(0);
});

test("markup stays text in a link's preview and in oEmbed", async ({ page, post, request }) => {
  const server = spawn("bin/stepgrid", ["serve", "--addr", "127.0.0.1:0"]);
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
    for (const scene of Object.values(scenes)) {
      await page.goto(`${/http\S+/.exec(said)[0]}?${fragment({ ...scene, caption: MARKUP })}`);
      await staysText(page, scene);
      await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", MARKUP);
      const { html } = await (await request.get(await page.locator("link[rel=alternate]").getAttribute("href"))).json();
      await post(html);
      await expect(page.locator("body > *")).toHaveCount(1);
      await expect(page.locator("iframe")).toHaveAttribute("title", MARKUP);
      await staysText(page.frameLocator("iframe"), scene);
    }
  } finally {
    server.kill();
  }
});
