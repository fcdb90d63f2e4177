import { readExercise } from '../../src/course/exercises';
import { readLessons } from '../../src/course/lessons';
import { atMost, median, report } from './measure';

/** From the click to the status, on the page's own clock. */
export function timeClick(root, label) {
  return root.evaluate(
    (element, name) =>
      new Promise((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(
          () =>
            element.dataset.status !== 'running' &&
            resolve({ ms: performance.now() - start, status: element.dataset.status }),
        );
        observer.observe(element, { attributeFilter: ['data-status'] });
        [...element.querySelectorAll('.toolbar button')].find((button) => button.textContent === name).click();
      }),
    label,
  );
}

/** Opens a page with this draft in Monaco, and gives it the moment that a learner takes to read the task. */
export async function openWithDraft(page, path, id, source) {
  await page.goto('progress/');
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`thread-pool-workbook/draft/${id}`, JSON.stringify({ format: 1, value: { source, savedAt: 0 } })],
  );
  await page.goto(path);
  const root = page.locator(`[data-exercise="${id}"]`);
  await root.scrollIntoViewIfNeeded();
  await root.locator('[data-editor="full"]').waitFor();
  await page.waitForTimeout(2500);
  return root;
}

export async function benchChecks({ page, vitestMs }) {
  const rows = [];
  for (const { slug, exercises } of readLessons()) {
    for (const id of exercises) {
      const root = await openWithDraft(page, `${slug}/`, id, readExercise(id).solution);
      const [first, again] = [await timeClick(root, 'Check'), await timeClick(root, 'Check')];
      if (first.status !== 'passed') throw new Error(`The solution of ${id} gave ${first.status}.`);
      rows.push({ id, first: first.ms, again: again.ms });
    }
  }
  const first = median(rows.map((row) => row.first));
  const slowest = rows.toSorted((a, b) => b.first - a.first).slice(0, 3);
  report(
    `First Check on a page, median of ${rows.length} exercises`,
    `${first.toFixed(0)} ms, ${(first / vitestMs).toFixed(2)} of vitest`,
    atMost(first / vitestMs, 0.5),
  );
  report('Second Check, median', `${median(rows.map((row) => row.again)).toFixed(0)} ms`);
  report(
    'Slowest first Checks',
    slowest.map((row) => `${row.id} ${row.first.toFixed(0)} ms`).join(', '),
    atMost(slowest[0].first, 1500, ' ms'),
  );
}
