// Fails: reports-failures
export async function runAll(pool, jobs) {
  const failures: string[] = [];
  const futures = [];
  for (const job of jobs) futures.push(await pool.submit(job));
  for (const future of futures) {
    try {
      await future.get();
    } catch (error) {
      let root = error;
      while (root.cause) root = root.cause;
      failures.push(root.message);
    }
  }
  return failures;
}
