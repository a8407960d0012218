// Reads the scene that an element's attributes and children declare.
import type { Options } from "../api";
import { autosaveOf } from "../autosave-hook";
import { LinkError, MAX_TEXT, readLink } from "../link";
import { fileOption, sourceOf } from "../loader/declared";
import { mistakeIn, strangersOf } from "./block-problems";
import { childTexts } from "./child-input";
import { writtenAttributes } from "./curly-quotes";
import { joinLong, LONG_TEXT } from "./long-text";
import { Problem } from "./session";
import { readTextFile, tooLong } from "./textfile";
import type { Words } from "./words";

/** Attributes that are HTML's, the page's or the element's own, and so no option of a lab. */
export function isOption(attribute: string): boolean {
  return !/^(id|class|style|title|hidden|slot|part|role|tabindex|dir|inert|editable|heights|scene|from|(.+-)?src|(data|aria)-.*|on.*)$/.test(
    attribute,
  );
}

/** Stops at the limit: a host need not say how long a file is, and a small download can unpack to any size. */
async function boundedBody(response: Response): Promise<Blob | undefined> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const announced = Number(response.headers.get("Content-Length"));
  let length = 0;
  while (Math.max(length, announced) <= MAX_TEXT) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return length > LONG_TEXT ? joinLong(chunks) : new Blob(chunks);
    chunks.push(chunk);
    length += chunk.length;
  }
  await reader?.cancel();
  return undefined;
}

async function fetchInput(attribute: string, src: string, words: Words, signal: AbortSignal): Promise<string> {
  const response = await fetch(src, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Problem(`${src}: ${words.fetchFailed} (${response?.status ?? words.noCors})`, attribute);
  const body = await boundedBody(response).catch(() => {
    throw new Problem(`${src}: ${words.fetchFailed} (${words.noCors})`, attribute);
  });
  if (!body) throw tooLong(src, words);
  return readTextFile(body, src, words);
}

function readScene(link: string, words: Words): Promise<Options> {
  return readLink(link).catch((error: unknown) => {
    throw error instanceof LinkError ? new Problem(words[error.reason], "scene") : error;
  });
}

export class Declaration {
  /** For each attribute that names a file, the last one fetched. */
  readonly #fetched = new Map<string, { src: string; text: string }>();
  #fetching = new AbortController();
  /** That of the figure in `from`. */
  #source?: Declaration;

  constructor(private readonly host: HTMLElement) {}

  /** Gives up a file that is on its way, as the input now comes from elsewhere. */
  abandonFetch(): void {
    this.#fetching.abort();
    this.#fetching = new AbortController();
  }

  /** Attributes win over the link in `scene`, and that over the figure in `from`. `within` are the figures that start from this one. */
  async read(words: Words, within: Element[] = []): Promise<Options> {
    const mistake = mistakeIn(this.host, words);
    if (mistake) throw mistake;
    const written = writtenAttributes(this.host, words);
    const inherited = await this.#inherited(words, within);
    const attributes = [...written].filter(([name]) => isOption(name));
    const linked = autosaveOf(this.host)?.savedWork?.scene ?? (await readScene(written.get("scene") ?? "", words));
    for (const [name, value] of written) {
      const option = fileOption(name);
      if (option && name !== "src" && value) attributes.unshift([option, await this.#file(name, value, words)]);
    }
    const hasAttribute = (option: string): boolean =>
      [...written].some(([name, value]) => value && (fileOption(name) ?? name) === option);
    const children = childTexts(this.host, (option) => isOption(option) && !hasAttribute(option), words);
    attributes.push(...children);
    const input = await this.#input(written, children.get("input"), words);
    if (input !== undefined) attributes.push(["input", input]);
    return { ...inherited, ...linked, ...strangersOf(this.host), ...Object.fromEntries(attributes) };
  }

  async #inherited(words: Words, within: Element[]): Promise<Options> {
    const id = this.host.getAttribute("from");
    if (!id) return {};
    const source = sourceOf(this.host) as HTMLElement | undefined;
    if (!source) throw new Problem(`from: ${words.noSuchFigure.replace("{}", () => id)}`, "from");
    if (within.includes(source)) throw new Problem(`from: ${words.fromEachOther}`, "from");
    if (this.#source?.host !== source) this.#source = new Declaration(source);
    return this.#source.read(words, [...within, this.host]).catch((error: unknown) => {
      const isOwn = !(error instanceof Problem) || error.option === "from";
      throw isOwn ? error : new Problem(`from: ${error.message}`, "from");
    });
  }

  async #file(attribute: string, src: string, words: Words): Promise<string> {
    let fetched = this.#fetched.get(attribute);
    if (fetched?.src !== src) fetched = { src, text: await fetchInput(attribute, src, words, this.#fetching.signal) };
    this.#fetched.set(attribute, fetched);
    return fetched.text;
  }

  async #input(written: Map<string, string>, child: string | undefined, words: Words): Promise<string | undefined> {
    const input = written.get("input");
    if (input) return input;
    const src = written.get("src");
    if (src) return this.#file("src", src, words);
    if (child) return child;
    const declaredEmpty = child === "" || input === "" || src === "";
    return declaredEmpty ? "\n" : undefined; // "" would bring up the lab's example
  }
}
