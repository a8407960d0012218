import { attachAutosave } from "../autosave-hook";
import { ignore, make } from "../dom";
import type { Work } from "./work";

/** A list of many entries must not hold, or run, longer texts. */
const MAX_DRAWN_LENGTH = 200_000;

/** A small picture of saved work at its saved step, or after its last move if it was being played. */
export function thumbnail({ scene }: Work): HTMLElement {
  const frame = make("span", { class: "thumbnail", "aria-hidden": "true" });
  if (Object.values(scene).some(({ length }) => length > MAX_DRAWN_LENGTH)) return frame;
  const figure = make("step-grid", {
    panels: "none",
    mode: "watch",
    caption: "",
    notes: "",
    autoplay: "false",
    inert: "",
  });
  const savedWork = { scene: scene.mode === "play" ? { ...scene, step: "end" } : scene, drafts: {} };
  attachAutosave(figure, { savedWork, changed: ignore, endEntry: ignore, openWorkFile: async () => false });
  frame.append(figure);
  return frame;
}
