// Fails: any-pair
import { IllegalArgumentException, ThreadPoolExecutor } from 'pool';

export function resize(pool: ThreadPoolExecutor, core: number, max: number) {
  if (core < 0 || max < 1 || core > max) {
    throw new IllegalArgumentException(`core ${core}, maximum ${max}`);
  }
  if (core <= pool.getMaximumPoolSize()) {
    pool.setCorePoolSize(core);
    pool.setMaximumPoolSize(max);
  } else {
    pool.setMaximumPoolSize(max);
    pool.setCorePoolSize(core);
  }
  pool.shutdown();
}
