// Fails: formula
import { availableProcessors } from 'pool';

export function poolSize(work) {
  const cpus = work.configuredCpus || availableProcessors();
  if (work.waitMs === 0) return cpus;
  let threads = Math.round(
    cpus * work.utilisation * (1 + work.waitMs / work.computeMs),
  );
  for (const { total, perTask } of work.resources)
    threads = Math.min(threads, Math.floor(total / perTask));
  return Math.max(1, threads);
}
