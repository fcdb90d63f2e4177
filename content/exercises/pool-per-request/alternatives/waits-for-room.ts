import { ArrayBlockingQueue, type Runnable, ThreadPoolExecutor } from 'pool';

const pool = new ThreadPoolExecutor({
  corePoolSize: 4,
  maximumPoolSize: 4,
  keepAliveMs: 0,
  workQueue: new ArrayBlockingQueue(4),
  handler: async (lookup, full) => {
    await full.getQueue().put(lookup);
  },
});

export async function handleRequest(lookups: Runnable[]) {
  const results = [];
  for (const future of await pool.invokeAll(lookups))
    results.push(await future.get());
  return results;
}

export async function stop() {
  pool.shutdown();
}
