import { benchOn, EXERCISE, expect, LESSON, openBench, pasteOver, storedDraft, test } from './site';

const SMALL_RUN = `import { Executors, task } from 'pool';
const hello = task(() => console.log('hello'));
export async function main() {
  const pool = Executors.newFixedThreadPool(1);
  await pool.execute(hello());
  pool.shutdown();
}`;

async function census(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heapMb: usedSize / 1e6, nodes, listeners: jsEventListeners };
}

/** Clicks from inside the page, which is far quicker than a round trip for each. */
function runRepeatedly(bench, times) {
  return bench.root.evaluate(async (root, count) => {
    const until = async (isDone) => {
      while (!isDone())
        await new Promise((resolve) =>
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(root, { attributes: true }),
        );
    };
    const statuses = new Set();
    for (let run = 0; run < count; run++) {
      root.querySelector('.toolbar button').click();
      await until(() => root.dataset.status === 'running');
      await until(() => root.dataset.status !== 'running');
      statuses.add(root.querySelector('.status').textContent.split(' ')[0]);
    }
    return [...statuses];
  }, times);
}

test('200 runs leave no worker, frame or editor behind, and memory stays flat', async ({ page }) => {
  const bench = await openBench(page, 'playground/', 'playground-burst');
  await bench.fullEditor();
  await bench.root.locator('.view-lines').click();
  await pasteOver(page, SMALL_RUN);
  const workers = () => page.workers().filter((worker) => worker.url().startsWith('blob:')).length;
  await runRepeatedly(bench, 30);
  const before = await census(page);
  expect(await runRepeatedly(bench, 170)).toEqual(['Finished']);
  const after = await census(page);
  expect(after.heapMb - before.heapMb).toBeLessThan(2);
  expect(after.nodes - before.nodes).toBeLessThan(170);
  expect(after.listeners - before.listeners).toBeLessThan(30);
  await expect(page.locator('iframe')).toHaveCount(1);
  // The kernel and four spares.
  await expect.poll(workers).toBe(5);
  const kernelsAndSpares = await page.workers().length;
  for (const example of await page.locator('.example-list button').all()) {
    await example.click();
    await page.locator('[data-editor="full"]').waitFor();
  }
  await expect(page.locator('.monaco-editor[data-uri]')).toHaveCount(1);
  expect(page.workers().length).toBeLessThanOrEqual(kernelsAndSpares);
});

test.describe('in a hurry', () => {
  test.use({ hasTouch: true });

  test('any rush of Run, Stop, Check and navigation leaves a true record and a working page', async ({ page }) => {
    let bench = await openBench(page);
    await bench.area.fill(EXERCISE.solution);
    for (const seed of [1, 2, 3]) {
      await bench.root.evaluate(async (root, state) => {
        const next = (below) => {
          state = (state * 48_271) % 2_147_483_647;
          return state % below;
        };
        for (let click = 0; click < 30; click++) {
          root.querySelectorAll('.toolbar button')[next(3)].click();
          const pause = [0, 0, 1, 20, 120, 320][next(6)];
          if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
        }
        root.querySelector('.toolbar button').click();
      }, seed);
      await (seed === 1 ? page.reload() : page.goto('progress/').then(() => page.goBack()));
      bench = await benchOn(page);
      expect(await storedDraft(page)).toBe(EXERCISE.solution);
    }
    await bench.root.evaluate((root) => {
      for (const button of [0, 1, 2, 1, 0, 1]) root.querySelectorAll('.toolbar button')[button].click();
    });
    await bench.expectStatus('passed');
    await expect(page.locator('iframe')).toHaveCount(1);
  });

  test('two tabs on one exercise both count their checks', async ({ page, context }) => {
    const tabs = [await openBench(page), await openBench(await context.newPage())];
    await tabs[0].area.fill(EXERCISE.solution);
    await expect(tabs[1].area).toHaveValue(EXERCISE.solution);
    for (const tab of tabs) {
      await tab.press('Check');
      await tab.expectStatus('passed');
    }
    await page.goto('progress/');
    await expect(page.getByRole('row', { name: EXERCISE.text.en.title }).getByRole('cell').nth(1)).toHaveText('2');
  });

  for (const file of ['checks.json', 'sources.json', 'text/en.json', '/sandbox.', '/Output.']) {
    test(`a failed download of ${file} offers a retry, and is no attempt`, async ({ page }) => {
      const isThatFile = ({ pathname }) => pathname.includes(file);
      await page.route(isThatFile, (route) => route.abort());
      const bench = await openBench(page);
      await bench.area.fill(EXERCISE.solution);
      await bench.press('Check');
      await expect(bench.root.getByRole('status')).toContainText('nothing was run or marked');
      await bench.expectStatus('idle');
      await page.unroute(isThatFile);
      await bench.press('Try again');
      await expect(bench.root.locator('[data-result="passed"]').first()).toBeVisible();
      await page.goto('progress/');
      const cells = page.getByRole('row', { name: EXERCISE.text.en.title }).getByRole('cell');
      await expect(cells).toHaveText(['Passed', '1', '0 of 3', 'No']);
    });
  }
});

for (const file of ['types.json', 'full-editor']) {
  test(`a failed download of the editor's ${file} offers a retry, and keeps what was typed`, async ({ page }) => {
    await page.route(new RegExp(file), (route) => route.abort(), { times: 1 });
    await page.goto(LESSON);
    const bench = await benchOn(page);
    await bench.area.fill('// typed meanwhile');
    await bench.press('Download it again');
    await expect(bench.root.locator('.view-lines')).toHaveText('// typed meanwhile');
  });
}
