import { openWithDraft, timeClick } from './checks';
import { atMost, median, report } from './measure';

const program = (threads, body) => `
import { Executors, sleep, task } from 'pool';
const work = task(async () => { console.log('begun'); ${body} });
export async function main() {
  const pool = Executors.newFixedThreadPool(${threads});
  for (let id = 0; id < ${threads}; id++) await pool.execute(work());
  pool.shutdown();
}`;

/** From the click until the page has drawn "Stopped", and until the process that was spinning last used the CPU. */
async function timeStop(page, root, threads) {
  const system = await page.context().browser().newBrowserCDPSession();
  const cpuTimes = async () =>
    new Map((await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  await root.getByRole('button', { name: 'Run', exact: true }).click();
  await root
    .getByText('begun')
    .nth(threads - 1)
    .waitFor();
  const earlier = await cpuTimes();
  await page.waitForTimeout(1500);
  const [[spinner]] = [...(await cpuTimes())]
    .map(([id, time]) => [id, time - (earlier.get(id) ?? 0)])
    .sort((a, b) => b[1] - a[1]);
  const start = performance.now();
  const drawn = timeClick(root, 'Stop')
    .then(() => page.evaluate(() => new Promise(requestAnimationFrame)))
    .then(() => performance.now() - start);
  let [used, idleMs] = [-1, 0];
  while (performance.now() - start < idleMs + 500) {
    const now = (await cpuTimes()).get(spinner);
    if (now !== used) [used, idleMs] = [now, performance.now() - start];
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await page.waitForTimeout(1000);
  return { pageMs: await drawn, idleMs };
}

export async function benchRun({ page }) {
  const open = (source) => openWithDraft(page, 'playground/', 'playground-burst', source);
  for (const threads of [1, 16]) {
    const root = await open(program(threads, ''));
    const runs = [];
    for (let run = 0; run < 5; run++) {
      runs.push((await timeClick(root, 'Run')).ms);
      await page.waitForTimeout(500);
    }
    report(`Run of empty tasks on ${threads} threads, click to end`, `${median(runs).toFixed(0)} ms`);
  }
  for (const threads of [1, 16]) {
    const root = await open(program(threads, 'await sleep(1000); for (;;);'));
    const stops = [];
    for (let stop = 0; stop < 5; stop++) stops.push(await timeStop(page, root, threads));
    const [pageMs, idleMs] = ['pageMs', 'idleMs'].map((field) => median(stops.map((stop) => stop[field])));
    report(
      `Stop of ${threads} spinning threads`,
      `page usable in ${pageMs.toFixed(0)} ms, CPU idle in ${idleMs.toFixed(0)} ms`,
      atMost(Math.max(pageMs, idleMs), 200, ' ms'),
    );
  }
}
