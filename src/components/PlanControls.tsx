import type { JSX } from 'preact';
import { POLICIES } from '../pool/policies';
import { MAX_INT } from '../pool/settings';
import type { PoolPlan } from '../simulation/scenario';
import { count, duration } from '../text/numbers';
import type { Translate } from '../text/text';
import { useText } from './language';
import { Slider, stopsBetween } from './Slider';

export type PlanField = Exclude<keyof PoolPlan, 'prestart'>;

interface Props {
  fields: readonly string[];
  plan: PoolPlan;
  /** The plan that the author gave, which sets how far the sliders reach. */
  original: PoolPlan;
  /** How far the sliders reach at the least. */
  reach: number;
  onChange(changes: Partial<PoolPlan>): void;
}

const DEFAULT_KEEP_ALIVE_MS = 60_000;
const KEEP_ALIVES_MS = [1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600].map((seconds) => seconds * 1000);
const ORDERS = ['queue-first', 'grow-first'] as const;

export function sizeText(t: Translate, size: number): string {
  return size === MAX_INT ? t('setting.unbounded') : count(size);
}

export function PlanControls({ fields, plan, original, reach, onChange }: Props): JSX.Element {
  const t = useText();
  const upTo = (size: number): number => Math.max(reach, size === MAX_INT ? 0 : size * 2);
  const mostThreads = Math.max(upTo(original.maximumPoolSize), upTo(original.corePoolSize));
  const size = (value: number): string => sizeText(t, value);
  const slider = (field: PlanField, value: number, stops: number[], format = size): JSX.Element => (
    <Slider
      label={t(`setting.${field}`)}
      value={value}
      stops={stops}
      format={format}
      onChange={(next) => onChange({ [field]: next })}
    />
  );
  const choice = (field: PlanField, value: string, options: [string, string][]): JSX.Element => (
    <label class="choice">
      <span>{t(`setting.${field}`)}</span>
      <select value={value} onChange={(event) => onChange({ [field]: event.currentTarget.value })}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  const controls: Record<PlanField, () => JSX.Element> = {
    corePoolSize: () =>
      slider('corePoolSize', plan.corePoolSize, stopsBetween(0, mostThreads, plan.corePoolSize, original.corePoolSize)),
    maximumPoolSize: () =>
      slider(
        'maximumPoolSize',
        plan.maximumPoolSize,
        stopsBetween(1, mostThreads, plan.maximumPoolSize, original.maximumPoolSize),
      ),
    queueCapacity: () =>
      slider(
        'queueCapacity',
        plan.queueCapacity,
        stopsBetween(0, upTo(original.queueCapacity), original.queueCapacity, MAX_INT),
        (value) => (value ? size(value) : t('setting.handOff')),
      ),
    keepAliveMs: () => {
      const keepAliveMs = plan.keepAliveMs ?? DEFAULT_KEEP_ALIVE_MS;
      return slider(
        'keepAliveMs',
        keepAliveMs,
        stopsBetween(1, 0, ...KEEP_ALIVES_MS, keepAliveMs, original.keepAliveMs ?? keepAliveMs),
        duration,
      );
    },
    allowCoreThreadTimeOut: () => (
      <label class="toggle">
        <input
          type="checkbox"
          checked={plan.allowCoreThreadTimeOut ?? false}
          onChange={(event) => onChange({ allowCoreThreadTimeOut: event.currentTarget.checked })}
        />
        {t('setting.allowCoreThreadTimeOut')}
      </label>
    ),
    policy: () =>
      choice(
        'policy',
        plan.policy ?? 'abort',
        POLICIES.map((policy) => [policy, t(`policy.${policy}`)]),
      ),
    order: () =>
      choice(
        'order',
        plan.order ?? 'queue-first',
        ORDERS.map((order) => [order, t(`order.${order}`)]),
      ),
  };
  return <>{fields.map((field) => controls[field as PlanField]?.())}</>;
}
