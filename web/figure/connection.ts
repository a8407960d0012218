// Starts a wasm program, off the page's thread where that is allowed.
import { ignore } from "../dom";
import { loadError } from "../load-error";
import { loadScript } from "../script";
import type { Bytes, FromWorker, StartEngine } from "../worker/protocol";

export interface Connection {
  call(request: Bytes): Promise<Bytes>;
  close(): void;
  /** The bytes that the program has taken. */
  readonly memory: number;
}

function workerFromBlob(): Worker {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

let isFirstStarted = false;
let waiting: Worker | undefined;

/** Starts a Worker while the first module downloads. If that is refused, `connect` finds it out anew. */
export function startFirstWorker(): void {
  if (isFirstStarted) return;
  isFirstStarted = true;
  try {
    waiting = workerFromBlob();
    waiting.onerror = (event): void => {
      event.preventDefault();
      waiting = undefined;
    };
  } catch {
    waiting = undefined;
  }
}

function takeWorker(): Worker {
  const worker = waiting ?? workerFromBlob();
  isFirstStarted = true;
  waiting = undefined;
  return worker;
}

async function connectWorker(start: () => Worker, wasm: ArrayBuffer): Promise<Connection> {
  const worker = start();
  let memory = 0;
  const exchange = (message: Bytes, transfer: Transferable[]): Promise<Bytes> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
        if ("failure" in data) {
          reject(new Error(data.failure));
          return;
        }
        memory = data.memory;
        resolve(data.reply);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(new Error(event.message ?? "the Worker was refused"));
      };
      worker.postMessage(message, transfer);
    });
  await exchange(new Uint8Array(wasm), []).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
  return {
    call: (request) => exchange(request, [request.buffer]),
    close: () => worker.terminate(),
    get memory() {
      return memory;
    },
  };
}

async function connectInPage(url: string, wasm: ArrayBuffer): Promise<Connection> {
  const start = await loadScript<StartEngine>(url);
  const { call, memory } = await start(wasm);
  return {
    call: async (request) => {
      await new Promise((resolve) => setTimeout(resolve)); // lets the page respond during long work
      const reply = call(request);
      if (!reply) throw new Error("the engine stopped");
      return reply;
    },
    close: ignore,
    get memory() {
      return memory.buffer.byteLength;
    },
  };
}

/** A Worker from a Blob, else from a file of the same origin, else none. */
export async function connect(wasm: ArrayBuffer, files: string): Promise<Connection> {
  try {
    return await connectWorker(takeWorker, wasm)
      .catch(() => connectWorker(() => new Worker(files + WORKER_FILE), wasm))
      .catch(() => connectInPage(files + WORKER_FILE, wasm));
  } catch (cause) {
    throw loadError(
      `Stepgrid could not start its engine. A CSP must allow 'wasm-unsafe-eval' in script-src. (${cause})`,
      `Stepgrid 엔진을 시작하지 못했습니다. CSP의 script-src에 'wasm-unsafe-eval'을 허용해야 합니다. (${cause})`,
    );
  }
}
