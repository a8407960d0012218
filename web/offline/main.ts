// The loader of an exported HTML file, which holds the engine and the figure script itself.
import { fromBase64 } from "../link";
import { asWasm } from "../loader/download";
import { defineElement } from "../loader/element";
import type { Runtime, StartRuntime } from "../loader/runtime";
import type { Carrier } from "../script";

const start = (document.getElementById("figure") as Carrier).stepgrid as StartRuntime;
const link = document.querySelector("step-grid")?.getAttribute("scene") ?? "";
const packed = fromBase64(document.getElementById("engine")?.textContent ?? "");
const runtime: Promise<Runtime> = asWasm(packed.buffer, location.href).then((engine) =>
  start(engine, { files: "", base: link.replace(/[^/]*#.*/, "") }),
);

defineElement(() => runtime);
