// The lab that runs an author's own C and C++: its module, its editor, its tags and its limits.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { block, escaped, pageOf, test } from "./blog.js";
import { amongProse, blogs } from "./blogs.js";
import {
  appearance,
  command,
  drop,
  expect,
  failure,
  fragment,
  link,
  paste,
  ready,
  result,
  seek,
  step,
} from "./harness.js";
import { copied, publish } from "./publishing.js";

const SUM = `#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, sum = 0;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        a[i] = i + 1;
        sum += a[i];
    }
    cout << sum << "\\n";
}
`;
const ENDLESS = "int main() { unsigned n = 0; while (true) n++; }";

const inMain = (body) => `int main() { ${body} }`;
const code = (figure) => figure.locator("textarea[name=source]");
const input = (figure) => figure.locator("textarea[name=input]");
const complaint = (figure, name) => figure.locator(`[data-name=${name}] .complaint`);
const file = (name, text) => ({ name, buffer: Buffer.from(text) });
const prints = (figure, text) => expect.poll(async () => (await result(figure)).output).toBe(text);
const run = (page, options) => page.evaluate((options) => Stepgrid.run({ lab: "program", ...options }), options);
const fetched = (names) => [...new Set(names.flatMap((name) => /engine-(.+)-\w{10}\./.exec(name)?.[1] ?? []))].sort();
const sumTag = (attributes = "") =>
  `<step-grid lab="program" ${attributes}><pre data-option="source">${escaped(SUM)}</pre><pre>4</pre></step-grid>`;

test.describe("the module", () => {
  test("a post that mixes it with other subjects fetches it beside theirs", async ({ post, site }) => {
    const figures = await post(`${sumTag()}<step-grid lab="maze"></step-grid><step-grid lab="coins"></step-grid>`);
    for (const figure of await figures.all()) await ready(figure);
    expect(fetched(site.requests)).toEqual(["all", "program"]);
  });

  test("a figure changes to it and back, and keeps its last good scene", async ({ post }) => {
    const figure = await post('<step-grid lab="maze"></step-grid>');
    const declare = (scene) =>
      figure.evaluate((element, scene) => {
        element.removeAttribute("lab");
        element.setAttribute("scene", scene);
      }, `#${scene}`);
    await seek(figure, 5);
    await declare("lab=program&source=int%20x%20y");
    expect(await failure(figure)).toContain("source");
    await figure.getByRole("button", { name: "Step forward" }).click();
    await expect(figure.locator(".counter")).toHaveText("6 / 224");
    await declare(fragment({ lab: "program", source: SUM, input: 3 }));
    await prints(figure, "6\n");
    await declare("lab=progam");
    expect(await failure(figure)).toContain("did you mean program?");
    expect(await link(figure)).toContain("lab=program");
    await declare("lab=coins");
    expect(await result(figure)).toHaveProperty("answer");
  });

  test("the gallery fetches it only for figures that near the screen", async ({ page, site }) => {
    await page.goto(`${site.url}index.html`);
    await expect(page.locator(".posts figure[data-drawn]").first()).toBeVisible();
    const isOnShow = await page.locator(":is(.posts, .featured) step-grid[lab=program]").count();
    if (!isOnShow) expect(fetched(site.requests)).not.toContain("program");
    await expect(page.locator(".examples figure[data-drawn]")).toHaveCount(0);
    await page.locator("summary").getByText("Your program", { exact: true }).click();
    const card = page.locator(".examples details[open] .card").first();
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator("figure[data-drawn]")).toBeVisible();
  });

  test("a built blog gets both modules, and a poster for a tag and a block", async ({ page, blog }) => {
    const others = block(`lab: program\n--- source\n${SUM}---\n3`) + block("lab: coins");
    await page.goto(blog.build(pageOf(`<div>${sumTag()}</div>${others}`)));
    const figures = page.locator("step-grid");
    await expect(page.locator(".stepgrid-poster")).toHaveCount(3);
    await prints(figures.nth(0), "10\n");
    await prints(figures.nth(1), "6\n");
    await ready(figures.nth(2));
    expect(fetched(readdirSync(`${blog.folder}/stepgrid`))).toEqual(["program", "puzzles"]);
  });

  test("it is exported as pictures and as an offline page, and shown in a frame", async ({
    page,
    post,
    site,
  }, info) => {
    const figure = await post(sumTag());
    const made = (format) => figure.evaluate(async (element, format) => (await element.export(format)).text(), format);
    for (const [format, start] of Object.entries({ svg: "<svg", png: "PNG", gif: "GIF89a" })) {
      expect((await made(format)).slice(0, 100)).toContain(start);
    }
    const path = info.outputPath("sum.html");
    writeFileSync(path, await made("html"));
    for (const address of [(await link(figure)).replace("index.html", "embed.html"), pathToFileURL(path).href]) {
      await page.goto(address);
      await prints(page.locator("step-grid"), "10\n");
    }
    expect(fetched(site.requests)).toEqual(["program"]);
  });
});

test.describe("the editor", () => {
  test("it indents, colours and reruns as one types, and the browser's undo still works", async ({
    page,
    playground,
  }) => {
    const figure = await playground("lab=program");
    await code(figure).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type('int main() {\nif (1) {\nputs("}"); /* a\nb */\n}\n}');
    const typed = 'int main() {\n    if (1) {\n        puts("}"); /* a\n        b */\n    }\n}';
    await expect(code(figure)).toHaveValue(typed);
    await prints(figure, "}\n");
    for (const panel of [".colours", ".code"]) {
      await expect(figure.locator(`${panel} .keyword`)).toHaveText(["int", "if"]);
      expect((await figure.locator(`${panel} .comment`).allTextContents()).join("").replaceAll(" ", "")).toBe("/*ab*/");
    }
    expect(await figure.locator(".colours > div > div > div").allTextContents()).toEqual(typed.split("\n"));

    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("Tab");
    await expect(code(figure)).toHaveValue(typed.replace(/^/gm, "    "));
    await page.keyboard.press("Shift+Tab");
    await expect(code(figure)).toHaveValue(typed);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(code(figure)).toHaveValue(typed.replace(/^/gm, "    "));
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await expect(code(figure)).not.toBeFocused();
  });

  test("someone who tabs through the page is not caught in it", async ({ page, playground }) => {
    const figure = await playground("lab=program");
    await figure.getByRole("button", { name: "Open files" }).focus();
    await page.keyboard.press("Tab");
    await expect(code(figure)).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(code(figure)).not.toBeFocused();
  });

  test("a Korean IME composes through a rerun", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: inMain('puts("");') }));
    await code(figure).click();
    await page.keyboard.press("End");
    for (const _ of '"); }') await page.keyboard.press("ArrowLeft");
    const ime = await page.context().newCDPSession(page);
    for (const text of ["ㅎ", "하", "한"]) {
      await ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await prints(figure, `${text}\n`);
    }
    await ime.send("Input.insertText", { text: "한" });
    await expect(code(figure)).toHaveValue(inMain('puts("한");'));
  });

  test("an error is underlined at its place, over the last good figure", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4, step: 12 }));
    const good = await appearance(figure);
    await paste(page, code(figure), SUM.replace("sum += a[i]", "/* 합😀 */ summ += a[i]"));
    await expect(figure.locator(".underline u")).toHaveText("summ");
    await expect(figure.locator(".numbers mark")).toHaveText("11");
    await expect(figure.locator(".callout")).toContainText("summ");
    expect(await appearance(figure)).toEqual(good);
    await figure.getByRole("button", { name: "Show the place" }).click();
    await page.keyboard.type("int ");
    await page.keyboard.press("End");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.type("sum += 2 * a[i];");
    await prints(figure, "20\n");
    await expect(figure.locator(".underline u, .complaint")).toHaveCount(0);
  });

  test("a braceless body is indented, and the line after it goes back", async ({ page, playground }) => {
    const figure = await playground("lab=program");
    const typed = `int main() {
    for (int i = 0; i < 2; i++) // twice
        if (abs(i) != ')')
            cout << i;
    if (0) puts("a");
    else
        puts("b");
    while (0)
    {
        puts("c");
    }
    while (0)
        if (1) {
            puts("d");
        }
    return 0;
}`;
    await code(figure).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(typed.replace(/^ +/gm, ""));
    await expect(code(figure)).toHaveValue(typed);
    await prints(figure, "01b\n");
  });

  test("the line numbers and the colours stay with the text after a paste", async ({ page, playground }) => {
    const figure = await playground("lab=program");
    for (const name of ["board", "maze"]) {
      const source = `int ${name};\n${`// ${name}\n`.repeat(40)}${inMain(`puts("${name}");`)}\n`;
      await paste(page, code(figure), source);
      await prints(figure, `${name}\n`);
      const top = await code(figure).evaluate((area) => area.scrollTop);
      expect(top).toBeGreaterThan(0);
      await expect(figure.locator("[data-name=source] .numbers")).toHaveJSProperty("scrollTop", top);
      await expect(figure.locator(".colours > div")).toHaveCSS("translate", `0px -${top}px`);
    }
  });

  test("a pasted program opens as a fresh figure does, though the last was at its end", async ({
    page,
    playground,
  }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4 }));
    const opening = await step(figure);
    await seek(figure, (await result(figure)).steps);
    expect(await step(figure)).toBeGreaterThan(opening);
    await paste(page, code(figure), SUM.replace("i + 1", "i + 2"));
    await prints(figure, "14\n");
    expect(await step(figure)).toBe(opening);
  });

  test("an edit keeps the code panel's other lines, and numbers them anew", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4 }));
    const line = await figure.locator('.line[data-number="11"]').elementHandle();
    await code(figure).click();
    await page.keyboard.press("ControlOrMeta+Home");
    await page.keyboard.type("// sum\n");
    await expect(figure.locator('.line[data-number="12"]')).toContainText("sum += a[i]");
    expect(await line.evaluate((view) => view.isConnected && view.dataset.number)).toBe("12");
  });

  test("a message covers no code, and names a field by its label", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4 }));
    await paste(page, code(figure), SUM.replace("cin >> n", "cin >> m"));
    await expect(complaint(figure, "source")).toHaveText(/^Line 7: /);
    await expect(figure.locator(".problem")).toHaveText(/^Code: Line 7: /);
    const callout = await figure.locator(".callout").boundingBox();
    const line = await figure.locator(".underline > :first-child").boundingBox();
    expect(callout.x).toBeGreaterThan(line.x + line.width);
    expect([callout.y, callout.height]).toEqual([line.y, 17]);
    await paste(page, code(figure), "int solution(vector<int> a) { return a.size(); }");
    await paste(page, input(figure), "[4, x]");
    await expect(figure.locator(".problem")).toHaveText(/^Input: Line 1: /);
  });

  test("the input's field grows with its text, up to ten lines", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4 }));
    const linesInSight = () => input(figure).evaluate((area) => Math.floor(area.clientHeight / 17));
    for (const [lines, inSight] of [
      [7, 7],
      [30, 10],
      [1, 3],
    ]) {
      await paste(page, input(figure), Array(lines).fill("4").join("\n"));
      await expect.poll(linesInSight).toBe(inSight);
    }
  });

  test("typing keeps the reader's step", async ({ page, playground }) => {
    const figure = await playground(fragment({ lab: "program", source: SUM, input: 4, step: 12 }));
    await input(figure).click();
    await page.keyboard.type("0");
    await prints(figure, "820\n");
    expect(await step(figure)).toBe(12);
  });

  test("code that is pasted over an example does not get its input, but keeps the reader's own", async ({
    page,
    playground,
  }) => {
    const figure = await playground("lab=program");
    await figure.getByRole("button", { name: "Reversing a list, in C" }).click();
    await expect(input(figure)).not.toHaveValue("");
    await paste(page, code(figure), "int solution(vector<int> a) { return a.size(); }");
    await expect(complaint(figure, "input")).toContainText("solution");
    await expect(input(figure)).toHaveValue("");
    await expect(figure.getByLabel("Language")).toHaveValue("cpp");
    await input(figure).click();
    await page.keyboard.type("[4, 5]");
    await prints(figure, "2\n");
    await paste(page, code(figure), "int solution(vector<int> a) { return a[1]; }");
    await prints(figure, "5\n");
  });

  test("it takes one file, several, and an input's", async ({ page, playground }) => {
    const figure = await playground("lab=program");
    const inCp949 = Buffer.from(inMain('int new; scanf("%d", &new); printf("\xc7\xd1%d", new);'), "latin1");
    await code(figure).click();
    await drop(page, code(figure), { name: "a.c", buffer: inCp949 });
    await expect(code(figure)).toHaveValue(/한/);
    await expect(figure.getByLabel("Language")).toHaveValue("c");
    await drop(page, input(figure), file("1", "7"));
    await prints(figure, "한7");

    const choose = async (...files) => {
      const opening = figure.getByRole("button", { name: "Open files" }).click();
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opening]);
      await chooser.setFiles(files.map((each) => ({ mimeType: "text/plain", ...each })));
    };
    const main = file("main.cpp", `\ufeff#include "twice.h"\r\n${inMain("int n; cin >> n; cout << twice(n);")}`);
    await choose(file("twice.h", "int twice(int n) { return 2 * n; }"), main, file("input.txt", "21"));
    await prints(figure, "42");
    await expect(code(figure)).toHaveValue(/^\/\/ file: main.cpp\n#include.*\n\/\/ file: twice.h\n/s);
    await choose(file("twice.h", "\nint twice(int n) { return 2 * m; }"), main);
    await expect(complaint(figure, "source")).toContainText("twice.h:2:");
    await expect(figure.locator(".underline u")).toHaveText("m");
  });
});

test.describe("a published figure", () => {
  test("a reader changes its input and its code, and resets it", async ({ page, post }) => {
    const figure = await post(sumTag('step="9"'));
    const authors = await link(figure);
    await figure.getByRole("button", { name: "Edit and share" }).click();
    await paste(page, input(figure), "5");
    await prints(figure, "15\n");
    await paste(page, code(figure), "int main() { oops }");
    await expect(complaint(figure, "source")).toBeVisible();
    await figure.getByRole("button", { name: "Reset to the original" }).click();
    await expect(code(figure)).toHaveValue(SUM);
    await expect(figure.locator(".complaint")).toHaveCount(0);
    expect(await link(figure)).toBe(authors);
    await figure.getByRole("button", { name: "Undo" }).click();
    await prints(figure, "15\n");
  });

  test("its source may be as a blog's editor leaves it, and is refused if it has become markup", async ({ post }) => {
    const edited = escaped(SUM).replaceAll(" ", "&nbsp;").replaceAll("\n", "<br>");
    const tag = (children) => `<div><step-grid lab="program" input="4">${children}</step-grid></div>`;
    const source = (text) => `<pre data-option="source">${text}</pre>`;
    const script = `<script type="text/plain" data-option="source">${SUM}</script>`;
    const figures = await post([source(edited), script, source(SUM), script + script].map(tag).join(""));
    await prints(figures.nth(0), "10\n");
    await prints(figures.nth(1), "10\n");
    expect(await failure(figures.nth(2))).toMatch(/^source: .*<iostream>.*&lt;/);
    expect(await failure(figures.nth(3))).toContain("source twice");
  });

  test("a child gives any option of any lab, and counts for the figure's room", async ({ page, post }) => {
    await page.route(/engine-/, () => {});
    const figures = await post(`<step-grid lab="coins" show="dp"></step-grid>
      <step-grid lab="coins"><pre data-option="show">dp</pre></step-grid>`);
    await expect(figures.last().locator(".box")).toHaveCSS("height", "320px");
    await expect(figures.first().locator(".box")).toHaveCSS("height", "320px");
  });

  test("Publish's tag and block open the same figure after Markdown", async ({ page, playground, post }) => {
    const source = `${SUM}\n// {{ a }} {% b %} *c* &amp; </pre>\nint grid[1][1] = {{0}};\n`;
    const expected = await result(await playground(fragment({ lab: "program", source, input: "4\n" })));
    await publish(page, "site");
    const tag = await copied(page, /<pre data-option="source">\n#include &lt;iostream&gt;/);
    await publish(page, "jekyll");
    const fenced = await copied(page, /^--- source$/m);
    const rendered = Object.values(blogs).map((render) => render(amongProse(tag)));
    const figures = await post(rendered.join("") + blogs.commonmark(fenced));
    await expect(figures).toHaveCount(rendered.length + 1);
    for (const figure of await figures.all()) expect(await result(figure)).toEqual(expected);
  });
});

test("each puzzle's code opens here with its input, and gives its answer", async ({ page, post }) => {
  const inputs = {
    parens: '"(() )\n()"',
    minmax: "Input: 3   -7\n12",
    downhill: "2 2\n9 5\n\n4 1",
    pinary: "“7”",
    coins: "2 11\n2 7",
  };
  const tag = ([lab, text]) => `<step-grid lab="${lab}"><pre>${text}</pre></step-grid>`;
  const figures = await post(Object.entries(inputs).map(tag).join(""));
  for (const figure of await figures.all()) {
    const { answer } = await result(figure);
    const edit = figure.getByRole("link", { name: "Edit this code" });
    const [opened] = await Promise.all([page.context().waitForEvent("page"), edit.click()]);
    await expect(code(opened)).toHaveValue(/int main/);
    await prints(opened.locator("step-grid"), `${answer}\n`);
    await opened.close();
  }
});

test.describe("limits", () => {
  test("a result goes on past the figure's last step", async ({ page, post }) => {
    const source = inMain("int n = 0; while (n < 8000000) n++; cout << n;");
    const figure = await post(`<step-grid lab="program" source="${escaped(source)}"></step-grid>`);
    const expected = JSON.parse(command(["run", await link(figure), "--json"]));
    expect(expected).toMatchObject({ output: "8000000", outcome: "finished" });
    expect(await result(figure)).toEqual(expected);
    expect(await run(page, { source })).toEqual(expected);
  });

  test("an endless loop's result shows its progress, and the reader cancels it", async ({ post }) => {
    const figure = await post(`<step-grid lab="program" source="${ENDLESS}"></step-grid>`);
    await ready(figure);
    const outcome = figure.evaluate((element) => element.result().catch(({ message }) => message));
    await expect(figure.locator(".progress")).toContainText("million");
    await figure.getByRole("button", { name: "Cancel" }).click();
    expect(await outcome).toContain("cancelled");
    await expect(figure.locator(".progress")).toBeHidden();
    await seek(figure, 5);
    expect(await step(figure)).toBe(5);
  });

  test("the editor outlasts an endless loop, endless recursion and a huge allocation", async ({ page, playground }) => {
    const figure = await playground("lab=program");
    const hungry = ["int f(int n) { return f(n + 1) + 1; } int main() { f(0); }", inMain("vector<int> a(2000000000);")];
    for (const source of hungry) {
      await paste(page, code(figure), source);
      await expect.poll(async () => (await result(figure)).outcome, { timeout: 60_000 }).toBe("limit");
    }
    await paste(page, code(figure), ENDLESS);
    await paste(page, code(figure), inMain("cout << 1;"));
    await prints(figure, "1");
  });

  test("the deepest programs are run or refused, and do not overflow the stack", async ({ page, post }) => {
    await post("");
    const shapes = {
      brackets: (n) => `cout << ${"(".repeat(n)}x${")".repeat(n)};`,
      blocks: (n) => `${"{".repeat(n)}x++;${"}".repeat(n)}`,
      "else if": (n) => `${"if (x == 0) x++; else ".repeat(n)}x--;`,
      unary: (n) => `cout << ${"- ".repeat(n)}x;`,
      templates: (n) => `${"vector<".repeat(n)}int${">".repeat(n)} v;`,
      calls: (n) => `cout << ${"abs(".repeat(n)}x${")".repeat(n)};`,
      lambdas: (n) => `${"[&] {".repeat(n)}x++;${"}();".repeat(n)}`,
      sum: (n) => `cout << x${" + x".repeat(n)};`,
      output: (n) => `cout${" << x".repeat(n)};`,
    };
    for (const [name, shape] of Object.entries(shapes)) {
      // The search for the deepest that is accepted tries those on both sides of the limit.
      let [accepted, refused] = [1, 16385];
      while (refused - accepted > 1) {
        const depth = (accepted + refused) >> 1;
        const outcome = await page.evaluate(
          (source) => Stepgrid.run({ lab: "program", source }).catch(({ option, message }) => ({ option, message })),
          inMain(`int x = 1; ${shape(depth)}`),
        );
        if (outcome.message) expect.soft(outcome.option, `${name} ${depth}: ${outcome.message}`).toBe("source");
        if (outcome.message) refused = depth;
        else accepted = depth;
      }
      expect.soft(accepted, name).toBeGreaterThan(20);
    }
  });
});

test("each feature's program prints in wasm what it prints natively", async ({ page, post }) => {
  const folder = "engine/internal/program/cpp/testdata/features";
  const read = (name) => (existsSync(`${folder}/${name}`) ? readFileSync(`${folder}/${name}`, "utf8") : undefined);
  const programs = readdirSync(folder).filter((name) => /\.c(pp)?$/.test(name));
  expect(programs.length).toBeGreaterThan(50);
  await post("");
  for (const name of programs) {
    const [stem, language] = name.split(".");
    const options = { source: read(name), input: read(`${stem}.in`), language };
    const { output } = await run(page, options).catch(({ message }) => ({ output: message }));
    expect.soft(output, name).toBe(read(`${stem}.out`));
  }
});
