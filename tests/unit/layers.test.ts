import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const VALUE_IMPORT = /(?:import|export) (?!type )[^;]*?from '(\.[^']+)'|(?<!typeof )import\('(\.[^']+)'\)/g;
const table = /## Layers\n(.*?)\n## /s.exec(readFileSync('docs/architecture.md', 'utf8'))[1];
const rows = Array.from(table.matchAll(/^\| (`.*?)\|/gm), ([, cell]) => cell.match(/\w+/g));
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));
const files = readdirSync('src', { recursive: true }).filter((file) => file.includes(sep) && /\.\w+$/.test(file));

test('the table of layers names every folder', () => {
  expect(rows.flat().sort()).toEqual([...new Set(files.map((file) => file.split(sep)[0]))].sort());
});

test('each folder imports only from the rows below its own', () => {
  const imports = files.flatMap((file) =>
    Array.from(readFileSync(join('src', file), 'utf8').matchAll(VALUE_IMPORT), (match) => ({
      file,
      from: file.split(sep)[0],
      to: join(dirname(file), match[1] ?? match[2]).split(sep)[0],
    })),
  );
  const crossing = imports.filter(({ from, to }) => to !== from && to !== '..');
  expect(crossing.length).toBeGreaterThan(100);
  expect(crossing.filter(({ from, to }) => rowOf(to) <= rowOf(from))).toEqual([]);
});
