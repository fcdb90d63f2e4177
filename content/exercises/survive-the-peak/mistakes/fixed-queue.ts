// Fails: bursts
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createPool(service: Record<string, number>) {
  const { usualPerSecond, peakPerSecond, taskMs } = service;
  const core = Math.ceil((usualPerSecond * taskMs * 1.25) / 1000);
  return new ThreadPoolExecutor({
    corePoolSize: core,
    maximumPoolSize: Math.ceil((peakPerSecond * taskMs * 1.25) / 1000),
    keepAliveMs: 60_000,
    workQueue: new ArrayBlockingQueue(180),
  });
}
