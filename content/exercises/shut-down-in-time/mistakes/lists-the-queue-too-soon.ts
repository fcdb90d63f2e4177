// Fails: reports
import { Future } from 'pool';

export async function stop(pool, graceMs: number, forceMs: number) {
  pool.shutdown();
  const neverStarted = pool.getQueue().toArray();
  if (await pool.awaitTermination(graceMs))
    return { neverStarted: [], terminated: true };
  pool.shutdownNow();
  for (const job of neverStarted) if (job instanceof Future) job.cancel(false);
  return { neverStarted, terminated: await pool.awaitTermination(forceMs) };
}
