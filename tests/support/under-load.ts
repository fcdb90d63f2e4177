// Runs the content test on an idle machine, then five times with every core busy, and compares each verdict whole.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

const BUSY_ROUNDS = 5;

function verdictsOfOneRound() {
  const folder = mkdtempSync(join(tmpdir(), 'workbook-verdicts-'));
  const env = { ...process.env, VERDICT_LOG: join(folder, 'log') };
  const command = 'playwright test exercises.spec -c tests --project content --reporter dot';
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true, env });
  if (status !== 0) process.exitCode = 1;
  const lines = readFileSync(env.VERDICT_LOG, 'utf8').trim().split('\n');
  rmSync(folder, { recursive: true });
  return new Map(lines.map((line) => JSON.parse(line)));
}

const idle = verdictsOfOneRound();
for (let core = 0; core < availableParallelism(); core++) new Worker('for (;;);', { eval: true }).unref();
for (let round = 1; round <= BUSY_ROUNDS; round++) {
  const busy = verdictsOfOneRound();
  const changed = [...idle.keys()].filter((answer) => busy.get(answer) !== idle.get(answer));
  for (const answer of changed) console.log(`${answer}\n  idle: ${idle.get(answer)}\n  busy: ${busy.get(answer)}`);
  console.log(`Busy round ${round}: ${changed.length} of ${idle.size} verdicts changed.`);
  if (changed.length > 0) process.exitCode = 1;
}
