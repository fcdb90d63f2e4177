// Fails: waits-for-the-batch
import { Executors, type Runnable } from 'pool';

export async function runBatch(jobs: Runnable[], threadCount: number) {
  const pool = Executors.newFixedThreadPool(threadCount);
  for (const job of jobs) await pool.execute(job);
  pool.shutdown();
  await pool.awaitTermination(45_000);
}
