// Fails: rush
import {
  ArrayBlockingQueue,
  Executors,
  type Runnable,
  ThreadPoolExecutor,
  task,
} from 'pool';

const pagePool = new ThreadPoolExecutor({
  corePoolSize: 4,
  maximumPoolSize: 4,
  keepAliveMs: 60_000,
  workQueue: new ArrayBlockingQueue(100),
});
const partPool = Executors.newFixedThreadPool(4);

const buildPage = task(async (parts: Runnable<string>[]) => {
  const futures = await partPool.invokeAll(parts);
  const texts = [];
  for (const future of futures) texts.push(await future.get());
  return texts.join(' ');
});

export async function requestPage(parts: Runnable<string>[]) {
  return await pagePool.submit(buildPage(parts));
}
