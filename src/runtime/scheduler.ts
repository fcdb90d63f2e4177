import { FifoStore } from '../pool/stores';
import { Alarm } from '../workers/alarm';

type Step = () => Promise<void>;

/** Orders turns. In lockstep, one runs at a time. Otherwise turns in other workers run alongside. */
export class Scheduler {
  readonly #ready = new FifoStore<Step>();
  readonly #alarm = new Alarm();
  #remoteTurns = 0;
  #wake: (() => void) | undefined;

  constructor(readonly isLockstep: boolean) {}

  get hasRemoteTurns(): boolean {
    return this.#remoteTurns > 0;
  }

  enqueue(step: Step): void {
    this.#ready.offer(step);
    this.nudge();
  }

  enqueueRemote(step: Step): void {
    if (this.isLockstep) {
      this.enqueue(step);
      return;
    }
    this.#remoteTurns++;
    void step().finally(() => {
      this.#remoteTurns--;
      this.nudge();
    });
  }

  next(): Step | undefined {
    return this.#ready.poll();
  }

  nudge(): void {
    this.#alarm.callOff();
    this.#wake?.();
    this.#wake = undefined;
  }

  /** Waits on the wall clock, until the time is up or something happens. */
  pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.#alarm.set(ms, resolve);
    });
  }
}
