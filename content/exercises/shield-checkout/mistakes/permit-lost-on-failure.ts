// Fails: reviews-refused
import {
  Executors,
  RejectedExecutionException,
  type Runnable,
  Semaphore,
  task,
} from 'pool';

const pool = Executors.newFixedThreadPool(8);
const permits = new Semaphore(4);

const runThenRelease = task(async (job: Runnable) => {
  await job.run();
  await permits.release();
});

export async function runCheckout(job: Runnable) {
  await pool.execute(job);
}

export async function runReviews(job: Runnable) {
  if (!(await permits.tryAcquire()))
    throw new RejectedExecutionException('full');
  await pool.execute(runThenRelease(job));
}
