import { check, expect, inspect, loadTest, planOf, scenario } from 'checks';
import { RejectedExecutionException } from 'pool';

/** Each case has its own ratio of upload to query, so that no fixed multiple of the connections can pass. */
const ratios = [
  { least: 0.5, most: 0.9 },
  { least: 2, most: 3 },
  { least: 5, most: 6 },
];

function reportsFrom(random, { least, most }) {
  const queryMs = random.int(2, 8) * 10;
  const reports = {
    connections: random.int(6, 12),
    queryMs,
    uploadMs: random.int(Math.round(queryMs * least), Math.round(queryMs * most)),
    maxWaiting: random.int(15, 20) * 100,
  };
  scenario(reports);
  return reports;
}

/** The simulator takes the part without a connection first. Over a long backlog the order makes no difference. */
function workOff(plan, { connections, queryMs, uploadMs }, burst) {
  return loadTest(plan, { traffic: { phases: [], burst }, computeMs: uploadMs, waitMs: queryMs, connections });
}

function expectBusy(plan, reports) {
  const report = workOff(plan, reports, reports.maxWaiting);
  const busyShare =
    (report.completed * reports.queryMs) / (reports.connections * (report.elapsedMs - reports.uploadMs));
  expect(Math.round(busyShare * 100), 'busy', { threads: report.largestPoolSize }).toBeAtLeast(90);
}

check('connections-busy', { points: 2, threads: 'virtual', cases: ratios }, ({ learner, random }, ratio) => {
  const reports = reportsFrom(random, ratio);
  expectBusy(planOf(learner.createReportPool(reports)), reports);
});

check('short-waits', { points: 7, threads: 'virtual', cases: ratios }, ({ learner, random }, ratio) => {
  const reports = reportsFrom(random, ratio);
  const burst = reports.maxWaiting + 200;
  scenario({ burst });
  const plan = planOf(learner.createReportPool(reports));
  const report = workOff(plan, reports, burst);
  const waitedMs = report.responseMs.mean - report.waitMs.mean - reports.queryMs - reports.uploadMs;
  // Every thread asks at once when the burst arrives. That must not fail a size that meets the limit from then on.
  const threads = report.largestPoolSize;
  const steadyWaitMs = (threads * reports.queryMs) / reports.connections - reports.queryMs - reports.uploadMs;
  if (steadyWaitMs > reports.queryMs)
    expect(Math.round(waitedMs), 'connection-wait', { threads }).toBeAtMost(reports.queryMs);
  // Too few threads never wait either.
  scenario({ burst: reports.maxWaiting });
  expectBusy(plan, reports);
});

check('overflow', { points: 1 }, async ({ learner, gates, random }) => {
  const reports = { connections: 1, queryMs: 50, uploadMs: 50, maxWaiting: random.int(3, 8) };
  const pool = learner.createReportPool(reports);
  const offered = Math.min(inspect(pool).maximumPoolSize, 30) + reports.maxWaiting + 1;
  scenario({ ...reports, offered });
  const { thrown } = (await gates.offer(pool, offered)).at(-1).offer;
  expect(inspect(pool).queued, 'waiting').toEqual(reports.maxWaiting);
  const name = thrown instanceof RejectedExecutionException ? 'RejectedExecutionException' : (thrown ?? 'nothing');
  expect(name, 'refusal').toEqual('RejectedExecutionException');
});
