// A tag shows the input that its author gave it, or says why not. It never falls back on the lab's example.
import { amongProse, blogs } from "./blogs.js";
import { expect, failure, listen, ready, result, test } from "./harness.js";

/** The lab's example answers 3. */
const [FIRST, SECOND, ANSWER] = ["2 10", "1 7", "4"];
const PRE = `<pre>\n${FIRST}\n${SECOND}\n</pre>`;
const coins = (children) => `<step-grid lab="coins">${children}</step-grid>`;

/** Each figure's answer, or its error. */
const outcomes = (figures) =>
  figures.evaluateAll((all) =>
    Promise.all(
      all.map((figure) =>
        figure.result().then(
          (result) => result.answer ?? result.shortest,
          (error) => error.message,
        ),
      ),
    ),
  );

async function expectOutcomes(post, render, cases) {
  const got = await outcomes(await post(cases.map(([source]) => render(source)).join("\n")));
  expect(got).toHaveLength(cases.length);
  for (const [i, [source, wanted]] of cases.entries())
    expect.soft(got[i], source).toEqual(wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted);
}

for (const [name, render] of Object.entries(blogs)) {
  test(`${name}: a tag with no <div> round it gets its input back`, async ({ page, post }) => {
    await expectOutcomes(post, (tag) => render(amongProse(tag)), [
      [coins(PRE), ANSWER],
      [coins(`<pre>\n${FIRST}\n&#10;${SECOND}</pre><a slot="fallback" href="#">Coins</a>`), ANSWER],
      [coins(`<pre>\n${FIRST}\n\n${SECOND}\n</pre>`), ANSWER],
      [coins(`\n${PRE}\n`), ANSWER],
      [coins(`<script type="text/plain">\n${FIRST}\n${SECOND}\n</script>`), ANSWER],
      ['<step-grid lab="maze"><pre>\n#######\n#S  # #\n#.   G#\n#######\n</pre></step-grid>', 5],
      [`${coins("")}\n\n\`\`\`\n${FIRST}\n${SECOND}\n\`\`\``, "3"],
    ]);
    await expect(page.locator("body > :is(pre, a):visible")).toHaveCount(1); // the post's own code
    await expect(page.locator("body > p > em:visible")).toHaveCount(7);
  });
}

for (const name of ["commonmark", "markdownIt"]) {
  test(`${name}: an input that Markdown has changed is refused, with the cure`, async ({ post }) => {
    const maze = (rows) => `<step-grid lab="maze"><pre>\n${rows}\n</pre></step-grid>`;
    await expectOutcomes(post, (tag) => blogs[name](amongProse(tag)), [
      [maze("#####\n#S.G#\n#####"), /\(<h5>\).*<div>/],
      [maze("S.#\n#.G\n---\n..#"), /changed.*<div>/],
      [maze("S*.*.\n.*.*G"), /\(<em>\).*<div>/],
      [maze("#######\n  S#  #\n#.   G#\n#######"), /spaces.*<div>/],
      ['<step-grid lab="tetris"><pre>\nXXXX____XX\n__________\n</pre></step-grid>', /\(<hr>\).*<div>/],
      ['<step-grid lab="maze"><script type="text/plain">\nS*.*.\n.*.*G\n</script></step-grid>', /\(<em>\).*<div>/],
      [coins(`\n<pre>\n${FIRST}\n\n    ${SECOND}\n</pre>\n`), /changed.*<div>/],
      [`<step-grid\n  lab="coins">\n${PRE}\n</step-grid>`, /pushed it out.*<div>/],
    ]);
  });
}

test("dots that a typographer has joined are refused", async ({ post }) => {
  const html = blogs.markdownIt('<step-grid lab="maze"><pre>\nS...#\n#...G\n</pre></step-grid>');
  expect(await failure(await post(html, { lang: "ko" }))).toMatch(/\(…\).*<div>/);
});

test("line numbers, wrappers and Copy buttons are not part of the input", async ({ post }) => {
  const lines = (each, between = "") => [FIRST, SECOND].map((line, i) => each(line, i + 1)).join(between);
  const text = lines((line) => `${line}\n`);
  const numbers = (attribute) => lines((_, n) => `<span ${attribute}>${n}\n</span>`);
  const children = {
    rouge: `<figure><pre><code><table class="rouge-table"><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n</pre></td><td class="rouge-code"><pre>${text}</pre></td></tr></table></code></pre></figure>`,
    chromaTable: `<table class="lntable"><tr><td class="lntd"><pre><code>${numbers('class="lnt"')}</code></pre></td><td class="lntd"><pre><code>${text}</code></pre></td></tr></table>`,
    chromaStyles: `<pre><code>${lines((line, n) => `<span style="display:flex"><span style="user-select:none">${n}</span><span>${line}\n</span></span>`)}</code></pre>`,
    hexo: `<table><tr><td class="gutter"><pre>1<br>2<br></pre></td><td class="code"><pre>${lines((line) => `<span class="line">${line}</span><br>`)}</pre></td></tr></table>`,
    highlightJs: `<pre><code><table class="hljs-ln">${lines((line, n) => `<tr><td class="hljs-ln-numbers">${n}</td><td>${line}</td></tr>`)}</table></code></pre>`,
    prism: `<div><pre class="line-numbers"><code class="line-numbers">${text}<span aria-hidden="true">1 2</span></code></pre><div>C++</div></div>`,
    prettify: `<pre><ol class="linenums">${lines((line) => `<li>${line}</li>`)}</ol></pre>`,
    label: `<pre><span>cpp</span><code>${text}</code></pre>`,
    button: `<pre class="copyable"><button>Copy</button>${text}<span class="btn-copy">복사</span></pre>`,
  };
  await expectOutcomes(
    post,
    coins,
    Object.values(children).map((child) => [child, ANSWER]),
  );
});

test("a theme that wraps a fallen <pre>, or adds its button later, changes nothing", async ({ page, post }) => {
  const theme = `<script>for (const pre of document.querySelectorAll("pre")) {
    const wrapper = document.createElement("div");
    pre.replaceWith(wrapper);
    wrapper.append(pre, Object.assign(document.createElement("button"), { textContent: "Copy" }));
  }</script>`;
  const figures = await post(blogs.commonmark(amongProse(coins(PRE), `<div>${coins(PRE)}</div>`)) + theme);
  expect(await outcomes(figures)).toEqual([ANSWER, ANSWER]);
  await expect(page.getByRole("button", { name: "Copy", exact: true })).toHaveCount(0);
  await figures.last().evaluate(async (figure) => {
    await figure.seek(2);
    figure.querySelector("pre").insertAdjacentHTML("beforeend", "<button>Copy</button>");
  });
  expect(await outcomes(figures)).toEqual([ANSWER, ANSWER]);
  await expect(figures.last().locator(".counter")).toContainText("2 /");
});

test("an empty or a wrong child is an error, and a fallback is not", async ({ post }) => {
  await expectOutcomes(post, (tag) => tag, [
    [coins("<pre></pre>"), /\D{9}/],
    ['<step-grid lab="coins" input=""></step-grid>', /\D{9}/],
    ['<step-grid lab="coins" src=""></step-grid>', /\D{9}/],
    [coins(`${FIRST}\n${SECOND}`), /outside a <pre>/],
    [coins(`<code>${FIRST}\n${SECOND}</code>`), /outside a <pre>/],
    [coins(`<textarea>${FIRST}\n${SECOND}</textarea>`), /outside a <pre>/],
    [coins(`<template>${FIRST}\n${SECOND}</template>`), /outside a <pre>/],
    [coins(`<script type="text/x">${FIRST}\n${SECOND}</script>`), /outside a <pre>/],
    [coins(PRE + PRE), /two inputs/],
    ['<step-grid lab="trace"><pre>@code #include <vector>\n</pre></step-grid>', /\(<vector>\).*&lt;/],
    [coins('\n<div slot="fallback"><pre>Soon</pre></div> <!-- later --> <noscript>No script</noscript>'), "3"],
  ]);
});

test("a tag whose children are still on their way waits for them", async ({ page, site }) => {
  let rest;
  const { origin, close } = await listen((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
    response.write(`<!doctype html><script src="${site.url}stepgrid.js"></script><step-grid lab="coins">`);
    rest ??= () => response.end(`${PRE}</step-grid>`);
  });
  await page.goto(origin, { waitUntil: "commit" });
  await page.locator("step-grid").evaluate((figure) => {
    window.early = figure.result();
  });
  await page.evaluate(() => Stepgrid.labs());
  await expect(page.locator(".stage")).toHaveCount(0);
  rest();
  expect((await page.evaluate(() => early)).answer).toBe(ANSWER);
  close();
});

test("a tag or a frame with an input of two readings asks, and takes a click for its answer", async ({
  page,
  post,
  site,
}) => {
  const input = "011\n111\n100";
  const frame = `<iframe width="340" height="420" src="${site.url}embed.html#lab=maze&input=${encodeURIComponent(input)}"></iframe>`;
  const tag = await post(`<step-grid lab="maze"><pre>${input}</pre></step-grid>${frame}`);
  const framed = page.frameLocator("iframe").locator("step-grid");
  const shown = [];
  for (const [i, figure] of [tag, framed].entries()) {
    await expect(figure.locator(".readings button")).toHaveCount(2);
    await figure.locator(".readings button").nth(i).click();
    await ready(figure);
    await expect(figure.getByRole("alert")).toBeHidden();
    shown.push([await figure.getAttribute("wall"), await result(figure)]);
  }
  expect(shown.map(([wall]) => wall).sort()).toEqual(["0", "1"]);
  expect(shown[0][1]).not.toEqual(shown[1][1]);
  await framed.evaluate(() => {
    location.hash = "#lab=maze&input=0110%0A1111%0A1000";
  });
  await expect(framed.locator(".readings button")).toHaveCount(2); // the answer was for the other maze
});
