// Turns mouse, pen and fingers on the stage into taps, drags and zooms.
import type { Context } from "../context";
import type { PointerLock } from "./lock";
import type { Stage } from "./stage";

type Point = [number, number];

/** How far a press may wander and still be a tap. */
const SLOP = { mouse: 4, touch: 10 };

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function watchPointer(stage: Stage, lock: PointerLock, context: Context): void {
  const { element } = stage;
  const pressed = new Map<number, Point>();
  const dragging = new Set<number>();
  let secondary = false;
  let hadFocus = false;

  const at = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const isFinger = (event: PointerEvent): boolean => event.pointerType === "touch" && !!stage.pointer?.fingers;
  /** What tells a press from others: a finger's number, or the right button. */
  const which = (event: PointerEvent): string => {
    if (isFinger(event)) return String(event.pointerId);
    return event.button === 2 ? "right" : "";
  };

  function pinch(moved: Point, from: Point, other: Point): void {
    const spread = (point: Point): number => Math.max(distance(point, other), 1);
    const middle: Point = [(moved[0] + other[0]) / 2, (moved[1] + other[1]) / 2];
    const by: Point = [(moved[0] - from[0]) / 2, (moved[1] - from[1]) / 2];
    if (stage.pointer?.zooms) {
      context.input({ kind: "zoom", at: middle, scale: spread(moved) / spread(from), touch: true });
    }
    if (stage.pointer?.drags) context.input({ kind: "drag", at: middle, by, secondary: true, touch: true });
  }

  element.addEventListener("pointerdown", (event) => {
    lock.notice(event);
    hadFocus = element.matches(":focus");
    if (pressed.size === 0) secondary = event.button !== 0 || event.shiftKey;
    pressed.set(event.pointerId, at(event));
    if (pressed.size > 1 && !isFinger(event)) {
      for (const id of pressed.keys()) dragging.add(id);
    }
    if (!stage.locked) element.setPointerCapture(event.pointerId);
    if (stage.pointer?.drags) {
      context.input({
        kind: "down",
        value: which(event),
        at: at(event),
        secondary,
        touch: event.pointerType === "touch",
      });
    }
  });

  element.addEventListener("pointermove", (event) => {
    const touch = event.pointerType === "touch";
    const from = pressed.get(event.pointerId);
    const to = at(event);
    if (stage.locked) {
      context.input({ kind: "drag", by: [event.movementX, event.movementY] });
    } else if (!from) {
      if (stage.pointer?.hovers && !touch) context.input({ kind: "hover", at: to });
    } else if (dragging.has(event.pointerId) || distance(from, to) > (touch ? SLOP.touch : SLOP.mouse)) {
      dragging.add(event.pointerId);
      pressed.set(event.pointerId, to);
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      // Until the figure has focus, a finger that moves up or down is scrolling the page.
      const scrolling = touch && !element.matches(":focus") && Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]);
      const by: Point = [to[0] - from[0], to[1] - from[1]];
      if (other && !isFinger(event)) {
        pinch(to, from, other);
      } else if (stage.pointer?.drags && !scrolling) {
        context.input({ kind: "drag", value: which(event), at: to, by, secondary, touch });
      }
    }
  });

  const lift = (event: PointerEvent): void => {
    if (!pressed.has(event.pointerId)) return;
    pressed.delete(event.pointerId);
    const where = { at: at(event), secondary, touch: event.pointerType === "touch" };
    const dragged = dragging.delete(event.pointerId);
    if (stage.pointer?.drags) context.input({ kind: "up", value: which(event), ...where });
    if (event.type === "pointercancel") return;
    // A finger's first tap only wakes the picture, which until then scrolls with the page.
    const wakes = isFinger(event) && !hadFocus;
    context.focusStage();
    if (dragged || wakes) return;
    const askedForLock = !where.touch && !secondary && lock.request();
    if (!askedForLock) context.input({ kind: "tap", ...where });
  };
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener("pointerleave", (event) => {
    if (stage.pointer?.hovers && event.pointerType !== "touch") context.input({ kind: "leave" });
  });
  element.addEventListener("contextmenu", (event) => {
    if (stage.pointer?.drags) event.preventDefault();
  });
  element.addEventListener(
    "wheel",
    (event) => {
      if (!stage.pointer?.zooms || !element.matches(":focus")) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16);
      context.input({ kind: "zoom", at: at(event), scale: Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)) });
    },
    { passive: false },
  );
}
