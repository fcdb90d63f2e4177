// Fails: plateau
import { Executors } from 'pool';

export async function throughputOf(threads: number, job, count: number) {
  const pool = Executors.newFixedThreadPool(threads);
  const start = performance.now();
  for (let sent = 0; sent < count; sent++) await pool.execute(job());
  pool.shutdown();
  await pool.awaitTermination(10_000);
  return (count * 1000) / (performance.now() - start);
}

export async function findKnee(measure, mostThreads: number) {
  const rates: number[] = [];
  for (let threads = 1; threads <= mostThreads; threads++)
    rates.push(await measure(threads));
  const best = Math.max(...rates);
  return rates.findIndex((rate) => rate >= 0.92 * best) + 1;
}
