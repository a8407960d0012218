// The page's three readers of files, beside the command's.
import { truncateSync, writeFileSync } from "node:fs";
import { constants, deflateRawSync, gzipSync } from "node:zlib";
import { command, drop, expect, failure, pick, result, test, watched } from "./harness.js";

const MIB = 1 << 20;
const text = "S□■\r\n■□G\r\n";
const utf16 = (string) => Buffer.from(string, "utf16le");
const saved = {
  "UTF-8": Buffer.from(text),
  "UTF-8 with a BOM": Buffer.from(`\ufeff${text}`),
  "UTF-16LE with a BOM": utf16(`\ufeff${text}`),
  "UTF-16BE with a BOM": utf16(`\ufeff${text}`).swap16(),
  CP949: Buffer.from("53a1e0a1e10d0aa1e1a1e0470d0a", "hex"),
};
const picture = Buffer.from("89504e470d0a1a0a0000000d494844520000000100000001", "hex");
const refused = { "maze.png": picture, "little.txt": utf16(text), "big.txt": utf16(text).swap16() };
const NOT_TEXT = "this is not a text file, or is UTF-16 without a byte-order mark; save it as UTF-8";
const openButton = (figure) => figure.getByRole("button", { name: "Open a file" }).first();

test("src reads every encoding as the command does", async ({ post }) => {
  const clean = JSON.parse(command(["run", "maze", "-", "--json"], "S.#\n#.G"));
  const buffers = Object.values(saved);
  const files = Object.fromEntries(buffers.map((buffer, i) => [`/${i}`, buffer]));
  const figures = await post(buffers.map((_, i) => `<step-grid lab="maze" src="/${i}"></step-grid>`).join(""), {
    files,
  });
  for (const [i, [name, buffer]] of Object.entries(saved).entries()) {
    expect(await result(figures.nth(i)), name).toEqual(clean);
    expect(JSON.parse(command(["run", "maze", "-", "--json"], buffer)), name).toEqual(clean);
  }
});

test("a file out of a blog post gives the clean file's result", async ({ post }) => {
  const inputs = {
    maze: "S . #\n# . G",
    tetris: "XXXX__XXXX\nXXXXX_XXXX",
    house: "place floor 0 0 0\nplace wall 0 2.5 2.5",
    parens: "(())()",
    minmax: "5 -12 40",
    downhill: "2 3\n9 7 5\n8 6 1",
    pinary: "12",
    coins: "3 11\n1 4 6",
  };
  const untidy = (input) => {
    const lines = input.split("\n").map((line) => `  ${line.replaceAll(" ", "\u00a0")} `);
    return utf16(["\ufeff예제 입력", "", "```text", ...lines, "```", "", ""].join("\r\n"));
  };
  const cases = Object.entries(inputs);
  const figures = await post(cases.map(([lab]) => `<step-grid lab="${lab}" src="/${lab}"></step-grid>`).join(""), {
    files: Object.fromEntries(cases.map(([lab, input]) => [`/${lab}`, untidy(input)])),
  });
  for (const [i, [lab, input]] of cases.entries())
    expect(await result(figures.nth(i)), lab).toEqual(JSON.parse(command(["run", lab, "-", "--json"], input)));
});

test("the picker and a drop read every encoding, and refuse what is not text", async ({ page, playground }) => {
  const figure = await playground("lab=maze");
  const field = figure.locator("textarea[name=input]");
  const ways = [(file) => pick(page, openButton(figure), file), (file) => drop(page, figure.locator(".stage"), file)];
  for (const give of ways) {
    for (const [name, buffer] of Object.entries(saved)) {
      await give({ name: "other.txt", buffer: Buffer.from("S.G") });
      await expect(field).toHaveValue("S.G");
      await give({ name, buffer });
      await expect(field, name).toHaveValue(text.replaceAll("\r", ""));
    }
    for (const [name, buffer] of Object.entries(refused)) {
      await give({ name, buffer });
      await expect(figure.getByRole("alert")).toHaveText(`${name}: ${NOT_TEXT}`);
      await expect(watched(figure, "shortest")).toContainText("3 moves");
    }
  }
  const strayZero = Buffer.from("S..\n##G\n\n\0");
  await drop(page, figure.locator(".stage"), { name: "zero.txt", buffer: strayZero });
  await expect(figure.getByRole("alert")).toContainText("zero.txt: this is not a text file");
  for (const bytes of [...Object.values(refused), strayZero])
    expect(() => command(["run", "maze", "-"], bytes)).toThrow(NOT_TEXT);
});

test("a text of many megabytes arrives whole, from a file and from an attribute", async ({ page, post }) => {
  // The pieces that it is read in end within letters of three and four bytes.
  const line = `${"가😀 x".repeat(200)}\n`;
  const figure = await post('<step-grid lab="trace" src="/long.txt"></step-grid>', {
    files: { "/long.txt": `\ufeff@var x 1\n${line.repeat(2400)}` },
  });
  const wholeLines = () =>
    figure.evaluate(async (element, line) => (await element.result()).output.split(line).length - 1, line);
  expect(await wholeLines()).toBe(2400);
  await page.evaluate((line) => {
    const element = document.createElement("step-grid");
    element.setAttribute("lab", "trace");
    element.setAttribute("input", `@var x 1\n${line.repeat(4200)}`);
    document.querySelector("step-grid").replaceWith(element);
  }, line);
  expect(await wholeLines()).toBe(4200);
});

test("CP949 includes the syllables that EUC-KR lacks", async ({ post }) => {
  const files = {
    "/t": Buffer.concat([
      Buffer.from("@say "),
      Buffer.from("8c63b9e6b0a2c7cf", "hex"),
      Buffer.from("\n@var x\n@write x 1\n"),
    ]),
  };
  const figure = await post('<step-grid lab="trace" src="/t" step="1"></step-grid>', { files });
  await expect(figure.locator(".narration")).toContainText("똠방각하");
});

test("a file of gigabytes is refused unread", async ({ page, playground }, info) => {
  const figure = await playground("lab=maze&input=S.G");
  const path = info.outputPath("huge.txt");
  writeFileSync(path, "");
  truncateSync(path, 4096 * MIB); // a hole, which takes no room
  await pick(page, openButton(figure), path);
  await expect(figure.getByRole("alert")).toHaveText("huge.txt: the file is longer than the limit of 64 MiB");
  await page.getByRole("button", { name: "My work" }).click();
  await pick(page, page.getByRole("button", { name: "Open a saved file" }), path);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("longer than the limit of 256 MiB");
  expect((await result(figure)).moves).toBe(2);
});

test("a src that never ends, or unpacks past the limit, is given up there", async ({ page, site }) => {
  const chunk = Buffer.alloc(MIB, ".");
  let sent = 0;
  site.intercept = (name, response) => {
    if (name === "packed")
      return response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(Buffer.alloc(80 * MIB, ".")));
    if (name !== "endless") return false;
    const more = (error) => {
      sent += MIB;
      if (!error) response.write(chunk, more);
    };
    more();
    return true;
  };
  await page.goto(`${site.url}embed.html#lab=maze`);
  const figure = page.locator("step-grid");
  for (const name of ["endless", "packed"]) {
    await figure.evaluate((element, name) => element.setAttribute("src", name), name);
    expect(await failure(figure)).toBe(`${name}: the file is longer than the limit of 64 MiB`);
  }
  expect(sent).toBeLessThan(128 * MIB);
});

test("a link that unpacks to gigabytes is given up at the limit", async ({ page, post }) => {
  // After a full flush, deflate's blocks stand alone, and so can be repeated.
  const block = deflateRawSync(Buffer.alloc(16 * MIB, "."), { finishFlush: constants.Z_FULL_FLUSH });
  const pack = (blocks) =>
    Buffer.concat([...Array(blocks).fill(block), deflateRawSync("")])
      .toString("base64")
      .replace(/[Z+/=]/g, (symbol) => ({ Z: "Za", "+": "Zb", "/": "Zc" })[symbol] ?? "");
  await page.addInitScript(() => {
    window.fed = 0;
    window.DecompressionStream = class extends DecompressionStream {
      constructor(format) {
        super(format);
        if (format !== "deflate-raw") return;
        const counter = new TransformStream({
          transform(chunk, next) {
            window.fed += chunk.length;
            next.enqueue(chunk);
          },
        });
        counter.readable.pipeTo(this.writable).catch(() => {});
        Object.defineProperty(this, "writable", { value: counter.writable });
      }
    };
  });
  const figure = await post('<step-grid lab="maze"></step-grid>');
  for (const packed of [
    `input.z=${pack(256)}`,
    ["input", "walk", "notes"].map((name) => `${name}.z=${pack(2)}`).join("&"),
  ]) {
    await page.evaluate("fed = 0");
    await figure.evaluate((element, scene) => element.setAttribute("scene", scene), `#lab=maze&${packed}`);
    expect(await failure(figure)).toBe("the link unpacks to more than the limit of 64 MiB");
    // The browser unpacks all of a chunk that it is fed before any of it can be counted.
    expect(await page.evaluate(() => window.fed)).toBeLessThan(6 * block.length);
  }
});
