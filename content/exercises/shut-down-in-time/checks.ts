import { advance, check, expect, scenario, settle, watch } from 'checks';
import { Executors, sleep, task } from 'pool';

/** Lets an answer poll the pool instead of waiting on it. */
const SLACK_MS = 100;

const slowToStop = task(async (cleanUpMs: number) => {
  try {
    await sleep(3_600_000);
  } catch {
    await sleep(cleanUpMs);
  }
});

function periodsFrom(random) {
  const periods = { graceMs: random.int(10, 30) * 1000, forceMs: random.int(2, 5) * 1000 };
  scenario(periods);
  return periods;
}

function resultOf(call, dueMs) {
  if (call.state === 'threw') throw call.thrown;
  expect(call.endedAt ?? 'not yet', 'returned-at').toBeBetween(dueMs, dueMs + SLACK_MS);
  return call.value;
}

const numbersOf = (jobs) => (Array.isArray(jobs) ? jobs.map((job) => job?.args?.[0] ?? job) : jobs);

check('drains', { points: 3, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const { graceMs, forceMs } = periodsFrom(random);
  const count = random.int(4, 7);
  const doneMs = random.int(3, 9) * 1000;
  scenario({ count, doneMs });
  const pool = Executors.newFixedThreadPool(2);
  await gates.offer(pool, count);
  const call = watch(() => learner.stop(pool, graceMs, forceMs));
  await settle();
  const [late] = await gates.offer(pool);
  expect(late.offer.state === 'threw' ? 'was refused' : 'was accepted', 'late-job').toEqual('was refused');
  await advance(doneMs);
  await gates.releaseAll();
  expect(gates.inState('finished').length, 'finished').toEqual(count);
  await advance(graceMs + forceMs);
  const result = resultOf(call, doneMs);
  expect(numbersOf(result?.neverStarted), 'never-started').toEqual([]);
  expect(result?.terminated, 'terminated').toEqual(true);
});

check('reports', { points: 3 }, async ({ learner, gates, random }) => {
  const { graceMs, forceMs } = periodsFrom(random);
  const waiting = random.int(3, 6);
  scenario({ waiting });
  const pool = Executors.newFixedThreadPool(2);
  const jobs = await gates.submit(pool, 2 + waiting);
  const call = watch(() => learner.stop(pool, graceMs, forceMs));
  await advance(graceMs / 2);
  await jobs[0].release();
  await advance(graceMs / 2 - 1);
  expect(gates.inState('interrupted').length, 'interrupted-early').toEqual(0);
  await advance(1 + SLACK_MS);
  expect(gates.inState('interrupted').length, 'interrupted').toEqual(2);
  await advance(forceMs);
  const result = resultOf(call, graceMs);
  expect(numbersOf(result?.neverStarted), 'never-started').toEqual(jobs.slice(3).map(({ number }) => number));
  expect(result?.terminated, 'terminated').toEqual(true);
});

const blockers = [
  { behaviour: 'ends only when it is interrupted', ignoresInterrupts: false },
  { behaviour: 'does not end even when it is interrupted', ignoresInterrupts: true },
];

check(
  'releases-callers',
  { points: 2, threads: 'virtual', cases: blockers },
  async ({ learner, gates, random }, { ignoresInterrupts }) => {
    const { graceMs, forceMs } = periodsFrom(random);
    const pool = Executors.newFixedThreadPool(1);
    await gates.offer(pool, 1, { ignoresInterrupts });
    const submitted = await gates.submit(pool, 2);
    await gates.offer(pool);
    const call = watch(() => learner.stop(pool, graceMs, forceMs));
    await advance(2 * (graceMs + forceMs));
    if (call.state === 'threw') throw call.thrown;
    expect(submitted.filter(({ future }) => future.isCancelled()).length, 'cancelled').toEqual(2);
    expect(numbersOf(call.value?.neverStarted), 'never-started').toEqual([2, 3, 4]);
  },
);

const cleanUps = [
  { behaviour: 'takes 1,000 ms to clean up', cleanUpMs: 1000 },
  { behaviour: 'carries on for ten minutes', cleanUpMs: 600_000 },
];

check('second-wait', { points: 2, threads: 'virtual', cases: cleanUps }, async ({ learner, random }, { cleanUpMs }) => {
  const { graceMs, forceMs } = periodsFrom(random);
  const pool = Executors.newFixedThreadPool(1);
  await pool.execute(slowToStop(cleanUpMs));
  const call = watch(() => learner.stop(pool, graceMs, forceMs));
  await advance(graceMs + forceMs + SLACK_MS);
  const result = resultOf(call, graceMs + Math.min(cleanUpMs, forceMs));
  expect(result?.terminated, 'terminated').toEqual(cleanUpMs < forceMs);
});
