import { advance, check, expect, Notebook, scenario } from 'checks';
import { RejectedExecutionException, sleep, task } from 'pool';

const saved = new Notebook<number>();
const saveRow = task(async (row: number, rowMs: number) => {
  await sleep(rowMs);
  await saved.write(row);
});

async function runImport(learner, { threads, maxWaiting, rows, rowMs = 100 }) {
  scenario({ threads, maxWaiting, rows, rowMs });
  const pool = learner.createImportPool(threads, maxWaiting);
  let refused = 0;
  let mostAhead = 0;
  for (let row = 1; row <= rows; row++) {
    try {
      await pool.execute(saveRow(row, rowMs));
    } catch (thrown) {
      if (!(thrown instanceof RejectedExecutionException)) throw thrown;
      refused++;
    }
    mostAhead = Math.max(mostAhead, row - saved.read().length);
  }
  expect(refused, 'refused').toEqual(0);
  await advance(rows * rowMs);
  const numbers = saved.read().map(({ value }) => value);
  expect(
    numbers.sort((a, b) => a - b),
    'saved',
  ).toEqual(Array.from({ length: rows }, (_, index) => index + 1));
  return { pool, mostAhead };
}

check('nothing-lost', { points: 4 }, async ({ learner, random }) => {
  await runImport(learner, { threads: 2, maxWaiting: random.int(2, 3), rows: random.int(9, 12) });
});

// Slow rows outlast a handler that gives up waiting, and make the pauses of one that polls count for little.
const imports = [{}, {}, { threads: 3, maxWaiting: 4, rows: 12, rowMs: 6000, slack: 1.125 }];

check('held-back', { points: 3, threads: 'virtual', cases: imports }, async ({ learner, random }, given) => {
  const { threads = random.int(3, 5), maxWaiting = random.int(5, 8), rows = random.int(36, 44) } = given;
  // Half as long again as the ideal leaves room for a handler that polls.
  const { rowMs = 100, slack = 1.5 } = given;
  const { mostAhead } = await runImport(learner, { threads, maxWaiting, rows, rowMs });
  expect(mostAhead, 'ahead').toBeAtMost(threads + maxWaiting);
  expect(saved.read().at(-1).at, 'elapsed').toBeAtMost(Math.ceil(rows / threads) * rowMs * slack);
});

check(
  'after-shutdown',
  { points: 3, threads: 'virtual', cases: [{ earlier: 0 }, { earlier: 4 }] },
  async ({ learner, gates }, { earlier }) => {
    const { pool } = await runImport(learner, { threads: 2, maxWaiting: 2, rows: 6 });
    await gates.offer(pool, earlier);
    pool.shutdown();
    const [late] = await gates.offer(pool);
    await gates.releaseAll();
    await advance(1000);
    const { state, thrown } = late.offer;
    const name = thrown instanceof RejectedExecutionException ? 'RejectedExecutionException' : String(thrown);
    const outcome = { threw: `threw ${name}`, returned: 'returned normally', waiting: 'never returned' }[state];
    expect(outcome, 'outcome').toEqual('threw RejectedExecutionException');
    expect(late.runs, 'late-runs').toEqual(0);
  },
);
