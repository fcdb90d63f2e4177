import { test as base, expect } from '@playwright/test';
import { readExercise } from '../../src/course/exercises';
import { host } from '../support/host';

export const LESSON = 'lessons/parameters/';
export const EXERCISE = readExercise('build-from-requirement');

/** Tests against the built site, under a sub-path. A script error on any page fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await host();
      await use(url);
      close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  viewport: { width: 1440, height: 900 },
  // Requests that pass through one cannot be held or failed by a test. offline.spec.ts allows it.
  serviceWorkers: 'block',
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** The workbench of an exercise, once its script is running. */
export async function benchOn(page, id = EXERCISE.id) {
  const root = page.locator(`astro-island:not([ssr]) [data-exercise="${id}"]`);
  await root.scrollIntoViewIfNeeded();
  const area = root.locator('.editor > textarea');
  return {
    root,
    area,
    press: (name) => root.getByRole('button', { name, exact: true }).click(),
    expectStatus: (status) => expect(root).toHaveAttribute('data-status', status),
    fullEditor: () => expect(root.locator('.editor')).toHaveAttribute('data-editor', 'full'),
  };
}

export async function openBench(page, path = LESSON, id = EXERCISE.id) {
  await page.goto(path);
  return benchOn(page, id);
}

/** Replaces all the code in the editor that has the focus. Monaco would close brackets in text that was typed. */
export async function pasteOver(page, text) {
  await page.keyboard.press('ControlOrMeta+A');
  await page.locator(':focus').evaluate((editor, code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', code);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(JSON.stringify(text));
}

export function storedDraft(page, id = EXERCISE.id) {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key))?.value.source,
    `thread-pool-workbook/draft/${id}`,
  );
}

export { expect };
