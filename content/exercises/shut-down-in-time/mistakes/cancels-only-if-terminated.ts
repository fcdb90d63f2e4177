// Fails: releases-callers
import { Future } from 'pool';

export async function stop(pool, graceMs: number, forceMs: number) {
  pool.shutdown();
  if (await pool.awaitTermination(graceMs))
    return { neverStarted: [], terminated: true };
  const neverStarted = pool.shutdownNow();
  if (!(await pool.awaitTermination(forceMs)))
    return { neverStarted, terminated: false };
  for (const job of neverStarted) if (job instanceof Future) job.cancel(false);
  return { neverStarted, terminated: true };
}
