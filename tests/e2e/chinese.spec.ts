import { EXERCISE, expect, LESSON, openBench, storedDraft, test } from './site';

const CHINESE = EXERCISE.text['zh-cn'];

/** As a pinyin keyboard does it: letters first, which the chosen characters then replace. */
async function compose(page, letters, chosen, meanwhile = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const show = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await show(letters[0]);
  await meanwhile();
  await show(letters);
  await session.send('Input.insertText', { text: chosen });
}

test('an exercise speaks Chinese throughout, and its work is there in English too', async ({ page, site }) => {
  await page.route(/full-editor/, (route) => route.abort());
  const bench = await openBench(page, `zh-cn/${LESSON}`);
  await expect(bench.area).toHaveValue(/\/\/.*\p{Script=Han}/u);
  await bench.press('检查');
  await bench.expectStatus('failed');
  const failure = bench.root.locator('[data-check="usual-threads"]');
  await expect(failure).toContainText(CHINESE.checks['usual-threads'].name);
  await failure.getByText('回放此场景').click();
  await expect(failure.locator('.reason')).toHaveText(/\p{Script=Han}.*RejectedExecutionException/u);
  await bench.area.fill('sleep（1）');
  await bench.press('检查');
  await expect(bench.root.locator('.output .notice')).toContainText('（ 看起来像 (');
  await bench.area.fill(EXERCISE.solution);
  await bench.press('检查');
  await bench.expectStatus('passed');

  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL(site + LESSON);
  await expect(bench.area).toHaveValue(EXERCISE.solution);
  await expect(bench.root.locator('.tag-good')).toHaveText('Passed');
  await page.goto('zh-cn/');
  await page.locator('[data-continue]').click();
  await expect(page).toHaveURL(new RegExp(`zh-cn/${LESSON}`));
});

test("a check's own descriptions and the lab's diagnosis are in Chinese", async ({ page }) => {
  const bench = await openBench(page, 'zh-cn/lessons/rejection/', 'repair-hanging-get');
  await bench.press('检查');
  await expect(bench.root.locator('.mismatch').first()).toContainText('仍在等待');
  await page.goto('zh-cn/lab/');
  await expect(page.locator('.lab-page a[href*="/zh-cn/lessons/"]').first()).toBeVisible();
  expect(await page.locator('.lab-page').innerText()).not.toMatch(/\b[a-z]+ [a-z]+ [a-z]+\b/);
  await page.locator('#field-queue').fill('无界');
  await expect(page.locator('.lab-run thead')).toContainText('无界');
});

test('an input method works in both editors, and the swap waits for it', async ({ page }) => {
  const held = [];
  await page.route(/full-editor/, (route) => held.push(route));
  const bench = await openBench(page, `zh-cn/${LESSON}`);
  await bench.area.fill('// ');
  await compose(page, 'xiancheng', '线程', async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await page.waitForFunction(() =>
      [...document.querySelectorAll('style')].some((style) => style.textContent.includes('.monaco-editor')),
    );
  });
  await bench.fullEditor();
  await compose(page, 'chi', '池');
  await expect.poll(() => storedDraft(page)).toBe('// 线程池');
  await page.keyboard.press('ControlOrMeta+F');
  await expect(bench.root.getByRole('textbox', { name: '查找' })).toBeFocused();
});
