// Fails: thread-names
import { ArrayBlockingQueue, Thread, ThreadPoolExecutor } from 'pool';

export function createMailPool({
  usualThreads,
  extraThreads,
  maxWaiting,
  idleSeconds,
}) {
  let made = 0;
  return new ThreadPoolExecutor({
    corePoolSize: usualThreads,
    maximumPoolSize: usualThreads + extraThreads,
    keepAliveMs: idleSeconds * 1000,
    workQueue: new ArrayBlockingQueue(maxWaiting),
    threadFactory: (worker) =>
      new Thread(worker, `mail-${(made++ % usualThreads) + 1}`),
  });
}
