// Fails: never-starts
import { InterruptedException, TimeoutException, task } from 'pool';

const withRetries = task(async (call) => {
  for (let attempt = 1; attempt <= 3; attempt++) {
    try {
      return await call.run();
    } catch (error) {
      if (error instanceof InterruptedException) throw error;
    }
  }
  return null;
});

export async function priceWithin(pool, call, timeoutMs: number) {
  const future = await pool.submit(withRetries(call));
  try {
    return await future.get(timeoutMs);
  } catch (error) {
    if (!(error instanceof TimeoutException)) throw error;
    future.cancel(true);
    pool.getQueue().clear();
    return null;
  }
}
