// A module is downloaded with its code split into streams, which gzip packs better. internal/shrink/split.go has the format.

const MAGIC_LENGTH = 8;
const OPCODES = 0;
const VERBATIM = 1;
const OP_VERBATIM = 0xff;

/** Gives back the WebAssembly. */
export function join(split: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(split);
  const view = new DataView(split);
  const wasm = new Uint8Array(view.getUint32(MAGIC_LENGTH, true));
  const table = MAGIC_LENGTH + 4;
  const lengths = table + 2 * 256 + 4;
  // Where each stream goes on.
  const next = new Int32Array(view.getUint32(lengths - 4, true));
  let start = lengths + 4 * next.length;
  for (let stream = 0; stream < next.length; stream++) {
    next[stream] = start;
    start += view.getUint32(lengths + 4 * stream, true);
  }

  const end = next[VERBATIM] as number;
  let written = 0;
  while ((next[OPCODES] as number) < end) {
    const op = bytes[(next[OPCODES] as number)++] as number;
    if (op === OP_VERBATIM) {
      const from = (next[VERBATIM] as number) + 4;
      const length = view.getUint32(from - 4, true);
      wasm.set(bytes.subarray(from, from + length), written);
      written += length;
      next[VERBATIM] = from + length;
      continue;
    }
    wasm[written++] = op;
    const stream = bytes[table + 2 * op] as number;
    let at = next[stream] as number;
    for (let operands = bytes[table + 2 * op + 1] as number; operands > 0; ) {
      const byte = bytes[at++] as number;
      wasm[written++] = byte;
      if (byte < 0x80) operands--;
    }
    next[stream] = at;
  }
  return wasm;
}
