// A seeded monkey plays with every lab. STEPGRID_MONKEY=ROUNDS makes it play longer, and ROUNDS,SEED differently.
import { appearance, expect, labNames, link, ready, test, watched } from "./harness.js";

const [ROUNDS, SEED = 1] = (process.env.STEPGRID_MONKEY ?? "2").split(",").map(Number);
const ACTS_A_ROUND = 15;
const KEYS = [
  ..."Left Right Up Down".split(" ").map((way) => `Arrow${way}`),
  ..."WASDQEZXCRPVFH".split("").map((letter) => `Key${letter}`),
  ..."Space Enter Comma Period BracketLeft BracketRight Home End Digit1 Digit2 Digit3 Digit9 Shift Delete".split(" "),
  ..."Control+KeyZ Control+Shift+KeyZ Equal Minus Escape".split(" "),
];
const SCRAPS = [
  "",
  "0",
  "1",
  "2",
  "3",
  "7",
  "13",
  "-1",
  "99999999999",
  "1,1",
  " ",
  "\n",
  "#",
  ".",
  "(",
  "X",
  "가",
  "<b>",
];

/** Park and Miller's generator. */
function chance(seed) {
  let state = seed;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * n);
  };
  below(1);
  return { below, among: (list) => list[below(list.length)] };
}

/** Each act does something that a reader could, and notes it in the diary. */
function acts(page, figure, { below, among }, diary) {
  const stage = figure.locator(".stage");

  /** Finds a control that nothing covers, and moves the pointer to it. */
  async function reach(selector) {
    const found = await figure.evaluate(
      ({ shadowRoot }, [selector, luck, across]) => {
        const all = [...shadowRoot.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.disabled);
        const control = all[luck % all.length];
        control?.scrollIntoView({ block: "nearest", inline: "nearest" });
        const box = control?.getBoundingClientRect();
        const at = box && [box.x + box.width * across, box.y + box.height / 2];
        if (!at || !control.contains(shadowRoot.elementFromPoint(...at))) return undefined;
        return { at, name: control.name || control.title || control.textContent.slice(0, 30) };
      },
      [selector, below(1000), (10 + below(80)) / 100],
    );
    if (found) await page.mouse.move(...found.at);
    diary.push(`at ${found?.name}`);
    return found?.at;
  }

  async function click(selector) {
    const at = await reach(selector);
    if (at) await page.mouse.click(...at);
    return at;
  }

  async function press(...keys) {
    diary.push(keys.join(" "));
    for (const key of keys) await page.keyboard.press(key);
  }

  async function spot() {
    const box = await stage.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const at = [box.x + (box.width * (10 + below(80))) / 100, box.y + (box.height * (10 + below(80))) / 100];
    diary.push(`to ${at.map(Math.round)}`);
    return at;
  }

  const keys = async () => {
    await stage.focus();
    await press(...Array.from({ length: 1 + below(5) }, () => among(KEYS)));
  };
  const tap = async () => page.mouse.click(...(await spot()), { button: below(6) ? "left" : "right" });
  const tool = () => click(".layout :is(button, summary, [type=checkbox], [type=range])");
  return {
    keys,
    moreKeys: keys,
    tap,
    tapAgain: tap,
    tool,
    anotherTool: tool,
    mode: () => click(".toolbar button"),
    option: () => click(".fields :is(summary, [type=checkbox], .sign)"),
    example: () => click(".presets button"),
    async drag() {
      await page.mouse.move(...(await spot()));
      await page.mouse.down();
      await page.mouse.move(...(await spot()), { steps: 3 });
      await page.mouse.up();
    },
    async wheel() {
      await page.mouse.move(...(await spot()));
      await page.mouse.wheel(0, among([-300, -100, 200]));
    },
    async choose() {
      // Picked and focused in one go, as the last act's answer may yet take a menu away.
      const name = await figure.locator("select:visible:enabled").evaluateAll((all, luck) => {
        const select = all[Math.floor(luck * all.length)];
        select?.focus();
        return select?.name;
      }, below(1e6) / 1e6);
      diary.push(`in ${name}`);
      await press(...Array(1 + below(3)).fill(among(["ArrowDown", "ArrowDown", "ArrowUp"])));
    },
    async type() {
      if (!(await click("textarea:not([readonly]), [type=text]:not([readonly]), [type=number]"))) return;
      await press(among(["Control+KeyA", "End", "Home", "Backspace"]));
      const scrap = among(SCRAPS);
      diary.push(JSON.stringify(scrap));
      await page.keyboard.type(scrap);
      await press(among(["Tab", "Enter", "Shift"]));
    },
  };
}

/** Lets go of everything, and waits until the figure has answered all that it was told. */
async function settle(page, figure) {
  await page.evaluate(() =>
    Promise.all([document.exitPointerLock(), document.fullscreenElement && document.exitFullscreen()]),
  );
  await page.mouse.move(0, 0);
  await figure.evaluate(async (element) => {
    element.shadowRoot.activeElement?.blur();
    const giveUp = setInterval(() => element.shadowRoot.querySelector(".progress:not([hidden]) button")?.click(), 2000);
    await element.pause();
    await element.link();
    clearInterval(giveUp);
  });
}

const shown = async (figure) => ({ ...(await appearance(figure)), link: await link(figure) });

/** A quiz's answers and the word "Copied" are the reader's own, and stay out of links. */
async function reopens(figure, copy) {
  const press = (button) => button.evaluateAll((found) => found[0]?.click());
  const address = await link(figure);
  // A tab keeps the theme of the last link that named one.
  await copy.page().evaluate(() => document.documentElement.removeAttribute("data-theme"));
  await copy.page().goto(address);
  await ready(copy);
  expect(await link(copy)).toBe(address);
  const [score = "0 / 0"] = await watched(figure, "right first time").allTextContents();
  if (score !== "0 / 0") for (const one of [figure, copy]) await press(one.locator(".toolbar .mode"));
  await figure.locator(".copy [role=status]").evaluateAll((found) => found.map((one) => one.replaceChildren()));
  await Promise.all([link(figure), link(copy)]);
  expect(await shown(copy)).toEqual(await shown(figure));
}

for (const [index, lab] of labNames().entries()) {
  test(`${lab}: a monkey breaks nothing, and its link reopens what is on screen`, async ({ page, playground }) => {
    test.setTimeout(60_000 + ROUNDS * 30_000);
    const mirror = await page.context().newPage();
    await mirror.emulateMedia({ reducedMotion: "reduce" });
    await page.bringToFront();
    await page.emulateMedia({ reducedMotion: "reduce" });
    page.on("filechooser", () => {});
    page.on("popup", (popup) => popup.close());
    const figure = await playground(`lab=${lab}`);
    const failures = [];
    await page.exposeFunction("failed", (message) => failures.push(message));
    // Refused input is no failure. Whatever else a figure reports has no option, or is the engine's death.
    await figure.evaluate((element) =>
      element.addEventListener("stepgrid-error", ({ detail }) => detail.option || failed(detail.message)),
    );
    const luck = chance(1000 * SEED + 7919 * index);
    const diary = [];
    const choices = Object.entries(acts(page, figure, luck, diary));
    const links = new Set();
    for (let round = 1; round <= ROUNDS; round++) {
      for (let i = 0; i < ACTS_A_ROUND; i++) {
        const [name, act] = luck.among(choices);
        diary.push(`\n${name}:`);
        await act();
      }
      await settle(page, figure);
      const story = `round ${round}, ${await link(figure)}, after ${diary.splice(0).join(" ")}`;
      expect(failures, story).toEqual([]);
      links.add(await link(figure));
      // A pause in typing may yet change the figure.
      await expect(() => reopens(figure, mirror.locator("step-grid")), story).toPass({ timeout: 20_000 });
    }
    expect(links.size).toBeGreaterThan(1);
  });
}
