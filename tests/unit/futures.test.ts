import { expect, test } from 'vitest';
import { printed } from './program';

test('a timed get gives up and leaves the task running', async () => {
  const lines = await printed(`
    const future = await Executors.newCachedThreadPool().submit(nap(100, 'late'));
    log(await failure(() => future.get(40)), now(), await failure(() => future.get(0)), await future.get(), now());`);
  expect(lines).toEqual(['TimeoutException 40 TimeoutException late 100']);
});

test('cancel interrupts only if asked, and the interrupt never reaches the next task', async () => {
  const lines = await printed(
    `const pool = Executors.newFixedThreadPool(1);
    for (const interrupt of [false, true]) {
      const future = await pool.submit(stubborn());
      await sleep(1);
      log(future.cancel(interrupt), future.cancel(true), await failure(() => future.get()));
      await (await pool.submit(flag())).get();
    }`,
    `const stubborn = task(async () => { log(await failure(() => sleep(50))); Thread.currentThread().interrupt(); });
    const flag = task(() => log(Thread.currentThread().isInterrupted()));`,
  );
  expect(lines).toEqual([
    'true false CancellationException',
    'nothing',
    'false',
    'true false CancellationException',
    'InterruptedException',
    'false',
  ]);
});

test('invokeAll keeps order, waits out failures, and cancels what is late', async () => {
  const lines = await printed(`
    const pool = Executors.newFixedThreadPool(2);
    const all = await pool.invokeAll([nap(30, 'a'), fail(), nap(10, 'c')]);
    log(now(), await all[0].get(), await failure(() => all[1].get()), await all[2].get());
    const timed = await pool.invokeAll([nap(10, 'a'), nap(500), nap(500), nap(500)], 100);
    log(now(), timed.map((future) => future.isCancelled()));`);
  expect(lines).toEqual(['30 a ExecutionException c', '130 [ false, true, true, true ]']);
});

test('a rejection in invokeAll cancels the tasks already submitted', async () => {
  const lines = await printed(`
    const pool = poolOf(1, 1, new ArrayBlockingQueue(1));
    log(await failure(() => pool.invokeAll([nap(50), say('never'), nap(1)])));
    pool.shutdown();
    log(await pool.awaitTermination(1));`);
  expect(lines).toEqual(['RejectedExecutionException', 'true']);
});

test('an exception of a class declared inside a task keeps its nearest shared class', async () => {
  const lines = await printed(
    `const future = await Executors.newCachedThreadPool().submit(refuse());
    await future.get().catch(({ cause }) => log(cause instanceof RejectedExecutionException, cause.message));`,
    `const refuse = task(() => { class Busy extends RejectedExecutionException {} throw new Busy('full'); });`,
  );
  expect(lines).toEqual(['true full']);
});
