import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readExercise } from '../../src/course/exercises';
import { audit } from './audit';
import { benchOn, expect, test } from './site';

const PAGES = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''));

test.describe.configure({ mode: 'parallel' });
test.use({ hasTouch: true, viewport: { width: 360, height: 800 }, reducedMotion: 'reduce' });

for (const path of PAGES) {
  test(`/${path} draws every picture, fits a phone, passes axe and can be solved`, async ({ page, site }) => {
    const strays = [];
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site) && strays.push(request.url()),
    );
    page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
    await page.goto(path);
    await page.$$eval('[data-predict] > form', (forms) => {
      for (const form of forms) {
        form.querySelector('input').click();
        form.querySelector('button').click();
      }
    });
    for (const island of await page.locator('astro-island[client="visible"]').all()) {
      await island.locator('..').scrollIntoViewIfNeeded();
      await expect(island.locator('.unmounted, .chart-waiting')).toHaveCount(0);
    }
    await expect(page.locator('astro-island[client="only"]:empty')).toHaveCount(0);
    const exercises = await page.$$eval('h3[id^="exercise-"]', (all) =>
      all.map(({ id }) => id.slice('exercise-'.length)),
    );
    if (path.includes('lessons/')) {
      await expect(page.locator('[data-predict]').first()).toBeVisible();
      await expect(page.locator('.stepper, .load-test, .sweep').first()).toBeVisible();
      await expect(page.locator('.java-example').first()).toBeVisible();
      expect(exercises).not.toEqual([]);
    }
    // In English the audit sees every starter's failure, and in a translation every pass.
    const isSolving = !path.startsWith('lessons/');
    for (const id of exercises) {
      const bench = await benchOn(page, id);
      if (isSolving) await bench.area.fill(readExercise(id).solution);
      await bench.root.locator('.toolbar .primary').tap();
      await bench.expectStatus(isSolving ? 'passed' : 'failed');
      await expect(bench.root.locator('.checks')).toBeVisible();
      await expect(bench.area).toBeVisible();
    }
    await audit(page);
    expect(strays).toEqual([]);
  });
}

test('no link within the site is broken, or leaves its sub-path', () => {
  const root = 'http://site/sub/path/';
  const read = (path) => readFileSync(`dist/${path}`, 'utf8');
  const links = PAGES.flatMap((path) =>
    Array.from(
      read(`${path}index.html`).matchAll(
        /<(?:a|img|script|link rel="(?:stylesheet|shortcut icon)")[^>]*? (?:href|src)="([^"]+)"/g,
      ),
      ([, address]) => new URL(address, root + path),
    ),
  ).filter(({ host }) => host === 'site');
  const isBroken = ({ href, origin, pathname, hash }) => {
    const file = decodeURIComponent((origin + pathname).slice(root.length)).replace(/(^|\/)$/, '$1index.html');
    return (
      !href.startsWith(root) ||
      !existsSync(`dist/${file}`) ||
      (hash && !read(file).includes(`id="${decodeURIComponent(hash.slice(1))}"`))
    );
  };
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(isBroken).map(String)).toEqual([]);
});

for (const [path, button, query, lesson, target] of [
  ['', 'Search', 'DiscardOldestPolicy', 'Rejection', 'lessons/rejection/'],
  ['zh-cn/lab/', '搜索', '拒绝策略', '拒绝任务', 'zh-cn/lessons/rejection/'],
  ['zh-cn/', '搜索', '核心线程数', '线程池的参数', 'zh-cn/lessons/parameters/'],
]) {
  test(`search for ${query} finds its lesson, in the page's language`, async ({ page, site }) => {
    await page.goto(path);
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
    await page.keyboard.insertText(query);
    const link = page.getByRole('dialog').getByRole('link', { name: lesson, exact: true }).first();
    await expect(link).toBeVisible();
    await audit(page);
    await link.click();
    await expect(page).toHaveURL(site + target);
  });
}
