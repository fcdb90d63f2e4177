import { RELEASED } from '../classroom/desk';
import { audit } from './audit';
import { EXERCISE, expect, LESSON, openBench, pasteOver, test } from './site';

test.use({ reducedMotion: 'reduce' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('an exercise is completed by keyboard alone, and its verdict is announced', async ({ page }) => {
  await page.goto(LESSON);
  const root = page.locator(`[data-exercise="${EXERCISE.id}"]`);
  const tabTo = async (selector, key = 'Tab') => {
    const isThere = () => root.evaluate((bench, wanted) => !!bench.querySelector(`${wanted}:focus-within`), selector);
    for (let presses = 0; presses < 150 && !(await isThere()); presses++) await page.keyboard.press(key);
    expect(await isThere(), `${key} should reach ${selector}`).toBe(true);
  };
  await tabTo('.help .btn');
  await page.keyboard.press('Enter');
  await expect(root.locator('.hint')).toHaveCount(1);
  await expect(root.locator('.editor')).toHaveAttribute('data-editor', 'full');
  await tabTo('.editor');
  await expect(page.locator(':focus')).toHaveAccessibleName(/Code for .*Esc/);
  await pasteOver(page, EXERCISE.solution);
  await page.keyboard.press('Escape');
  await tabTo('.toolbar .primary');
  await page.keyboard.press('Space');
  await expect(root.getByRole('status')).toHaveText('All checks passed: 10 of 10 points.');
  await tabTo('.help', 'Shift+Tab');
  await expect(root).toHaveAttribute('data-status', 'passed');
});

test('Monaco, results, replays, hints and the solution pass axe', async ({ page }) => {
  const bench = await openBench(page);
  await bench.fullEditor();
  await bench.press('Show a hint (3 left)');
  await bench.press('Show the solution');
  await bench.press('Check');
  await bench.root.getByText('Replay this scenario').first().click();
  await audit(page);
  const playground = await openBench(page, 'playground/', 'playground-burst');
  await playground.fullEditor();
  await playground.press('Run');
  await expect(playground.root.getByRole('status')).toContainText('Finished');
  await page.getByText('The timeline as a table').click();
  await playground.root.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Math.');
  await expect(playground.root.locator('.suggest-widget')).toContainText('abs');
  await audit(page);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("the lab's dialogs and advice pass axe", async ({ page }) => {
    await page.goto('lab/');
    await press(page, 'Pin this run');
    await press(page, 'Find it');
    await expect(page.getByText('It has no margin')).toBeVisible();
    await page.locator('#field-max').fill('lots');
    await audit(page);
    for (const [button, file] of [
      ['Import Spring settings', 'spring/14-sms-dispatch.properties'],
      ['Import traffic', 'traffic/jmeter-default.jtl'],
    ]) {
      await press(page, button);
      await page.locator('.lab-dialog input[type=file]').setInputFiles(`tests/unit/fixtures/${file}`);
      await expect(page.locator('.lab-dialog .primary')).toBeVisible();
      await audit(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name: button })).toBeFocused();
    }
  });

  test('a regrade, the question before erasing and the menu pass axe', async ({ page }) => {
    await page.goto('review/');
    await page.getByRole('combobox', { name: 'Assignment' }).selectOption('onboarding');
    await page
      .locator('.drop-zone input')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(RELEASED) });
    await press(page, 'Regrade');
    await page.locator('.report summary').click();
    await audit(page);
    await page.goto('progress/');
    await press(page, 'Erase my data');
    await audit(page);
    await press(page, 'Cancel');
    await press(page, 'Menu');
    await audit(page);
  });

  test('a run, an error and the solution fit, and a new line keeps its indent', async ({ page }) => {
    const bench = await openBench(page);
    await bench.press('Run');
    await expect(bench.root.getByRole('status')).toContainText('Finished');
    await bench.press('Show the solution');
    await bench.area.fill('{\n  a');
    await page.keyboard.type('\nb');
    await expect(bench.area).toHaveValue('{\n  a\n  b');
    await audit(page);
  });
});
