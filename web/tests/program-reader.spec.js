// What the reader of a post can do with an author's program.
import { escaped, test } from "./blog.js";
import { expect, fragment, paste, ready, result, seek } from "./harness.js";
import { copied, publish } from "./publishing.js";

const SQUARES = `#include <iostream>
using namespace std;
// Sums of squares
int main() {
    int n, sums[8] = {};
    cin >> n;
    for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + i * i;
    cout << sums[n];
}
`;

const code = (figure) => figure.locator("textarea[name=source]");
const input = (figure) => figure.locator("textarea[name=input]");
const editButton = (figure) => figure.locator(".transport [aria-expanded]");
const reset = (figure) => figure.getByRole("button", { name: "Reset to the original" }).click();
const prints = (figure, text) => expect.poll(async () => (await result(figure)).output).toBe(text);
const tag = (attributes) =>
  `<step-grid lab="program" ${attributes}><pre data-option="source">${escaped(SQUARES)}</pre><pre>3</pre></step-grid>`;

/** Changes a text as typing does, which keeps what was written for it. */
async function retype(field, from, to) {
  const places = [...(await field.inputValue()).matchAll(from)];
  await field.focus();
  for (const { index, 0: found } of places.reverse()) {
    await field.evaluate((area, range) => area.setSelectionRange(...range), [index, index + found.length]);
    await field.page().keyboard.insertText(to);
  }
}

for (const width of [360, 1280]) {
  test(`at ${width} px, a reader changes a published program, and resets it`, async ({ page, playground, post }) => {
    await playground(fragment({ lab: "program", source: SQUARES, input: "3" }));
    await publish(page, "site");
    const published = await copied(page, /panels="code,narration"/);
    await page.setViewportSize({ width, height: 800 });
    const figure = await post(published.replace(/<script src.*?<\/script>/, ""));
    await ready(figure);
    await expect(figure.locator(".editor")).toBeHidden();
    await editButton(figure).click();
    await expect(figure.locator(".editor .widget:visible")).toHaveCount(2);
    await expect(figure.locator(".editor :is(.chip, .share, summary):visible")).toHaveCount(0);
    expect((await input(figure).boundingBox()).y).toBeLessThan((await code(figure).boundingBox()).y);
    await input(figure).fill("4");
    await prints(figure, "30");
    await retype(code(figure), /i \* i/g, "i");
    await prints(figure, "10");
    await reset(figure);
    await prints(figure, "14");
    await expect(code(figure)).toHaveValue(/i \* i/);
  });
}

test("only a figure that shows the code that it runs gains the edit button", async ({ post }) => {
  const puzzle = '<step-grid lab="coins" controls="simple" panels="code,narration"></step-grid>';
  const figures = await post(tag('controls="simple" panels="narration"') + puzzle);
  for (const figure of await figures.all()) {
    await figure.scrollIntoViewIfNeeded();
    await ready(figure);
    await expect(editButton(figure)).toBeHidden();
  }
});

test("what names a variable that the reader has renamed is passed over, and comes back", async ({ post }) => {
  const figure = await post(tag('show="sums bars" marks="sums[1]: the first" notes="12: Here." panels="editor"'));
  const picture = () =>
    figure
      .locator(".picture canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await seek(figure, 0);
  const original = await picture();
  await retype(code(figure), "sums", "totals");
  await retype(input(figure), "3", "1");
  await prints(figure, "1");
  await seek(figure, Infinity);
  await expect(figure.locator(".faults")).toBeHidden();
  await expect(figure.getByText(/unknown part|no step|cleared|Here\./).filter({ visible: true })).toHaveCount(0);
  await retype(code(figure), "totals", "sums");
  await retype(input(figure), "1", "3");
  await prints(figure, "14");
  await seek(figure, 12);
  await expect(figure.locator(".narration")).toContainText("Here.");
  await seek(figure, 0);
  await expect.poll(async () => (await picture()) === original).toBe(true);
});

test("an author's own slip in show is still reported", async ({ post }) => {
  const figure = await post(tag('show="totals"'));
  await expect(figure.locator(".faults")).toContainText('unknown part "totals"');
});

test("My work tells a program by its first comment", async ({ page, playground }) => {
  const figure = await playground("lab=program");
  await paste(page, code(figure), SQUARES);
  await prints(figure, "0");
  await page.getByRole("button", { name: "My work" }).click();
  await expect(page.locator(".work-dialog code").first()).toHaveText(/^Sums of squares/);
});

test("a large program that is run again finds nothing of its last run in its memory", async ({ post }) => {
  const source = `int big[20000000], n;
    int main() {
      cin >> n;
      int *more = new int[100]();
      cout << "found " << big[12345678] + more[7] << " at " << n;
      big[12345678] = more[7] = n;
    }`;
  const figure = await post(
    `<step-grid lab="program" input="1" source="${escaped(source).replaceAll('"', "&quot;")}"></step-grid>`,
  );
  for (const n of ["2", "3"]) {
    await ready(figure);
    await figure.evaluate((element, n) => element.setAttribute("input", n), n);
    await seek(figure, 3);
    await expect(figure.locator("[part=narration]")).toContainText(`found 0 at ${n}`);
  }
});

test("a long output can be read whole, as far as the step", async ({ post }) => {
  const figure = await post(
    `<step-grid lab="program" source="int main() { for (int i = 0; i &lt; 30; i++) cout &lt;&lt; i &lt;&lt; endl; }"></step-grid>`,
  );
  await figure.getByText("All the output").click();
  const lines = (count) => Array.from({ length: count }, (_, i) => i).join("\n");
  await seek(figure, 1000);
  await expect(figure.getByLabel("Printed up to this step")).toHaveValue(lines(30));
  await seek(figure, 6);
  await expect(figure.getByLabel("Printed up to this step")).toHaveValue(lines(2));
});

test("the opening sentence tells of a mistake that lies ahead", async ({ post }) => {
  const figure = await post(
    `<step-grid lab="program" source="int a[2]; int main() { a[0] = 1; a[1] = 2; a[2] = 3; }"></step-grid>`,
  );
  await expect(figure.locator("[part=narration]")).toContainText("Something will go wrong at step 3.");
  await seek(figure, 3);
  await expect(figure.locator("[part=narration]")).toContainText("outside an array");
});

test("Hangul that is being composed in the code is not disturbed", async ({ page, playground }) => {
  const figure = await playground(fragment({ lab: "program", source: 'int main() { cout << ""; }' }));
  const field = page.locator("textarea[name=source]");
  await field.focus();
  await field.evaluate((area) => area.setSelectionRange(22, 22));
  const browser = await page.context().newCDPSession(page);
  for (const stages of [
    ["ㅎ", "하", "한"],
    ["ㄱ", "그", "글"],
  ]) {
    const before = (await result(figure)).output;
    for (const text of stages) {
      await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect(field).toHaveValue(`int main() { cout << "${before}${text}"; }`);
    }
    await browser.send("Input.insertText", { text: stages.at(-1) });
    await prints(figure, before + stages.at(-1));
  }
  await expect(field).toHaveValue('int main() { cout << "한글"; }');
});

test("My work draws a program, and keeps one entry for its code and its input", async ({ page, playground }) => {
  await playground(fragment({ lab: "program", source: SQUARES, input: "3" }));
  await paste(page, page.locator("textarea[name=source]"), SQUARES.replace("i * i", "i"));
  await prints(page.locator("step-grid").first(), "6");
  await paste(page, page.locator("textarea[name=input]"), "4");
  await prints(page.locator("step-grid").first(), "10");
  await page.getByRole("button", { name: "My work" }).click();
  const thumbnails = page.locator(".thumbnail step-grid");
  await expect(thumbnails).toHaveCount(1);
  await prints(thumbnails, "10");
  await expect(page.locator(".thumbnail").getByText("unknown lab")).toHaveCount(0);
});

test("a refusal goes when the next text of the same moment mends it", async ({ post }) => {
  const figure = await post(tag('panels="editor"'));
  await prints(figure, "14");
  await code(figure).evaluate((area) => {
    const input = area.getRootNode().querySelector("textarea[name=input]");
    for (const [field, value] of [
      [input, "4"],
      [area, "int solution(vector<int> row) { return row[1]; }"],
      [input, "[5, 6]"],
    ]) {
      field.value = value;
      field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  });
  await expect.poll(async () => (await result(figure)).output.trim()).toBe("6");
  await expect(figure.locator(".problem")).toBeEmpty();
});
