// Fails: beyond-the-plan
import {
  ArrayBlockingQueue,
  RejectedExecutionException,
  ThreadPoolExecutor,
} from 'pool';

export function createPool() {
  return new ThreadPoolExecutor({
    corePoolSize: 12,
    maximumPoolSize: 12,
    keepAliveMs: 60_000,
    workQueue: new ArrayBlockingQueue(24),
    handler: (_job, pool) => {
      pool.shutdown();
      throw new RejectedExecutionException('overloaded');
    },
  });
}
