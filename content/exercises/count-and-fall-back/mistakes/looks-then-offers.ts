// Fails: many-callers
import { RejectedExecutionException } from 'pool';

export function createHandler(outbox, saturated, closed) {
  return async (rejected, pool) => {
    if (pool.isShutdown()) {
      await closed.incrementAndGet();
      throw new RejectedExecutionException('no room');
    }
    const hasRoom = outbox.remainingCapacity() > 0;
    await saturated.incrementAndGet();
    if (!hasRoom) throw new RejectedExecutionException('no room');
    outbox.offer(rejected);
  };
}
