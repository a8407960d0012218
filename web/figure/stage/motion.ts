import type { Ends, Pose } from "./display";

const LONGEST_GLIDE = 130;
/** For things that change places, where the eye has to follow which goes where. */
const LONGEST_MOVE = 320;
const FURTHEST_GLIDE = 110;

/** A sprite that has moved far jumps instead. */
function glides(from: Pose, to: Pose): boolean {
  return String(from) !== String(to) && Math.hypot(from[0] - to[0], from[1] - to[1]) < FURTHEST_GLIDE;
}

/** Eases each sprite from where it was last shown to where the new picture has it. */
export class Motion {
  #from = new Map<string, Pose>();
  #shown = new Map<string, Pose>();
  #fromEnds = new Map<string, Ends>();
  #shownEnds = new Map<string, Ends>();
  #started = 0;
  /** The time that there is before the next picture is likely to come. */
  #time = 0;
  #moving = false;

  begin(eased: boolean): void {
    const now = performance.now();
    this.#time = eased ? 0.8 * (now - this.#started) : 0;
    this.#started = now;
    this.#from = this.#shown;
    this.#shown = new Map();
    this.#fromEnds = this.#shownEnds;
    this.#shownEnds = new Map();
  }

  #progress(longest: number): number {
    return (performance.now() - this.#started) / Math.min(longest, this.#time);
  }

  lag(name: string, to: Ends): Ends {
    const from = this.#fromEnds.get(name) ?? to;
    const progress = this.#progress(LONGEST_MOVE);
    const left = progress < 1 ? (1 + Math.cos(Math.PI * progress)) / 2 : 0;
    const lag = to.map((end, i) => ((from[i] ?? end) - end) * left) as Ends;
    this.#moving ||= lag.some((distance) => distance !== 0);
    this.#shownEnds.set(name, to.map((end, i) => end + (lag[i] ?? 0)) as Ends);
    return lag;
  }

  place(name: string, to: Pose): Pose {
    const from = this.#from.get(name);
    const progress = this.#progress(LONGEST_GLIDE);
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
