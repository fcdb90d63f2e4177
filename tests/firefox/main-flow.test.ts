// Playwright drives only its own build of Firefox. Puppeteer can drive the one that people have.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { readExercise } from '../../src/course/exercises';
import { host } from '../support/host';

const EXERCISE = readExercise('build-from-requirement');
const BENCH = `[data-exercise="${EXERCISE.id}"]`;
let [server, browser, page, errors] = [];

function findFirefox() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox'].map((name) => join(folder, name)),
  );
  const path = process.env.FIREFOX_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Install Firefox, or set FIREFOX_PATH to its executable.');
  return path;
}

beforeAll(async () => {
  // With no mouse, Firefox would report a touch screen and never get Monaco.
  const extraPrefsFirefox = { 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 };
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox });
});
afterAll(() => browser.close());
beforeEach(async () => {
  server = await host();
  page = await browser.newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.setViewport({ width: 1440, height: 900 });
});
afterEach(async () => {
  await page.close();
  server.close();
  expect(errors).toEqual([]);
});

const text = (selector) => expect.poll(() => page.$eval(selector, (element) => element.textContent));
const press = (name, scope = BENCH) => page.locator(`${scope} button::-p-text(${name})`).click();

async function openExercise() {
  await page.goto(`${server.url}lessons/parameters/`);
  await page.$eval(BENCH, (bench) => bench.scrollIntoView());
  await page.waitForSelector(`${BENCH} [data-editor="full"]`);
}

async function withControl(...keys) {
  await page.keyboard.down('Control');
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** By pasting, since typing would set off completion and closing brackets. */
async function replaceCode(source) {
  const scrap = await page.evaluateHandle((value) => {
    const area = Object.assign(document.createElement('textarea'), { value, style: 'position: fixed; top: 0' });
    document.body.appendChild(area).focus();
    return area;
  }, source);
  await withControl('a', 'c');
  await scrap.evaluate((area) => area.remove());
  await page.locator(`${BENCH} .view-lines`).click();
  await withControl('a', 'v');
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(JSON.stringify(source));
}

test('edit, Run, Check, stop a loop and reload', async () => {
  await openExercise();
  await press('Check');
  await text(`${BENCH} .status`).toContain('Not yet');
  await replaceCode('export function createMailPool() {\n  missing();\n}');
  await press('Check');
  await text(`${BENCH} .failure`).toContain('Line 2 missing is not defined');

  await replaceCode(
    "import { sleep, task, Thread } from 'pool';\nconst spin = task(async () => { console.log('spinning'); await sleep(100); for (;;); });\nexport async function main() { new Thread(spin()).start(); }",
  );
  await press('Run');
  await text(`${BENCH} .console`).toContain('spinning');
  await press('Stop');
  await text(`${BENCH} .status`).toBe('Stopped.');

  await replaceCode(EXERCISE.solution);
  await page.keyboard.type('// typed');
  await press('Run');
  await text(`${BENCH} .output`).toContain('Finished');
  await text(`${BENCH} .console`).toContain('[mail-1]');
  await openExercise();
  await press('Check');
  await text(`${BENCH} .output`).toContain('All checks passed: 10 of 10 points.');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('// typed');
});

test('mistakes get the same notes as in Chromium', async () => {
  await openExercise();
  for (const [body, note] of [
    ['sleep(10);', 'Line 3 sleep(…) needs await'],
    ['await new CountDownLatch(1).await();', 'Line 3 main waits for a latch'],
    ['const again = () => 1 + again(); again();', 'The stack overflowed'],
    ["await fetch('/');", 'fetch does not exist here'],
  ]) {
    await replaceCode(`import { CountDownLatch, sleep } from 'pool';\nexport async function main() {\n${body}\n}`);
    await press('Run');
    await text(`${BENCH} .output`).toContain(note);
  }
});

test('the saved course checks and simulates offline', async () => {
  await page.goto(`${server.url}progress/`);
  await press('Save the whole course', '[data-offline]');
  await text('[data-offline]').toContain('The whole course is saved.');
  server.deploy(undefined);
  await openExercise();
  await press('Check');
  await text(`${BENCH} .status`).toContain('Not yet');
  await page.goto(`${server.url}lab/`);
  await text('.lab-page').toContain('Missed');
});
