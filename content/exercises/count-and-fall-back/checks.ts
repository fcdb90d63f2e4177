import { advance, check, expect, scenario } from 'checks';
import {
  ArrayBlockingQueue,
  AtomicInteger,
  IllegalStateException,
  RejectedExecutionException,
  SynchronousQueue,
  sleep,
  Thread,
  ThreadPoolExecutor,
  task,
} from 'pool';

const REFUSED = 'threw RejectedExecutionException';

const webhook = task(async () => {});
const refused = new AtomicInteger();
const caller = task(async (pool, count: number) => {
  for (let sent = 0; sent < count; sent++) {
    try {
      await pool.execute(webhook());
    } catch (error) {
      // A learner's own subclass may not cross threads, so rule out only what a full queue's `add` throws.
      if (!(error instanceof IllegalStateException)) await refused.incrementAndGet();
    }
  }
});

async function thenPause(step: Promise<number>) {
  const value = await step;
  await sleep(1);
  return value;
}

/** Lets other threads in after each read or increment, as a real scheduler may. */
class ContendedCounter extends AtomicInteger {
  override get() {
    return thenPause(super.get());
  }
  override incrementAndGet() {
    return thenPause(super.incrementAndGet());
  }
  override getAndIncrement() {
    return thenPause(super.getAndIncrement());
  }
}

/** A pool whose only thread is held, so that it rejects everything. */
async function fullPool(learner, gates, room, Counter = AtomicInteger) {
  const parts = { outbox: new ArrayBlockingQueue(room), saturated: new Counter(), closed: new Counter() };
  const pool = new ThreadPoolExecutor({
    corePoolSize: 1,
    maximumPoolSize: 1,
    keepAliveMs: 0,
    workQueue: new SynchronousQueue(),
    handler: learner.createHandler(parts.outbox, parts.saturated, parts.closed),
  });
  await gates.offer(pool);
  return { pool, ...parts };
}

/** Offers `count` webhooks, of which the first `kept` should land in the outbox and the rest be refused. */
async function expectKept({ pool, outbox }, gates, count, kept) {
  for (let number = 1; number <= count; number++) {
    const [{ offer, runs }] = await gates.offer(pool, 1, { args: [number] });
    const name = offer.thrown instanceof RejectedExecutionException ? 'RejectedExecutionException' : offer.thrown;
    const outcome = { threw: `threw ${name}`, returned: 'returned', waiting: 'is still waiting' }[offer.state];
    expect(outcome, 'outcome', { number }).toEqual(number <= kept ? 'returned' : REFUSED);
    expect(runs, 'ran').toEqual(0);
  }
  expect(
    outbox.toArray().map(({ args }) => args[0]),
    'outbox',
  ).toEqual(Array.from({ length: kept }, (_, index) => index + 1));
}

async function expectCounts(parts, saturated, closed) {
  expect(await parts.closed.get(), 'closed').toEqual(closed);
  expect(await parts.saturated.get(), 'saturated').toEqual(saturated);
}

check('falls-back', { points: 3 }, async ({ learner, gates, random }) => {
  const extra = random.int(2, 6);
  scenario({ extra });
  const parts = await fullPool(learner, gates, 10);
  await expectKept(parts, gates, extra, extra);
  await expectCounts(parts, extra, 0);
});

check('outbox-full', { points: 3, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const room = random.int(2, 5);
  const extra = room + random.int(2, 4);
  scenario({ room, extra });
  const parts = await fullPool(learner, gates, room);
  await expectKept(parts, gates, extra, room);
  await expectCounts(parts, extra, 0);
});

check('shut-down', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const extra = random.int(2, 6);
  scenario({ extra });
  const parts = await fullPool(learner, gates, 10);
  parts.pool.shutdown();
  await expectKept(parts, gates, extra, 0);
  await expectCounts(parts, 0, extra);
});

check('many-callers', { points: 2, threads: 'virtual' }, async ({ learner, gates, random }) => {
  const callers = random.int(3, 4);
  const each = random.int(4, 7);
  // The callers move in step, so all of them find the last place free.
  const room = callers * 2 + 1;
  const offered = callers * each;
  scenario({ callers, each, room });
  const parts = await fullPool(learner, gates, room, ContendedCounter);
  const offerTogether = async () => {
    for (let started = 0; started < callers; started++) new Thread(caller(parts.pool, each)).start();
    await advance(1000);
  };
  await offerTogether();
  await expectCounts(parts, offered, 0);
  expect(await refused.get(), 'refused').toEqual(offered - room);
  parts.pool.shutdown();
  await offerTogether();
  await expectCounts(parts, offered, offered);
});
