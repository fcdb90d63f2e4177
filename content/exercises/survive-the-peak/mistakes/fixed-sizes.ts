// Fails: budget
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createPool() {
  return new ThreadPoolExecutor({
    corePoolSize: 36,
    maximumPoolSize: 150,
    keepAliveMs: 60_000,
    workQueue: new ArrayBlockingQueue(200),
  });
}
