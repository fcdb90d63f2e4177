import { check, expect, inspect, scenario } from 'checks';
import { RejectedExecutionException } from 'pool';

const thrice = [{}, {}, {}];

function poolFrom(learner, sizes) {
  scenario(sizes);
  return learner.createPool(sizes.core, sizes.max, sizes.capacity);
}

function refusedOf(tasks): number[] {
  return tasks.filter(({ offer }) => offer.thrown instanceof RejectedExecutionException).map(({ number }) => number);
}

check('grows-first', { points: 3, cases: [{}, {}] }, async ({ learner, gates, random }) => {
  const core = random.int(1, 2);
  const max = random.int(3, 4);
  const pool = poolFrom(learner, { core, max, capacity: random.int(3, 9) });
  await gates.offer(pool, max);
  expect(gates.inState('running').length, 'running').toEqual(max);
});

check('then-queues', { points: 4, threads: 'virtual', cases: thrice }, async ({ learner, gates, random }) => {
  const core = random.int(1, 3);
  const max = core + random.int(1, 4);
  const capacity = random.int(2, 6);
  const offered = max + capacity + 1;
  const pool = poolFrom(learner, { core, max, capacity, offered });
  const tasks = await gates.offer(pool, offered);
  expect(inspect(pool).queued, 'queued').toEqual(capacity);
  expect(refusedOf(tasks), 'refused').toEqual([offered]);
  expect(gates.startOrder.filter((number) => number <= max).length, 'running').toEqual(max);
  await gates.releaseAll();
  expect(gates.inState('finished').length, 'finished').toEqual(offered - 1);
});

check(
  'reuses-idle',
  { points: 3, threads: 'virtual', cases: [{ extra: 0 }, { extra: 1 }, { extra: 2 }] },
  async ({ learner, gates, random }, { extra }) => {
    const core = random.int(1, 3);
    const busy = core + extra;
    const max = busy + random.int(2, 4);
    const pool = poolFrom(learner, { core, max, capacity: random.int(3, 9), busy });
    await gates.offer(pool, busy);
    for (let round = 0; round < 3; round++) {
      await gates.all[round].release();
      await gates.offer(pool);
      expect(gates.inState('running').length, 'running').toEqual(busy);
      expect(inspect(pool).poolSize, 'threads').toEqual(busy);
    }
    await gates.offer(pool, max - busy);
    expect(gates.inState('running').length, 'running').toEqual(max);
    await gates.all.at(-1).release();
    await gates.offer(pool);
    expect(refusedOf(gates.all), 'refused').toEqual([]);
    expect(gates.inState('running').length, 'running').toEqual(max);
  },
);
