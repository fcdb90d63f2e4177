import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

export function createReportPool(reports: Record<string, number>) {
  const { connections, queryMs, uploadMs, maxWaiting } = reports;
  const threads = Math.floor(connections * (2 + uploadMs / queryMs));
  return new ThreadPoolExecutor({
    corePoolSize: threads,
    maximumPoolSize: threads,
    keepAliveMs: 60_000,
    workQueue: new ArrayBlockingQueue(maxWaiting),
  });
}
