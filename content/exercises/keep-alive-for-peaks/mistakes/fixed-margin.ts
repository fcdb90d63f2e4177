// Fails: late-peak
import { SynchronousQueue, ThreadPoolExecutor } from 'pool';

export function createPool(peaks: Record<string, number>) {
  const keepAliveSeconds = peaks.everySeconds + 20;
  return new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 4,
    keepAliveMs: keepAliveSeconds * 1000,
    workQueue: new SynchronousQueue(),
  });
}
