// What the monkey of monkey.spec.js can do with the keys and the mouse.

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
export function chance(seed) {
  let state = seed;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * n);
  };
  below(1);
  return { below, among: (list) => list[below(list.length)] };
}

/** Each act does something that a reader could, and notes it in the diary. */
export function acts(page, figure, { below, among }, diary) {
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
    option: () => click(".fields :is(summary, [type=checkbox], .icon-button)"),
    example: () => click(".presets button"),
    async play() {
      await figure.evaluate((element) => element.play());
      await page.waitForTimeout(100 + below(400));
    },
    async byLine() {
      const switched = figure.getByRole("button", { name: "Step by line of code", pressed: false });
      if (await switched.isVisible()) await switched.click();
      await stage.focus();
      await press(...Array.from({ length: 1 + below(7) }, () => among(["Period", "Period", "Comma"])));
    },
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
