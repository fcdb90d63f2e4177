import { MAX_INT } from '../pool/settings';
import { durationMs, expectedTasks } from '../simulation/traffic';
import { queueFor, roundDown, smallestSizes, threadsFor } from './capacity';
import type { Scenario } from './scenario';
import { isDeterministic, type Outcome, runTrial, type Sizes } from './trials';

const MOST_THREADS_TRIED = 20_000;
/** With random load, queue lengths closer than this cannot be told apart. */
const RESOLUTION = 0.05;
const SLACK_AFTER_A_MISS = 0.1;
const MOST_TASKS_TO_TRY_ALL = 2_000_000;
const TASKS_A_RUN_COSTS = 1000;

/** The most threads worth trying: several times what the peak keeps busy, and no more than memory and handles allow. */
export function mostThreads(scenario: Scenario): number {
  const caps = scenario.resources.flatMap(({ name, total, perTask }) =>
    name === 'connections' ? [] : [roundDown(total / perTask)],
  );
  return Math.min(MOST_THREADS_TRIED, 4 * threadsFor(scenario.rates.peak, scenario) + 50, ...caps);
}

/** The lowest value up to `high` that works, given that higher ones work too. It looks outwards from `guess`. */
function lowest(
  low: number,
  high: number,
  guess: number,
  works: (value: number) => boolean,
  resolution = 0,
): number | undefined {
  let [fails, passes] = [low - 1, high + 1];
  let probe = Math.min(high, Math.max(low, guess));
  for (
    let stride = Math.max(1, Math.floor(guess * resolution));
    passes - fails > 1 + (passes > high ? 0 : passes * resolution);
    stride *= 2
  ) {
    if (works(probe)) passes = probe;
    else fails = probe;
    if (passes > high) probe = Math.min(high, fails + stride);
    else if (fails < low) probe = Math.max(low, passes - stride);
    else probe = Math.floor((fails + passes) / 2);
  }
  return passes > high ? undefined : passes;
}

/** Looks for the smallest pool that meets the targets on every one of some seeds. */
export class Search {
  readonly #outcomes = new Map<string, { outcome: Outcome; longestQueue: number }>();
  readonly #resolution: number;
  readonly #smallest: { core: number; queue: number };
  /** The latest queue that worked, which is the best guess for the next pool. */
  #goodQueue: number | undefined;

  /** @param seeds The hardest first, as a trial that fails on it needs no other. */
  constructor(
    readonly scenario: Scenario,
    readonly seeds: number[],
    readonly onTrial: () => void,
  ) {
    this.#resolution = isDeterministic(scenario) ? 0 : RESOLUTION;
    this.#smallest = smallestSizes(scenario);
  }

  /** Lowest maximum, then core, then queue. `earlier` is the answer for easier seeds, if there is one. */
  findSmallest(earlier?: Sizes): Sizes | undefined {
    const maximum = this.findMaximum(earlier?.maximumPoolSize);
    if (maximum === undefined) return undefined;
    const works = (core: number): boolean => this.#findQueue(core, maximum) !== undefined;
    const isSameMaximum = earlier?.maximumPoolSize === maximum;
    const low = isSameMaximum ? earlier.corePoolSize : this.#smallest.core;
    const core = works(low)
      ? low
      : (lowest(low + 1, maximum, Math.floor(maximum * (1 - this.#resolution)) - 1, works, this.#resolution) ??
        maximum);
    const queue = this.#findQueue(core, maximum);
    if (queue === undefined) return undefined;
    const sizes = (queueCapacity: number): Sizes => ({ corePoolSize: core, maximumPoolSize: maximum, queueCapacity });
    // An answer right at the edge has already failed on a fresh seed, and so would the next. This one keeps some slack.
    const roomier = sizes(Math.ceil(queue * (1 + SLACK_AFTER_A_MISS)));
    if (earlier && this.#try(roomier).outcome === 'meets') return roomier;
    const found = sizes(this.#shortenQueue(queue, (shorter) => this.#try(sizes(shorter)).outcome === 'meets'));
    return this.#tryAllBelow(found) ?? found;
  }

  /** A pool does best with all its threads in the core, so that is how each maximum is tried. */
  findMaximum(atLeast?: number): number | undefined {
    const { workload, targets } = this.scenario;
    const meanRate = (1000 * expectedTasks(workload.traffic)) / durationMs(workload.traffic);
    const guess = atLeast ?? threadsFor(meanRate * (1 - (targets.rejectedShare ?? 0)), this.scenario);
    return lowest(
      atLeast ?? 1,
      mostThreads(this.scenario),
      guess,
      (threads) => this.#findQueue(threads, threads) !== undefined,
    );
  }

  /** Bisection assumes that larger is better, which is only nearly true. Where it is cheap, nothing is assumed. */
  #tryAllBelow({ corePoolSize: core, maximumPoolSize, queueCapacity: queue }: Sizes): Sizes | undefined {
    const { workload, targets } = this.scenario;
    const longest = Math.max(queue, queueFor(maximumPoolSize, this.scenario, targets.p99Ms ?? 0) + maximumPoolSize);
    const cost = (core * longest + queue) * (expectedTasks(workload.traffic) + TASKS_A_RUN_COSTS);
    if (cost > MOST_TASKS_TO_TRY_ALL) return undefined;
    for (let corePoolSize = this.#smallest.core; corePoolSize <= core; corePoolSize++) {
      for (
        let queueCapacity = this.#smallest.queue;
        queueCapacity <= (corePoolSize < core ? longest : queue);
        queueCapacity++
      ) {
        const sizes = { corePoolSize, maximumPoolSize, queueCapacity };
        if (this.#try(sizes).outcome === 'meets') return sizes;
      }
    }
    return undefined;
  }

  #shortenQueue(queue: number, works: (queue: number) => boolean): number {
    let [fails, passes] = [this.#smallest.queue - 1, queue];
    for (
      let probe = Math.floor(queue * (1 - this.#resolution) - 1);
      passes - fails > 1 + passes * this.#resolution;
      probe = Math.floor((fails + passes) / 2)
    ) {
      if (probe > fails && works(probe)) passes = probe;
      else fails = Math.max(fails, probe);
    }
    return passes;
  }

  /** Any queue that works. Too short a one rejects and too long a one is slow, so each trial says which way to go. */
  #findQueue(corePoolSize: number, maximumPoolSize: number): number | undefined {
    const { targets, plan } = this.scenario;
    const inTime = queueFor(maximumPoolSize, this.scenario, targets.p99Ms ?? 0);
    const growsFirst = corePoolSize === maximumPoolSize || plan.order === 'grow-first';
    // If nothing may be rejected, then the queue must never fill, and one run with no limit settles the matter.
    const neverFills = growsFirst && targets.rejectedShare === 0 && plan.policy !== 'callerRuns';
    let [low, high] = [neverFills ? MAX_INT : this.#smallest.queue, MAX_INT];
    let probe = neverFills ? MAX_INT : Math.max(low, growsFirst ? inTime : (this.#goodQueue ?? inTime));
    for (let stride = 1 + Math.floor(probe / 8); low <= high; stride *= 2) {
      const { outcome, longestQueue } = this.#try({ corePoolSize, maximumPoolSize, queueCapacity: probe });
      // Unless the queue is what holds back the pool's growth, in which case a shorter one may cure both.
      if (outcome === 'hopeless' && growsFirst) return undefined;
      if (outcome === 'meets') {
        this.#goodQueue = Math.max(this.#smallest.queue, longestQueue);
        return this.#goodQueue;
      }
      if (outcome === 'needs-more-queue') low = probe + 1 + Math.floor(probe * this.#resolution);
      else high = Math.min(probe, longestQueue) - 1 - Math.floor(longestQueue * this.#resolution);
      probe = high === MAX_INT ? Math.min(high, low + stride) : Math.max(high - stride, Math.floor((low + high) / 2));
    }
    return undefined;
  }

  #try(sizes: Sizes): { outcome: Outcome; longestQueue: number } {
    const keyOf = (seed: number): string =>
      `${sizes.corePoolSize} ${sizes.maximumPoolSize} ${sizes.queueCapacity} ${seed}`;
    // Seeds that have been run come first, as a known failure costs nothing.
    const isNew = (seed: number): number => Number(!this.#outcomes.has(keyOf(seed)));
    let longestQueue = 0;
    for (const seed of this.seeds.toSorted((a, b) => isNew(a) - isNew(b))) {
      const key = keyOf(seed);
      const trial = this.#outcomes.get(key) ?? this.#run(sizes, seed);
      this.#outcomes.set(key, trial);
      if (trial.outcome !== 'meets') return trial;
      longestQueue = Math.max(longestQueue, trial.longestQueue);
    }
    return { outcome: 'meets', longestQueue };
  }

  #run(sizes: Sizes, seed: number): { outcome: Outcome; longestQueue: number } {
    this.onTrial();
    const { outcome, report } = runTrial(this.scenario, sizes, seed);
    return { outcome, longestQueue: report.longestQueue };
  }
}
