// Fails: caps
import { availableProcessors } from 'pool';

export function poolSize(work) {
  const cpus = work.configuredCpus || availableProcessors();
  let threads = Math.round(
    cpus * work.utilisation * (1 + work.waitMs / work.computeMs),
  );
  for (const { total, perTask } of work.resources)
    threads = Math.min(threads, Math.ceil(total / perTask) - 1);
  return Math.max(1, threads);
}
