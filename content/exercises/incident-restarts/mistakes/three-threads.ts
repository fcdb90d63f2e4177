// Fails: keeps-its-word
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

const pool = new ThreadPoolExecutor({
  corePoolSize: 3,
  maximumPoolSize: 3,
  keepAliveMs: 60_000,
  workQueue: new ArrayBlockingQueue(30),
});
export async function handle(r) {
  if (r.path === '/health') return 200;
  try {
    await pool.execute(r.job);
    return 202;
  } catch (e) {
    console.log(e.name);
    return 503;
  }
}
