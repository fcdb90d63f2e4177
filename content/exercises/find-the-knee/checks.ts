import { check, expect, pools, scenario, simulate } from 'checks';
import { AtomicInteger, compute, task } from 'pool';

let jobMs = 0;
const finished = new AtomicInteger();
const computeFor = task(async (ms: number) => {
  await compute(ms);
  await finished.incrementAndGet();
});
const job = () => computeFor(jobMs);

const sizes = [
  { processors: 4, threads: 2 },
  { processors: 2, threads: 4 },
];

check('throughput', { points: 3, cases: sizes }, async ({ learner, random }, { processors, threads }) => {
  jobMs = random.int(20, 60);
  scenario({ jobMs });
  const rate = await learner.throughputOf(threads, job, 8);
  const truth = (Math.min(threads, processors) * 1000) / jobMs;
  const shown = typeof rate === 'number' ? Math.round(rate * 10) / 10 : rate;
  expect(shown, 'rate').toBeBetween(Math.floor(truth * 0.97), Math.ceil(truth * 1.03));
  expect(await finished.get(), 'finished').toBeAtLeast(8);
  expect(pools().filter(({ state }) => state === 'running').length, 'left-running').toEqual(0);
});

/** Moves any rate that is too near the threshold for `>` and `>=` to agree. */
async function judge(learner, measured) {
  const threshold = 0.9 * Math.max(...measured.map(Math.round));
  const rates = measured.map(Math.round).map((rate) => (Math.abs(rate - threshold) < 0.5 ? rate + 1 : rate));
  scenario({ mostThreads: rates.length, rates: rates.join(', ') });
  const measure = async (threads) => {
    expect(threads, 'measured-size').toBeBetween(1, rates.length);
    return rates[threads - 1];
  };
  return { found: await learner.findKnee(measure, rates.length), knee: rates.findIndex((r) => r >= threshold) + 1 };
}

function simulatedRates(random) {
  const workload = {
    traffic: { phases: [], burst: 120 },
    computeMs: { kind: 'exponential', meanMs: 10 },
    waitMs: random.int(5, 25),
    cores: random.int(2, 3),
    seed: random.int(1, 1_000_000),
  };
  const fixed = (threads) => ({ corePoolSize: threads, maximumPoolSize: threads, queueCapacity: 120 });
  return Array.from({ length: 14 }, (_, index) => simulate(fixed(index + 1), workload).throughputPerSecond);
}

/** Passes the threshold in small steps, so that only 90% gives the right size. */
function gentleRates(random) {
  const best = random.int(400, 900);
  return [25, 48, 66, 78, 85, 89.5, 90.5, 94, 97, 99, 100, 99].map((percent) => (best * percent) / 100);
}

check('plateau', { points: 3, cases: [{}, {}, {}, { isGentle: true }] }, async ({ learner, random }, { isGentle }) => {
  const { found, knee } = await judge(learner, isGentle ? gentleRates(random) : simulatedRates(random));
  expect(found, 'knee').toEqual(knee);
});

check('uneven', { points: 2, cases: [{}, {}, {}] }, async ({ learner, random }) => {
  const [perThread, top] = [random.int(30, 90), random.int(6, 9)];
  const dip = random.int(3, top - 2);
  const rates = Array.from({ length: 14 }, (_, index) => {
    const threads = index + 1;
    if (threads === dip) return perThread * (threads - 1.2);
    return perThread * (threads <= top ? threads : top * 0.95 ** (threads - top));
  });
  const { found, knee } = await judge(learner, rates);
  expect(found, 'uneven-knee').toEqual(knee);
});

const machines = [{ processors: 1 }, { processors: 3 }, { processors: 4 }];

check('together', { points: 2, threads: 'virtual', cases: machines }, async ({ learner, random }, { processors }) => {
  jobMs = random.int(20, 60);
  const measure = (threads) => learner.throughputOf(threads, job, 12);
  expect(await learner.findKnee(measure, 4), 'measured-knee').toEqual(processors);
});
