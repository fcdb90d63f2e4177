import { check, expect, scenario, settle, watch } from 'checks';
import { CancellationException, RejectedExecutionException } from 'pool';

function setUp(learner, random, extra = random.int(2, 4)) {
  const sizes = { threads: random.int(2, 3), maxWaiting: random.int(2, 5), extra };
  const offered = sizes.threads + sizes.maxWaiting + sizes.extra;
  scenario({ ...sizes, offered });
  const isDropped = ({ number }) => number > sizes.threads && number <= sizes.threads + sizes.extra;
  return { ...sizes, offered, isDropped, pool: learner.createQuotePool(sizes.threads, sizes.maxWaiting) };
}

function expectAllTaken(quotes) {
  for (const { number, offer } of quotes)
    expect(offer.state === 'threw' ? String(offer.thrown) : 'nothing', 'thrown', { number }).toEqual('nothing');
}

async function expectNewestRan(gates, isDropped) {
  expectAllTaken(gates.all);
  await gates.releaseAll();
  expect(gates.inState('finished'), 'ran').toEqual(
    gates.all.filter((gate) => !isDropped(gate)).map(({ number }) => number),
  );
}

function describe({ state, thrown }) {
  if (state !== 'threw') return state === 'waiting' ? 'is still waiting' : 'got a result';
  return `threw ${thrown instanceof CancellationException ? 'CancellationException' : thrown}`;
}

async function expectCancelled(quotes) {
  for (const { number, future } of quotes) {
    const call = watch(() => future.get());
    await settle();
    expect(describe(call), 'dropped-get', { number }).toEqual('threw CancellationException');
  }
}

check('newest-win', { points: 2 }, async ({ learner, gates, random }) => {
  const { pool, offered, isDropped } = setUp(learner, random);
  await gates.submit(pool, offered);
  await expectNewestRan(gates, isDropped);
});

/** The second is more than the queue holds, so quotes that the handler let in are dropped in their turn. */
const surpluses = [{ extra: 2 }, { extra: 7 }];

check(
  'nobody-hangs',
  { points: 4, threads: 'virtual', cases: surpluses },
  async ({ learner, gates, random }, { extra }) => {
    const { pool, offered, isDropped } = setUp(learner, random, extra);
    const quotes = await gates.submit(pool, offered);
    expectAllTaken(quotes);
    await expectCancelled(quotes.filter(isDropped));
  },
);

check('plain-tasks', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  // More plain tasks than the queue holds, so that they push out the futures and then each other.
  const { pool, offered, extra, isDropped } = setUp(learner, random, random.int(6, 8));
  const submitted = await gates.submit(pool, offered - extra);
  await gates.offer(pool, extra);
  await expectNewestRan(gates, isDropped);
  await expectCancelled(submitted.filter(isDropped));
});

check('after-shutdown', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const { pool, threads, maxWaiting } = setUp(learner, random);
  const accepted = await gates.submit(pool, threads + maxWaiting);
  pool.shutdown();
  const [late] = await gates.submit(pool);
  const call = late.future ? watch(() => late.future.get()) : late.offer;
  await gates.releaseAll();
  const isTold = call.thrown instanceof RejectedExecutionException || call.thrown instanceof CancellationException;
  expect(isTold ? 'was told' : describe(call), 'late').toEqual('was told');
  expect(gates.inState('finished'), 'kept').toEqual(accepted.map(({ number }) => number));
});
