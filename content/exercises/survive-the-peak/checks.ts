import { check, expect, inspect, loadTest, planOf, scenario } from 'checks';

/** Both rates keep a whole, even number of threads busy, and the limit is a whole number of task times. */
function serviceFrom(random, given = {}) {
  const { taskMs, usualThreads, peakThreads, limitMs } = {
    taskMs: random.pick([100, 200, 250]),
    usualThreads: random.int(10, 14) * 2,
    peakThreads: random.int(8, 12) * 10,
    limitMs: random.pick([2000, 3000]),
    ...given,
  };
  const service = {
    usualPerSecond: (usualThreads * 1000) / taskMs,
    peakPerSecond: (peakThreads * 1000) / taskMs,
    taskMs,
    limitMs,
  };
  scenario(service);
  return { service, usualThreads, peakThreads };
}

const turnedAway = (report) => report.rejected + report.ranOnCaller;
const thrice = [{}, {}, {}];
/** No fixed size, and no multiple of the usual rate, suits both of these. */
const small = { taskMs: 250, usualThreads: 20, peakThreads: 80, limitMs: 2000 };
const steep = { ...small, peakThreads: 160 };

check('budget', { points: 3, cases: [{}, small] }, async ({ learner, gates, random }, given) => {
  const { service, usualThreads, peakThreads } = serviceFrom(random, given);
  const pool = learner.createPool(service);
  expect(inspect(pool).corePoolSize, 'core-budget').toBeAtMost(usualThreads * 1.5);
  expect(inspect(pool).maximumPoolSize, 'maximum-budget').toBeAtMost(peakThreads * 1.5);
  await gates.offer(pool, 3);
  await gates.releaseAll();
  expect(gates.inState('finished').length, 'finished').toEqual(3);
});

check('usual-traffic', { points: 2, threads: 'virtual', cases: thrice }, ({ learner, random }) => {
  const { service } = serviceFrom(random);
  const report = loadTest(planOf(learner.createPool(service)), {
    traffic: { phases: [{ seconds: 30, ratePerSecond: service.usualPerSecond }], arrivals: 'poisson' },
    waitMs: service.taskMs,
    seed: random.int(1, 1_000_000),
  });
  expect(Math.round(report.waitMs.p99), 'usual-wait').toBeAtMost(service.taskMs);
  expect(turnedAway(report), 'usual-rejected').toEqual(0);
});

check('peak', { points: 3, threads: 'virtual', cases: [...thrice, steep] }, ({ learner, random }, given) => {
  const { service } = serviceFrom(random, given);
  const actualPerSecond = (service.peakPerSecond * 11) / 10;
  scenario({ actualPerSecond });
  const phases = [
    { seconds: 1, ratePerSecond: service.usualPerSecond },
    { seconds: 10, ratePerSecond: actualPerSecond },
  ];
  const report = loadTest(planOf(learner.createPool(service)), { traffic: { phases }, waitMs: service.taskMs });
  expect(turnedAway(report), 'peak-rejected', { threads: report.largestPoolSize }).toEqual(0);
  expect(report.responseMs.max, 'peak-slowest', { threads: report.largestPoolSize }).toBeAtMost(service.limitMs);
});

check('bursts', { points: 2, threads: 'virtual', cases: [...thrice, small] }, ({ learner, random }, given) => {
  const { service } = serviceFrom(random, given);
  const plan = planOf(learner.createPool(service));
  const burstOf = (burst) => {
    scenario({ burst });
    return loadTest(plan, { traffic: { phases: [], burst }, waitMs: service.taskMs });
  };
  expect(turnedAway(burstOf(service.usualPerSecond)), 'burst-rejected').toEqual(0);
  // The worst burst fills the queue and does not grow the pool.
  const worst = Math.min(Math.max(1, plan.corePoolSize) + plan.queueCapacity, 5000);
  expect(burstOf(worst).responseMs.max, 'burst-slowest').toBeAtMost(service.limitMs);
});
