import type { Picture } from "../protocol";
import { type Mesh, releaseMesh } from "./webgl";

/** The meshes that the engine has sent for a figure, until it says that they are gone. */
export class Meshes {
  readonly #held = new Map<number, Mesh & { parts: number[] }>();

  update({ firstMeshes, goneMeshes, freshMeshes }: Picture, bulk: Uint8Array<ArrayBuffer>): void {
    for (const id of firstMeshes ? [...this.#held.keys()] : goneMeshes) {
      releaseMesh(this.#held.get(id) as Mesh);
      this.#held.delete(id);
    }
    for (const { id, opaque, parts, faces } of freshMeshes) {
      this.#held.set(id, { opaque, parts, faces: bulk.slice(faces[0], faces[0] + faces[1]) });
    }
  }

  /** Some meshes and all their parts, in the order to draw them. */
  list(ids: number[], into: Mesh[] = []): Mesh[] {
    for (const id of ids) {
      const mesh = this.#held.get(id);
      if (mesh?.faces.length) into.push(mesh);
      this.list(mesh?.parts ?? [], into);
    }
    return into;
  }

  /** Frees the GPU's copies. They are made again when next drawn. */
  release(): void {
    this.#held.forEach(releaseMesh);
  }
}
