import { IllegalArgumentException, ThreadPoolExecutor } from 'pool';

export function resize(pool: ThreadPoolExecutor, core: number, max: number) {
  if (core < 0 || max < 1 || core > max)
    throw new IllegalArgumentException(`core ${core}, maximum ${max}`);
  if (max >= pool.getMaximumPoolSize()) {
    pool.setMaximumPoolSize(max);
    pool.setCorePoolSize(core);
  } else {
    pool.setCorePoolSize(core);
    pool.setMaximumPoolSize(max);
  }
  pool.prestartAllCoreThreads();
}
