import type { PoolPlan, Report, Workload } from '../simulation/scenario';
import type { Reading } from '../simulation/series';
import { simulate } from '../simulation/simulate';
import { durationMs } from '../simulation/traffic';
import { InputError } from '../text/message';
import { count, duration } from '../text/numbers';

/** Waiting tasks and live threads each take memory here, as they would on a JVM. */
const MOST_QUEUED = 5_000_000;
const MOST_THREADS = 200_000;

export function isOutOfRoom({ queued, threads }: Reading): boolean {
  return queued > MOST_QUEUED || threads > MOST_THREADS;
}

/** A simulation of any size that a user may ask for. `onProgress` gets a share from 0 to 1. */
export function runScenario(plan: PoolPlan, workload: Workload, onProgress?: (share: number) => void): Report {
  const totalMs = durationMs(workload.traffic);
  return simulate(plan, workload, (reading) => {
    if (isOutOfRoom(reading))
      throw new InputError('lab.error.outOfRoom', {
        at: duration(reading.atMs),
        queued: count(reading.queued),
        threads: count(reading.threads),
      });
    onProgress?.(Math.min(1, reading.atMs / totalMs));
    return false;
  });
}
