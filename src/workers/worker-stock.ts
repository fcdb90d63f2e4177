import { type Remote, wrap } from 'comlink';
import { Alarm } from './alarm';
import { drainBetweenListeners } from './drain';

/** A reply usually leads to a turn for its own thread, and one for a thread that was waiting for it. */
const TURNS_PER_REPLY = 2;
const END_EVERY_MS = 10;

/** What a thread's worker exposes through Comlink. */
export interface TurnTaker<Input, Output> {
  ready(): void;
  turn(input: Input): Promise<Output>;
}

export interface StartedWorker {
  port: MessagePort;
  terminate(): void;
}

export interface Lease<Input, Output> {
  /** Resolves to undefined if the worker dies or stays silent, since a Comlink call would never settle. */
  turn(input: Input): Promise<Output | undefined>;
  release(): void;
}

export interface LeaseTerms {
  deadlineMs: number;
  /** Whether a released worker goes back into stock. If not, a new thread pays what a new worker costs. */
  reuse: boolean;
}

interface StockedWorker<Input, Output> {
  /** Undefined if it was ended before it had started. */
  ready: Promise<Pick<Remote<TurnTaker<Input, Output>>, 'turn'> | undefined>;
  end(): void;
}

/** Web Workers that are started ahead of need and lent out, one to a thread. */
export class WorkerStock<Input, Output> {
  readonly #spare: StockedWorker<Input, Output>[] = [];
  /** One line of starts for each core. A hundred workers that all start at once would starve the page. */
  readonly #lines: Promise<unknown>[] = Array.from({ length: navigator.hardwareConcurrency }, () => Promise.resolve());
  #endings: Promise<unknown> = Promise.resolve();

  constructor(readonly startWorker: () => StartedWorker) {}

  /** Starts or ends workers until the number of spare ones is within the range. */
  async keep(atLeast: number, atMost: number): Promise<void> {
    for (const surplus of this.#spare.splice(atMost)) this.#retire(surplus);
    while (this.#spare.length < atLeast) this.#spare.push(this.#start());
    await Promise.all(this.#spare.map(({ ready }) => ready));
  }

  lease({ deadlineMs, reuse }: LeaseTerms): Lease<Input, Output> {
    const stocked = this.#spare.shift() ?? this.#start();
    const deadline = new Alarm();
    let started: Awaited<typeof stocked.ready>;
    let isInTurn = false;
    return {
      turn: async (input) => {
        isInTurn = true;
        started ??= await stocked.ready;
        return new Promise((resolve) => {
          const giveUp = (): void => resolve(undefined);
          if (!started) return giveUp();
          deadline.set(deadlineMs, giveUp);
          (started.turn(input as never) as Promise<Output>).then((output) => {
            deadline.callOff();
            isInTurn = false;
            resolve(output);
          }, giveUp);
        });
      },
      release: () => {
        deadline.dispose();
        if (isInTurn) stocked.end();
        else if (reuse) this.#spare.unshift(stocked);
        else this.#retire(stocked);
      },
    };
  }

  /** A hundred idle workers that all ended at once would starve the page too. */
  #retire({ end }: StockedWorker<Input, Output>): void {
    this.#endings = this.#endings.then(end).then(() => new Promise((resolve) => setTimeout(resolve, END_EVERY_MS)));
  }

  #start(): StockedWorker<Input, Output> {
    const ended = new AbortController();
    const ready = (this.#lines.shift() as Promise<unknown>).then(async () => {
      if (ended.signal.aborted) return undefined;
      const { port, terminate } = this.startWorker();
      const remote = drainBetweenListeners(port, TURNS_PER_REPLY, () => wrap<TurnTaker<Input, Output>>(port));
      const stopped = new Promise<undefined>((resolve) =>
        ended.signal.addEventListener('abort', () => resolve(void terminate())),
      );
      return Promise.race([remote.ready().then(() => ({ turn: remote.turn })), stopped]);
    });
    this.#lines.push(ready);
    return { ready, end: () => ended.abort() };
  }
}
