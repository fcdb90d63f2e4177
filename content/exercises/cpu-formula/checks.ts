import { check, expect, scenario } from 'checks';

const unrounded = (cpus, work) => cpus * work.utilisation * (1 + work.waitMs / work.computeMs);

/** Work whose result is not near a half, so that the order of the arithmetic cannot matter. */
function workFrom(random, cpus, { configuredCpus = 0, leastRatio = 0 } = {}) {
  for (;;) {
    const computeMs = random.int(4, 40);
    const waitMs = random.int(computeMs * leastRatio, computeMs * 20);
    const work = { configuredCpus, utilisation: random.int(5, 10) / 10, waitMs, computeMs };
    const threads = unrounded(cpus, work);
    if (threads < 1 || Math.abs((threads % 1) - 0.5) < 0.05) continue;
    scenario(work);
    return { work: { ...work, resources: [] }, threads: Math.round(threads) };
  }
}

const machines = [{ processors: 1 }, { processors: 6 }, { processors: 16 }];

check('formula', { points: 3, cases: machines }, ({ learner, random }, { processors }) => {
  for (let round = 0; round < 4; round++) {
    const { work, threads } = workFrom(random, processors);
    expect(learner.poolSize(work), 'by-formula').toEqual(threads);
  }
  for (const utilisation of [1, 0.7]) {
    const neverWaits = { configuredCpus: 0, utilisation, waitMs: 0, computeMs: random.int(4, 40) };
    scenario(neverWaits);
    expect(learner.poolSize({ ...neverWaits, resources: [] }), 'by-formula').toEqual(
      Math.round(processors * utilisation),
    );
  }
});

check('configured', { points: 2, cases: [{ processors: 64 }, { processors: 1 }] }, ({ learner, random }) => {
  const configuredCpus = random.int(2, 6);
  const { work, threads } = workFrom(random, configuredCpus, { configuredCpus });
  expect(learner.poolSize(work), 'by-configuration').toEqual(threads);
});

/** Each resource is one unit short of another task, or has nothing left over. */
const stocks = [
  { processors: 8, configuredCpus: 0, isExact: false },
  { processors: 8, configuredCpus: 8, isExact: true },
];

check('caps', { points: 4, cases: stocks }, ({ learner, random }, { processors, configuredCpus, isExact }) => {
  const needs = { 'memory in MB': [20, 90], 'file handles': [3, 6], sockets: [2, 4] };
  for (const scarcest of [...Object.keys(needs), 'none']) {
    const { work, threads } = workFrom(random, processors, { configuredCpus, leastRatio: 5 });
    const cap = random.int(5, 12);
    const resources = Object.entries(needs).map(([name, [least, most]], index) => {
      const perTask = random.int(least, most);
      const plenty = index === 1 || scarcest === 'none' ? threads + random.int(1, 40) : cap + random.int(1, 9);
      return { name, total: (name === scarcest ? cap : plenty) * perTask + (isExact ? 0 : perTask - 1), perTask };
    });
    const stock = resources.map(({ name, total, perTask }) => `${name} ${total}, at ${perTask} a task`).join('; ');
    scenario({ threads, stock });
    expect(learner.poolSize({ ...work, resources }), 'capped').toEqual(scarcest === 'none' ? threads : cap);
  }
});

check('at-least-one', { points: 1, cases: [{ processors: 1 }] }, ({ learner, random }) => {
  const lowTarget = { utilisation: random.int(1, 3) / 10, total: 1000 };
  const littleMemory = { utilisation: 1, total: random.int(20, 50) };
  for (const { utilisation, total } of [lowTarget, littleMemory]) {
    const work = { configuredCpus: 0, utilisation, waitMs: 5, computeMs: random.int(20, 50) };
    const memory = { name: 'memory in MB', total, perTask: 60 };
    scenario({ ...work, ...memory });
    expect(learner.poolSize({ ...work, resources: [memory] }), 'smallest').toEqual(1);
  }
});
