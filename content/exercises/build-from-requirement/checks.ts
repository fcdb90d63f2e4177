import { advance, check, expect, inspect, scenario } from 'checks';
import { RejectedExecutionException } from 'pool';

/** Small enough that the largest pool needs only five workers. */
function limitsFrom(random) {
  const limits = {
    usualThreads: random.int(2, 3),
    extraThreads: random.int(1, 2),
    maxWaiting: random.int(2, 9),
    idleSeconds: random.int(5, 120),
  };
  scenario(limits);
  return { ...limits, mostThreads: limits.usualThreads + limits.extraThreads };
}

const thrice = [{}, {}, {}];

check('usual-threads', { points: 2, cases: thrice }, async ({ learner, gates, random }) => {
  const { mostThreads, ...limits } = limitsFrom(random);
  const offered = limits.usualThreads + limits.maxWaiting;
  scenario({ offered });
  const pool = learner.createMailPool(limits);
  await gates.offer(pool, offered);
  expect(inspect(pool).poolSize, 'threads-at-core').toEqual(limits.usualThreads);
  expect(inspect(pool).queued, 'waiting').toEqual(limits.maxWaiting);
});

check('extra-threads', { points: 3, cases: thrice }, async ({ learner, gates, random }) => {
  const { mostThreads, ...limits } = limitsFrom(random);
  const offered = mostThreads + limits.maxWaiting + 1;
  scenario({ offered });
  const pool = learner.createMailPool(limits);
  const { thrown } = (await gates.offer(pool, offered)).at(-1).offer;
  expect(inspect(pool).poolSize, 'threads-at-limit').toEqual(mostThreads);
  expect(inspect(pool).queued, 'waiting').toEqual(limits.maxWaiting);
  const name = thrown instanceof RejectedExecutionException ? 'RejectedExecutionException' : thrown;
  expect(name, 'refusal').toEqual('RejectedExecutionException');
});

check('idle-threads-leave', { points: 3, threads: 'virtual', cases: thrice }, async ({ learner, gates, random }) => {
  const { mostThreads, ...limits } = limitsFrom(random);
  const pool = learner.createMailPool(limits);
  await gates.offer(pool, mostThreads + limits.maxWaiting);
  expect(inspect(pool).poolSize, 'threads-at-limit').toEqual(mostThreads);
  await gates.releaseAll();
  await advance(limits.idleSeconds * 1000 - 1);
  expect(inspect(pool).poolSize, 'threads-before-timeout').toEqual(mostThreads);
  await advance(2);
  expect(inspect(pool).poolSize, 'threads-after-timeout').toEqual(limits.usualThreads);
});

check('thread-names', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const { mostThreads, ...limits } = limitsFrom(random);
  for (const pool of [learner.createMailPool(limits), learner.createMailPool(limits)]) {
    const mails = await gates.offer(pool, mostThreads + limits.maxWaiting);
    const names = mails.flatMap((mail) => (mail.state === 'running' ? mail.thread.name : [])).sort();
    // A wrong maximum is another check's business.
    const length = Math.max(names.length, limits.usualThreads);
    expect(names, 'names').toEqual(Array.from({ length }, (_, index) => `mail-${index + 1}`).sort());
    await gates.releaseAll();
    pool.shutdown();
  }
});
