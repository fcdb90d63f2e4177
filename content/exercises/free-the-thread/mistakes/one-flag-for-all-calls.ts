// Fails: frees-the-thread
import { AtomicInteger, TimeoutException, task } from 'pool';

const timedOut = new AtomicInteger();

const withRetries = task(async (call) => {
  for (let attempt = 1; attempt <= 3; attempt++) {
    try {
      return await call.run();
    } catch {
      if ((await timedOut.get()) === 1) break;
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
    await timedOut.set(1);
    future.cancel(true);
    return null;
  }
}
