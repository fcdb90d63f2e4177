// Fails: limits
import { ThreadPoolExecutor } from 'pool';

export function adjust(pool: ThreadPoolExecutor, fewest: number, most: number) {
  const running = pool.getActiveCount();
  const waiting = pool.getQueue().size();
  const size = Math.min(most, Math.max(2, running + waiting));
  if (size > pool.getMaximumPoolSize()) {
    pool.setMaximumPoolSize(size);
    pool.setCorePoolSize(size);
  } else {
    pool.setCorePoolSize(size);
    pool.setMaximumPoolSize(size);
  }
}
