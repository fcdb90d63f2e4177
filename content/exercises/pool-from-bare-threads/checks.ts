import { advance, check, expect, pools, scenario, threads } from 'checks';
import { RejectedExecutionException } from 'pool';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function createPool({ learner, random }, core = random.int(1, 4)) {
  const sizes = { core, maximum: core + random.int(2, 3), capacity: random.int(2, 5) };
  scenario(sizes);
  return { ...sizes, pool: learner.createPool(core, sizes.maximum, sizes.capacity) };
}

async function offer({ gates }, pool, count: number) {
  const jobs = await gates.offer(pool, count);
  expect(pools().length, 'ready-made').toEqual(0);
  // Any other exception is a slip in the learner's code, and says more than a count would.
  for (const { offer } of jobs)
    if (offer.state === 'threw' && !(offer.thrown instanceof RejectedExecutionException)) throw offer.thrown;
  return jobs;
}

const twice = [{}, {}];

check('core-then-queue', { points: 2 }, async (tools) => {
  const { pool, core, capacity } = createPool(tools, tools.random.int(2, 3));
  scenario({ offered: core + capacity });
  await offer(tools, pool, core + capacity);
  expect(threads().length, 'threads').toEqual(core);
  expect(tools.gates.inState('running'), 'running').toEqual(range(1, core));
});

check('reuses-threads', { points: 3, threads: 'virtual', cases: twice }, async (tools) => {
  const { gates } = tools;
  const { pool, core, capacity } = createPool(tools);
  const offered = core + capacity;
  scenario({ offered });
  for (const job of await offer(tools, pool, offered)) {
    await job.release();
    expect(threads().length, 'threads').toEqual(core);
    expect(gates.startOrder, 'start-order').toEqual(range(1, Math.min(offered, core + job.number)));
  }
  await advance(3_600_000);
  await offer(tools, pool, core);
  expect(gates.inState('running').length, 'running-later').toEqual(core);
  expect(threads().length, 'threads').toEqual(core);
});

check('grows', { points: 2, threads: 'virtual', cases: twice }, async (tools) => {
  const { pool, core, maximum, capacity } = createPool(tools);
  const offered = maximum + capacity;
  scenario({ offered });
  await offer(tools, pool, offered);
  expect(threads().length, 'threads').toEqual(maximum);
  expect(tools.gates.inState('running'), 'running').toEqual([
    ...range(1, core),
    ...range(core + capacity + 1, offered),
  ]);
});

check('after-growing', { points: 1, threads: 'virtual' }, async (tools) => {
  const { pool, core, capacity } = createPool(tools);
  const offered = core + capacity + 1;
  scenario({ offered });
  const jobs = await offer(tools, pool, offered);
  expect(tools.gates.inState('running'), 'running').toEqual([...range(1, core), offered]);
  await jobs.at(-1).release();
  expect(tools.gates.startOrder, 'start-order').toEqual([...range(1, core), offered, core + 1]);
  await offer(tools, pool, 1);
  expect(threads().length, 'threads').toEqual(core + 1);
  expect(tools.gates.inState('running'), 'running').toEqual(range(1, core + 1));
});

check('rejects', { points: 2, threads: 'virtual' }, async (tools) => {
  const { gates } = tools;
  const { pool, maximum, capacity } = createPool(tools);
  const offered = maximum + capacity + 1;
  scenario({ offered });
  const { state } = (await offer(tools, pool, offered)).at(-1).offer;
  expect(state, 'refusal').toEqual('threw');
  await gates.releaseAll();
  await offer(tools, pool, 1);
  const ran = gates.startOrder.toSorted((a, b) => a - b);
  expect(ran, 'ran').toEqual([...range(1, offered - 1), offered + 1]);
});
