// Fails: peak
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createPool(service: Record<string, number>) {
  const { usualPerSecond, taskMs, limitMs } = service;
  const core = Math.ceil((usualPerSecond * taskMs * 1.25) / 1000);
  return new ThreadPoolExecutor({
    corePoolSize: core,
    maximumPoolSize: Math.floor(core * 4.8),
    keepAliveMs: 60_000,
    workQueue: new ArrayBlockingQueue(
      core * (Math.floor(limitMs / taskMs) - 1),
    ),
  });
}
