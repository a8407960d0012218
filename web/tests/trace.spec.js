import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { command, expect, link, paste, ready, result, seek, step, test } from "./harness.js";
import { copied, publish } from "./publishing.js";

// The cheapest way across a grid, written as for a judge.
const CPP = `#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

int n, m, cost[501][501];
int dp[501][501];

int main() {
	scanf("%d %d", &n, &m);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			scanf("%d", &cost[i][j]);
	memset(dp, 0x3f, sizeof(dp)); // 아직 못 감
	dp[0][1] = 0;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + cost[i][j];
	printf("%d\\n", dp[n][m]);
	return 0;
}
`;

const PYTHON = `memo = [0] * 50

def fib(n):
    if n < 2:
        return n
    if not memo[n]:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]

print(fib(int(input())))
`;

/** Pastes a solution, copies it back, has it run, and pastes what it prints. */
async function withNoTerminal(page, figure, solution, run) {
  await paste(page, figure.locator("textarea[name=source]"), solution);
  await expect(figure.locator(".narration")).toContainText("Copy your solution");
  await figure.locator(".copy").getByRole("button", { name: "Copy" }).click();
  await expect(figure.locator(".copy [role=status]")).toHaveText("Copied.");
  const output = run(await page.evaluate(() => navigator.clipboard.readText()));
  await paste(page, figure.locator("textarea[name=input]"), output.replaceAll("\n", "\r\n"));
  await expect(figure.locator(".narration")).not.toContainText("Copy your solution");
}

async function stepTo(figure, sentence) {
  for (let step = 1; step < 200; step++) {
    await seek(figure, step);
    if ((await figure.locator(".narration").textContent()).includes(sentence)) return;
  }
  throw new Error(`no step says: ${sentence}`);
}

test("an ordinary C++ solution becomes a figure with no terminal", async ({ page, playground }, info) => {
  const figure = await playground("lab=trace");
  await withNoTerminal(page, figure, CPP, (copied) => {
    mkdirSync(info.outputDir, { recursive: true });
    writeFileSync(info.outputPath("main.cpp"), copied);
    execFileSync("g++", ["-std=c++14", "-pedantic-errors", "main.cpp", "-o", "main"], { cwd: info.outputDir });
    return execFileSync(info.outputPath("main"), { input: "2 3\n1 3 1\n1 5 1\n", encoding: "utf8" });
  });
  const { output, values, complete } = await result(figure);
  const far = 0x3f3f3f3f;
  expect({ output, complete, dp: values.dp }).toEqual({
    output: "6\n",
    complete: true,
    dp: [
      [far, 0, far, far],
      [far, 1, 4, 5],
      [far, 2, 7, 6],
    ],
  });
  await stepTo(figure, "dp[2][3] becomes 6");
  await expect(figure.locator(".narration")).toContainText("dp[1][3] = 5");
  await expect(figure.locator(".code [aria-current]")).toContainText("dp[i][j] = min(");
  const shared = await link(figure);
  await page.goto("about:blank");
  await page.goto(shared);
  await ready(figure);
  await expect(figure.locator(".narration")).toContainText("dp[2][3] becomes 6");
});

test("so does a Python one, with its calls and memo hits", async ({ page, playground }) => {
  const figure = await playground("lab=trace");
  await withNoTerminal(page, figure, PYTHON, (copied) =>
    execFileSync("python3", ["-c", copied], { input: "6\n", encoding: "utf8" }),
  );
  expect(await result(figure)).toMatchObject({ output: "8\n", values: { memo: [0, 0, 1, 2, 3, 5, 8] } });
  await stepTo(figure, "fib(3) returns 2 at once");
});

test("the helpers can be saved from the editor", async ({ page, playground }) => {
  const figure = await playground("lab=trace");
  for (const name of ["stepgrid.h", "stepgrid.py"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), figure.getByRole("button", { name }).click()]);
    expect(download.suggestedFilename()).toBe(name);
    expect(readFileSync(await download.path(), "utf8")).toBe(
      readFileSync(`engine/internal/labs/trace/helpers/${name}`, "utf8"),
    );
  }
});

test("only an open editor fetches the authors' tools, and every figure carries on", async ({ post, site }) => {
  const figures = await post(
    `<step-grid lab="trace" step="9"></step-grid><step-grid lab="coins" step="5"></step-grid>`,
  );
  const tools = () => site.requests.filter((request) => request.includes("engine-trace-tools"));
  await Promise.all([ready(figures.first()), ready(figures.last())]);
  expect(tools()).toEqual([]);
  await figures.first().getByRole("button", { name: "Edit and share" }).click();
  await expect(figures.first().getByRole("button", { name: "stepgrid.h" })).toBeVisible();
  expect(tools()).toHaveLength(1);
  await figures.last().getByRole("button", { name: "Step forward" }).click();
  await expect(figures.locator(".counter")).toHaveText([/^9 /, /^6 /]);
});

test("markup in a trace stays text", async ({ post }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const trace = `@code ${markup}\n@var x\n@line 1\n@say ${markup}\n@write x ${markup}\n${markup}\n`;
  const figure = await post(`<step-grid lab="trace" src="/t.txt" step="1" show="-x"></step-grid>`, {
    files: { "/t.txt": trace },
  });
  for (const panel of [".narration", ".code", ".values"]) await expect(figure.locator(panel)).toContainText(markup);
  await expect(figure.locator("img")).toHaveCount(0);
});

test("a terminal's lines are skipped, and neither they nor an earlier solution's trace are published", async ({
  page,
  playground,
}) => {
  const figure = await playground("lab=trace");
  const prompt = "minsu@pc:~/boj$ ";
  await withNoTerminal(page, figure, PYTHON, (copied) => {
    const output = execFileSync("python3", ["-c", copied], { input: "3\n", encoding: "utf8" });
    return `${prompt}python3 traced.py\n${output}${prompt}`;
  });
  await expect(figure.getByText("are not part of the data, and were skipped")).toBeVisible();
  const own = await result(figure);
  expect(own.output).toBe("2\n");
  const shared = await link(figure);
  expect(JSON.parse(command(["run", shared, "--json"]))).toEqual(own);

  await paste(page, figure.locator("textarea[name=source]"), CPP);
  await expect(figure.locator(".narration")).toContainText("Copy your solution");
  await expect(figure.locator("textarea[name=input]")).toHaveValue("");

  await page.goto("about:blank");
  await page.goto(shared.replace("index.html", "embed.html"));
  await ready(figure);
  await figure.getByRole("button", { name: "Edit and share" }).click();
  await expect(figure.locator("textarea[name=input]")).toHaveValue(/^@trace 2[\s\S]*@end\s*$/);
});

test("the command reads a source's file, and refuses a name that is none", () => {
  const run = (source) => command(["link", "trace", "--source", source, "--input", "@var n 4"]);
  expect(run("engine/internal/labs/trace/helpers/examples/queens.py")).toBe(
    run(readFileSync("engine/internal/labs/trace/helpers/examples/queens.py", "utf8")),
  );
  for (const name of ["sol.py", "1753.py"]) expect(() => run(name)).toThrow(name);
});

test("a double click reveals one answer", async ({ post }) => {
  const trace = "@array a 3 1\n@read a 0\n@write a 1 2\n@read a 1\n@write a 2 4711\n";
  const figure = await post(`<step-grid lab="trace" mode="quiz"><pre>${trace}</pre></step-grid>`);
  await figure.getByRole("button", { name: "Show me" }).dblclick();
  await expect(figure.locator(".prompt")).toContainText("a[2] next?");
  expect(await step(figure)).toBe(1);
  await expect(figure.locator("figure")).not.toContainText("4711");
});

test("code wraps between tokens only, and its comments are those of its language", async ({ page, post }) => {
  const codeOf = (...lines) =>
    `<step-grid lab="trace"><pre>${lines.map((line) => `@code ${line}\n`).join("")}</pre></step-grid>`;
  const chain = `node${"->next".repeat(12)} = nullptr; // 다음노드를가리키는 포인터`;
  const figures = await post(codeOf("#include &lt;list>", chain) + codeOf("mid = n // 2 #half", 'print("#")'));
  await expect(figures.first().locator(".comment")).toHaveText(["//", "다음노드를가리키는", "포인터"]);
  await expect(figures.last().locator(".comment")).toHaveText(["#", "half"]);
  for (let width = 300; width < 350; width += 7) {
    await page.setViewportSize({ width, height: 900 });
    // The rows that the browser has made of the line, by where each character lies.
    const rows = await figures
      .first()
      .locator(".line")
      .nth(1)
      .evaluate((line) => {
        const byTop = new Map();
        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        for (let text = texts.nextNode(); text; text = texts.nextNode()) {
          [...text.data].forEach((character, i) => {
            const range = new Range();
            range.setStart(text, i);
            range.setEnd(text, i + 1);
            const row = Math.floor(
              (range.getBoundingClientRect().top - line.getBoundingClientRect().top + 6) /
                parseFloat(getComputedStyle(line).lineHeight),
            );
            if (character.trim()) byTop.set(row, (byTop.get(row) ?? "") + character);
          });
        }
        return [...byTop.values()];
      });
    expect(rows.length).toBeGreaterThan(1);
    for (const row of rows) expect(row).toMatch(/^(node|next|->|=|nullptr|;|\/\/|다음노드를가리키는|포인터)+$/);
  }
});

const example = (name, input) =>
  command(["trace", `engine/internal/labs/trace/gallery/programs/${name}.py`, "-"], input);

test("an author overrules a picture by clicks, and the post shows that", async ({ page, playground, post }) => {
  const figure = await playground("lab=trace");
  await paste(page, figure.locator("textarea[name=input]"), example("dijkstra", "3 2 1\n1 2 7\n2 3 2\n"));
  await expect(figure.locator(".narration")).toContainText("The input has been read");
  await publish(page, "site");
  await copied(page, /show="graph graph with=heap, dist on=graph, heap heap, output"/);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Parts and marks" }).click();
  await ready(dialog.locator("step-grid"));
  await dialog.locator("step-grid .stage").click({ position: { x: 120, y: 90 } });
  await dialog.getByRole("button", { name: "Draw dist on its own" }).click();
  await publish(page, "site");
  const tag = await copied(page, /show="graph graph with=heap, dist array, heap heap, output"/);
  const published = await post(tag.replace(/<script.*<\/script>/, ""));
  await ready(published);
  await expect(published.locator(".faults")).toBeHidden();
  await published.getByRole("button", { name: "Step forward" }).click();
  await expect(published.locator(".narration")).toContainText("(0, 1) leaves heap");
});

test("bars move to their new places, unless the reader wants no motion", async ({ page, post }) => {
  const figure = await post('<step-grid lab="trace"><pre>@bars a 1 9\n@write a 0 9 1</pre></step-grid>');
  await ready(figure);
  const picturesOnTheWay = async () => {
    await seek(figure, 0);
    await page.waitForTimeout(600);
    await figure.locator(".stage canvas").evaluate((canvas) => {
      const pen = canvas.getContext("2d");
      window.places = new Set();
      pen.fillText = (text, x) => text === "9" && window.places.add(Math.round(x + pen.getTransform().e));
    });
    await figure.getByRole("button", { name: "Step forward" }).click();
    await page.waitForTimeout(600);
    return page.evaluate(() => window.places.size);
  };
  expect(await picturesOnTheWay()).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesOnTheWay()).toBe(1);
});
