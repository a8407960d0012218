// Runs the engine: as a Worker's script, or as a classic script in the page where no Worker may start.

import { installGo } from "go:runtime";
import { exportFromScript } from "../script";
import { join } from "./join";
import type { Bytes, Call, FromWorker, RunningEngine, StartEngine } from "./protocol";

interface GoRuntime {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface GoScope {
  Go?: new () => GoRuntime;
  stepgridCall?: Call;
}

const start: StartEngine = async (wasm) => {
  // Go takes this for the global object, so the page gets no Go, fs or process.
  const scope: GoScope = Object.assign(
    {},
    { Object, Array, ArrayBuffer, Uint8Array, crypto, performance, TextEncoder, TextDecoder },
  ) as GoScope;
  installGo(scope);
  if (!scope.Go) throw new Error("the Go runtime is missing");
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(join(wasm), go.importObject);
  void go.run(instance);
  if (!scope.stepgridCall) throw new Error("the engine did not start");
  return { call: scope.stepgridCall, memory: instance.exports.mem as WebAssembly.Memory };
};

function serve(): void {
  const post = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });
  let engine: RunningEngine | undefined;
  // The first message is the engine, and each later one a request.
  addEventListener("message", async ({ data }: MessageEvent<Bytes>) => {
    try {
      let reply: Bytes | undefined;
      if (engine) {
        reply = engine.call(data);
      } else {
        engine = await start(data.buffer);
        reply = new Uint8Array(0);
      }
      if (!reply) throw new Error("the engine stopped");
      post({ reply, memory: engine.memory.buffer.byteLength }, [reply.buffer]);
    } catch (error) {
      post({ failure: String(error) });
    }
  });
}

if (typeof document === "undefined") serve();
else exportFromScript(start);
