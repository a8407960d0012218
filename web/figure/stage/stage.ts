import { ignore, make } from "../../dom";
import { reducedMotion } from "../../loader/host-page";
import type { Picture, Pointer, Span } from "../protocol";
import type { Session } from "../session";
import type { Theme } from "../theme";
import { paintList } from "./display";
import { Meshes } from "./meshes";
import { Motion } from "./motion";
import { isRendered, mayHaveWebGL, paintMeshes, type RenderJob, renderAhead } from "./webgl";

interface Shown {
  picture: Picture;
  bulk: Uint8Array<ArrayBuffer>;
}

function floats({ bulk }: Shown, [start, length]: Span): Float32Array {
  return new Float32Array(bulk.buffer, bulk.byteOffset + start, length / 4);
}

function deviceSize({ width, height }: Picture): { width: number; height: number } {
  return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
}

/** An input may change nothing, and painting that would cost a frame and restart any glide. */
function looksTheSame(a: Shown, b: Shown): boolean {
  if (a.picture.worlds.length > 0 || JSON.stringify(a.picture) !== JSON.stringify(b.picture)) return false;
  return a.bulk.length === b.bulk.length && a.bulk.every((byte, i) => byte === b.bulk[i]);
}

/** The canvas: it tells the engine its size, and paints what comes back. */
export class Stage {
  readonly canvas = make("canvas", { role: "img" });
  readonly element = make("div", { class: "stage", part: "stage", tabindex: "0", role: "application" }, this.canvas);
  pointer?: Pointer;
  readonly #motion = new Motion();
  readonly #meshes = new Meshes();
  #shown?: Shown;
  #painted?: Shown;
  #catchingUp = false;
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
    const whole = (length: number): number => Math.ceil(length * devicePixelRatio) / devicePixelRatio;
    const width = this.element.clientWidth || (this.#shown?.picture.width ?? usual);
    const height = this.element.clientHeight || (this.#shown?.picture.height ?? usual);
    return this.session.set(["size", whole(width), whole(height), devicePixelRatio, mayHaveWebGL()]);
  }

  get locked(): boolean {
    return (this.element.getRootNode() as ShadowRoot).pointerLockElement === this.element;
  }

  /** A still is only a picture: it takes no focus, and so no keys. */
  setStill(isStill: boolean): void {
    this.element.setAttribute("role", isStill ? "group" : "application");
    if (isStill) this.element.removeAttribute("tabindex");
    else this.element.tabIndex = 0;
  }

  setPointer(pointer: Pointer): void {
    this.pointer = pointer;
    if (!pointer.locks && this.locked) document.exitPointerLock();
    this.element.style.cursor = pointer.cursor;
    this.element.toggleAttribute("data-gestures", pointer.drags || pointer.zooms);
  }

  /**
   * Reports whether the picture is new. A `skippable` one is a frame of a playback, and may be painted late
   * or not at all.
   */
  show(
    picture: Picture,
    bulk: Uint8Array<ArrayBuffer>,
    { eased, skippable }: { eased: boolean; skippable: boolean },
  ): boolean {
    this.#meshes.update(picture, bulk);
    const shown = { picture, bulk };
    if ((eased || skippable) && this.#shown && looksTheSame(shown, this.#shown)) return false;
    this.#shown = shown;
    this.#motion.begin(eased && !reducedMotion.matches);
    if (skippable && picture.worlds.length === 1) void this.#catchUp();
    else this.repaint();
    return true;
  }

  repaint(): void {
    if (this.#shown) this.#paint(this.#shown);
  }

  /** Paints the latest picture at the GPU's pace. */
  async #catchUp(): Promise<void> {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    while (this.#shown && this.#shown !== this.#painted) {
      const shown = this.#shown;
      const before = this.#painted;
      const job = this.#renderJob(shown, 0);
      if (job) await renderAhead(job);
      if (this.#painted !== before) continue;
      if (job && isRendered(job)) this.#paint(shown, job);
      else this.repaint();
    }
    this.#catchingUp = false;
  }

  #renderJob(shown: Shown, index: number): RenderJob | undefined {
    const world = shown.picture.worlds[index];
    if (!world) return undefined;
    const matrix = floats(shown, world.matrix);
    const meshes = this.#meshes.list(world.meshes);
    return { ...deviceSize(shown.picture), theme: this.theme, matrix, meshes };
  }

  #paint(shown: Shown, rendered?: RenderJob): void {
    cancelAnimationFrame(this.#frame);
    this.#painted = shown;
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const { picture, bulk } = shown;
    this.#clear(context, picture);
    paintList(context, this.theme, {
      ops: floats(shown, picture.ops),
      texts: picture.texts,
      grids: picture.grids.map(([start, length]) => bulk.subarray(start, start + length)),
      place: (name, pose) => this.#motion.place(name, pose),
      lag: (name, ends) => this.#motion.lag(name, ends),
      paintWorld: (index) => {
        const job = rendered ?? this.#renderJob(shown, index);
        if (!job) return;
        const painted = paintMeshes(context, job);
        // The size that is sent also says that there is no WebGL, and the engine then projects the meshes itself.
        if (!painted) this.measure().catch(ignore);
      },
    });
    if (this.#motion.takeMoving()) this.#frame = requestAnimationFrame(() => this.repaint());
  }

  /** One canvas pixel is one device pixel, at any zoom. */
  #clear(context: CanvasRenderingContext2D, picture: Picture): void {
    const { width, height } = deviceSize(picture);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${picture.width}px`;
    this.canvas.style.height = `${picture.height}px`;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(devicePixelRatio, devicePixelRatio);
  }
}
