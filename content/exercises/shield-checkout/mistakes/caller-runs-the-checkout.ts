// Fails: thread-budget
import {
  ArrayBlockingQueue,
  CallerRunsPolicy,
  type Runnable,
  ThreadPoolExecutor,
} from 'pool';

const checkouts = new ThreadPoolExecutor({
  corePoolSize: 4,
  maximumPoolSize: 4,
  keepAliveMs: 60_000,
  workQueue: new ArrayBlockingQueue(20),
  handler: new CallerRunsPolicy(),
});
const reviews = new ThreadPoolExecutor({
  corePoolSize: 4,
  maximumPoolSize: 4,
  keepAliveMs: 60_000,
  workQueue: new ArrayBlockingQueue(2),
});

export async function runCheckout(job: Runnable) {
  await checkouts.execute(job);
}

export async function runReviews(job: Runnable) {
  await reviews.execute(job);
}
