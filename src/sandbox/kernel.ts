import { grade, ungraded } from '../grading/grade';
import type { Machinery } from '../grading/machinery';
import type { RunResult, Verdict } from '../grading/results';
import { startRun } from '../grading/run';
import { LIMITS } from '../runtime/limits';
import type { FromThread, TurnInput } from '../runtime/protocol';
import type { Loader } from '../runtime/scope';
import { measureSpinsPerMs } from '../workers/spin';
import { type StartedWorker, WorkerStock } from '../workers/worker-stock';
import { compile } from './compile';
import type { CheckRequest, Kernel, News } from './messages';
import { ProgressFeed } from './progress-feed';

const SPARE_WORKERS = { atLeast: 4, atMost: 16 };
const REPORT_EVERY_MS = 40;
const HEARTBEAT_MS = 250;

export async function gradeSources(request: CheckRequest, machinery: Machinery): Promise<Verdict> {
  const checks = compile(request.checks, 'checks');
  if (checks.problem) throw new Error(`The checks do not compile: ${JSON.stringify(checks.problem)}`);
  const learner = compile(request.source, 'learner');
  return learner.problem
    ? ungraded(learner.problem)
    : grade({ learner: learner.code, checks: checks.code }, request, machinery);
}

/** The worker in which `main`, the checks and every shared object live. */
export function createKernel(loader: Loader, startWorker: () => StartedWorker, post: (news: News) => void): Kernel {
  const stock = new WorkerStock<TurnInput, FromThread[]>(startWorker);
  const warmUp = (): Promise<void> => stock.keep(SPARE_WORKERS.atLeast, SPARE_WORKERS.atMost);
  const machinery = (deadlineMs: number = LIMITS.silenceMs): Machinery => ({
    loader,
    openWorker: (reuse) => stock.lease({ deadlineMs, reuse }),
  });

  async function whileReporting<Result>(work: Promise<Result>, everyMs: number, report: () => void): Promise<Result> {
    const reporting = setInterval(report, everyMs);
    try {
      return await work;
    } finally {
      clearInterval(reporting);
      report();
      void warmUp();
    }
  }

  return {
    warmUp,
    check: (request) =>
      whileReporting(gradeSources(request, machinery(request.silenceMs)), HEARTBEAT_MS, () => post({})),
    async run(source): Promise<RunResult> {
      const learner = compile(source, 'learner');
      if (learner.problem) return { status: 'error', problem: learner.problem, elapsedMs: 0, hints: [] };
      // Measured afresh, as the machine's speed varies with heat and power, but only for code that needs it.
      const spinsPerMs = source.includes('compute') ? measureSpinsPerMs() : undefined;
      const environment = { modules: { learner: learner.code }, processors: navigator.hardwareConcurrency, spinsPerMs };
      const { world, result } = startRun(environment, machinery());
      const feed = new ProgressFeed(world, (progress) => post({ progress }));
      return whileReporting(result, REPORT_EVERY_MS, () => feed.flush());
    },
  };
}
