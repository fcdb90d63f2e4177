// Measures the built site. Name some parts to run only those: npm run bench -- checks weight
import { cpus } from 'node:os';
import { chromium } from 'playwright-core';
import { serve } from '../../src/cli/serve';
import { launchOptions } from '../support/launch-options';
import { benchChecks } from './checks';
import { benchCommands } from './commands';
import { benchEditor } from './editor';
import { benchLab } from './lab';
import { report, trivialVitestMs } from './measure';
import { benchPictures } from './pictures';
import { benchProgress } from './progress';
import { benchRegrade } from './regrade';
import { benchRun } from './run';
import { benchSimulator } from './simulator';
import { benchThroughput } from './throughput';
import { benchWeight } from './weight';

const PARTS = {
  checks: benchChecks,
  run: benchRun,
  editor: benchEditor,
  weight: benchWeight,
  progress: benchProgress,
  pictures: benchPictures,
  throughput: benchThroughput,
  simulator: benchSimulator,
  lab: benchLab,
  commands: benchCommands,
  regrade: benchRegrade,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);

const vitestMs = trivialVitestMs();
const { server, url } = await serve('dist', 0);
const browser = await chromium.launch(await launchOptions());
const newPage = async () => {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
  // tsx wraps named functions in this helper, which the page lacks.
  await page.addInitScript('globalThis.__name = (value) => value');
  return page;
};
report('Machine', `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
report('vitest run on one trivial test, median of 7', `${vitestMs.toFixed(0)} ms`);
for (const name of chosen) {
  const page = await newPage();
  await PARTS[name]({ page, newPage, vitestMs });
  await page.context().close();
}
await browser.close();
server.close();
