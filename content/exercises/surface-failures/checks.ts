import { advance, check, expect, inspect, Notebook, scenario, settle, watch } from 'checks';
import { Executors, sleep, task } from 'pool';

const started = new Notebook<number>();
const invoice = task(async (id: number, ms: number, failure: string | null) => {
  await started.write(id);
  await sleep(ms);
  if (failure) throw new Error(failure, { cause: new Error('lookup failed') });
  return `sent invoice ${id}`;
});

/** Not in alphabetical order, either way round. */
const REASONS = ['no address', 'unknown currency', 'bad postcode'];
/** Longer than a usual time-out, yet an answer that polls every 10 ms stays within the limit on turns. */
const SLOW_MS = 6 * 60_000;

const describe = ({ state, thrown }) =>
  ({ waiting: 'is still waiting', returned: 'has returned', threw: `threw ${thrown}` })[state];

check('reports-failures', { points: 5, cases: [{}, {}] }, async ({ learner, random }) => {
  const count = random.int(6, 8);
  const failing = [random.int(1, 2), 3, random.int(4, count)];
  scenario({ count, failing: failing.join(', ') });
  const ids = Array.from({ length: count }, (_, index) => index + 1);
  const failures = ids.map((id) =>
    failing.includes(id) ? `${REASONS[failing.indexOf(id)]} for ${id}: code ${random.int(100, 999)}` : null,
  );
  const jobs = ids.map((id) => invoice(id, 1000 - id * 100, failures[id - 1]));
  const reported = await learner.runAll(Executors.newFixedThreadPool(3), jobs);
  expect(reported, 'failures').toEqual(failures.filter(Boolean));
  expect(
    ids.map((id) => started.read().filter(({ value }) => value === id).length),
    'runs',
  ).toEqual(ids.map(() => 1));
});

check('waits-for-all', { points: 2, threads: 'virtual' }, async ({ learner, gates }) => {
  const pool = Executors.newFixedThreadPool(4);
  await gates.offer(pool);
  const jobs = [invoice(1, 10, 'out of paper'), invoice(2, SLOW_MS, null), invoice(3, 10, 'out of paper')];
  const call = watch(() => learner.runAll(pool, jobs));
  await advance(SLOW_MS - 1);
  expect(describe(call), 'state').toEqual('is still waiting');
  await advance(1001);
  expect(describe(call), 'state').toEqual('has returned');
  expect(call.value, 'failures').toEqual(['out of paper', 'out of paper']);
});

check('side-by-side', { points: 3, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const threads = random.int(3, 5);
  const count = threads + random.int(1, 3);
  scenario({ threads, count });
  const pool = Executors.newFixedThreadPool(threads);
  const jobs = Array.from({ length: count }, () => gates.create().task);
  const call = watch(() => learner.runAll(pool, jobs));
  await settle();
  expect(inspect(pool).activeCount, 'running').toEqual(threads);
  await gates.releaseAll();
  await advance(1000);
  expect(describe(call), 'state').toEqual('has returned');
  expect(call.value, 'failures').toEqual([]);
  expect(inspect(pool).state, 'pool-state').toEqual('running');
});
