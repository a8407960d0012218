import type { Pose } from "./display";

const LONGEST_GLIDE = 130;
const FURTHEST_GLIDE = 110;

/** A sprite that has moved far jumps instead. */
function glides(from: Pose, to: Pose): boolean {
  return String(from) !== String(to) && Math.hypot(from[0] - to[0], from[1] - to[1]) < FURTHEST_GLIDE;
}

/** Eases each sprite from where it was last shown to where the new picture has it. */
export class Motion {
  #from = new Map<string, Pose>();
  #shown = new Map<string, Pose>();
  #started = 0;
  #duration = 0;
  #moving = false;

  /** A glide is over before the next picture is likely to come. */
  begin(eased: boolean): void {
    const now = performance.now();
    this.#duration = eased ? Math.min(LONGEST_GLIDE, 0.8 * (now - this.#started)) : 0;
    this.#started = now;
    this.#from = this.#shown;
    this.#shown = new Map();
  }

  place(name: string, to: Pose): Pose {
    const from = this.#from.get(name);
    const progress = (performance.now() - this.#started) / this.#duration;
    let pose = to;
    if (from && progress < 1 && glides(from, to)) {
      const left = (1 - progress) ** 2;
      const shortTurn = ((((from[2] - to[2]) % 360) + 540) % 360) - 180;
      pose = [to[0] + (from[0] - to[0]) * left, to[1] + (from[1] - to[1]) * left, to[2] + shortTurn * left];
      this.#moving = true;
    }
    this.#shown.set(name, pose);
    return pose;
  }

  /** Reports whether any sprite placed since the last call was still on its way. */
  takeMoving(): boolean {
    const moving = this.#moving;
    this.#moving = false;
    return moving;
  }
}
