import { policyNames, ReadyMadePolicy } from '../api/policies';
import { poolCores, poolParts, wrappedPools } from '../api/pool-internals';
import { ReadyMadeQueue } from '../api/queues';
import type { RunState } from '../pool/events';
import type { Policy } from '../pool/policies';
import type { Pool } from '../pool/pool';
import type { PoolSettings } from '../pool/settings';
import { FifoStore } from '../pool/stores';
import { home, misuse } from '../runtime/ambient';
import { refuseAsValue } from '../runtime/pending';
import type { Runnable } from '../runtime/runnable';
import type { PoolPlan } from '../simulation/scenario';

export interface PoolFacts extends PoolSettings {
  id: number;
  state: RunState;
  poolSize: number;
  activeCount: number;
  largestPoolSize: number;
  completedTaskCount: number;
  queued: number;
  /** `Integer.MAX_VALUE` for an unbounded queue, and for one written from scratch. */
  queueCapacity: number;
  policy: Policy | 'custom';
}

export interface ThreadFacts {
  id: number;
  name: string;
  isDaemon: boolean;
  isAlive: boolean;
  /** The id of its pool, if it has one. */
  pool: number | undefined;
}

/** The truth about a pool or a wrapper around one, whatever a subclass's getters say. */
export function inspect(executor: unknown): PoolFacts {
  const { core, handler } = internalsOf(executor);
  const { id, state, poolSize, activeCount, largestPoolSize, completedTaskCount, queue } = core;
  const isUntouched = Reflect.get(handler, 'rejectedExecution') === ReadyMadePolicy.prototype.rejectedExecution;
  const policy = (isUntouched && policyNames.get(handler)) || 'custom';
  return {
    ...core.settings,
    id,
    state,
    poolSize,
    activeCount,
    largestPoolSize,
    completedTaskCount,
    queued: queue.size(),
    queueCapacity: queue.store.capacity,
    policy,
  };
}

/** A pool's settings for `simulate`, which runs no learner code and so cannot honour a queue or handler that they wrote. */
export function planOf(executor: unknown): PoolPlan {
  const { core, workQueue } = internalsOf(executor);
  const { policy, queueCapacity, poolSize } = inspect(executor);
  const isPlainQueue =
    core.queue.store instanceof FifoStore && Reflect.get(workQueue, 'offer') === ReadyMadeQueue.prototype.offer;
  if (policy === 'custom' || !isPlainQueue) misuse('custom-parts');
  return { ...core.settings, queueCapacity, policy, prestart: poolSize > 0 && poolSize >= core.settings.corePoolSize };
}

/** Every thread that has been started, in order, `main` apart. */
export function threads(): ThreadFacts[] {
  const facts = new Map<number, ThreadFacts>();
  for (const event of home().world.journal.events) {
    if (event.type === 'thread-born')
      facts.set(event.thread, {
        id: event.thread,
        name: event.name,
        isDaemon: event.isDaemon,
        isAlive: true,
        pool: undefined,
      });
    else if (event.type === 'thread-started') Object.assign(facts.get(event.thread) ?? {}, { pool: event.pool });
    else if (event.type === 'thread-ended') Object.assign(facts.get(event.thread) ?? {}, { isAlive: false });
  }
  return [...facts.values()];
}

/** Every pool that has been made, in order, also those that the learner's code keeps to itself. */
export function pools(): PoolFacts[] {
  return home().world.executors.map(inspect);
}

/** Places in all bounded queues. Filling one of more than 1,000 would make a check slow, so those are left out. */
export function queuePlaces(): number {
  return pools().reduce((sum, { queueCapacity }) => sum + (queueCapacity <= 1000 ? queueCapacity : 0), 0);
}

function internalsOf(executor: unknown): { core: Pool<Runnable>; handler: object; workQueue: object } {
  refuseAsValue(executor);
  const inner = wrappedPools.get(executor as object) ?? (executor as object);
  const core = poolCores.get(inner);
  const parts = poolParts.get(inner);
  return core && parts ? { core, ...parts } : misuse('not-a-pool');
}
