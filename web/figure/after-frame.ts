/** Work that waits until the next frame has been painted, and keeps its order. */
export class AfterFrame {
  readonly #waiting: (() => void)[] = [];

  get waits(): boolean {
    return this.#waiting.length > 0;
  }

  later(work: () => void): void {
    if (!this.waits) requestAnimationFrame(() => setTimeout(() => this.#catchUp()));
    this.#waiting.push(work);
  }

  /** Does the work at once, after any that waits. */
  now(work: () => void): void {
    this.#catchUp();
    work();
  }

  #catchUp(): void {
    for (const work of this.#waiting.splice(0)) work();
  }
}
