import {
  type Future,
  type Runnable,
  sleep,
  type ThreadPoolExecutor,
} from 'pool';

export async function runAll(pool: ThreadPoolExecutor, jobs: Runnable[]) {
  const failures: string[] = [];
  const futures: Future[] = [];
  for (const job of jobs) futures.push(await pool.submit(job));
  while (!futures.every((future) => future.isDone())) await sleep(10);
  for (const future of futures) {
    try {
      await future.get();
    } catch (error) {
      failures.push(error.getCause().message);
    }
  }
  return failures;
}
