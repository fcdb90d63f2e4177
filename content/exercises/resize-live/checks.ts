import { check, expect, inspect, scenario, settle, watch } from 'checks';
import { IllegalArgumentException, LinkedBlockingQueue, ThreadPoolExecutor } from 'pool';

function poolOf(corePoolSize, maximumPoolSize) {
  return new ThreadPoolExecutor({
    corePoolSize,
    maximumPoolSize,
    keepAliveMs: 60_000,
    workQueue: new LinkedBlockingQueue(),
  });
}

function sizesOf(pool) {
  const { corePoolSize, maximumPoolSize } = inspect(pool);
  return [corePoolSize, maximumPoolSize];
}

/** Gives the name of what the call threw, or "nothing". */
async function attempt(learner, pool, core, max) {
  const { resize } = learner;
  const call = watch(() => resize(pool, core, max));
  await settle();
  if (call.state !== 'threw') return 'nothing';
  return call.thrown instanceof IllegalArgumentException ? 'IllegalArgumentException' : String(call.thrown);
}

async function expectResize(learner, pool, core, max) {
  scenario({ core, max });
  expect(await attempt(learner, pool, core, max), 'no-throw').toEqual('nothing');
  expect(sizesOf(pool), 'sizes').toEqual([core, max]);
  expect(inspect(pool).state, 'pool-state').toEqual('running');
}

check('grows', { points: 2 }, async ({ learner, gates, random }) => {
  const queued = random.int(4, 7);
  const core = random.int(2, 4);
  scenario({ queued });
  const pool = poolOf(1, 1);
  await gates.offer(pool, 1 + queued);
  await expectResize(learner, pool, core, core + random.int(0, 5));
  expect(gates.inState('running').length, 'running').toEqual(core);
  await gates.releaseAll();
  expect(gates.inState('finished').length, 'finished').toEqual(1 + queued);
});

check('shrinks', { points: 2 }, async ({ learner, gates, random }) => {
  const size = random.int(3, 4);
  const queued = random.int(2, 5);
  const max = random.int(1, 2);
  scenario({ size, queued });
  const pool = poolOf(size, size);
  await gates.offer(pool, size + queued);
  await expectResize(learner, pool, 1, max);
  await gates.releaseAll();
  expect(gates.inState('finished').length, 'finished').toEqual(size + queued);
  expect(inspect(pool).poolSize, 'threads').toBeAtMost(max);
});

check('any-pair', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  // Five sizes give every way in which two pairs can overlap.
  const sizes = [0, 1, random.int(2, 9), random.int(10, 49), random.int(50, 400)];
  const pairs = sizes.flatMap((core) => sizes.filter((max) => max >= Math.max(1, core)).map((max) => [core, max]));
  for (const [oldCore, oldMax] of pairs) {
    for (const [core, max] of pairs) {
      scenario({ oldCore, oldMax });
      const pool = poolOf(oldCore, oldMax);
      await expectResize(learner, pool, core, max);
      // An answer may prestart its core threads, and those of all these pools would pass the limit on threads.
      pool.shutdown();
    }
  }
});

check('illegal-pair', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  const oldCore = random.int(4, 8);
  const oldMax = oldCore + random.int(4, 8);
  const requests = [
    [oldCore - 1, oldCore - 2],
    [oldMax - 1, oldMax - 2],
    [oldMax + 5, oldMax + 2],
    [oldMax + 5, 1],
    [-1, oldMax + 3],
    [-1, 2],
    [0, 0],
  ];
  for (const [core, max] of requests) {
    scenario({ oldCore, oldMax, core, max });
    const pool = poolOf(oldCore, oldMax);
    expect(await attempt(learner, pool, core, max), 'refusal').toEqual('IllegalArgumentException');
    expect(sizesOf(pool), 'unchanged').toEqual([oldCore, oldMax]);
  }
});
