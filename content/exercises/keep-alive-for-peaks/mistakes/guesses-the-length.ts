// Fails: peaks-stop
import { SynchronousQueue, ThreadPoolExecutor } from 'pool';

export function createPool(peaks: Record<string, number>) {
  const keepAliveSeconds = peaks.everySeconds + peaks.lateSeconds - 35;
  return new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 4,
    keepAliveMs: keepAliveSeconds * 1000,
    workQueue: new SynchronousQueue(),
  });
}
