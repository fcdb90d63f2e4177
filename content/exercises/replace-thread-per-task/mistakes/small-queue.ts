// Fails: leaves-no-thread
import { ArrayBlockingQueue, type Runnable, ThreadPoolExecutor } from 'pool';

export async function runBatch(jobs: Runnable[], threadCount: number) {
  const pool = new ThreadPoolExecutor({
    corePoolSize: threadCount,
    maximumPoolSize: threadCount,
    keepAliveMs: 0,
    workQueue: new ArrayBlockingQueue(10),
  });
  for (const job of jobs) await pool.execute(job);
  pool.shutdown();
  await pool.awaitTermination(60_000);
}
