import { EXERCISE, expect, LESSON, openBench, test } from './site';

// A touch screen keeps the plain editor, which is quicker to fill. editor.spec.ts covers Monaco.
test.use({ hasTouch: true });

const main = (body) =>
  `import { sleep, task, Thread } from 'pool';\nconst spin = task(() => { while (true) {} });\nexport async function main() {\n${body}\n}`;

test('a newcomer gets a first run from the home page with one click, above the fold', async ({ page }) => {
  await page.goto('');
  const run = page.locator('astro-island:not([ssr])').getByRole('button', { name: 'Run' });
  await expect(run).toBeInViewport();
  await run.click();
  await expect(page.getByRole('log')).toContainText('[pool-1-thread-1]');
  await expect(page.locator('.workbench').getByRole('status')).toContainText('Finished in');
});

test('Run shows named threads, a live picture and then a timeline', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill(
    EXERCISE.solution.replace('await sleep(300)', "console.log('sending', id); await sleep(50_000)"),
  );
  await bench.press('Run');
  await bench.expectStatus('running');
  await expect(bench.root.getByRole('log')).toContainText('[mail-1] sending 1');
  await expect(bench.root.locator('.zone-queue .chip-queued')).toHaveCount(4);
  await expect(bench.root.locator('.zone-extra .chip-running')).toHaveCount(2);
  await bench.press('Stop');
  await bench.expectStatus('idle');
  await bench.root.getByText('The timeline as a table').click();
  await expect(bench.root.getByRole('rowheader')).toHaveText(['main', 'mail-1', 'mail-2', 'mail-3', 'mail-4']);
});

test('a failure gives the scenario, both values and a replay, and the solution passes', async ({ page }) => {
  const bench = await openBench(page);
  await bench.expectStatus('idle');
  await bench.press('Check');
  await bench.expectStatus('failed');
  const first = bench.root.locator('[data-check="usual-threads"]');
  await expect(first).toContainText(
    /The usual threads take the first mails0\/2Scenario\. With usualThreads at \d.*Threads in the poolExpected\dWhat happened1/,
  );
  await first.getByText('Replay this scenario').click();
  await expect(first.locator('.reason')).toContainText('RejectedExecutionException');
  await first.getByRole('button', { name: 'Step back' }).click();
  await expect(first.locator('.reason')).toContainText('the pool cannot grow');

  await bench.area.fill(EXERCISE.solution);
  await bench.expectStatus('idle');
  await bench.area.press('ControlOrMeta+Enter');
  await bench.expectStatus('passed');
  await expect(bench.root.getByRole('status')).toHaveText('All checks passed: 10 of 10 points.');
});

test('checks and solutions are fetched only when asked for, and never enter the page', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  const bench = await openBench(page);
  await bench.press('Run');
  await expect(bench.root.getByRole('status')).toContainText('Finished');
  const fetched = async () => (await Promise.all(bodies)).join();
  expect(await fetched()).not.toMatch(/limitsFrom|limits\.idleSeconds \* 1000/);
  await bench.press('Check');
  await bench.expectStatus('failed');
  expect(await fetched()).toContain('limitsFrom');
  expect(await page.content()).not.toContain('limitsFrom');
});

test('an error points to its line, and output is shown as text', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill(main("console.log('<img src=x onerror=alert(1)>');\nthrow new Error('<b>`bold`</b>');"));
  await bench.press('Run');
  await bench.expectStatus('error');
  await expect(bench.root.getByRole('log')).toHaveText('[main] <img src=x onerror=alert(1)>');
  await expect(bench.root.locator('.notice code')).toHaveText('Error: <b>`bold`</b>');
  await bench.press('Line 5');
  expect(await bench.area.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toContain(
    'throw new',
  );
});

test('Stop ends a loop in main or in a task, and leaves one sandbox for the next run', async ({ page }) => {
  const bench = await openBench(page);
  for (const loop of ['while (true) {}', 'new Thread(spin()).start();']) {
    await bench.area.fill(main(`console.log('begun'); await sleep(100); ${loop}`));
    await bench.press('Run');
    await expect(bench.root.getByRole('log')).toContainText('begun');
    await bench.press('Stop');
    await expect(bench.root.getByRole('status')).toHaveText('Stopped.');
  }
  await bench.area.fill(EXERCISE.solution);
  await bench.press('Check');
  await bench.expectStatus('passed');
  await expect(page.locator('iframe')).toHaveCount(1);
});

test('an endless loop times out', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill('export function createMailPool() {\n  for (;;) {}\n}');
  await bench.press('Check');
  await bench.expectStatus('timeout');
  await expect(bench.root.locator('.notice')).toContainText('Line 2 A loop on thread main');
});

test('hints come one at a time, and the solution opens beside the draft without touching it', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill(`${EXERCISE.starter}// mine`);
  await bench.press('Show a hint (3 left)');
  await expect(bench.root.locator('.hint')).toHaveCount(1);
  await bench.press('Show the solution');
  await expect(bench.root.locator('.diff del').last()).toHaveText('// mine');
  await expect(bench.root.locator('.diff ins').first()).toContainText('threadsMade');
  await expect(bench.root.locator('.solution')).toContainText('The three sizes go to three different places');
  await expect(bench.area).toHaveValue(`${EXERCISE.starter}// mine`);
  await page.goto('progress/');
  await expect(page.getByRole('row', { name: EXERCISE.text.en.title }).getByRole('cell')).toHaveText([
    'In progress',
    '0',
    '1 of 3',
    'Yes',
  ]);
  await page.goto(LESSON);
  await expect(bench.root.locator('.hint')).toHaveCount(1);
});

test('a job in one exercise stops the job in another', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill(main("console.log('begun'); await sleep(50_000);"));
  await bench.press('Run');
  await expect(bench.root.getByRole('log')).toContainText('begun');
  const other = page.locator('[data-exercise="shrink-after-peak"]');
  await other.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(other).toHaveAttribute('data-status', 'failed');
  await expect(bench.root.getByRole('status')).toHaveText('Stopped.');
});
