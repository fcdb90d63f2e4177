// Fails: any-traffic
import { LinkedBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createSearchPool(_usualThreads: number, mostThreads: number) {
  return new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: mostThreads,
    keepAliveMs: 30_000,
    workQueue: new LinkedBlockingQueue(mostThreads),
  });
}
