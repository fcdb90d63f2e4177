import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, medianMs, report } from './measure';
import { jmeterLog } from './simulator';

const WAYS = {
  'in the checkout': ['npm', 'run', '-s', '--prefix', resolve('.'), 'workbook', '--'],
  installed: [process.execPath, resolve('.lib/workbook.js')],
};
const SCENARIO = '--task-ms 100 --rate 1000 --seconds 60';
const LINES = {
  '--help': '--help',
  'simulate, 60,000 tasks': `simulate --core 20 --max 110 --queue 400 ${SCENARIO}`,
  'recommend, the same traffic': `recommend --p99-ms 500 ${SCENARIO}`,
  'inspect, one setting': 'inspect application.yml',
  'inspect, 800,000 JMeter rows': 'inspect log.jtl',
  'grade, one student': 'grade in --assignment onboarding --out out',
  gradescope: 'gradescope --assignment onboarding',
};

async function untilServing([command, ...args]) {
  const start = performance.now();
  const child = spawn(command, [...args, 'serve', '--port', '0'], { detached: true });
  await once(child.stdout, 'data');
  const ms = performance.now() - start;
  // Its whole group, as npm would leave the server behind.
  process.kill(-child.pid);
  return ms;
}

/** Each command from start to exit, as the checkout runs it and as the package does. */
export async function benchCommands() {
  const env = { ...process.env, npm_command: 'pack', WORKBOOK_SITE_IS_BUILT: '1' };
  execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/package.ts'], { env });
  const cwd = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
  writeFileSync(join(cwd, 'log.jtl'), jmeterLog(800_000));
  writeFileSync(join(cwd, 'application.yml'), 'spring.task.execution.pool.core-size: 3');
  cpSync('tests/classroom/fixtures', join(cwd, 'in'), { recursive: true });
  const reportEachWay = async (name, time) => {
    const figures = [];
    for (const [way, command] of Object.entries(WAYS)) figures.push(`${(await time(command)).toFixed(0)} ms ${way}`);
    report(name, figures.join(', '));
  };
  for (const [name, line] of Object.entries(LINES))
    await reportEachWay(name, ([command, ...args]) =>
      medianMs(() => execFileSync(command, [...args, ...line.split(' ')], { cwd, stdio: 'ignore' }), 3),
    );
  await reportEachWay('serve, until it listens', async (command) =>
    median([await untilServing(command), await untilServing(command), await untilServing(command)]),
  );
  rmSync(cwd, { recursive: true });
}
