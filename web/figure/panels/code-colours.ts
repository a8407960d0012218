// One rough lexer is enough to make the C family, Python and Go easier on the eye.

const COMMON_WORDS = `if else elif for foreach while in return break continue def func var new void int long bool auto
  const struct range true false True False`;
const C_WORDS = `if else for while do switch case default goto return break continue try catch throw new delete void bool
  char short int long float double signed unsigned auto const constexpr static inline extern struct class union enum
  typedef using namespace template typename public private protected virtual override friend operator this sizeof
  true false nullptr`;

const TEXT = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
export const TOKEN =
  /[\p{L}\p{N}_$]+(?:\.\d\w*)?|<<=|>>=|\/\/=?|\*\*=?|->|=>|::|:=|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S/gu;

/** How a language is coloured. */
export interface Dialect {
  keywords: Set<string>;
  /** Finds the stretches of a line that have one colour whatever is in them. A group is named for its class. */
  stretches: RegExp;
}

const dialect = (keywords: string, ...stretches: string[]): Dialect => ({
  keywords: new Set(keywords.split(/\s+/)),
  stretches: new RegExp(stretches.join("|"), "g"),
});

const SLASHES = dialect(COMMON_WORDS, TEXT, "(?<comment>//.*)");
const HASH = dialect(COMMON_WORDS, TEXT, "(?<comment>#.*)");
const NO_COMMENTS = dialect(COMMON_WORDS, TEXT);
const C_FAMILY = dialect(
  C_WORDS,
  String.raw`(?<constant>${TEXT}|<[\w/+]+\.h>)`,
  String.raw`(?<comment>//.*|/\*.*?\*/|(?<unclosed>/\*.*))`,
  String.raw`(?<keyword>^\s*#\s*\w+)`,
);

/** For code that the reader can edit, whose language the lab declares. */
export function dialectOfSyntax(syntax: string): Dialect {
  return syntax.startsWith("C") ? C_FAMILY : dialectOfListing(syntax, []);
}

/** An author's own code has no language. Braces and semicolons tell the C family from Python, where `//` divides. */
export function dialectOfListing(language: string, lines: string[]): Dialect {
  if (language === "Python") return HASH;
  if (language) return /^(C|Go)/.test(language) ? SLASHES : NO_COMMENTS;
  const opensBlock = lines.some((line) => /^\s*(#\s*include\s*[<"]|\/\/)|\)\s*\{\s*(\/\/.*)?$/.test(line));
  const statements = lines.filter((line) => /;\s*(\/\/.*)?$/.test(line)).length;
  return opensBlock || 4 * statements >= lines.length ? SLASHES : HASH;
}

export interface LineColours {
  /** The class of a token of the line, or "". */
  kindOf(token: string, offset: number): string;
  endsInComment: boolean;
}

export function colourLine(line: string, { keywords, stretches }: Dialect, startsInComment: boolean): LineColours {
  const longest = 1000;
  const opening = startsInComment ? "/*" : "";
  const found = [...(opening + line.slice(0, longest)).matchAll(stretches)];
  return {
    kindOf(token, offset) {
      const at = opening.length + offset;
      const stretch = found.find(({ index, 0: text }) => at >= index && at < index + text.length);
      if (stretch) return ["comment", "constant", "keyword"].find((kind) => stretch.groups?.[kind]) ?? "";
      if (keywords.has(token)) return "keyword";
      return /^(\d|[A-Z]{2,}$)/.test(token) ? "constant" : "";
    },
    endsInComment: !!found.at(-1)?.groups?.unclosed && !line.slice(longest - 1).includes("*/"),
  };
}
