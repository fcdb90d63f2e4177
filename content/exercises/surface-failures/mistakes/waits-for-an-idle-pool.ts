// Fails: waits-for-all
import { sleep } from 'pool';

export async function runAll(pool, jobs) {
  const failures: string[] = [];
  const futures = [];
  for (const job of jobs) futures.push(await pool.submit(job));
  while (pool.getActiveCount() > 0) await sleep(1000);
  for (const future of futures) {
    try {
      await future.get();
    } catch (error) {
      failures.push(error.getCause().message);
    }
  }
  return failures;
}
