// Fails: held-back
import {
  ArrayBlockingQueue,
  RejectedExecutionException,
  ThreadPoolExecutor,
} from 'pool';

export function createImportPool(threads: number, maxWaiting: number) {
  return new ThreadPoolExecutor({
    corePoolSize: threads,
    maximumPoolSize: threads,
    keepAliveMs: 0,
    workQueue: new ArrayBlockingQueue(maxWaiting),
    handler: async (rejected, pool) => {
      if (pool.isShutdown())
        throw new RejectedExecutionException('the pool is shut down');
      await pool.getQueue().offerWithin(rejected, 1000);
    },
  });
}
