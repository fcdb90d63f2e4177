import { advance, check, expect, inspect, loadTest, planOf, scenario } from 'checks';
import { RejectedExecutionException } from 'pool';

function sizesFrom(random, usual = random.int(2, 6), most = usual * random.int(3, 4)) {
  const sizes = { usual, most };
  scenario(sizes);
  return sizes;
}

function load(pool, ratePerSecond, seconds) {
  return loadTest(planOf(pool), { traffic: { phases: [{ seconds, ratePerSecond }] }, waitMs: 100 });
}

check('peak', { points: 3, threads: 'virtual', cases: [{}, {}] }, async ({ learner, random }) => {
  const { usual, most } = sizesFrom(random);
  const rate = most * 9;
  scenario({ rate });
  const report = load(learner.createSearchPool(usual, most), rate, 30);
  expect(report.largestPoolSize, 'threads-used').toBeBetween(Math.floor(rate / 10), most);
  expect(report.rejected, 'refused').toEqual(0);
  expect(Math.round(report.responseMs.max), 'slowest').toBeAtMost(2000);
});

check(
  'any-traffic',
  { points: 3, threads: 'virtual', cases: [{}, { usual: 1 }, { usual: 6, most: 24 }] },
  async ({ learner, random }, given) => {
    const { usual, most } = sizesFrom(random, given.usual, given.most);
    const { corePoolSize } = inspect(learner.createSearchPool(usual, most));
    const fewest = corePoolSize < most ? Math.max(corePoolSize, 1) : usual;
    // The longest wait comes just above what the core threads can serve, when the queue is full and the pool is small.
    for (const [rate, seconds] of [
      [fewest * 10 + 1, 150],
      [most * 12, 60],
    ]) {
      scenario({ rate, seconds });
      const report = load(learner.createSearchPool(usual, most), rate, seconds);
      expect(Math.round(report.responseMs.max), 'slowest').toBeAtMost(2000);
      expect(report.largestPoolSize, 'threads-used').toBeAtMost(most);
    }
  },
);

check('burst', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  // Large enough that no constant capacity passes both this check and the time limit with one usual thread.
  const usual = random.int(6, 7);
  const most = usual * 4;
  scenario({ usual, most, offered: 2 * most });
  const pool = learner.createSearchPool(usual, most);
  const searches = await gates.offer(pool, 2 * most);
  expect(searches.filter(({ offer }) => offer.state === 'threw').length, 'refused').toEqual(0);
  await gates.releaseAll();
  await advance(60_001);
  expect(inspect(pool).poolSize, 'threads-when-idle').toBeAtMost(usual);
});

check('refuses', { points: 2 }, async ({ learner, gates }) => {
  const offered = 70;
  scenario({ usual: 1, most: 3, offered });
  const pool = learner.createSearchPool(1, 3);
  let thrown: unknown;
  while (!thrown && gates.all.length < offered) thrown = (await gates.offer(pool))[0].offer.thrown;
  const name = thrown instanceof RejectedExecutionException ? 'RejectedExecutionException' : String(thrown);
  expect(thrown ? `threw ${name}` : 'threw nothing', 'refusal').toEqual('threw RejectedExecutionException');
  expect(inspect(pool).largestPoolSize, 'threads-used').toEqual(3);
});
