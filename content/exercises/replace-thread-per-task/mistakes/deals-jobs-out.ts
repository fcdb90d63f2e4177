// Fails: no-idle-thread
import { Executors, type Runnable } from 'pool';

export async function runBatch(jobs: Runnable[], threadCount: number) {
  const pools = Array.from({ length: threadCount }, () =>
    Executors.newSingleThreadExecutor(),
  );
  for (const [index, job] of jobs.entries())
    await pools[index % threadCount].execute(job);
  for (const pool of pools) pool.shutdown();
  for (const pool of pools) await pool.awaitTermination(60_000);
}
