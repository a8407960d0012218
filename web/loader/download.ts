import { fromBase64 } from "../link";
import { loadError } from "../load-error";
import { loadScript } from "../script";

function startsWith(bytes: ArrayBuffer, ...magic: number[]): boolean {
  const head = new Uint8Array(bytes);
  return magic.every((byte, i) => head[i] === byte);
}

/** Goes by the bytes, since a host may or may not have unpacked the file, whatever it calls it. */
export async function asWasm(bytes: ArrayBuffer, url: string): Promise<ArrayBuffer> {
  let wasm = bytes;
  if (startsWith(bytes, 0x1f, 0x8b)) {
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    wasm = await new Response(unpacked).arrayBuffer().catch(() => bytes);
  }
  if (!startsWith(wasm, 0, 0x61, 0x73, 0x6d)) {
    throw loadError(`Stepgrid found no engine at ${url}`, `이 주소에 Stepgrid 엔진이 없습니다: ${url}`);
  }
  return wasm;
}

/** Unpacks the file as it arrives, unless it turns out not to be packed. */
async function fetchModule(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  const unpacked = new Response(response.clone().body?.pipeThrough(new DecompressionStream("gzip")));
  return asWasm(await unpacked.arrayBuffer().catch(() => response.arrayBuffer()), url);
}

/** Asks with a small request, so that a host without CORS is not asked for the engine twice. */
async function canFetch(files: string): Promise<boolean> {
  if (!files.startsWith("http")) return false;
  if (new URL(files).origin === window.origin) return true;
  return fetch(`${files}stepgrid.js`, { method: "HEAD" }).then(
    () => true,
    () => false,
  );
}

async function loadModuleScript(url: string): Promise<ArrayBuffer> {
  return asWasm(fromBase64(await loadScript<string>(url)).buffer, url);
}

/** `file` is the module's name without its ending. */
export async function downloadModule(files: string, file: string): Promise<ArrayBuffer> {
  const script = `${files}${file}.js`;
  if (!(await canFetch(files))) return loadModuleScript(script);
  try {
    return await fetchModule(`${files}${file}.wasm.gz`);
  } catch (refusal) {
    // Some hosts refuse files that end in .gz. A TypeError is the page's own policy refusing the fetch.
    return loadModuleScript(script).catch((error: unknown) => {
      throw refusal instanceof TypeError ? error : refusal;
    });
  }
}
