import { advance, check, expect, inspect, scenario, settle, watch } from 'checks';
import { ThreadPoolTaskExecutor } from 'pool';

const CAPACITY = 100;

/** Does what a Spring container does with a bean method. */
function startBean(learner) {
  const executor = learner.exportExecutor();
  const kind = executor instanceof ThreadPoolTaskExecutor ? 'ThreadPoolTaskExecutor' : executor;
  expect(kind, 'bean').toEqual('ThreadPoolTaskExecutor');
  executor.afterPropertiesSet();
  return executor;
}

/** Offers them all before settling, which is quicker than `gates.offer` for this many. */
async function burst(executor, gates, count) {
  const offers = Array.from({ length: count }, () => watch(() => executor.execute(gates.create().task)));
  await settle();
  return offers;
}

const machines = (...counts) => counts.map((processors) => ({ processors }));

check(
  'core-and-queue',
  { points: 3, threads: 'virtual', cases: machines(1, 3, 6) },
  async ({ learner, gates }, { processors }) => {
    const offered = 2 * processors + CAPACITY;
    scenario({ offered });
    const executor = startBean(learner);
    // Look before the queue fills, because after that a pool with too small a core grows to the same size.
    await burst(executor, gates, 2 * processors);
    expect(inspect(executor).poolSize, 'threads-before-queueing', { first: 2 * processors }).toEqual(2 * processors);
    await burst(executor, gates, CAPACITY);
    expect(inspect(executor).poolSize, 'threads-at-core').toEqual(2 * processors);
    expect(inspect(executor).queued, 'waiting').toEqual(CAPACITY);
  },
);

check('grows', { points: 3, threads: 'virtual', cases: machines(2, 5) }, async ({ learner, gates }, { processors }) => {
  const offered = 4 * processors + CAPACITY + 1;
  scenario({ offered });
  const executor = startBean(learner);
  await burst(executor, gates, offered);
  expect(inspect(executor).poolSize, 'threads-at-maximum').toEqual(4 * processors);
  expect(inspect(executor).queued, 'waiting').toEqual(CAPACITY);
});

check('shrinks', { points: 2, threads: 'virtual', cases: machines(2) }, async ({ learner, gates }) => {
  const executor = startBean(learner);
  await gates.offer(executor, 4);
  const busy = inspect(executor).poolSize;
  await gates.releaseAll();
  await advance(59_999);
  expect(inspect(executor).poolSize, 'threads-before-timeout').toEqual(busy);
  await advance(2);
  expect(inspect(executor).poolSize, 'threads-after-timeout').toEqual(0);
});

check('threads', { points: 2, cases: machines(2) }, async ({ learner, gates }) => {
  const started = (await gates.offer(startBean(learner), 3)).flatMap((gate) => gate.thread ?? []);
  const names = started.map(({ name }) => name);
  expect(names, 'names').toEqual(names.map((_, index) => `export-${index + 1}`));
  expect(started.filter(({ isDaemon }) => isDaemon).length, 'daemons').toEqual(Math.max(1, started.length));
});
