// A page's first picture takes several times as long as the next. Most of that can be done while the engine downloads.
import { make } from "../../dom";
import type { Theme } from "../theme";
import { blankMesh, paintMeshes, releaseMesh, renderAhead } from "./webgl";

const SIDE = 256;

const done = { fonts: false, meshes: false };

function scratchContext(): CanvasRenderingContext2D | null {
  return make("canvas", { width: String(SIDE), height: String(SIDE) }).getContext("2d");
}

/** Has the browser find its fonts. `sample` is a word in the page's language. */
export function warmUpFonts(theme: Theme, sample: string): void {
  const context = done.fonts ? null : scratchContext();
  if (!context) return;
  done.fonts = true;
  for (const family of [theme.font, theme.monoFont]) {
    for (const weight of [400, 600]) {
      context.font = `${weight} 12px ${family}`;
      context.fillText(`0 ${sample}`, 0, SIDE / 2);
    }
  }
}

/** Has the GPU compile its programs, which it does at their first use. */
export async function warmUpMeshes(theme: Theme): Promise<void> {
  const context = done.meshes ? null : scratchContext();
  if (!context) return;
  done.meshes = true;
  const mesh = blankMesh();
  const job = { width: SIDE, height: SIDE, theme, matrix: new DOMMatrix().toFloat32Array(), meshes: [mesh] };
  await renderAhead(job);
  paintMeshes(context, job);
  releaseMesh(mesh);
}
