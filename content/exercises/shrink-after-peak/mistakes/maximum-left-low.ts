// Fails: ready-by-day
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createPool(usual: number, peak: number, idleSeconds: number) {
  return new ThreadPoolExecutor({
    corePoolSize: usual,
    maximumPoolSize: peak,
    keepAliveMs: idleSeconds * 1000,
    workQueue: new ArrayBlockingQueue(10),
  });
}

export function startNight(pool: ThreadPoolExecutor) {
  pool.allowCoreThreadTimeOut(true);
  pool.setMaximumPoolSize(pool.getCorePoolSize());
}

export function startDay(pool: ThreadPoolExecutor) {
  pool.allowCoreThreadTimeOut(false);
  pool.prestartAllCoreThreads();
}
