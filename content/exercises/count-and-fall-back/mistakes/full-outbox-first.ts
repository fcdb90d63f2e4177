// Fails: many-callers
import { RejectedExecutionException } from 'pool';

export function createHandler(outbox, saturated, closed) {
  return async (rejected, pool) => {
    if (outbox.remainingCapacity() === 0) {
      await saturated.incrementAndGet();
      throw new RejectedExecutionException('no room');
    }
    if (pool.isShutdown()) {
      await closed.incrementAndGet();
      throw new RejectedExecutionException('no room');
    }
    await saturated.incrementAndGet();
    if (!outbox.offer(rejected))
      throw new RejectedExecutionException('no room');
  };
}
