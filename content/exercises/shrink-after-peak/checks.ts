import { advance, check, expect, inspect, scenario, settle } from 'checks';

const QUEUE_CAPACITY = 10;
const HOUR_MS = 3_600_000;

function createPool({ learner, random }, usual = random.int(2, 4)) {
  const peak = usual + random.int(1, 3);
  const idleSeconds = random.int(20, 120);
  scenario({ usual, peak, idleSeconds, offered: peak + QUEUE_CAPACITY });
  return { pool: learner.createPool(usual, peak, idleSeconds), usual, peak, idleMs: idleSeconds * 1000 };
}

const twice = [{}, {}];

check('back-to-usual', { points: 3, threads: 'virtual', cases: twice }, async (tools) => {
  const { pool, usual, peak, idleMs } = createPool(tools);
  await tools.gates.offer(pool, peak + QUEUE_CAPACITY);
  expect(inspect(pool).poolSize, 'at-peak').toEqual(peak);
  expect(inspect(pool).queued, 'waiting').toEqual(QUEUE_CAPACITY);
  await tools.gates.releaseAll();
  await advance(idleMs - 1);
  expect(inspect(pool).poolSize, 'before-timeout').toEqual(peak);
  await advance(2);
  expect(inspect(pool).poolSize, 'after-peak').toEqual(usual);
  await advance(HOUR_MS);
  expect(inspect(pool).poolSize, 'after-peak').toEqual(usual);
});

check('empty-at-night', { points: 2, threads: 'virtual' }, async (tools) => {
  const { pool, usual, idleMs } = createPool(tools);
  await tools.gates.offer(pool, usual);
  await tools.gates.releaseAll();
  await tools.learner.startNight(pool);
  await advance(idleMs - 1);
  expect(inspect(pool).poolSize, 'before-timeout').toEqual(usual);
  await advance(2);
  expect(inspect(pool).poolSize, 'at-night').toEqual(0);
});

check('works-at-night', { points: 2 }, async (tools) => {
  const { pool, usual, idleMs } = createPool(tools);
  await tools.learner.startNight(pool);
  await advance(HOUR_MS);
  await tools.gates.offer(pool, usual);
  expect(tools.gates.inState('running').length, 'running-at-night').toEqual(usual);
  await tools.gates.releaseAll();
  await advance(idleMs + 1);
  expect(inspect(pool).poolSize, 'at-night').toEqual(0);
});

// After the short night the threads are still there, part of the way through their keep-alive.
const nights = [{ nightSeconds: 3600, usual: 2 }, { nightSeconds: 3600, usual: 5 }, { nightSeconds: 10 }];

check('ready-by-day', { points: 3, threads: 'virtual', cases: nights }, async (tools, given) => {
  const { nightSeconds } = given;
  const { pool, usual, peak, idleMs } = createPool(tools, given.usual);
  await tools.gates.offer(pool, usual);
  await tools.gates.releaseAll();
  await tools.learner.startNight(pool);
  await advance(nightSeconds * 1000);
  if (nightSeconds * 1000 === HOUR_MS) expect(inspect(pool).poolSize, 'at-night').toEqual(0);
  await tools.learner.startDay(pool);
  await settle();
  expect(inspect(pool).poolSize, 'in-the-morning').toEqual(usual);
  await advance(HOUR_MS);
  expect(inspect(pool).poolSize, 'later-that-day').toEqual(usual);
  await tools.gates.offer(pool, peak + QUEUE_CAPACITY);
  expect(inspect(pool).poolSize, 'at-peak').toEqual(peak);
  await tools.gates.releaseAll();
  await advance(idleMs + 1);
  expect(inspect(pool).poolSize, 'after-peak').toEqual(usual);
});
