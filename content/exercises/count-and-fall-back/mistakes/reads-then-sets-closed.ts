// Fails: many-callers
import { RejectedExecutionException } from 'pool';

export function createHandler(outbox, saturated, closed) {
  return async (rejected, pool) => {
    if (pool.isShutdown()) {
      await closed.set((await closed.get()) + 1);
      throw new RejectedExecutionException('no room');
    }
    await saturated.incrementAndGet();
    if (!outbox.offer(rejected))
      throw new RejectedExecutionException('no room');
  };
}
