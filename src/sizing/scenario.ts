import { MAX_INT } from '../pool/settings';
import { type Duration, meanMs } from '../simulation/durations';
import type { PoolPlan, Workload } from '../simulation/scenario';
import { expectedTasks, type Phase } from '../simulation/traffic';
import { count } from '../text/numbers';
import type { Fields } from './fields';
import { type FieldErrors, readFields, type Values } from './read-fields';
import { phasesOf, type Rates, ratesOf } from './shapes';

const MOST_TASKS = 100_000_000;

/** Everything that a user has entered. */
export interface Draft {
  fields: Fields;
  imported?: Phase[];
}

export interface Targets {
  p99Ms?: number;
  rejectedShare?: number;
}

export interface Resource {
  name: 'connections' | 'memory' | 'handles';
  total: number;
  perTask: number;
}

export interface Scenario {
  plan: Required<PoolPlan>;
  workload: Workload;
  targets: Targets;
  rates: Rates;
  /** Means, in milliseconds. */
  task: { computeMs: number; waitMs: number; totalMs: number };
  utilisation: number;
  resources: Resource[];
}

const known = (value: number): number | undefined => (Number.isNaN(value) ? undefined : value);

export function toScenario({ fields, imported }: Draft): { scenario: Scenario } | { errors: FieldErrors } {
  const read = readFields(fields);
  if ('errors' in read) return read;
  const { values } = read;
  const phases = values.shape === 'imported' ? imported : phasesOf(values);
  if (!phases) return { errors: { shape: { key: 'lab.error.notImported' } } };
  const traffic = { phases, arrivals: values.arrivals };
  const tasks = expectedTasks(traffic);
  if (tasks > MOST_TASKS) {
    return {
      errors: {
        [values.shape === 'imported' ? 'shape' : 'seconds']: {
          key: 'lab.error.tooManyTasks',
          params: { tasks: count(tasks), limit: count(MOST_TASKS) },
        },
      },
    };
  }

  const [computeMs, waitMs] = [durationOf(values, 'compute'), durationOf(values, 'task')];
  const p99Ms = known(values['p99-ms']);
  const resources: Resource[] = [
    { name: 'connections', total: values.connections, perTask: 1 },
    { name: 'memory', total: values['memory-mb'], perTask: values['task-memory-mb'] },
    { name: 'handles', total: values.handles, perTask: values['task-handles'] },
  ];
  const { cpus, connections, submitters, seed } = values;
  return {
    scenario: {
      plan: planOf(values),
      workload: {
        traffic,
        computeMs,
        waitMs,
        cores: known(cpus),
        connections: known(connections),
        threadStartMs: values['thread-start-ms'],
        submitters,
        seed,
        responseLimitMs: p99Ms,
      },
      targets: { p99Ms, rejectedShare: known(values['rejected-percent'] / 100) },
      // With peaks, the rate that the user calls usual is the usual one, however long the peaks are.
      rates: {
        ...ratesOf(phases),
        ...((values.shape === 'spike' || values.shape === 'recurring') && { usual: values.rate }),
      },
      task: { computeMs: meanMs(computeMs), waitMs: meanMs(waitMs), totalMs: meanMs(computeMs) + meanMs(waitMs) },
      utilisation: values.utilisation / 100,
      resources: resources.filter(({ total }) => known(total)),
    },
  };
}

/** The fields that give this plan, or this part of one. */
export function fieldsOf(plan: Partial<PoolPlan>): Partial<Fields> {
  const size = (value: number | undefined): string | number | undefined => (value === MAX_INT ? 'unbounded' : value);
  const fields = {
    core: plan.corePoolSize,
    max: size(plan.maximumPoolSize),
    queue: size(plan.queueCapacity),
    'keep-alive-seconds': plan.keepAliveMs && Math.floor(plan.keepAliveMs / 1000),
    'core-timeout': plan.allowCoreThreadTimeOut,
    policy: plan.policy,
    order: plan.order,
  };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

function planOf(values: Values): Required<PoolPlan> {
  return {
    corePoolSize: values.core,
    maximumPoolSize: values.max,
    queueCapacity: values.queue,
    keepAliveMs: values['keep-alive-seconds'] * 1000,
    allowCoreThreadTimeOut: values['core-timeout'] === 'true',
    policy: values.policy,
    order: values.order,
    // Tomcat starts its core threads at once.
    prestart: values.order === 'grow-first',
  };
}

function durationOf(values: Values, part: 'task' | 'compute'): Duration {
  const [ms, spread] = [values[`${part}-ms`], values[`${part}-time`]];
  if (spread === 'fixed' || ms === 0) return ms;
  return spread === 'exponential'
    ? { kind: spread, meanMs: ms }
    : { kind: spread, medianMs: ms, p99Ms: values[`${part}-p99-ms`] };
}
