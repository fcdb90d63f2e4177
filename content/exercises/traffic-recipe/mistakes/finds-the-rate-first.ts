// Fails: exact
export function recipe(service: Record<string, number>) {
  const { usualPerSecond, peakPerSecond, taskMs, limitMs } = service;
  const core = Math.ceil((usualPerSecond * taskMs) / 1000);
  const queue = Math.floor((core / taskMs) * limitMs);
  const forPeak = ((peakPerSecond - queue) * core) / usualPerSecond;
  return { core, queue, maximum: Math.max(core, Math.ceil(forPeak)) };
}
