// Fails: limit
import {
  RejectedExecutionException,
  type Runnable,
  Semaphore,
  Thread,
  ThreadPoolExecutor,
  task,
} from 'pool';

const runThenRelease = task(async (job: Runnable, permits: Semaphore) => {
  try {
    await job.run();
  } finally {
    await permits.release();
  }
});

export function boundedOverflow(limit: number) {
  const permits = new Semaphore(limit);
  return async (job: Runnable, pool: ThreadPoolExecutor) => {
    if (pool.isShutdown()) throw new RejectedExecutionException('shut down');
    if (!(await permits.tryAcquire()))
      throw new RejectedExecutionException('full');
    new Thread(runThenRelease(job, permits)).start();
    new Thread(job).start();
  };
}
