// A module is downloaded with its code split into streams, which gzip packs better. internal/shrink/split.go has the format.

const MAGIC_LENGTH = 8;
const TEMPLATES = 0;
const TOKENS = 1;
const TOKEN_GOES_ON = 0xff;

// The actions. A step has one in its high byte, and the argument in its low byte.
const WRITE_BYTE = 0;
const WRITE_NUMBER = 1;
const WRITE_WORDS = 2;
const WRITE_OWN_ADDRESS = 3;
const WRITE_BYTES = 4;
const WRITE_COUNT = 5;
const BEGIN_BODY = 6;
const END_BODY = 7;
const END_TEMPLATE = 8;

const WORD_LENGTH = 8;
/** Go gives each function so many addresses. */
const FUNCTION_SPAN = 0x10000;
const FIRST_FUNCTION = 0x1000 * FUNCTION_SPAN;

// In LEB128, a number's last byte is less than this.# A constant's must leave its sign bit clear too.
const UNSIGNED = 0x80;
const SIGNED = 0x40;

/** Gives back the WebAssembly. */
export function join(split: ArrayBuffer): Uint8Array<ArrayBuffer> {
  return new Joiner(split).run();
}

class Joiner {
  readonly #bytes: Uint8Array;
  readonly #wasm: Uint8Array<ArrayBuffer>;
  /** Where each stream goes on. */
  readonly #next: Int32Array;
  readonly #tokensEnd: number;
  readonly #steps: Uint16Array;
  /** Where each template starts in the steps. */
  readonly #templates = [0];
  #bodyStart = 0;
  #ownAddress = FIRST_FUNCTION;

  constructor(split: ArrayBuffer) {
    const view = new DataView(split);
    const header = (index: number): number => view.getUint32(MAGIC_LENGTH + 4 * index, true);
    this.#bytes = new Uint8Array(split);
    this.#wasm = new Uint8Array(header(0));
    this.#next = new Int32Array(header(1));
    const length = (stream: number): number => header(2 + stream);
    let start = MAGIC_LENGTH + 4 * (2 + this.#next.length);
    for (let stream = 0; stream < this.#next.length; stream++) {
      this.#next[stream] = start;
      start += length(stream);
    }
    this.#tokensEnd = (this.#next[TOKENS] as number) + length(TOKENS);
    this.#steps = new Uint16Array(length(TEMPLATES) / 2);
    for (let i = 0; i < this.#steps.length; i++) {
      const step = view.getUint16((this.#next[TEMPLATES] as number) + 2 * i, true);
      this.#steps[i] = step;
      if (step >> 8 === END_TEMPLATE) this.#templates.push(i + 1);
    }
  }

  run(): Uint8Array<ArrayBuffer> {
    let written = 0;
    let token = 0;
    for (let at = this.#next[TOKENS] as number; at < this.#tokensEnd; at++) {
      const byte = this.#bytes[at] as number;
      token += byte;
      if (byte === TOKEN_GOES_ON) continue;
      written = this.#writeTemplate(written, this.#templates[token] as number);
      token = 0;
    }
    return this.#wasm;
  }

  // Each method that writes takes the place in the module, and returns the place after what it wrote.

  #writeTemplate(start: number, firstStep: number): number {
    const steps = this.#steps;
    const wasm = this.#wasm;
    let at = start;
    for (let i = firstStep; i < steps.length; i++) {
      const step = steps[i] as number;
      const action = step >> 8;
      const argument = step & 0xff;
      if (action === WRITE_BYTE) wasm[at++] = argument;
      else if (action === END_TEMPLATE) break;
      else if (action === WRITE_NUMBER) at = this.#copyNumber(at, argument);
      else if (action === WRITE_WORDS) at = this.#writeNumber(at, WORD_LENGTH * this.#read(argument), UNSIGNED);
      else at = this.#writeRare(at, action, argument);
    }
    return at;
  }

  #writeRare(at: number, action: number, stream: number): number {
    switch (action) {
      case WRITE_OWN_ADDRESS:
        return this.#writeNumber(at, this.#ownAddress + this.#read(stream), SIGNED);
      case WRITE_BYTES:
        return this.#copyBytes(at, stream);
      case WRITE_COUNT:
        return this.#writeCount(at, this.#read(stream), this.#read(stream));
      case BEGIN_BODY:
        this.#bodyStart = at;
        return at;
      case END_BODY:
        return this.#endBody(at);
      default:
        throw new Error("the module is damaged");
    }
  }

  #read(stream: number): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[(this.#next[stream] as number)++] as number;
      number |= (byte & 0x7f) << shift;
      if ((byte & 0x80) === 0) return number;
    }
  }

  #copyNumber(start: number, stream: number): number {
    for (let at = start; ; ) {
      const byte = this.#bytes[(this.#next[stream] as number)++] as number;
      this.#wasm[at++] = byte;
      if ((byte & 0x80) === 0) return at;
    }
  }

  #writeNumber(start: number, number: number, lastBelow: number): number {
    let at = start;
    let rest = number;
    for (; rest >= lastBelow; rest >>= 7) this.#wasm[at++] = rest | 0x80;
    this.#wasm[at] = rest;
    return at + 1;
  }

  #copyBytes(at: number, stream: number): number {
    const length = this.#read(stream);
    const from = this.#next[stream] as number;
    this.#wasm.set(this.#bytes.subarray(from, from + length), at);
    this.#next[stream] = from + length;
    return at + length;
  }

  #writeCount(start: number, first: number, end: number): number {
    let at = start;
    for (let number = first; number < end; number++) at = this.#writeNumber(at, number, UNSIGNED);
    return at;
  }

  #endBody(end: number): number {
    const length = end - this.#bodyStart;
    // The length is written after the body first, to learn how much room it needs.
    const room = this.#writeNumber(end, length, UNSIGNED) - end;
    this.#wasm.copyWithin(this.#bodyStart + room, this.#bodyStart, end);
    this.#writeNumber(this.#bodyStart, length, UNSIGNED);
    this.#ownAddress += FUNCTION_SPAN;
    return end + room;
  }
}
