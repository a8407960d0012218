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
    // A game asks for no frame: with one on its way, Chromium holds the answer to a key back until it is over.
    if (wake < oneFrame && !live) this.#frame = requestAnimationFrame(() => this.#ring());
    else this.#timer = window.setTimeout(() => this.#ring(), Math.ceil(wait));
  }

  #ring(): void {
    const now = performance.now();
    this.elapse(now - (this.#since ?? now));
    this.#since = now;
  }
}
