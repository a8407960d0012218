// Prints seeded random diagrams as tetris-fumen writes them and reads them back.
import { decoder, encoder, Field } from "tetris-fumen";

let state = 1;
function below(n) {
  state = (state * 48271) % 2147483647;
  return state % n;
}
const pick = (items) => items[below(items.length)];
const several = (count, make) => Array.from({ length: count }, make);
const row = (symbols) => several(10, () => pick(symbols)).join("");
const cellsOf = (page) =>
  page
    .mino()
    .positions()
    .map(({ x, y }) => [x, y]);

function randomPage(_, index) {
  const page = {
    flags: { lock: below(5) > 0, mirror: below(6) === 0, rise: below(6) === 0, colorize: below(2) === 0 },
  };
  if (index === 0 || below(3) === 0)
    page.field = Field.create(
      several(below(24), () => row(pick(["_ILOZTJSX", "XXXXXXI", "____T"]))).join(""),
      row("_XX"),
    );
  if (below(4) > 0)
    page.operation = {
      type: pick("ILOZTJS"),
      rotation: pick(["spawn", "right", "reverse", "left"]),
      x: 2 + below(6),
      y: 2 + below(19),
    };
  return page;
}

function randomComment() {
  if (below(2) === 0) return several(below(12), () => pick([..."aZ9 %+/@é한글😀<&\n"])).join("");
  return `#Q=[${pick(["", "T", "I"])}](${pick("ILOZTJS")})${several(below(7), () => pick("ILOZTJS")).join("")}${pick(["", ";#Q=[](S)Z"])}`;
}

const cases = several(Number(process.argv[2]), () => {
  const drafts = several(1 + below(9), randomPage);
  for (const draft of drafts) if (below(3) === 0) draft.comment = randomComment();
  // Written a second time, from every page's own comment, the code is in the oracle's shortest form.
  const pages = decoder.decode(encoder.encode(drafts));
  const code = encoder.encode(pages);
  return {
    code,
    reencodesSame: true,
    pages: decoder.decode(code).map((page) => ({
      field: page.field.str({ garbage: false }).split("\n").filter(Boolean),
      garbage: page.field.str({ reduced: false }).slice(-10),
      comment: page.comment,
      operation: page.operation && { ...page.operation, cells: cellsOf(page) },
      flags: page.flags,
    })),
  };
});
console.log(JSON.stringify(cases));
