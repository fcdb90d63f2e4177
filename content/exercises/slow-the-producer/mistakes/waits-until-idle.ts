// Fails: held-back
import {
  ArrayBlockingQueue,
  RejectedExecutionException,
  sleep,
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
      while (pool.getActiveCount() > 0) await sleep(10);
      await pool.execute(rejected);
    },
  });
}
