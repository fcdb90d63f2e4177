// Fails: waits-for-all
export async function runAll(pool, jobs) {
  const failures: string[] = [];
  const futures = [];
  for (const job of jobs) futures.push(await pool.submit(job));
  for (const future of futures) {
    try {
      await future.get();
    } catch (error) {
      failures.push(error.getCause().message);
    }
  }
  return [...new Set(failures)];
}
