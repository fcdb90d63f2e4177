// Fails: queue-of-one
import { FutureTask, type Runnable, sleep, ThreadPoolExecutor } from 'pool';

export async function overtake(
  pool: ThreadPoolExecutor,
  early: Runnable,
  late: Runnable,
) {
  const future = new FutureTask(late);
  await future.run();
  await pool.execute(early);
  await sleep(1);
  await pool.execute(future);
}
