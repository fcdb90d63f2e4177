import { advance, check, expect, inspect, Notebook, now, scenario } from 'checks';
import { LinkedBlockingQueue, sleep, ThreadPoolExecutor, task } from 'pool';

const TICK_MS = 200;
const KEEP_ALIVE_MS = 60_000;
const starts = new Notebook<number>();

const job = task(async (id: number, ms: number) => {
  await starts.write(id);
  await sleep(ms);
});

/** A pool under the learner's control, with a reading from before and after each tick. */
function controlledPool(learner, fewest, most) {
  scenario({ fewest, most });
  const pool = new ThreadPoolExecutor({
    corePoolSize: fewest,
    maximumPoolSize: fewest,
    keepAliveMs: KEEP_ALIVE_MS,
    workQueue: new LinkedBlockingQueue(),
  });
  const readings = [];
  let nextTick = TICK_MS;
  async function runUntil(time) {
    for (; nextTick <= time; nextTick += TICK_MS) {
      await advance(Math.max(0, nextTick - now()));
      readings.push({ at: now(), threads: inspect(pool).poolSize });
      await learner.adjust(pool, fewest, most);
      const facts = inspect(pool);
      readings.push({ at: now(), threads: facts.poolSize });
      expect(facts.largestPoolSize, 'largest').toBeAtMost(most);
      expect(facts.corePoolSize, 'smallest').toBeAtLeast(fewest);
      expect([facts.keepAliveMs, facts.allowCoreThreadTimeOut], 'other-settings').toEqual([KEEP_ALIVE_MS, false]);
    }
    if (time > now()) await advance(time - now());
  }
  function averageThreads(from, to) {
    const counts = readings.filter(({ at }) => at >= from && at <= to).map(({ threads }) => threads);
    return Math.round((10 * counts.reduce((sum, count) => sum + count, 0)) / counts.length) / 10;
  }
  return { pool, averageThreads, runUntil };
}

/** Offers evenly spaced tasks. Each phase lasts `ms` and keeps `busy` threads busy. */
async function underLoad(learner, { fewest, most, taskMs }, phases) {
  scenario({ taskMs });
  const { pool, averageThreads, runUntil } = controlledPool(learner, fewest, most);
  const arrivals = [];
  let phaseStart = 0;
  for (const { ms, busy } of phases) {
    for (let at = phaseStart + 1; at < phaseStart + ms; at += taskMs / busy) {
      await runUntil(Math.round(at));
      await pool.execute(job(arrivals.push(now()) - 1, taskMs));
    }
    phaseStart += ms;
  }
  await runUntil(phaseStart + 600);
  const startedAt = new Map(starts.read().map(({ value, at }) => [value, at]));
  return {
    longestWait: (from) => Math.max(...arrivals.map((at, id) => (at >= from ? (startedAt.get(id) ?? now()) - at : 0))),
    averageThreads,
  };
}

const ranges = [
  { fewest: 2, most: 3 },
  { fewest: 3, most: 4 },
];

check('limits', { points: 2, cases: ranges }, async ({ learner, gates, random }, { fewest, most }) => {
  const offered = random.int(8, 14);
  scenario({ offered });
  const { pool, averageThreads, runUntil } = controlledPool(learner, fewest, most);
  await gates.offer(pool, offered);
  await runUntil(4000);
  expect(inspect(pool).poolSize, 'uses-most').toEqual(most);
  await gates.releaseAll();
  await runUntil(10_000);
  // The goal allows 4 s, and the reading before the next tick is left out too.
  expect(averageThreads(8400, 10_000), 'idle').toBeAtMost(fewest);
});

check('rise', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  const busy = random.int(13, 14);
  const service = { fewest: random.int(1, 2), most: random.int(22, 26), taskMs: random.int(300, 400) };
  scenario({ busy });
  const run = await underLoad(learner, service, [{ ms: 3500, busy }]);
  expect(run.longestWait(2000), 'wait').toBeAtMost(500);
});

check('steady', { points: 2, threads: 'virtual' }, async ({ learner, random }) => {
  const busy = random.int(4, 5);
  const service = { fewest: random.int(1, 3), most: random.int(16, 20), taskMs: random.int(200, 400) };
  scenario({ busy });
  const run = await underLoad(learner, service, [{ ms: 7000, busy }]);
  expect(run.longestWait(2000), 'wait').toBeAtMost(500);
  expect(run.averageThreads(4000, 7000), 'average').toBeAtMost(2 * busy);
});

check('fall', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  const busy = random.int(8, 9);
  const quiet = random.int(2, 3);
  const service = { fewest: 2, most: random.int(14, 18), taskMs: random.int(300, 400) };
  scenario({ busy, quiet });
  const run = await underLoad(learner, service, [
    { ms: 3000, busy },
    { ms: 6000, busy: quiet },
    { ms: 3000, busy },
  ]);
  expect(run.averageThreads(7000, 9000), 'average').toBeAtMost(2 * quiet);
  expect(run.longestWait(11_000), 'wait').toBeAtMost(500);
});
