// Fails: at-least-one
import { availableProcessors } from 'pool';

export function poolSize(work) {
  const cpus = work.configuredCpus || availableProcessors();
  let threads = Math.round(
    cpus * work.utilisation * (1 + work.waitMs / work.computeMs),
  );
  threads = Math.max(1, threads);
  for (const { total, perTask } of work.resources)
    threads = Math.min(threads, Math.floor(total / perTask));
  return threads;
}
