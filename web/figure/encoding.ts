// The bytes of a request to the engine, and of its reply.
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

export function encodeRequest(commands: Command[], spare?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  return pack(
    commands.flatMap((command) => [command.length, ...command.map(String)]),
    spare,
  );
}

/** An empty `bulk` does not point into the reply, so that the reply's buffer can be reused. */
export function decodeReply(reply: Uint8Array<ArrayBuffer>): Update {
  const end = 4 + new DataView(reply.buffer).getUint32(0, true);
  const update: Update = JSON.parse(decoder.decode(reply.subarray(4, end)));
  const bulk = reply.subarray(end);
  const { rowBytes = 0 } = update;
  if (rowBytes > 0) placeRows(update.answers, bulk);
  update.bulk = bulk.length > rowBytes ? bulk : new Uint8Array(0);
  return update;
}
