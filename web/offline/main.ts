// The loader of an exported HTML file, which holds the engine and the figure script itself.
import { fromBase64 } from "../link";
import { asWasm } from "../loader/download";
import { defineElement } from "../loader/element";
import type { Modules, StartRuntime } from "../loader/runtime";
import type { ExportingScript } from "../script";

const start = (document.getElementById("figure") as ExportingScript).stepgrid as StartRuntime;
const figure = document.querySelector("step-grid") as Element;
const link = figure.getAttribute("scene") ?? "";
const base = /^https?:/i.test(link) ? link.replace(/[^/]*#.*/, "") : "";
const packed = fromBase64(document.getElementById("engine")?.textContent ?? "");
const wasm = asWasm(packed.buffer, location.href);
// The file has one module: its own lab's, with the editor's tools.
const modules: Modules = { choose: () => "", has: () => true, withTools: () => "", download: () => wasm };
const runtime = start({ files: "", base, modules });

// With no site, the figure's links are fragments, which lead back to this file.
function followFragment(): void {
  const isAnother = location.hash.includes("lab=");
  if (isAnother) figure.removeAttribute("heights");
  figure.setAttribute("scene", isAnother ? location.hash : link);
}

addEventListener("hashchange", followFragment);
followFragment();

defineElement(async () => runtime, modules);
