import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

function timeMs(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export const medianMs = (action, times = 5) => median(Array.from({ length: times }, () => timeMs(action)));

/** Prints one figure beside its target. A miss fails the command, though only after everything has been measured. */
export function report(name, figure, target) {
  if (target && !target.isMet) process.exitCode = 1;
  console.log(
    `${(target ? (target.isMet ? 'met' : 'MISSED') : '').padEnd(7)}${name}: ${figure}${target ? ` (target: ${target.text})` : ''}`,
  );
}

export const atMost = (value, limit, unit = '') => ({ isMet: value <= limit, text: `at most ${limit}${unit}` });
export const atLeast = (value, limit, unit = '') => ({ isMet: value >= limit, text: `at least ${limit}${unit}` });

/** The yardstick: what a learner would wait for if one trivial test ran in a terminal. */
export function trivialVitestMs() {
  const root = resolve('node_modules/.cache/trivial-vitest');
  mkdirSync(root, { recursive: true });
  writeFileSync(
    `${root}/one.test.ts`,
    "import { expect, test } from 'vitest';\ntest('one', () => expect(1 + 1).toBe(2));\n",
  );
  const run = () =>
    execFileSync(process.execPath, [resolve('node_modules/vitest/vitest.mjs'), 'run'], { cwd: root, stdio: 'ignore' });
  const ms = medianMs(run, 7);
  rmSync(root, { recursive: true });
  return ms;
}
