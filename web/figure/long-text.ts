// A text of many megabytes is decoded and encoded a piece at a time, so that it never holds the page up.

const PIECE = 1 << 20;
/** Of a byte-order mark, which decoding drops. */
const MARK_LENGTH = 3;

/** In bytes or in characters. */
export const LONG_TEXT = 4 * PIECE;

/** The last one that was decoded, with its bytes. Reading such a text would join its pieces, which takes long too. */
let lastDecoded: { text: string; bytes: Blob } | undefined;

/** Leaves the copying to the browser. */
export function joinLong(chunks: Uint8Array[]): Promise<Blob> {
  const pull = (out: ReadableStreamDefaultController<Uint8Array>): void => {
    const chunk = chunks.shift();
    if (chunk) out.enqueue(chunk);
    else out.close();
  };
  return new Response(new ReadableStream({ pull })).blob();
}

/** Rejects all but plain UTF-8 text. */
export async function decodeLong(file: Blob): Promise<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let start = 0; start < file.size; start += PIECE) {
    const bytes = await file.slice(start, start + PIECE).arrayBuffer();
    const piece = decoder.decode(bytes, { stream: start + PIECE < file.size });
    if (piece.includes("\0")) throw new TypeError("it is no text");
    text += piece;
  }
  const hasMark = (await file.slice(0, MARK_LENGTH).text()) === "";
  lastDecoded = { text, bytes: file.slice(hasMark ? MARK_LENGTH : 0) };
  return text;
}

export async function encodeLong(text: string): Promise<Blob> {
  if (text === lastDecoded?.text) {
    const { bytes } = lastDecoded;
    lastDecoded = undefined;
    return bytes;
  }
  const pieces: Blob[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    const splitsPair = (text.codePointAt(start + PIECE - 1) ?? 0) > 0xffff;
    end = start + PIECE + Number(splitsPair);
    if (start > 0) await nextTask();
    pieces.push(new Blob([text.slice(start, end)]));
  }
  return new Blob(pieces);
}

/** A timer would be held back in a tab that is not in front. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}
