// Large figures of a program: a step's way to the canvas beside plain JavaScript, and a long trace's opening.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { command, expect, ready, result, step, test } from "../tests/harness.js";
import { median, watchKeys } from "./tools.js";

const TWO_FRAMES = 2000 / 60;
const PRESSES = 150;

const DIJKSTRA = `import heapq, random
random.seed(1)
n = int(input())
graph = [[] for _ in range(n)]
for a in range(n):
    for b in (a + 1) % n, (a + random.randint(2, 12)) % n:
        graph[a].append((b, random.randint(1, 9)))
input()
dist = [10**9] * n
dist[0] = 0
heap = [(0, 0)]
while heap:
    d, now = heapq.heappop(heap)
    for to, weight in graph[now]:
        if d + weight < dist[to]:
            dist[to] = d + weight
            heapq.heappush(heap, (dist[to], to))
`;

const FLOOD = `import random
from collections import deque
random.seed(1)
n = int(input())
land = [[int(random.random() < 0.2) for _ in range(n)] for _ in range(n)]
dist = [[-1] * n for _ in range(n)]
dist[n // 2][n // 2] = 0
queue = deque([(n // 2, n // 2)])
while queue:
    y, x = queue.popleft()  # 다음 칸
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < n and land[ny][nx] == 0 and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
`;

function traceOf(info, program, input) {
  mkdirSync(info.outputDir, { recursive: true });
  const [source, trace] = [info.outputPath("program.py"), info.outputPath("program.trace")];
  writeFileSync(source, program);
  command(["trace", source, "-", "-o", trace], input);
  return readFileSync(trace, "utf8");
}

async function pressKeys(page, canvas) {
  await canvas.evaluate(watchKeys);
  for (let i = 0; i < PRESSES; i++) {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction((count) => window.delays.length > count, i, { polling: 40 });
    await page.waitForTimeout(60 + (i % 17)); // so that keys come at every point of a frame
  }
  const delays = (await page.evaluate(() => window.delays)).toSorted((a, b) => a - b);
  return { median: median(delays), high: delays[Math.ceil(0.95 * delays.length) - 1] };
}

const PLAIN = `<canvas width=600 height=500></canvas><script>
  const pen = document.querySelector("canvas").getContext("2d");
  onkeydown = ({ timeStamp }) => {
    pen.clearRect(0, 0, 600, 500);
    for (let i = 0; i < 200; i++) {
      pen.strokeRect((i % 20) * 30, Math.floor(i / 20) * 30, 26, 26);
      pen.fillText(Math.round(timeStamp + i) % 100, (i % 20) * 30 + 6, Math.floor(i / 20) * 30 + 16);
    }
  };
</script>`;

for (const [name, program, input, kind] of [
  ["a graph of 200 nodes", DIJKSTRA, "200\n\n", "graph"],
  ["a grid of 100×100", FLOOD, "100\n", "grid"],
]) {
  test(`a step of ${name} is drawn within two frames`, async ({ page, post }, info) => {
    const files = { "/run.txt": traceOf(info, program, input) };
    const figure = await post('<step-grid lab="trace" src="/run.txt" style="width:900px"></step-grid>', { files });
    const { steps, views } = await result(figure);
    expect(views[0].kind).toBe(kind);
    await figure.evaluate((element, middle) => element.seek(middle), steps >> 1);
    await figure.locator(".stage").focus();
    const ours = await pressKeys(page, figure.locator(".stage canvas"));
    expect(await step(figure)).toBeGreaterThanOrEqual((steps >> 1) + PRESSES);
    await post(PLAIN);
    const plain = await pressKeys(page, page.locator("canvas"));
    for (const [who, { median, high }] of Object.entries({ [name]: ours, "200 cells in plain JavaScript": plain })) {
      console.log(`${who}: median ${median.toFixed(1)} ms, 95th ${high.toFixed(1)} ms`);
    }
    expect(ours.high).toBeLessThanOrEqual(TWO_FRAMES);
  });
}

test("a trace of 1,000,000 events opens without a long task on the page", async ({ page, post, site }, info) => {
  const trace = traceOf(info, FLOOD, "175\n");
  const events = trace.split("\n@").length;
  expect(events).toBeGreaterThanOrEqual(1_000_000);
  // With a figure there already, the page's own start is no part of it.
  await ready(await post('<main><step-grid lab="trace"></step-grid></main>'));
  // Were it served as text, the browser would decode a copy for its debugger, on the page's thread.
  const headers = { "Content-Type": "application/octet-stream", "Access-Control-Allow-Origin": "*" };
  site.intercept = (name, response) => name === "run.trace" && response.writeHead(200, headers).end(trace);
  await page.evaluate((src) => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
    window.started = performance.now();
    document.querySelector("main").innerHTML = `<step-grid lab="trace" src="${src}"></step-grid>`;
  }, `${site.url}run.trace`);
  await ready(page.locator("step-grid"));
  const time = await page.evaluate(() => performance.now() - window.started);
  await page.waitForTimeout(500);
  const tasks = await page.evaluate(() => window.tasks.map(({ duration }) => duration));
  console.log(`${events} events open in ${(time / 1000).toFixed(1)} s, with these tasks over 50 ms: [${tasks}]`);
  expect(tasks).toEqual([]);
});
