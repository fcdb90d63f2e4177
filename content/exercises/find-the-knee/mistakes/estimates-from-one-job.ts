// Fails: throughput
import { availableProcessors } from 'pool';

export async function throughputOf(threads: number, job) {
  const start = performance.now();
  await job().run();
  const busy = Math.min(threads, availableProcessors());
  return (busy * 1000) / (performance.now() - start);
}

export async function findKnee(measure, mostThreads: number) {
  const rates: number[] = [];
  for (let threads = 1; threads <= mostThreads; threads++)
    rates.push(await measure(threads));
  const best = Math.max(...rates);
  return rates.findIndex((rate) => rate >= 0.9 * best) + 1;
}
