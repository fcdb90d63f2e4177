import { check, events, expect, queuePlaces, scenario } from 'checks';
import { RejectedExecutionException } from 'pool';

function mostThreadsAtOnce() {
  let alive = 0;
  let most = 0;
  for (const { type } of events()) {
    if (type === 'thread-born') most = Math.max(most, ++alive);
    if (type === 'thread-ended') alive--;
  }
  return most;
}

/** Offers jobs that hang, through one of the learner's functions. Only a refusal may come out of it. */
async function offer(gates, run, count) {
  const jobs = await gates.offer({ execute: run }, count);
  for (const { offer } of jobs)
    if (offer.state === 'threw' && !(offer.thrown instanceof RejectedExecutionException)) throw offer.thrown;
  return jobs;
}

const running = (jobs) => jobs.filter(({ state }) => state === 'running').length;
const isRefused = (job) => job.offer.state === 'threw';
const heldCallers = (jobs) => jobs.filter((job) => job.offer.state === 'waiting' || job.thread?.name === 'main').length;

check('checkout-shielded', { points: 4, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const lookups = random.int(12, 18);
  scenario({ lookups });
  await offer(gates, learner.runReviews, lookups);
  const checkouts = await offer(gates, learner.runCheckout, 24);
  expect(running(checkouts), 'checkouts-running').toBeAtLeast(4);
  expect(heldCallers(checkouts), 'callers-held').toEqual(0);
  for (const job of checkouts) await job.release();
  expect(checkouts.filter(({ state }) => state === 'finished').length, 'checkouts-finished').toEqual(24);
});

check('reviews-refused', { points: 3, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const lookups = random.int(12, 18);
  scenario({ lookups });
  const jobs = await offer(gates, learner.runReviews, lookups);
  expect(heldCallers(jobs), 'callers-held').toEqual(0);
  expect(jobs.filter((job) => !isRefused(job)).length, 'lookups-accepted').toBeAtMost(6);
  await gates.releaseAll();
  expect(jobs.filter((job) => job.runs !== (isRefused(job) ? 0 : 1)).length, 'lookups-mishandled').toEqual(0);
  expect(running(await offer(gates, learner.runReviews, 3)), 'lookups-after-recovery').toEqual(3);
  await gates.releaseAll();
  // Six failures use up every place, if a lookup that throws does not give its place back.
  for (let failures = 0; failures < 6; failures++) await (await offer(gates, learner.runReviews, 1))[0].fail();
  expect(running(await offer(gates, learner.runReviews, 3)), 'lookups-after-failures').toEqual(3);
});

check('reviews-served', { points: 1 }, async ({ learner, gates }) => {
  expect(running(await offer(gates, learner.runReviews, 3)), 'lookups-running').toEqual(3);
});

check('thread-budget', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const lookups = random.int(12, 18);
  const checkouts = random.int(26, 34) + queuePlaces();
  scenario({ lookups, checkouts });
  await offer(gates, learner.runReviews, lookups);
  const flood = await offer(gates, learner.runCheckout, checkouts);
  expect(mostThreadsAtOnce(), 'threads').toBeAtMost(8);
  expect(heldCallers(flood), 'callers-held').toEqual(0);
});
