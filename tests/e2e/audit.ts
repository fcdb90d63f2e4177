import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** No violation of WCAG 2.2 AA in either theme, and nothing wider than the window. */
export async function audit(page) {
  for (const theme of ['light', 'dark']) {
    await page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);
    const axe = new AxeBuilder({ page })
      .options({ iframes: false, resultTypes: ['violations'] })
      .setLegacyMode()
      .exclude('iframe');
    // The themes differ in colour alone.
    const { violations } = await (theme === 'light' ? axe.withTags(WCAG) : axe.withRules(COLOUR_RULES)).analyze();
    expect
      .soft(violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))
      .toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
