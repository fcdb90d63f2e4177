// Fails: reuses-idle
import { LinkedBlockingQueue, type Runnable, ThreadPoolExecutor } from 'pool';

class GrowFirstQueue extends LinkedBlockingQueue {
  pool!: ThreadPoolExecutor;

  override offer(item: Runnable): boolean {
    const mayGrow = this.pool.getPoolSize() < this.pool.getMaximumPoolSize();
    const allBusy = this.pool.getActiveCount() === this.pool.getPoolSize();
    if (mayGrow === allBusy) return false;
    return super.offer(item);
  }
}

export function createPool(core: number, max: number, capacity: number) {
  const queue = new GrowFirstQueue(capacity);
  queue.pool = new ThreadPoolExecutor({
    corePoolSize: core,
    maximumPoolSize: max,
    keepAliveMs: 60_000,
    workQueue: queue,
  });
  return queue.pool;
}
