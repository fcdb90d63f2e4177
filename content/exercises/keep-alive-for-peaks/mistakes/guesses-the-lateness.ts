// Fails: late-peak
import { SynchronousQueue, ThreadPoolExecutor } from 'pool';

export function createPool(peaks: Record<string, number>) {
  const keepAliveSeconds = peaks.everySeconds - peaks.lastsSeconds + 60;
  return new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 4,
    keepAliveMs: keepAliveSeconds * 1000,
    workQueue: new SynchronousQueue(),
  });
}
