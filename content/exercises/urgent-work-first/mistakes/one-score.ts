// Fails: ties-in-order
import { PriorityBlockingQueue, type Runnable, ThreadPoolExecutor } from 'pool';

const score = ({ args: [urgency, ticket] }: Runnable) => urgency * 100 - ticket;

export function createPool(threads: number) {
  return new ThreadPoolExecutor({
    corePoolSize: threads,
    maximumPoolSize: threads,
    keepAliveMs: 60_000,
    workQueue: new PriorityBlockingQueue((a, b) => score(b) - score(a)),
  });
}
