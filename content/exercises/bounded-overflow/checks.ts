import { check, expect, scenario, settle, watch } from 'checks';
import { RejectedExecutionException, SynchronousQueue, ThreadPoolExecutor } from 'pool';

/** A pool whose only thread is taken, so that every further task goes to the learner's handler. */
async function fullPool(learner, gates, limit) {
  const pool = new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 1,
    keepAliveMs: 0,
    workQueue: new SynchronousQueue(),
    handler: learner.boundedOverflow(limit),
  });
  await gates.offer(pool);
  return pool;
}

const REFUSED = 'threw RejectedExecutionException';

function outcomeOf({ offer }) {
  if (offer.state !== 'threw') return offer.state === 'waiting' ? 'is still waiting' : 'returned normally';
  if (offer.thrown instanceof RejectedExecutionException) return REFUSED;
  throw offer.thrown;
}

/** Also lets an unexpected exception from the handler reach the learner. */
function countRunning(jobs) {
  for (const job of jobs) outcomeOf(job);
  return jobs.filter(({ state }) => state === 'running').length;
}

const twice = [{}, {}];

check('limit', { points: 3, cases: twice }, async ({ learner, gates, random }) => {
  const limit = random.int(1, 3);
  scenario({ limit, rejected: limit + 1 });
  const jobs = await gates.offer(await fullPool(learner, gates, limit), limit + 1);
  expect(countRunning(jobs), 'running').toEqual(limit);
  expect(jobs.slice(0, limit).filter(({ offer }) => offer.state === 'returned').length, 'accepted').toEqual(limit);
  expect(outcomeOf(jobs.at(-1)), 'over-limit').toEqual(REFUSED);
  await gates.releaseAll();
  expect(Math.max(...jobs.map(({ runs }) => runs)), 'runs').toEqual(1);
  expect(jobs.at(-1).runs, 'refused-runs').toEqual(0);
});

check('at-once', { points: 1, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const limit = random.int(4, 6);
  const rejected = limit + random.int(2, 4);
  scenario({ limit, rejected });
  const pool = await fullPool(learner, gates, limit);
  const jobs = Array.from({ length: rejected }, () => gates.create());
  // No settling in between, so the calls to the handler interleave at each `await`.
  for (const job of jobs) job.offer = watch(() => pool.execute(job.task));
  await settle();
  expect(countRunning(jobs), 'running-at-once').toEqual(limit);
  expect(jobs.filter((job) => outcomeOf(job) === REFUSED).length, 'refused-at-once').toEqual(rejected - limit);
});

check('places-return', { points: 2, threads: 'virtual', cases: twice }, async ({ learner, gates, random }) => {
  const limit = random.int(3, 6);
  const finished = random.int(1, limit - 1);
  scenario({ limit, finished, rejected: limit + 2 });
  const pool = await fullPool(learner, gates, limit);
  const first = await gates.offer(pool, limit + 2);
  for (const job of first.slice(limit - finished, limit)) await job.release();
  expect(countRunning(await gates.offer(pool, limit)), 'running-later').toEqual(finished);
});

check('after-failure', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const limit = random.int(2, 4);
  scenario({ limit });
  const pool = await fullPool(learner, gates, limit);
  for (const job of await gates.offer(pool, limit)) await job.fail();
  expect(countRunning(await gates.offer(pool, limit + 1)), 'running-after-failure').toEqual(limit);
});

const stages = [
  { stage: 'is shut down, with a task still running', ends: false },
  { stage: 'has terminated', ends: true },
];

check(
  'after-shutdown',
  { points: 2, threads: 'virtual', cases: stages },
  async ({ learner, gates, random }, { ends }) => {
    const pool = await fullPool(learner, gates, random.int(2, 6));
    pool.shutdown();
    if (ends) await gates.releaseAll();
    const [job] = await gates.offer(pool);
    expect(outcomeOf(job), 'after-shutdown').toEqual(REFUSED);
    expect(job.runs, 'refused-runs').toEqual(0);
  },
);
