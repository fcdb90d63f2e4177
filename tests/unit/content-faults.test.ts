import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { refuseCopiedTranslations } from '../../src/course/check-course';
import { readExercise } from '../../src/course/exercises';
import { pinned, play } from '../../src/course/figures';

const ID = 'build-from-requirement';

function readChanged(file, change) {
  const content = mkdtempSync(join(tmpdir(), 'content-'));
  onTestFinished(() => rmSync(content, { recursive: true }));
  cpSync(`content/exercises/${ID}`, join(content, 'exercises', ID), { recursive: true });
  const path = join(content, 'exercises', ID, file);
  if (change) writeFileSync(path, change(readFileSync(path, 'utf8')));
  else rmSync(path, { recursive: true });
  return readExercise(ID, content);
}

test.each([
  ['solution.ts', undefined, /solution.ts is missing/],
  ['mistakes', undefined, /at least 2/],
  ['starter.ts', (text) => `${text}\nconst = 1;`, /starter.ts:\d+/],
  ['en.mdx', (text) => text.slice(4), /no frontmatter/],
  ['en.mdx', (text) => text.replace('title: Build', 'title: a: Build'), /quote the value/],
  ['en.mdx', (text) => text.replace('hints:', 'hint:'), /hints: Required/],
  ['en.mdx', (text) => text.replace('  refusal:', '  refused:'), /uses "refusal", which has no words/],
  ['checks.ts', (text) => text.replace("'refusal'", "'waiting'"), /"refusal" under "expectations:" is not used/],
  ['checks.ts', (text) => text.replace("'refusal'", 'name'), /no literal key/],
  [
    'mistakes/seconds-as-milliseconds.ts',
    (text) => text.replace('idle-threads-leave', 'other'),
    /does not name a check/,
  ],
])('a fault in %s is reported with its fix', (file, change, message) => {
  expect(() => readChanged(file, change)).toThrow(message);
  expect(() => readChanged(file, change)).toThrow(/To fix it:/);
});

test.each(['en.mdx', 'starter.ts', 'mistakes/seconds-as-milliseconds.ts'])(
  '%s may be saved with a byte-order mark and Windows line ends',
  (file) => {
    expect(readChanged(file, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(readExercise(ID));
  },
);

test('a translation left in a copied exercise is a fault, and a copy without one is not', () => {
  const copy = { ...readChanged('en.mdx', (text) => text.replace('title: Build', 'title: Make')), id: 'copy' };
  expect(() => refuseCopiedTranslations([readExercise(ID), copy])).toThrow(/and copy differ.*same zh-cn.mdx/);
  expect(() => refuseCopiedTranslations([readExercise(ID), { ...copy, text: { en: copy.text.en } }])).not.toThrow();
});

test('a lesson cannot state a wrong figure or play an impossible script', () => {
  const plan = { corePoolSize: 1, maximumPoolSize: 1, queueCapacity: 1 };
  expect(() => pinned(play(plan, [{ submit: 3 }]).rejected, [2])).toThrow(/comes out as \[3\]/);
  expect(() => play(plan, [{ submit: 2 }, { finish: 2 }])).toThrow(/running tasks are: 1/);
});
