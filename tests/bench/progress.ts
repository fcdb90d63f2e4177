import { exerciseIds, readExercise } from '../../src/course/exercises';
import { toExport } from '../../src/progress/transfer';
import { report } from './measure';

export async function benchProgress({ page, newPage }) {
  for (const versions of [0, 50]) {
    const progress = exerciseIds().map((id) => {
      const draft = { source: readExercise(id).solution, savedAt: 1 };
      const shelf = Array.from({ length: versions }, (_, savedAt) => ({
        source: `${draft.source}// ${savedAt}`,
        savedAt,
        cause: 'reset',
      }));
      return [id, { draft, shelf, record: { attempts: 3, hintsShown: 1, solutionOpened: false, pass: draft } }];
    });
    const buffer = Buffer.from(toExport(Object.fromEntries(progress)));
    await page.goto('progress/', { waitUntil: 'networkidle' });
    await page.evaluate(() => {
      window.importMs = new Promise((resolve) =>
        addEventListener(
          'change',
          async () => {
            const start = performance.now();
            while (!document.body.textContent.match(/Exercises in the file: \d/))
              await new Promise(requestAnimationFrame);
            resolve(performance.now() - start);
          },
          true,
        ),
      );
    });
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer });
    report(
      `Importing ${(buffer.length / 1000).toFixed(0)} kB of progress`,
      `${(await page.evaluate('importMs')).toFixed(0)} ms`,
    );
  }

  const visitor = await newPage();
  await visitor.goto('lessons/parameters/');
  await visitor.waitForTimeout(4000);
  const storedMb = () => visitor.evaluate(async () => (await navigator.storage.estimate()).usageDetails.caches / 1e6);
  report('Stored for offline use by opening one lesson', `${(await storedMb()).toFixed(1)} MB`);
  await visitor.goto('progress/');
  await visitor.getByRole('button', { name: 'Save the whole course' }).click();
  const start = performance.now();
  await visitor.locator('[data-offline="saved"]').waitFor();
  report(
    'Saving the whole course over loopback',
    `${(performance.now() - start).toFixed(0)} ms, ${(await storedMb()).toFixed(0)} MB`,
  );
  await visitor.context().close();
}
