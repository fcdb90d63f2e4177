import { advance, check, expect, inspect, loadTest, planOf, scenario } from 'checks';

const THREADS = 4;

/** The length of a peak and its lateness differ widely, so that no fixed margin can stand in for either. */
const lopsided = [
  { lasts: [2, 5], late: [18, 24] },
  { lasts: [18, 24], late: [2, 5] },
];

/** The ranges are in steps of five seconds. */
function peaksFrom(random, { lasts = [7, 12], late = [7, 12] } = {}) {
  const peaks = {
    everySeconds: random.int(8, 20) * 30,
    lastsSeconds: random.int(lasts[0], lasts[1]) * 5,
    lateSeconds: random.int(late[0], late[1]) * 5,
  };
  const gapSeconds = peaks.everySeconds - peaks.lastsSeconds;
  scenario({ ...peaks, gapSeconds });
  return { peaks, gapSeconds };
}

async function runPeak(pool, gates, peaks) {
  await gates.offer(pool, THREADS);
  expect(inspect(pool).activeCount, 'busy').toEqual(THREADS);
  await advance(peaks.lastsSeconds * 1000);
  await gates.releaseAll();
}

check('punctual-peaks', { points: 3, threads: 'virtual', cases: [{}, {}] }, ({ learner, random }) => {
  const { peaks, gapSeconds } = peaksFrom(random);
  const cycle = [
    { seconds: peaks.lastsSeconds, ratePerSecond: THREADS },
    { seconds: gapSeconds, ratePerSecond: 0 },
  ];
  const phases = Array.from({ length: 5 }, () => cycle).flat();
  const report = loadTest(planOf(learner.createPool(peaks)), { traffic: { phases }, waitMs: 900 });
  expect(report.largestPoolSize, 'busy').toEqual(THREADS);
  expect(report.threadsCreated, 'started').toEqual(THREADS);
});

check('late-peak', { points: 4, cases: lopsided }, async ({ learner, gates, random }, ranges) => {
  const { peaks, gapSeconds } = peaksFrom(random, ranges);
  const pool = learner.createPool(peaks);
  await runPeak(pool, gates, peaks);
  await advance((gapSeconds + peaks.lateSeconds) * 1000 - 1);
  expect(inspect(pool).poolSize, 'ready').toEqual(THREADS);
});

check(
  'peaks-stop',
  { points: 3, threads: 'virtual', cases: [{}, ...lopsided] },
  async ({ learner, gates, random }, ranges) => {
    const { peaks, gapSeconds } = peaksFrom(random, ranges);
    const pool = learner.createPool(peaks);
    await runPeak(pool, gates, peaks);
    await advance((gapSeconds + peaks.lateSeconds + 30) * 1000 + 1);
    expect(inspect(pool).poolSize, 'left').toEqual(1);
  },
);
