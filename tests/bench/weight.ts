import { gzipSync } from 'node:zlib';
import { languages } from '../../src/course/languages';
import { readLessons } from '../../src/course/lessons';
import { inLanguage } from '../../src/text/language';
import { atMost, report } from './measure';

const gzippedKb = (texts) => texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000;

/** Every script that a lesson has loaded by the time the network is idle, inline scripts and the interface's text included. */
export async function benchWeight({ newPage }) {
  const rows = [];
  const slugs = readLessons().flatMap(({ slug }) => languages().map((language) => inLanguage(slug, language)));
  for (const slug of slugs) {
    const page = await newPage();
    const bodies = [];
    page.on('response', (response) => /\.(js|json)$/.test(response.url()) && bodies.push(response.body()));
    await page.goto(`${slug}/`, { waitUntil: 'networkidle' });
    const inline = await page.$$eval('script:not([src])', (scripts) =>
      scripts.map((script) => script.textContent).join('\n'),
    );
    rows.push({ slug, kb: gzippedKb([inline, ...(await Promise.all(bodies))]) });
    await page.context().close();
  }
  const [heaviest] = rows.toSorted((a, b) => b.kb - a.kb);
  report(
    `Gzipped script before an editor is needed, heaviest of ${rows.length} lessons`,
    `${heaviest.kb.toFixed(1)} kB (${heaviest.slug})`,
    atMost(heaviest.kb, 50, ' kB'),
  );
}
