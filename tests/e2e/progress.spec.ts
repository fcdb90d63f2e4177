import { readFileSync } from 'node:fs';
import { readExercise } from '../../src/course/exercises';
import { benchOn, EXERCISE, expect, LESSON, openBench, storedDraft, test } from './site';

test.use({ hasTouch: true });

const RELEASED = 'tests/unit/fixtures/progress-format-1.json';
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));
const choose = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('passes tick the sidebar, and the home page continues from the last exercise', async ({ page }) => {
  const link = page.locator('nav a[data-lesson="2"]');
  for (const [id, state] of [
    [EXERCISE.id, 'partly'],
    ['shrink-after-peak', 'done'],
  ]) {
    const bench = await openBench(page, LESSON, id);
    await bench.area.fill(readExercise(id).solution);
    await bench.press('Check');
    await expect(link).toHaveAttribute('data-progress', state);
  }
  await expect(link).toHaveAccessibleName(/all exercises passed/);
  await page.goto('');
  await page.getByRole('link', { name: 'Continue: The parameters' }).click();
  await expect(page.locator('#exercise-shrink-after-peak')).toBeInViewport();
});

test('an export, erased and imported again, gives back the same work', async ({ page }) => {
  const bench = await openBench(page);
  await bench.area.fill(EXERCISE.solution);
  await bench.press('Check');
  await bench.expectStatus('passed');
  await page.goto('progress/');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export to a file' }).click();
  const exported = readFileSync(await (await download).path(), 'utf8');

  await page.evaluate(() => localStorage.setItem('another-site', 'kept'));
  await page.getByRole('button', { name: 'Erase my data' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('You have passed 1 of')).toBeVisible();
  await page.getByRole('button', { name: 'Erase my data' }).click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await expect(page.getByText('You have passed 0 of')).toBeVisible();
  expect(Object.keys(await everythingStored(page)).filter((key) => !key.startsWith('starlight'))).toEqual([
    'another-site',
  ]);

  await choose(page, exported);
  await expect(page.getByText('You have passed 1 of')).toBeVisible();
  expect(await storedDraft(page)).toBe(EXERCISE.solution);
});

test('a store in format 1 opens whole, and is exported whole', async ({ page }) => {
  const store = JSON.parse(readFileSync('tests/e2e/fixtures/store-format-1.json', 'utf8'));
  const stored = (key) => JSON.parse(store[`thread-pool-workbook/${key}`]).value;
  await page.goto('progress/');
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, store);
  await page.reload();
  const cells = (id) => page.getByRole('row', { name: readExercise(id).text.en.title }).getByRole('cell');
  await expect(cells(EXERCISE.id)).toHaveText([/^Passed/, '2', /^1 of/, 'No']);
  await expect(cells('shrink-after-peak').last()).toHaveText('Yes');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export to a file' }).click();
  const { exercises } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  for (const [, part, id] of Object.keys(store).map((key) => key.split('/')))
    if (id) expect(exercises[id][part]).toEqual(stored(`${part}/${id}`));

  await page.goto('');
  await page.getByRole('link', { name: 'Continue: The parameters' }).click();
  await expect((await benchOn(page, 'shrink-after-peak')).area).toHaveValue('// unfinished\n');
  const bench = await benchOn(page);
  await expect(bench.area).toHaveValue('// changed after the pass\n');
  await expect(bench.root.getByText('Other versions of your code (2)')).toBeVisible();
  const playground = await openBench(page, 'playground/', 'playground-burst');
  await expect(playground.area).toHaveValue(stored('draft/playground-burst').source);
});

test('an import keeps both drafts and says so', async ({ page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await (await openBench(page)).area.fill('// here');
  await page.goto('progress/');
  await choose(page, readFileSync(RELEASED));
  await expect(page.getByRole('region', { name: 'Your data' }).getByRole('status')).toContainText(
    `You had different code here for: ${EXERCISE.text.en.title}`,
  );
  const bench = await openBench(page);
  await expect(bench.area).toHaveValue('// here');
  await bench.root.getByText('Other versions of your code (3)').click();
  await bench.root.getByRole('listitem').filter({ hasText: 'Set aside by an import' }).getByRole('button').click();
  await expect(bench.area).toHaveValue('// 线程池: work in progress\n');
});

test('a file that is damaged, foreign, newer or too big for storage changes nothing', async ({ page }) => {
  await (await openBench(page)).area.fill('// here');
  await page.goto('progress/');
  const before = await everythingStored(page);
  const released = JSON.parse(readFileSync(RELEASED, 'utf8'));
  const withExercise = (extra) => JSON.stringify({ ...released, exercises: { ...released.exercises, extra } });
  for (const [text, cause] of [
    ['{"kind', 'not valid JSON'],
    ['[]', 'not a progress export'],
    [JSON.stringify({ ...released, format: 7 }), 'format 7'],
    [withExercise({ draft: { source: 1 } }), 'damaged at exercises.extra.draft.source'],
    [withExercise({ draft: { source: 'x'.repeat(12_000_000), savedAt: 1 } }), 'storage is full'],
  ]) {
    await choose(page, text);
    await expect(page.getByRole('region', { name: 'Your data' }).getByRole('status')).toContainText(cause);
    expect(await everythingStored(page)).toEqual(before);
  }
});

test('each playground example keeps its own draft', async ({ page }) => {
  const bench = await openBench(page, 'playground/', 'playground-burst');
  await bench.area.fill('// mine');
  const examples = page.getByRole('group', { name: 'Example' }).getByRole('button');
  await examples.nth(1).click();
  await expect(page.locator('.editor textarea')).toHaveValue(/export async function main/);
  await examples.first().click();
  await expect(bench.area).toHaveValue('// mine');
});
