// Paints a display list on a 2D canvas. engine/internal/draw says what the numbers mean.
import type { Theme } from "../theme";

const RECT = 0;
const CIRCLE = 1;
const POLYGON = 2;
const LINE = 3;
const TEXT = 4;
const GRID = 5;
const SPRITE = 6;
const END = 7;
const WORLD = 8;

/** The count of numbers that start each operation. */
const HEAD = 8;
/** And of those in a sprite's pose. One that glides has its ends after them. */
const POSE = 3;

const BOLD = 1;
const MONO = 2;

export type Pose = [x: number, y: number, degrees: number];
/** The two ends of a thing that moves. They are one point, unless it is a line. */
export type Ends = [x1: number, y1: number, x2: number, y2: number];
type Head = [
  kind: number,
  fill: number,
  stroke: number,
  width: number,
  dash: number,
  fade: number,
  shade: number,
  count: number,
];
type Numbers = [number, number, number, number, number, number, ...number[]];

export interface DisplayList {
  ops: ArrayLike<number>;
  texts: string[];
  grids?: Uint8Array[];
  /** Where a sprite is to be shown on its way to its pose. */
  place?(name: string, pose: Pose): Pose;
  /** How far each end of a gliding thing still is from its place. */
  lag?(name: string, ends: Ends): Ends;
  paintWorld?(index: number): void;
}

let gridCanvas: HTMLCanvasElement | undefined;

function paintGrid(
  context: CanvasRenderingContext2D,
  theme: Theme,
  cells: Uint8Array,
  [x, y, w, h, columns, rows]: Numbers,
): void {
  const colours = new Uint32Array(theme.rgb.length / 3);
  const channels = new Uint8Array(colours.buffer);
  for (let role = 1; role < colours.length; role++) {
    channels.set([...theme.rgb.slice(3 * role, 3 * role + 3), 255], 4 * role);
  }
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = colours[cells[i] ?? 0] ?? 0;
  gridCanvas ??= document.createElement("canvas");
  gridCanvas.width = columns;
  gridCanvas.height = rows;
  gridCanvas.getContext("2d")?.putImageData(image, 0, 0);
  // Cells of under three pixels cannot all be the same size, and look more even when blended.
  context.imageSmoothingEnabled = (w / columns) * context.getTransform().a < 3;
  context.drawImage(gridCanvas, x, y, w, h);
}

function traceShape(context: CanvasRenderingContext2D, kind: number, n: Numbers): void {
  context.beginPath();
  if (kind === RECT && n[4] > 0) {
    context.roundRect(n[0], n[1], n[2], n[3], n[4]);
  } else if (kind === RECT) {
    context.rect(n[0], n[1], n[2], n[3]);
  } else if (kind === CIRCLE) {
    context.arc(n[0], n[1], n[2], 0, 2 * Math.PI);
  } else {
    for (let i = 0; i < n.length; i += 2) context.lineTo(n[i] ?? 0, n[i + 1] ?? 0);
    if (kind === POLYGON) context.closePath();
  }
}

function paintText(
  context: CanvasRenderingContext2D,
  theme: Theme,
  text: string,
  [x, y, size, align, font]: Numbers,
): void {
  const baselineBelowMiddle = 0.35; // as in the SVG painter
  context.font = `${font & BOLD ? 600 : 400} ${size}px ${font & MONO ? theme.monoFont : theme.font}`;
  context.textAlign = (["left", "center", "right"] as const)[align] ?? "left";
  context.fillText(text, x, y + size * baselineBelowMiddle);
}

/** Moves each point of a line by a blend of how far its two ends are moved. The whole is already moved as its first end is. */
function bend(points: Numbers, [x1, y1, x2, y2]: Ends, lag: Ends): void {
  const length = (x2 - x1) ** 2 + (y2 - y1) ** 2;
  for (let i = 0; length > 0 && i < points.length; i += 2) {
    const [x = 0, y = 0] = points.slice(i, i + 2);
    const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length;
    points[i] = x + share * (lag[2] - lag[0]);
    points[i + 1] = y + share * (lag[3] - lag[1]);
  }
}

export function paintList(context: CanvasRenderingContext2D, theme: Theme, list: DisplayList): void {
  let texts = 0;
  let grids = 0;
  let worlds = 0;
  context.lineCap = "round";
  context.lineJoin = "round";
  let at = 0;
  let glide: { ends: Ends; lag: Ends } | undefined;
  const take = (count: number): number[] => {
    const taken: number[] = [];
    while (taken.length < count) taken.push(list.ops[at++] ?? 0);
    return taken;
  };
  while (at < list.ops.length) {
    const [kind, fill, stroke, width, dash, fade, shade, count] = take(HEAD) as Head;
    const numbers = take(count) as Numbers;
    context.globalAlpha = 1 - fade;
    if (fill) context.fillStyle = theme.css(fill, shade);
    if (kind <= LINE) {
      if (glide && kind >= POLYGON) bend(numbers, glide.ends, glide.lag);
      traceShape(context, kind, numbers);
      if (fill) context.fill();
      if (!stroke) continue;
      context.strokeStyle = theme.css(stroke, shade);
      context.lineWidth = width;
      context.setLineDash(dash ? [dash] : []);
      context.stroke();
    } else if (kind === TEXT) {
      paintText(context, theme, list.texts[texts++] ?? "", numbers);
    } else if (kind === GRID) {
      paintGrid(context, theme, list.grids?.[grids++] ?? new Uint8Array(), numbers);
    } else if (kind === SPRITE && count > POSE) {
      const ends = numbers.slice(POSE) as Ends;
      const name = list.texts[texts++] ?? "";
      glide = { ends, lag: list.lag?.(name, ends) ?? [0, 0, 0, 0] };
      context.save();
      context.translate(glide.lag[0], glide.lag[1]);
    } else if (kind === SPRITE) {
      const pose: Pose = [numbers[0], numbers[1], numbers[2]];
      const name = list.texts[texts++] ?? "";
      const [x, y, degrees] = list.place?.(name, pose) ?? pose;
      context.save();
      context.translate(x, y);
      context.rotate((degrees * Math.PI) / 180);
    } else if (kind === END) {
      glide = undefined;
      context.restore();
    } else if (kind === WORLD) {
      list.paintWorld?.(worlds++);
    }
  }
}
