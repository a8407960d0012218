/** Tells the engine how much time has passed, when it asks, while the figure can be seen. */
export class Clock {
  #timer = 0;
  #frame = 0;
  #since?: number;

  constructor(private readonly elapse: (milliseconds: number) => void) {}

  /** Wakes the engine after so long; a negative time stops the clock. */
  schedule(wake: number, live: boolean): void {
    const oneFrame = 17;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    if (wake < 0) {
      this.#since = undefined;
      return;
    }
    this.#since ??= performance.now();
    const wait = wake - (performance.now() - this.#since);
    // A game uses a timer: while an animation frame is pending, Chromium delays the Worker's reply to a key.
    if (wake < oneFrame && !live) this.#frame = requestAnimationFrame(() => this.#tick());
    else this.#timer = window.setTimeout(() => this.#tick(), Math.ceil(wait));
  }

  #tick(): void {
    const now = performance.now();
    this.elapse(now - (this.#since ?? now));
    this.#since = now;
  }
}
