// Fails: crowd
import {
  ArrayBlockingQueue,
  FutureTask,
  type Runnable,
  ThreadPoolExecutor,
} from 'pool';

const pool = new ThreadPoolExecutor({
  corePoolSize: 8,
  maximumPoolSize: 16,
  keepAliveMs: 60_000,
  workQueue: new ArrayBlockingQueue(100),
});

export async function getQuote(
  carrier: (parcel: number) => Runnable<string>,
  parcel: number,
) {
  let future: FutureTask<string> | undefined;
  try {
    future = await pool.submit(carrier(parcel));
    return await future.get(500);
  } catch {
    future?.cancel(true);
    return 'flat rate';
  }
}
