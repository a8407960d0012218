import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, link, paste, ready, result, seek, test } from "./harness.js";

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
  await stepTo(figure, "Writes dp[2][3] = 6");
  await expect(figure.locator(".narration")).toContainText("dp[1][3] = 5");
  await expect(figure.locator(".code [aria-current]")).toContainText("dp[i][j] = min(");
  const shared = await link(figure);
  await page.goto("about:blank");
  await page.goto(shared);
  await ready(figure);
  await expect(figure.locator(".narration")).toContainText("Writes dp[2][3] = 6");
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
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(`helpers/${name}`, "utf8"));
  }
});

test("only an open editor fetches the workshop, and every figure carries on in it", async ({ post, site }) => {
  const figures = await post(
    `<step-grid lab="trace" step="9"></step-grid><step-grid lab="coins" step="5"></step-grid>`,
  );
  const workshops = () => site.requests.filter((request) => request.includes("workshop"));
  await Promise.all([ready(figures.first()), ready(figures.last())]);
  expect(workshops()).toEqual([]);
  await figures.first().getByRole("button", { name: "Edit and share" }).click();
  await expect(figures.first().getByRole("button", { name: "stepgrid.h" })).toBeVisible();
  expect(workshops()).toHaveLength(1);
  await figures.last().getByRole("button", { name: "Step forward" }).click();
  await expect(figures.locator(".counter")).toHaveText([/^9 /, /^6 /]);
});

test("markup in a trace stays text", async ({ post }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const trace = `@code ${markup}\n@var x\n@line 1\n@say ${markup}\n@write x ${markup}\n${markup}\n`;
  const figure = await post(`<step-grid lab="trace" src="/t.txt" step="1"></step-grid>`, {
    files: { "/t.txt": trace },
  });
  for (const panel of [".narration", ".code", ".values"]) await expect(figure.locator(panel)).toContainText(markup);
  await expect(figure.locator("img")).toHaveCount(0);
});
