import { ignore, make } from "../../dom";
import { type Picture, type Pointer, type Span, thousandths } from "../protocol";
import type { Session } from "../session";
import { prefersStill } from "../surroundings";
import type { Theme } from "../theme";
import { paintList } from "./display";
import { Meshes } from "./meshes";
import { Motion } from "./motion";
import { mayHaveWebGL, paintMeshes } from "./webgl";

/** The canvas: it tells the engine its size, and paints what comes back. */
export class Stage {
  readonly canvas = make("canvas", { role: "img" });
  readonly element = make("div", { class: "stage", part: "stage", tabindex: "0", role: "application" }, this.canvas);
  pointer?: Pointer;
  readonly #motion = new Motion();
  readonly #meshes = new Meshes();
  #shown?: { picture: Picture; bulk: Uint8Array<ArrayBuffer> };
  #frame = 0;

  constructor(
    private readonly theme: Theme,
    private readonly session: Session,
  ) {}

  connect(signal: AbortSignal): void {
    const measure = (): void => void this.measure().catch(ignore);
    const observer = new ResizeObserver(measure);
    observer.observe(this.element);
    const watchDensity = (): void => {
      measure();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
        once: true,
        signal,
      });
    };
    watchDensity();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#meshes.release();
    });
  }

  /** A hidden stage keeps its last size, or takes a usual one, so that the other panels still get their frames. */
  measure(): Promise<unknown> {
    const usual = 480;
    const whole = (length: number): number => thousandths(Math.ceil(length * devicePixelRatio) / devicePixelRatio);
    const width = this.element.clientWidth || (this.#shown?.picture.width ?? usual);
    const height = this.element.clientHeight || (this.#shown?.picture.height ?? usual);
    return this.session.set(["size", whole(width), whole(height), thousandths(devicePixelRatio), mayHaveWebGL()]);
  }

  get locked(): boolean {
    return (this.element.getRootNode() as ShadowRoot).pointerLockElement === this.element;
  }

  setPointer(pointer: Pointer): void {
    this.pointer = pointer;
    if (!pointer.locks && this.locked) document.exitPointerLock();
    this.element.style.cursor = pointer.cursor;
    this.element.toggleAttribute("data-gestures", pointer.drags || pointer.zooms);
  }

  show(picture: Picture, bulk: Uint8Array<ArrayBuffer>, eased: boolean): void {
    this.#meshes.update(picture, bulk);
    this.#shown = { picture, bulk };
    this.#motion.begin(eased && !prefersStill.matches);
    this.repaint();
  }

  repaint(): void {
    cancelAnimationFrame(this.#frame);
    const context = this.canvas.getContext("2d");
    if (!this.#shown || !context) return;
    const { picture, bulk } = this.#shown;
    const floats = ([start, length]: Span): Float32Array =>
      new Float32Array(bulk.buffer, bulk.byteOffset + start, length / 4);
    this.#clear(context, picture);
    paintList(context, this.theme, {
      ops: floats(picture.ops),
      texts: picture.texts,
      grids: picture.grids.map(([start, length]) => bulk.subarray(start, start + length)),
      place: (name, pose) => this.#motion.place(name, pose),
      paintWorld: (index) => {
        const world = picture.worlds[index];
        const meshes = this.#meshes.list(world?.meshes ?? []);
        // Told that there is no WebGL, the engine projects the meshes itself.
        if (world && !paintMeshes(context, this.theme, floats(world.matrix), meshes)) this.measure().catch(ignore);
      },
    });
    if (this.#motion.takeMoving()) this.#frame = requestAnimationFrame(() => this.repaint());
  }

  /** One canvas pixel is one device pixel, at any zoom. */
  #clear(context: CanvasRenderingContext2D, picture: Picture): void {
    const width = Math.round(picture.width * devicePixelRatio);
    const height = Math.round(picture.height * devicePixelRatio);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${picture.width}px`;
    this.canvas.style.height = `${picture.height}px`;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(devicePixelRatio, devicePixelRatio);
  }
}
