// engine/link.go reads and writes the same format; a browser test holds the two together.
import type { Options } from "./api";

/** The version of links and saved work. The engine upgrades a scene whose option `v` names an earlier one. */
export const FORMAT_VERSION = 2;
const PACKED_SUFFIX = ".z";
const PACK_FROM = 60;
export const MAX_TEXT = 64 << 20;

/** The query's parameters and then the fragment's, which override them. The values are still encoded. */
function parameters(link: string): [string, string][] {
  let rest = link.trim();
  const start = rest.search(/[?#]/);
  const isAddress = start >= 0 && !rest.slice(0, start).includes("lab=");
  rest = isAddress ? rest.slice(start) : `#${rest}`;
  const hash = rest.includes("#") ? rest.indexOf("#") : rest.length;
  return [rest.slice(0, hash), rest.slice(hash + 1)]
    .flatMap((part) => part.replace(/^\?/, "").split("&"))
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.includes("=") ? pair.indexOf("=") : pair.length;
      return [pair.slice(0, equals).replace(/^amp;/, ""), pair.slice(equals + 1)];
    });
}

/** Lenient: a % that starts no escape stands for itself, and + is a plus. */
function percentDecode(value: string): string {
  return value.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}

function percentEncode(value: string): string {
  const escaped = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return value.replace(/[^0-9A-Za-z,.-]+|[,.-]$/g, (run) =>
    Array.from(new TextEncoder().encode(run), escaped).join(""),
  );
}

/** The parameters that need no unpacking, at once. */
export function peekLink(link: string): Options {
  return Object.fromEntries(parameters(link).map(([name, value]) => [name, percentDecode(value)]));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export class LinkError extends Error {
  constructor(readonly reason: "linkCutOff" | "linkTooLong") {
    super(reason);
  }
}

/** A browser unpacks all of a chunk before any of it can be counted, and deflate can grow a thousandfold. */
function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  const slice = 2048;
  let start = 0;
  return new ReadableStream({
    pull(stream): void {
      if (start < bytes.length) stream.enqueue(bytes.subarray(start, start + slice));
      else stream.close();
      start += slice;
    },
  });
}

async function unpack(packed: string, limit: number): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  try {
    const base64 = packed.replace(/Z[abc]/g, (pair) => ({ Za: "Z", Zb: "+" })[pair] ?? "/");
    const reader = inSlices(fromBase64(base64)).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
    while (length <= limit) {
      const { value } = await reader.read();
      if (!value) return new Blob(chunks);
      chunks.push(value);
      length += value.length;
    }
    await reader.cancel();
  } catch {
    throw new LinkError("linkCutOff");
  }
  throw new LinkError("linkTooLong");
}

export async function readLink(link: string): Promise<Options> {
  const options = new Map<string, string>();
  let room = MAX_TEXT;
  for (const [name, value] of parameters(link)) {
    if (name.endsWith(PACKED_SUFFIX)) {
      const text = await unpack(value, room);
      room -= text.size;
      options.set(name.slice(0, -PACKED_SUFFIX.length), await text.text());
    } else {
      options.set(name, percentDecode(value));
    }
  }
  return Object.fromEntries(options);
}

async function pack(value: string): Promise<string> {
  const stream = new Blob([value]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary).replace(/[Z+/=]/g, (symbol) => ({ Z: "Za", "+": "Zb", "/": "Zc" })[symbol] ?? "");
}

async function packedParameter(name: string, value: string): Promise<string> {
  return `${name}${PACKED_SUFFIX}=${await pack(value)}`;
}

async function parameter(name: string, value: string): Promise<string> {
  const alwaysPacked = 10_000; // spares encoding a huge text twice
  const plain = value.length < alwaysPacked ? `${name}=${percentEncode(value)}` : undefined;
  if (plain && plain.length - name.length - 1 < PACK_FROM) return plain;
  const packed = await packedParameter(name, value);
  return plain && plain.length <= packed.length ? plain : packed;
}

/** The fragment of a scene's link, with its #. */
export async function writeLink(options: Options): Promise<string> {
  const written = await Promise.all(Object.entries(options).map(([name, value]) => parameter(name, value)));
  return `#${[`v=${FORMAT_VERSION}`, ...written].join("&")}`;
}

/** A scene after a ?, for a server to read. WordPress takes line breaks out of an address, so they are packed. */
export async function writeQuery(options: Options): Promise<string> {
  const written = Object.entries(options).map(([name, value]) =>
    /[\r\n]/.test(value) ? packedParameter(name, value) : parameter(name, value),
  );
  return `?${[`v=${FORMAT_VERSION}`, ...(await Promise.all(written))].join("&")}`;
}

/** Some chat programs cut off or refuse a longer link. */
export const LONG_LINK = 2000;

/** Whether an address means something only on this computer. */
export function isLoopback(address: string): boolean {
  return /^(file:|https?:\/\/(([^/]*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/])/i.test(address);
}

export async function playgroundLink(base: string, options: Options): Promise<string> {
  const page = base === "" ? "" : `${base}index.html`; // an offline file may know of no site
  return page + (await writeLink(options));
}
