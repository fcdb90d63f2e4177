import { advance, check, expect, inspect, Notebook, scenario, watch } from 'checks';
import { AtomicInteger, Executors, sleep, task } from 'pool';

const HOUR_MS = 3_600_000;
const calls = new Notebook<number>();
const attempts = new AtomicInteger();
const supplier = task(async (failures: number, answerMs: number, price: number) => {
  const attempt = await attempts.incrementAndGet();
  await calls.write(attempt);
  await sleep(attempt <= failures ? 10 : answerMs);
  if (attempt <= failures) throw new Error('connection reset');
  return price;
});

const resultOf = ({ state, value, thrown }) =>
  ({ returned: value, waiting: 'nothing yet', threw: `threw ${thrown}` })[state];

async function expectTimeOut(call, timeoutMs) {
  await advance(timeoutMs - 100);
  expect(resultOf(call), 'early').toEqual('nothing yet');
  await advance(101);
  expect(resultOf(call), 'result').toEqual(null);
}

check(
  'still-retries',
  { points: 2, threads: 'virtual', cases: [{ failures: 0 }, { failures: 2 }, { failures: 3 }] },
  async ({ learner, random }, { failures }) => {
    const price = random.int(10, 999);
    const call = watch(() => learner.priceWithin(Executors.newFixedThreadPool(1), supplier(failures, 10, price), 5000));
    await advance(5001);
    expect(calls.read().length, 'attempts').toEqual(Math.min(failures + 1, 3));
    expect(resultOf(call), 'result').toEqual(failures < 3 ? price : null);
  },
);

check(
  'frees-the-thread',
  { points: 5, cases: [{ hangsOn: 1 }, { hangsOn: 2 }] },
  async ({ learner, random }, { hangsOn }) => {
    const timeoutMs = random.int(10, 30) * 100;
    scenario({ timeoutMs });
    const pool = Executors.newFixedThreadPool(1);
    const call = watch(() => learner.priceWithin(pool, supplier(hangsOn - 1, HOUR_MS, 1), timeoutMs));
    await expectTimeOut(call, timeoutMs);
    expect(calls.read().filter(({ at }) => at >= timeoutMs).length, 'late-attempts').toEqual(0);
    expect(inspect(pool).activeCount, 'busy').toEqual(0);
    // The supplier counts attempts across calls, so this one fails once.
    const price = random.int(10, 999);
    const next = watch(() => learner.priceWithin(pool, supplier(calls.read().length + 1, 10, price), 5000));
    await advance(5001);
    expect(resultOf(next), 'next-call').toEqual(price);
  },
);

check('never-starts', { points: 3, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const timeoutMs = random.int(10, 30) * 100;
  scenario({ timeoutMs });
  const pool = Executors.newFixedThreadPool(1);
  await gates.offer(pool, 2);
  const call = watch(() => learner.priceWithin(pool, supplier(0, 10, 1), timeoutMs));
  await expectTimeOut(call, timeoutMs);
  await gates.offer(pool);
  await gates.releaseAll();
  await advance(1000);
  expect(calls.read().length, 'late-attempts').toEqual(0);
  const isUndisturbed = gates.all.every(({ state }) => state === 'finished');
  expect(isUndisturbed ? 'finished' : 'was stopped or refused', 'other-work').toEqual('finished');
});
