// Fails: shares-the-limit
import { ArrayBlockingQueue, type Runnable, ThreadPoolExecutor } from 'pool';

const pool = new ThreadPoolExecutor({
  corePoolSize: 4,
  maximumPoolSize: 4,
  keepAliveMs: 0,
  workQueue: new ArrayBlockingQueue(10),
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
