import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { readLessons } from '../../src/course/lessons';
import { atMost, median, report } from './measure';

const RIVAL = 'node_modules/.cache/default-monaco';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const TEN_MBIT = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

/** The least page that has Monaco's default import. */
async function buildRival() {
  mkdirSync(RIVAL, { recursive: true });
  writeFileSync(
    `${RIVAL}/main.js`,
    `import * as monaco from 'monaco-editor';
    self.MonacoEnvironment = { getWorker: (_, label) => new Worker(label === 'typescript' ? 'ts.worker.js' : 'editor.worker.js', { type: 'module' }) };
    self.editor = monaco.editor.create(document.querySelector('main'), { value: 'let a = 1;', language: 'typescript' });`,
  );
  const options = { bundle: true, minify: true, format: 'esm', outdir: `${RIVAL}/site`, loader: { '.ttf': 'file' } };
  await build({ ...options, entryPoints: [`${RIVAL}/main.js`], splitting: true });
  const entryPoints = {
    'ts.worker': 'monaco-editor/languages/features/typescript/ts.worker',
    'editor.worker': 'monaco-editor/editor/editor.worker',
  };
  await build({ ...options, entryPoints });
  writeFileSync(
    `${RIVAL}/site/index.html`,
    '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="main.css"><main style="height:400px"></main><script type="module" src="main.js"></script>',
  );
}

/** Compresses as a real host would, and notes the size of all that it sends. */
async function gzipHost(folder) {
  const [packed, sent] = [new Map(), new Map()];
  const server = createServer((request, response) => {
    const path = folder + request.url.replace(/\/$/, '/index.html');
    try {
      if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
    } catch {
      return response.writeHead(404).end();
    }
    sent.set(path, packed.get(path).length);
    response.writeHead(200, {
      'content-encoding': 'gzip',
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(packed.get(path));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, sent, url: `http://127.0.0.1:${server.address().port}/` };
}

/** Runs in the page from its start. It types on the first frame that has an editor, and gives the time of the next. */
function typeAtOnce() {
  const frame = () => new Promise(requestAnimationFrame);
  const type = () => {
    if (window.editor?.trigger) {
      editor.trigger('keyboard', 'type', { text: '§' });
      return editor.getValue().includes('§');
    }
    const area = document.querySelector('.editor > textarea');
    area?.focus();
    return area && document.execCommand('insertText', false, '§');
  };
  window.typedAt = (async () => {
    do await frame();
    while (!type());
    await frame();
    return performance.now();
  })();
}

async function openCold(newPage, url) {
  const page = await newPage();
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', TEN_MBIT);
  await page.addInitScript(`if (window === top) (${typeAtOnce})()`);
  // A new profile is still starting its processes, which a learner's browser did long ago.
  await page.waitForTimeout(1000);
  await page.goto(url, { waitUntil: 'commit' });
  const keystroke = await page.evaluate('typedAt');
  const paint = await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime);
  await page.locator('.monaco-editor .view-line', { hasText: '§' }).waitFor();
  const monaco = await page.evaluate('performance.now()');
  return { page, keystroke, paint, monaco };
}

export async function benchEditor({ newPage }) {
  await buildRival();
  const [ours, theirs] = [await gzipHost('dist'), await gzipHost(`${RIVAL}/site`)];
  const lessons = readLessons().map(({ slug }) => `${ours.url}${slug}/`);
  const editorKb = async ({ url, sent }, path, isEditorFile) => {
    const { page } = await openCold(newPage, url + path);
    await page.waitForTimeout(8000);
    await page.context().close();
    const files = [...sent].filter(([file]) => isEditorFile.test(file) && !file.includes('ts.worker'));
    return files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
  };
  const ourKb = await editorKb(
    ours,
    'lessons/queues/',
    /full-editor|editor\.worker|tsMode|typescript\.|codicon|types\.json/,
  );
  const theirKb = await editorKb(theirs, '', /./);
  report(
    'Editor download without its type worker, gzipped',
    `${ourKb.toFixed(0)} kB, ${(ourKb / theirKb).toFixed(2)} of the default import's ${theirKb.toFixed(0)} kB`,
    atMost(ourKb / theirKb, 0.8),
  );

  const timeAll = async (urls) => {
    const rows = [];
    for (const url of urls) {
      rows.push(await openCold(newPage, url));
      await rows.at(-1).page.context().close();
    }
    return (field) => median(rows.map((row) => row[field]));
  };
  const [ourMs, theirMs] = [await timeAll(lessons), await timeAll(Array(5).fill(theirs.url))];
  const ratio = ourMs('keystroke') / theirMs('keystroke');
  report(
    'Cold lesson to first accepted keystroke at 10 Mbit/s, median',
    `${ourMs('keystroke').toFixed(0)} ms, ${ratio.toFixed(2)} of the default import's ${theirMs('keystroke').toFixed(0)} ms`,
    atMost(ratio, 0.25),
  );
  report('The same, to first paint and to Monaco', `${ourMs('paint').toFixed(0)} and ${ourMs('monaco').toFixed(0)} ms`);
  for (const { server } of [ours, theirs]) server.close();
}
