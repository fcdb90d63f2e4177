import { advance, check, expect, Notebook, scenario } from 'checks';
import { CallerRunsPolicy, Executors, SynchronousQueue, sleep, ThreadPoolExecutor, task } from 'pool';

const seen = new Notebook();

/** It waits first, as a real job would, so a wrapper that does not wait for it is found out. */
const lookAtUser = task(async (currentUser) => {
  await sleep(10);
  await seen.write(currentUser.get());
});
const leaveUser = task((currentUser, user) => currentUser.set(user));
const lookAndFail = task(async (currentUser, message) => {
  await seen.write(currentUser.get());
  throw new Error(message);
});

const someUser = (random, from = 100) => `customer-${random.int(from, from + 99)}`;
const usersSeen = () => seen.read().map(({ value }) => value);

/** Runs a job on the pool to its end, and lets what it throws reach the learner. */
async function finish(pool, job) {
  await (await pool.submit(job)).get();
}

check('carries', { points: 3 }, async ({ learner, random }) => {
  const { currentUser } = learner;
  const pool = Executors.newFixedThreadPool(2);
  const users = [100, 200, 300, 400].map((from) => someUser(random, from));
  const futures = [];
  for (const user of users) {
    currentUser.set(user);
    futures.push(await pool.submit(learner.carryUser(lookAtUser(currentUser))));
  }
  currentUser.remove();
  for (const future of futures) await future.get();
  await advance(100);
  expect(usersSeen().sort(), 'users').toEqual(users);
});

check('no-user', { points: 1 }, async ({ learner, random }) => {
  const { currentUser } = learner;
  const stale = someUser(random);
  scenario({ stale });
  const pool = Executors.newFixedThreadPool(1);
  await finish(pool, leaveUser(currentUser, stale));
  await finish(pool, learner.carryUser(lookAtUser(currentUser)));
  await advance(100);
  expect(usersSeen()[0], 'no-user').toEqual(null);
  await finish(pool, lookAtUser(currentUser));
  expect(usersSeen()[1], 'restored', { stale }).toEqual(stale);
});

check('leaves-nothing', { points: 2 }, async ({ learner, random }) => {
  const { currentUser } = learner;
  const user = someUser(random);
  scenario({ user });
  const pool = Executors.newFixedThreadPool(1);
  currentUser.set(user);
  await finish(pool, learner.carryUser(lookAtUser(currentUser)));
  await finish(pool, lookAtUser(currentUser));
  expect(usersSeen()[0], 'user').toEqual(user);
  expect(usersSeen()[1], 'left-behind').toEqual(null);
});

check('after-failure', { points: 2 }, async ({ learner, random }) => {
  const { currentUser } = learner;
  const user = someUser(random);
  const message = `order ${random.int(1000, 9999)} not found`;
  scenario({ user });
  const pool = Executors.newFixedThreadPool(1);
  currentUser.set(user);
  const future = await pool.submit(learner.carryUser(lookAndFail(currentUser, message)));
  const failure = await future.get().then(
    () => 'no exception',
    (thrown) => thrown.cause?.message,
  );
  expect(failure, 'failure').toEqual(message);
  await finish(pool, lookAtUser(currentUser));
  expect(usersSeen()[0], 'user').toEqual(user);
  expect(usersSeen()[1], 'left-after-failure').toEqual(null);

  const stale = someUser(random, 200);
  await finish(pool, leaveUser(currentUser, stale));
  await finish(pool, learner.carryUser(lookAndFail(currentUser, message))).catch(() => undefined);
  await finish(pool, lookAtUser(currentUser));
  expect(usersSeen().at(-1), 'restored', { stale }).toEqual(stale);
});

check('caller-runs', { points: 2 }, async ({ learner, gates, random }) => {
  const { currentUser } = learner;
  const user = someUser(random);
  scenario({ user });
  const pool = new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 1,
    keepAliveMs: 0,
    workQueue: new SynchronousQueue(),
    handler: new CallerRunsPolicy(),
  });
  await gates.offer(pool);
  currentUser.set(user);
  await pool.execute(learner.carryUser(lookAtUser(currentUser)));
  expect(usersSeen()[0], 'user').toEqual(user);
  expect(currentUser.get(), 'callers-user').toEqual(user);
});
