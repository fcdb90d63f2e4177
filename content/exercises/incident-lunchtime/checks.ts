import { advance, check, expect, Notebook, now, scenario, settle, watch } from 'checks';
import { RejectedExecutionException, sleep, task } from 'pool';

const ORDER_MS = 250;
const LIMIT_MS = 1000;
const starts = new Notebook<number>();

const placeOrder = task(async (id: number) => {
  await starts.write(id);
  await sleep(ORDER_MS);
});

/** Sends an order at each of `times`, each from a caller of its own, and tests the goals that hold under any load. */
async function serve(learner, times) {
  const pool = learner.createPool();
  const calls = [];
  for (const [id, at] of times.entries()) {
    await (at > now() ? advance(at - now()) : settle());
    calls.push(watch(() => pool.execute(placeOrder(id))));
  }
  await advance(3000);

  const notes = starts.read();
  let oldest = 0;
  const runningAtEachStart = notes.map(({ at }, index) => {
    while (notes[oldest].at + ORDER_MS <= at) oldest++;
    return index - oldest + 1;
  });
  expect(Math.max(0, ...runningAtEachStart), 'at-once').toBeAtMost(12);

  const refusals = calls.flatMap((call, id) => (call.state === 'threw' ? [{ ...call, id }] : []));
  const stray = refusals.find(({ thrown }) => !(thrown instanceof RejectedExecutionException));
  if (stray) expect(String(stray.thrown), 'wrong-error').toEqual('RejectedExecutionException');
  expect(Math.max(0, ...notes.map(({ value, at }) => at + ORDER_MS - times[value])), 'slowest').toBeAtMost(LIMIT_MS);
  expect(Math.max(0, ...refusals.map(({ id, endedAt }) => endedAt - times[id])), 'late-refusals').toBeAtMost(LIMIT_MS);
  const started = new Set(notes.map(({ value }) => value));
  expect(calls.filter(({ state }, id) => state !== 'threw' && !started.has(id)).length, 'unfinished').toEqual(0);
  return { refused: refusals.length, served: started.size };
}

function steady(rate, seconds) {
  scenario({ rate, seconds });
  return Array.from({ length: rate * seconds }, (_, index) => Math.round((index * 1000) / rate));
}

check('mornings', { points: 1 }, async ({ learner, random }) => {
  expect((await serve(learner, steady(random.int(3, 4), 1))).refused, 'refused').toEqual(0);
});

// Long enough for a pool that is one thread short to fall behind by more than the limit.
check('lunchtime', { points: 4, threads: 'virtual' }, async ({ learner }) => {
  expect((await serve(learner, steady(30, 12))).refused, 'refused').toEqual(0);
});

const crowds = [{ orders: 24 }, { orders: 17 }];

check('all-at-once', { points: 2, threads: 'virtual', cases: crowds }, async ({ learner }, { orders }) => {
  expect((await serve(learner, Array(orders).fill(0))).refused, 'refused').toEqual(0);
});

check('beyond-the-plan', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  // Long enough that the orders accepted before the first refusal cannot make up the count.
  const seconds = 4;
  expect((await serve(learner, steady(random.int(90, 120), seconds))).served, 'served').toBeAtLeast(30 * seconds);
});
