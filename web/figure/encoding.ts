// The bytes of a request to the engine, and of its reply.
import { encodeLong, LONG_TEXT } from "./long-text";
import type { Command, Update } from "./protocol";
import { placeRows } from "./rows";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A number is a count of the texts that follow. */
type Part = number | string | Uint8Array;

const encoded = (part: Part): Part => (typeof part === "string" ? encoder.encode(part) : part);

/** Assumes that strings are ASCII and encodes them in place. If one is not, it encodes them all and starts again. */
function pack(parts: Part[], spare?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const length = parts.reduce<number>((sum, part) => sum + 4 + (typeof part === "number" ? 0 : part.length), 0);
  const request = new Uint8Array(spare && spare.byteLength >= length ? spare : new ArrayBuffer(length), 0, length);
  const words = new DataView(request.buffer);
  let offset = 0;
  for (const part of parts) {
    words.setUint32(offset, typeof part === "number" ? part : part.length, true);
    offset += 4;
    if (typeof part === "number") continue;
    const room = request.subarray(offset, offset + part.length);
    if (typeof part === "string") {
      const { read } = encoder.encodeInto(part, room);
      if (read < part.length) return pack(parts.map(encoded), spare);
    } else {
      room.set(part);
    }
    offset += part.length;
  }
  return request;
}

/** Gives the same bytes as `pack`, and leaves their copying to the browser. */
async function packLong(parts: (number | string)[]): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: BlobPart[] = [];
  for (const part of parts) {
    const text = typeof part === "string" ? await encodeLong(part) : new Blob();
    pieces.push(Uint32Array.of(typeof part === "number" ? part : text.size), text);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** Only a very long request has to be waited for. */
export function encodeRequest(
  commands: Command[],
  spare?: ArrayBuffer,
): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>> {
  const parts = commands.flatMap((command) => [command.length, ...command.map(String)]);
  const isLong = parts.some((part) => typeof part === "string" && part.length > LONG_TEXT);
  return isLong ? packLong(parts) : pack(parts, spare);
}

/** A long text that the request has is not sent back: its place among the request's texts stands for it. */
function takeBackTexts(scene: Record<string, string | number>, request: Command[]): void {
  for (const [option, value] of Object.entries(scene)) {
    if (typeof value === "number") scene[option] = String(request.flat()[value]);
  }
}

/** An empty `bulk` does not point into the reply, so that the reply's buffer can be reused. */
export function decodeReply(reply: Uint8Array<ArrayBuffer>, request: Command[]): Update {
  const end = 4 + new DataView(reply.buffer).getUint32(0, true);
  const update: Update = JSON.parse(decoder.decode(reply.subarray(4, end)));
  if (update.scene) takeBackTexts(update.scene, request);
  const bulk = reply.subarray(end);
  const { rowBytes = 0 } = update;
  if (rowBytes > 0) placeRows(update.answers, bulk);
  update.bulk = bulk.length > rowBytes ? bulk : new Uint8Array(0);
  return update;
}
