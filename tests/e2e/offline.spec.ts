import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { host } from '../support/host';
import { test as base, EXERCISE, expect, LESSON, openBench, storedDraft } from './site';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await host();
    await use(server);
    server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  serviceWorkers: 'allow',
});

const releaseOf = (page) => page.locator('meta[name="release"]').getAttribute('content');
const untilStored = (page, path) =>
  expect.poll(() => page.evaluate(async (url) => !!(await caches.match(url)), path)).toBe(true);

async function saveCourse(page) {
  await page.goto('progress/');
  await page.getByRole('button', { name: 'Save the whole course' }).click();
  await expect(page.locator('[data-offline]')).toContainText('The whole course is saved.');
}

async function expectCheckWorks(page, path = LESSON, id = EXERCISE.id) {
  const bench = await openBench(page, path, id);
  await bench.root.locator('.toolbar .primary').click();
  await expect(bench.root.locator('.checks')).toBeVisible();
  return bench;
}

/** A copy of the site under a new release's names. */
function nextRelease(id) {
  const folder = test.info().outputPath('next');
  cpSync('dist', folder, { recursive: true });
  const data = readdirSync(folder).find((name) => name.startsWith('data-'));
  renameSync(`${folder}/${data}`, `${folder}/data-0123`);
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.html$|^service-worker/.test(name))) {
    const text = readFileSync(`${folder}/${file}`, 'utf8');
    writeFileSync(`${folder}/${file}`, text.replaceAll(data, 'data-0123').replaceAll(id, 'next'));
  }
  return folder;
}

test('a page that was only opened can later be run, checked and played with offline', async ({ page, server }) => {
  await page.goto(LESSON);
  await untilStored(page, server.url + LESSON);
  server.deploy(undefined);
  const bench = await expectCheckWorks(page);
  await bench.area.fill(EXERCISE.solution);
  await bench.press('Run');
  await expect(bench.root.getByRole('status')).toContainText('Finished');
  await page.locator('[data-predict] input').first().check();
  await page.locator('[data-predict] button').first().click();
  await expect(page.locator('.stepper, .load-test').first()).toBeVisible();
  await expect(page.goto('lessons/queues/')).rejects.toThrow();
});

test('one button saves the course, and carries on after an interruption', async ({ page, server }) => {
  await page.goto('progress/');
  await untilStored(page, `${server.url}progress/`);
  server.deploy(undefined);
  await page.getByRole('button', { name: 'Save the whole course' }).click();
  await expect(page.locator('[data-offline]')).toContainText('The download was interrupted.');
  server.deploy('dist');
  const progressShown = page.waitForFunction(() => document.querySelector('[data-offline] progress')?.value > 0);
  await page.getByRole('button', { name: 'Save the whole course' }).click();
  await progressShown;
  await expect(page.locator('[data-offline]')).toContainText('The whole course is saved.');
  server.deploy(undefined);

  const bench = await expectCheckWorks(page, 'zh-cn/lessons/queues/', 'reach-the-maximum');
  await bench.fullEditor();
  await bench.press('运行');
  await expect(bench.root.locator('.timeline')).toBeVisible();
  await bench.root.locator('.help .quiet').click();
  await expect(bench.root.locator('.diff')).toBeVisible();
  await page.goto('lab/');
  await expect(page.getByRole('region', { name: 'What happens' })).toContainText('Missed');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('DiscardOldestPolicy');
  await expect(page.getByRole('link', { name: 'Rejection', exact: true }).first()).toBeVisible();
});

test('a new release replaces the saved one whole or not at all, and leaves drafts alone', async ({
  page,
  context,
  server,
}) => {
  await saveCourse(page);
  const first = await releaseOf(page);
  const oldTab = await context.newPage();
  await oldTab.route(/full-editor/, (route) => route.abort());
  const oldBench = await openBench(oldTab);
  await oldBench.area.fill(EXERCISE.solution);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!['activated', 'redundant'].includes(worker.state))
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return worker.state;
    });

  // Half uploaded: one page is still the old one.
  const next = nextRelease(first);
  const straggler = `${next}/lessons/queues/index.html`;
  const uploaded = readFileSync(straggler);
  cpSync('dist/lessons/queues/index.html', straggler);
  // As on GitHub Pages, where the browser's own cache keeps the new pages that the attempt fetched.
  server.deploy(next, 600);
  expect(await update()).toBe('redundant');
  server.deploy(undefined);
  await expectCheckWorks(page);
  expect(await releaseOf(page)).toBe(first);

  writeFileSync(straggler, uploaded);
  server.deploy(next);
  await expect.poll(update).toBe('activated');
  server.deploy(undefined);
  await expectCheckWorks(page, 'lessons/queues/', 'reach-the-maximum');
  expect(await releaseOf(page)).toBe('next');
  expect(await storedDraft(page)).toBe(EXERCISE.solution);
  await oldBench.press('Check');
  await oldBench.expectStatus('passed');
  rmSync(next, { recursive: true });
});
