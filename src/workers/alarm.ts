/** A timer that is cheap to put off or call off, as happens on every turn. The browser's own timer is set far less often. */
export class Alarm {
  #dueAt = Number.POSITIVE_INFINITY;
  #ring: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timerDueAt = Number.POSITIVE_INFINITY;

  /** Replaces what was set before. */
  set(ms: number, ring: () => void): void {
    this.#dueAt = performance.now() + ms;
    this.#ring = ring;
    if (this.#dueAt < this.#timerDueAt) this.#startTimer(ms);
  }

  callOff(): void {
    this.#ring = undefined;
  }

  dispose(): void {
    clearTimeout(this.#timer);
  }

  #startTimer(ms: number): void {
    clearTimeout(this.#timer);
    this.#timerDueAt = this.#dueAt;
    this.#timer = setTimeout(() => {
      const wasPutOff = this.#dueAt > this.#timerDueAt;
      this.#timerDueAt = Number.POSITIVE_INFINITY;
      if (this.#ring && wasPutOff) this.#startTimer(this.#dueAt - performance.now());
      else this.#ring?.();
    }, Math.ceil(ms));
  }
}
