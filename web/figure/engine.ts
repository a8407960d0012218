import { ignore } from "../dom";
import { downloadEngine } from "../loader/download";
import { loadScript } from "../script";
import type { Bytes, FromWorker, StartEngine } from "../worker/main";
import { type Command, decodeReply, encodeRequest, type Update } from "./protocol";

const LARGEST_SPARE = 1 << 20;

interface Connection {
  call(request: Bytes): Promise<Bytes>;
  close(): void;
}

async function connectWorker(url: string, wasm: ArrayBuffer): Promise<Connection> {
  const worker = new Worker(url);
  const exchange = (message: Bytes, transfer: Transferable[]): Promise<FromWorker> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void =>
        "failure" in data ? reject(new Error(data.failure)) : resolve(data);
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
    call: async (request) => ((await exchange(request, [request.buffer])) as { reply: Bytes }).reply,
    close: () => worker.terminate(),
  };
}

async function connectInPage(url: string, wasm: ArrayBuffer): Promise<Connection> {
  const call = await (await loadScript<StartEngine>(url))(wasm);
  return {
    call: async (request) => {
      await new Promise((resolve) => setTimeout(resolve)); // long work must let the page breathe
      const reply = call(request);
      if (!reply) throw new Error("the engine stopped");
      return reply;
    },
    close: ignore,
  };
}

/** A Worker from a Blob, else from a file of the same origin, else none. */
export async function connect(wasm: ArrayBuffer, files: string): Promise<Connection> {
  const blob = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return await connectWorker(blob, wasm)
      .catch(() => connectWorker(files + WORKER_FILE, wasm))
      .catch(() => connectInPage(files + WORKER_FILE, wasm));
  } catch (cause) {
    throw new Error(
      `Stepgrid could not start its engine. A CSP must allow 'wasm-unsafe-eval' in script-src. (${cause})`,
    );
  } finally {
    URL.revokeObjectURL(blob);
  }
}

export class EngineCrash extends Error {}

/** The one engine of a page. It takes requests in turn, and is replaced if one of them kills it. */
export class Engine {
  /** Counts the replacements. State from an earlier generation is gone. */
  generation = 0;
  #connection?: Connection;
  #queue: Promise<unknown> = Promise.resolve();
  #workshop?: Promise<void>;
  /** The last reply's buffer, if nothing still reads it. */
  #spare?: ArrayBuffer;

  constructor(
    private wasm: ArrayBuffer,
    private readonly files: string,
  ) {}

  /** The commands are gathered only when their turn comes, so that a slow frame is followed by one batch. */
  call(gather: () => Command[]): Promise<Update> {
    const reply = this.#queue.then(() => this.#send(gather));
    this.#queue = reply.catch(ignore);
    return reply;
  }

  /** Changes to the build that also has the authors' tools. Figures carry over as they do after a crash. */
  openWorkshop(): Promise<void> {
    this.#workshop ??= downloadEngine(this.files, WORKSHOP_FILE).then(
      async (wasm) => {
        this.#queue = this.#queue.then(() => {
          this.wasm = wasm;
          this.#retire();
        });
        await this.#queue;
      },
      (error: unknown) => {
        this.#workshop = undefined; // the next request tries again
        throw error;
      },
    );
    return this.#workshop;
  }

  #retire(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.generation++;
  }

  async #send(gather: () => Command[]): Promise<Update> {
    this.#connection ??= await connect(this.wasm, this.files);
    const request = encodeRequest(gather(), this.#spare);
    this.#spare = undefined;
    try {
      const reply = await this.#connection.call(request);
      const update = decodeReply(reply);
      if (update.bulk.length === 0 && reply.buffer.byteLength <= LARGEST_SPARE) this.#spare = reply.buffer;
      return update;
    } catch (cause) {
      this.#retire();
      throw new EngineCrash(String(cause));
    }
  }
}
