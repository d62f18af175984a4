/** Playing time. It reads the system's monotonic clock, and needs no timer. */
export class Clock {
  #banked = 0;
  #since: number | undefined;

  get millis(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  get seconds(): number {
    return Math.floor(this.millis / 1000);
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  run(running: boolean): void {
    this.#banked = this.millis;
    this.#since = running ? performance.now() : undefined;
  }

  /** Takes up time that was played elsewhere. It never turns the clock back. */
  catchUp(seconds: number): void {
    this.#banked += Math.max(0, seconds * 1000 - this.millis);
  }
}
