// A program that takes all the memory it can must end at its limit, with the module under 1 GiB.
import { expect, link, ready, test, watchEngineMemory } from "../tests/harness.js";

const CAP = 2 ** 30;
const hungry = {
  recursion: "int f(int n) { return f(n + 1) + 1; } int main() { f(0); }",
  "large frames": "int f(int n) { int a[1000]; a[0] = n; return f(n + 1) + a[0]; } int main() { f(0); }",
  new: "int main() { while (true) new int[100]; }",
  push_back: "int main() { vector<long long> v; while (true) v.push_back(1); }",
  map: "int main() { map<int, int> m; for (int i = 0; ; i++) m[i] = i; }",
  string: "int main() { string s(1, 'a'); while (true) s += s; }",
  queue: "int main() { queue<pair<int, int>> q; while (true) q.push({1, 2}); }",
  rows: "int main() { vector<vector<int>> v; while (true) v.push_back(vector<int>(100, 7)); }",
  "copied arguments": "void f(vector<int> v) { v.push_back(1); f(v); } int main() { f({}); }",
  list: "struct N { N* next; }; int main() { N* head = nullptr; while (true) head = new N{head}; }",
  output: "int main() { for (int i = 0; ; i++) cout << i << endl; }",
  loop: "int main() { int i = 0, odd = 0; while (i < 10) odd ^= 1; }",
};

for (const [name, source] of Object.entries(hungry)) {
  test(`endless ${name} ends under the cap`, async ({ page, post }) => {
    test.setTimeout(300_000);
    const began = Date.now();
    const figure = await post(`<step-grid lab="program" source="${source}"></step-grid>`);
    await ready(figure);
    const seconds = (Date.now() - began) / 1000;
    const [worker] = page.workers();
    await worker.evaluate(watchEngineMemory);
    const megabytes = async () => {
      await link(figure);
      const bytes = await worker.evaluate(() => heap);
      expect.soft(bytes).toBeLessThan(CAP);
      return (bytes / 1e6).toFixed(0);
    };
    const opened = await megabytes();
    // The last good run stays while an edited one is opened.
    for (const seed of ["2", "3"]) {
      await figure.evaluate((element, seed) => element.setAttribute("seed", seed), seed);
      await ready(figure);
    }
    const edited = await megabytes();
    console.log(`endless ${name}: drawn in ${seconds.toFixed(1)} s, with ${opened} MB; ${edited} MB after two edits`);
    expect(await figure.evaluate(async (element) => (await element.result()).outcome)).toBe("limit");
  });
}
