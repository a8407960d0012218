// A program that takes all the memory it can must end at its limit, with the module under 1 GiB.
import { expect, link, result, test, watchEngineMemory } from "../tests/harness.js";

const CAP = 2 ** 30;
const hungry = {
  recursion: "int f(int n) { return f(n + 1) + 1; } int main() { f(0); }",
  "large frames": "int f(int n) { int a[1000]; a[0] = n; return f(n + 1) + a[0]; } int main() { f(0); }",
  new: "int main() { while (true) new int[100]; }",
  push_back: "int main() { vector<long long> v; while (true) v.push_back(1); }",
  map: "int main() { map<int, int> m; for (int i = 0; ; i++) m[i] = i; }",
};

for (const [name, source] of Object.entries(hungry)) {
  test(`endless ${name} ends under the cap`, async ({ page, post }) => {
    test.setTimeout(300_000);
    const figure = await post(`<step-grid lab="program" source="${source}"></step-grid>`);
    const { outcome } = await result(figure);
    const [worker] = page.workers();
    await worker.evaluate(watchEngineMemory);
    await link(figure);
    const bytes = await worker.evaluate(() => heap);
    console.log(`endless ${name}: wasm memory ${(bytes / 1e6).toFixed(0)} MB`);
    expect(outcome).toBe("limit");
    expect.soft(bytes).toBeLessThan(CAP);
  });
}
