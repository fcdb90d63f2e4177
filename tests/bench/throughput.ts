import { readFileSync } from 'node:fs';
import { openWithDraft, timeClick } from './checks';
import { atLeast, median, report } from './measure';

const ROUNDS = 5;

/** Both pools start their two threads, then time the same thing: hand over every task, and sum the results. */
export const trivialTasks = (tasks) => `
import { Executors, task } from 'pool';
const add = task((a: number, b: number) => a + b);
export async function main() {
  const pool = Executors.newFixedThreadPool(2);
  await pool.invokeAll([add(0, 0), add(0, 0)]);
  const start = performance.now();
  const futures = [];
  for (let id = 0; id < ${tasks}; id++) futures.push(await pool.submit(add(id, 1)));
  let sum = 0;
  for (const future of futures) sum += await future.get();
  console.log(JSON.stringify({ ms: performance.now() - start, sum }));
  pool.shutdown();
}`;

export function timeWorkerpool(page, tasks) {
  const library = readFileSync('node_modules/workerpool/dist/workerpool.min.js', 'utf8');
  return page.evaluate(
    async ([source, count]) => {
      new Function(source)();
      const script = `${source}\nworkerpool.worker({ add: (a, b) => a + b });`;
      const pool = workerpool.pool(URL.createObjectURL(new Blob([script])), { minWorkers: 2, maxWorkers: 2 });
      await Promise.all([pool.exec('add', [0, 0]), pool.exec('add', [0, 0])]);
      const start = performance.now();
      const results = await Promise.all(Array.from({ length: count }, (_, id) => pool.exec('add', [id, 1])));
      const timed = { sum: results.reduce((sum, value) => sum + value), ms: performance.now() - start };
      await pool.terminate();
      return timed;
    },
    [library, tasks],
  );
}

export async function benchThroughput({ page, newPage }) {
  const blank = await newPage();
  await blank.goto('favicon.svg');
  for (const tasks of [5_000, 50_000]) {
    const root = await openWithDraft(page, 'playground/', 'playground-burst', trivialTasks(tasks));
    const rate = ({ ms, sum }) => {
      if (sum !== (tasks * (tasks + 1)) / 2) throw new Error(`The tasks summed to ${sum}.`);
      return (tasks / ms) * 1000;
    };
    const [ours, theirs] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await timeClick(root, 'Run');
      ours.push(rate(JSON.parse((await root.getByRole('log').textContent()).replace('[main]', ''))));
      await page.waitForTimeout(1000);
      theirs.push(rate(await timeWorkerpool(blank, tasks)));
    }
    const ratio = median(ours) / median(theirs);
    report(
      `Trivial tasks a second on two real workers, ${tasks} in a Run with its picture`,
      `${median(ours).toFixed(0)}, ${ratio.toFixed(2)} of workerpool's ${median(theirs).toFixed(0)}`,
      atLeast(ratio, 0.8),
    );
  }
  await blank.context().close();
}
