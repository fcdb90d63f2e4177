// Fails: plain-tasks
import {
  ArrayBlockingQueue,
  Future,
  RejectedExecutionException,
  ThreadPoolExecutor,
} from 'pool';

export function createQuotePool(threads: number, maxWaiting: number) {
  return new ThreadPoolExecutor({
    corePoolSize: threads,
    maximumPoolSize: threads,
    keepAliveMs: 0,
    workQueue: new ArrayBlockingQueue(maxWaiting),
    handler: async (rejected, pool) => {
      if (pool.isShutdown())
        throw new RejectedExecutionException('the pool is shut down');
      const oldest = pool.getQueue().poll() as Future;
      if (rejected instanceof Future) oldest.cancel(false);
      await pool.execute(rejected);
    },
  });
}
