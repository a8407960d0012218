// What the engine's host and the page pass to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** Returns nothing if the Go program has exited. */
export type Call = (request: Bytes) => Bytes | undefined;

export type RunningEngine = { call: Call; memory: WebAssembly.Memory };

/** What the host's script exports when it runs in the page. */
export type StartEngine = (wasm: ArrayBuffer) => Promise<RunningEngine>;

export type FromWorker = { reply: Bytes; memory: number } | { failure: string };
