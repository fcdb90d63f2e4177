import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readTraffic } from '../../src/formats/traffic/read-traffic';
import { MAX_INT } from '../../src/pool/settings';
import { simulate } from '../../src/simulation/simulate';
import { atLeast, atMost, medianMs, report } from './measure';

const [THREADS, RATE, TASK_MS] = [20, 180, 100];

// simjs is built for a browser, and hands itself over only through `window`.
globalThis.window = {};
createRequire(import.meta.url)('simjs');
const simjs = globalThis.window.Sim;
delete globalThis.window;

function ours(tasks, observe?) {
  const traffic = { arrivals: 'poisson', phases: [{ ratePerSecond: RATE, seconds: tasks / RATE }] } as const;
  const plan = { corePoolSize: THREADS, maximumPoolSize: THREADS, queueCapacity: MAX_INT };
  return simulate(plan, { traffic, waitMs: { kind: 'exponential', meanMs: TASK_MS } }, observe).responseMs.mean;
}

/** The same queue in simjs, whose facility keeps statistics of its own. */
function theirs(tasks) {
  const { Sim, Facility, Random, Entity } = simjs;
  const [sim, random, pool] = [new Sim(), new Random(1), new Facility('pool', Facility.FCFS, THREADS)];
  class Arrivals extends Entity {
    start() {
      this.useFacility(pool, random.exponential(1 / TASK_MS));
      this.setTimer(random.exponential(RATE / 1000)).done(this.start);
    }
  }
  sim.addEntity(Arrivals);
  sim.simulate((tasks / RATE) * 1000);
  return pool.systemStats().durationSeries.average();
}

export function jmeterLog(rows) {
  const row = (index) =>
    `${1741683600000 + index * 3},107,GET /parcels,200,OK,Thread Group 1-1,text,true,,912,141,10,10,http://parcels.example/parcels,105,0,1`;
  return `timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success\n${Array.from({ length: rows }, (_, index) => row(index)).join('\n')}`;
}

function series(rows) {
  return `Time,rps\n${Array.from({ length: rows }, (_, index) => `${new Date(1741683600000 + index * 1000).toISOString()},${100 + (index % 97)}.5`).join('\n')}`;
}

function heapMbDuring(tasks) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  let used = 0;
  ours(tasks, ({ offered }) => {
    if (used > 0 || offered < tasks * 0.95) return false;
    collect();
    used = process.memoryUsage().heapUsed / 1e6;
    return false;
  });
  return used;
}

export function benchSimulator() {
  const [ourMs, theirMs] = [ours, theirs].map((run) => medianMs(() => run(1e6)));
  const means = `mean response ${ours(1e6).toFixed(0)} and ${theirs(1e6).toFixed(0)} ms`;
  report(
    'M/M/20, against simjs',
    `${(1000 / ourMs).toFixed(2)} and ${(1000 / theirMs).toFixed(2)} million tasks a second, ${(theirMs / ourMs).toFixed(1)} times (${means})`,
    atLeast(theirMs / ourMs, 3),
  );
  const tenfold = (name, smallMs, largeMs) =>
    report(
      name,
      `${smallMs.toFixed(0)} ms to ${largeMs.toFixed(0)} ms, ${(largeMs / smallMs).toFixed(1)} times`,
      atMost(largeMs / smallMs, 13),
    );
  tenfold(
    'From 1 to 10 million tasks',
    ourMs,
    medianMs(() => ours(1e7), 1),
  );
  const [small, large] = [heapMbDuring(1e6), heapMbDuring(1e7)];
  report(
    'Live heap late in those runs',
    `${small.toFixed(1)} and ${large.toFixed(1)} MB`,
    atMost(large - small, 1, ' MB more'),
  );
  for (const [name, make] of Object.entries({ 'JMeter rows': jmeterLog, 'series rows': series })) {
    const [smallMs, largeMs] = [make(80_000), make(800_000)].map((text) => medianMs(() => readTraffic(text), 3));
    tenfold(`From 80,000 to 800,000 ${name}`, smallMs, largeMs);
  }
}
