import { requireDuration } from '../pool/settings';
import { current, misuse } from '../runtime/ambient';
import { CallSite } from '../runtime/lines';
import { pending } from '../runtime/pending';
import { type Runnable, taskBodies } from '../runtime/runnable';
import { system } from '../runtime/system';
import { createTaskCall, encode } from '../runtime/wire';
import { spin } from '../workers/spin';

/**
 * A pool, queue, future or thread as a task sees it. The object itself stays with `main`,
 * so every method returns a promise: `await pool.getPoolSize()`.
 */
export type Shared<T> = {
  [Key in keyof T]: T[Key] extends (...args: infer Args) => infer Result
    ? Result extends Promise<unknown>
      ? T[Key]
      : (...args: Args) => Promise<Result>
    : T[Key];
} & { readonly sharedFrom?: T };

/** What a caller may pass for a task's parameters: where the task takes `Shared<T>`, a plain `T` too. */
export type Passed<Args> = {
  [Index in keyof Args]: 'sharedFrom' extends keyof Args[Index]
    ? Args[Index] | NonNullable<Args[Index]['sharedFrom']>
    : Args[Index];
};

/** What `task` returns. Calling it runs nothing: it gives a `Runnable` to hand to a pool or a thread. */
export type Task<Args extends unknown[] = [], Result = unknown> = (...args: Passed<Args>) => Runnable<Result>;

const SLICE_MS = 25;

/**
 * Declares code that can run on another thread. Use it at the top level of the file.
 * Arguments and results are copied, apart from tasks and shared objects such as pools and counters.
 *
 * @example
 * const sendMail = task(async (to: string) => { await sleep(100); });
 * await pool.execute(sendMail('ada'));
 */
export function task<Args extends unknown[], Result>(
  body: (...args: Args) => Result | Promise<Result>,
): Task<Args, Result> {
  const { scope } = current();
  if (!scope.isLoading) misuse('late-task');
  if (typeof body !== 'function') misuse('wrong-type', { name: 'task(…)', expected: 'async () => { … }' });
  const definition = (...args: unknown[]): Runnable => {
    const runnable = createTaskCall(definition, encode(args));
    if (!current().scope.isLoading)
      current().ledger.unusedTasks.set(runnable, { name: runnable.name, site: new CallSite() });
    return runnable;
  };
  taskBodies.set(definition, body);
  scope.enrolIfLoading(definition);
  return Object.freeze(definition) as unknown as Task<Args, Result>;
}

/**
 * Holds the thread without using the CPU, like `Thread.sleep` or a blocking call to a database.
 * @throws InterruptedException
 */
export function sleep(ms: number): Promise<void> {
  return pending('sleep', () => {
    requireDuration('ms', ms);
    return system('sleep', ms);
  });
}

/**
 * Uses `ms` of CPU time. It takes longer than that when more threads compute than there are cores.
 * @throws InterruptedException
 */
export function compute(ms: number): Promise<void> {
  return pending('compute', async () => {
    requireDuration('ms', ms);
    const { spinsPerMs } = current().scope.environment;
    if (spinsPerMs === undefined) return system('compute', ms);
    for (let left = ms; left > 0; left -= SLICE_MS) {
      spin(Math.min(left, SLICE_MS) * spinsPerMs);
      // Between slices an interrupt can get through.
      await system('sleep', 0);
    }
  });
}

/** The number of CPUs, like `Runtime.getRuntime().availableProcessors()`. Checks try several values. */
export function availableProcessors(): number {
  return current().scope.environment.processors;
}
