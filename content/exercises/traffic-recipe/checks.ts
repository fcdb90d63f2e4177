import { check, expect, scenario } from 'checks';

/** The recipe's three results before rounding, each from the rounded ones before it. */
function unrounded({ usualPerSecond, peakPerSecond, taskMs, limitMs }) {
  const core = (usualPerSecond * taskMs) / 1000;
  const queue = (Math.ceil(core) * limitMs) / taskMs;
  const maximum = ((peakPerSecond - Math.floor(queue)) * Math.ceil(core)) / usualPerSecond;
  return { core, queue, maximum };
}

function judge(learner, service) {
  scenario(service);
  const { core, queue, maximum } = unrounded(service);
  const sizes = learner.recipe(service);
  expect(sizes?.core, 'core').toEqual(Math.ceil(core));
  expect(sizes?.queue, 'queue').toEqual(Math.floor(queue));
  expect(sizes?.maximum, 'maximum').toEqual(Math.max(Math.ceil(core), Math.ceil(maximum)));
}

/** No result is near a whole number, so the order of the arithmetic cannot matter, and rounding to nearest is wrong. */
function awkwardService(random, lowestPeak, highestPeak) {
  const hasFraction = (value, low, high) => value - Math.floor(value) > low && value - Math.floor(value) < high;
  for (;;) {
    const usualPerSecond = random.int(30, 400);
    const service = {
      usualPerSecond,
      peakPerSecond: random.int(Math.ceil(usualPerSecond * lowestPeak), Math.floor(usualPerSecond * highestPeak)),
      taskMs: random.int(4, 30) * 10,
      limitMs: random.int(4, 6) * 500,
    };
    const { core, queue, maximum } = unrounded(service);
    if (hasFraction(core, 0.05, 0.5) && hasFraction(queue, 0.5, 0.95) && hasFraction(maximum, 0.05, 0.5))
      return service;
  }
}

check('worked-example', { points: 2 }, ({ learner }) => {
  judge(learner, { usualPerSecond: 200, peakPerSecond: 1000, taskMs: 100, limitMs: 2000 });
});

check('rounding', { points: 4 }, ({ learner, random }) => {
  for (let round = 0; round < 8; round++) judge(learner, awkwardService(random, 7, 10));
});

check('mild-peak', { points: 2 }, ({ learner, random }) => {
  for (let round = 0; round < 4; round++) {
    judge(learner, awkwardService(random, 1.2, 1.9));
    judge(learner, awkwardService(random, 2.1, 2.9));
  }
});

check('exact', { points: 2 }, ({ learner, random }) => {
  for (const taskMs of [70, 140, 280, 550]) {
    const usualPerSecond = random.pick([100, 200, 400]);
    judge(learner, { usualPerSecond, peakPerSecond: usualPerSecond * random.int(5, 9), taskMs, limitMs: 2000 });
  }
  // The queue comes out one too low from `core * (limit / task)` in the first, and `core / task * limit` in the second.
  judge(learner, { usualPerSecond: 100, peakPerSecond: 750, taskMs: 190, limitMs: 2500 });
  judge(learner, { usualPerSecond: 290, peakPerSecond: 2320, taskMs: 100, limitMs: 3000 });
});
