import { EXERCISE, expect, LESSON, openBench, pasteOver, storedDraft, test } from './site';

test.use({ serviceWorkers: 'allow' });

test('over plain HTTP everything works but saving for offline, which says why', async ({ page, site }) => {
  const intranet = site.replace('127.0.0.1', 'intranet.test');
  const bench = await openBench(page, intranet + LESSON);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await bench.fullEditor();
  await bench.root.locator('.view-lines').click();
  await pasteOver(page, EXERCISE.solution);
  await bench.press('Run');
  await expect(bench.root.getByRole('status')).toContainText('Finished');
  await bench.press('Check');
  await bench.expectStatus('passed');
  await page.goto(`${intranet}lab/`);
  await expect(page.getByRole('region', { name: 'What happens' })).toContainText('Missed');
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('It is selected.')).toBeVisible();
  await page.goto(`${intranet}assignments/onboarding/`);
  await page.getByLabel('Your name').fill('Student One');
  await page.getByLabel('Your student or staff id').fill('s1');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the file to hand in' }).click();
  expect((await download).suggestedFilename()).toBe('onboarding-s1.json');
  await page.goto(`${intranet}progress/`);
  await expect(page.getByText('That needs HTTPS')).toBeVisible();
  expect(await storedDraft(page)).toContain('createMailPool');
});

for (const address of [LESSON.slice(0, -1), `${LESSON}index.html`]) {
  test(`a lesson works at ${address}`, async ({ page }) => {
    const bench = await openBench(page, address);
    await expect(bench.root.locator('.editor')).toHaveCSS('position', 'relative');
    await bench.press('Check');
    await bench.expectStatus('failed');
  });
}
