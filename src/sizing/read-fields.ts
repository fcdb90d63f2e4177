import { MAX_INT } from '../pool/settings';
import type { Message } from '../text/message';
import {
  applies,
  type ChoiceField,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  type Fields,
  type NumberField,
} from './fields';

export type FieldErrors = Partial<Record<FieldName, Message>>;

/** An optional number that was left empty is NaN, which no comparison is true of. */
export type Values = {
  [Name in FieldName]: (typeof FIELDS)[Name] extends { choices: readonly (infer Choice)[] } ? Choice : number;
};

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Each field on its own, and then those that have to agree. */
export function readFields(fields: Fields): { values: Values } | { errors: FieldErrors } {
  const values: Record<string, unknown> = {};
  const errors: FieldErrors = {};
  for (const name of FIELD_NAMES) {
    const field: NumberField | ChoiceField = FIELDS[name];
    // NFKC turns the full-width digits of a Chinese keyboard into plain ones.
    const text = applies(name, fields) ? fields[name].normalize('NFKC').trim() : field.initial;
    const value = 'choices' in field ? readChoice(text, field) : readNumber(text, field);
    if (typeof value === 'object') errors[name] = value;
    else values[name] = value;
  }
  const found = Object.keys(errors).length > 0 ? errors : contradictions(values as Values);
  return Object.keys(found).length > 0 ? { errors: found } : { values: values as Values };
}

function readChoice(text: string, { choices }: ChoiceField): string | Message {
  const plain = (choice: string): string => choice.replaceAll('-', '').toLowerCase();
  return (
    choices.find((choice) => plain(choice) === plain(text)) ?? {
      key: 'lab.error.choice',
      params: { choices: choices.join(', ') },
    }
  );
}

function readNumber(text: string, { min, max, isWhole, isOptional, mayBeUnbounded }: NumberField): number | Message {
  if (text === '') return isOptional ? Number.NaN : { key: 'lab.error.empty' };
  if (mayBeUnbounded && /^(unbounded|无界|∞)$/i.test(text)) return MAX_INT;
  if (/^[\d.]+,[\d.,]+$/.test(text)) return { key: 'lab.error.comma' };
  if (!NUMBER.test(text)) return { key: mayBeUnbounded ? 'lab.error.size' : 'lab.error.number' };
  const value = Number(text);
  if (value < min) return { key: 'lab.error.low', params: { min } };
  if (value > max) return { key: 'lab.error.high', params: { max } };
  return isWhole && !Number.isInteger(value) ? { key: 'lab.error.whole' } : value;
}

function contradictions(values: Values): FieldErrors {
  const { core, max, queue, shape } = values;
  const isTomcat = values.order === 'grow-first';
  const hasPeaks = shape === 'spike' || shape === 'recurring';
  const isBadTail = (part: 'task' | 'compute'): boolean =>
    values[`${part}-time`] === 'long-tailed' &&
    !(values[`${part}-ms`] > 0 && values[`${part}-p99-ms`] >= values[`${part}-ms`]);
  const rules: [FieldName, boolean, Message['key']][] = [
    ['max', max < core, 'lab.error.belowCore'],
    ['core', isTomcat && core === 0, 'lab.error.tomcatZero'],
    ['queue', isTomcat && queue === 0, 'lab.error.tomcatZero'],
    [
      'keep-alive-seconds',
      values['core-timeout'] === 'true' && values['keep-alive-seconds'] === 0,
      'lab.error.zeroKeepAlive',
    ],
    ['policy', values.policy === 'discardOldest' && queue === 0, 'lab.error.nothingToDiscard'],
    ['rate', shape === 'steady' && values.rate === 0, 'lab.error.noTraffic'],
    ['peak-rate', (hasPeaks || shape === 'ramp') && values['peak-rate'] + values.rate === 0, 'lab.error.noTraffic'],
    ['peak-rate', hasPeaks && values['peak-rate'] < values.rate, 'lab.error.lowPeak'],
    ['peak-seconds', hasPeaks && values['peak-seconds'] > values.seconds, 'lab.error.longPeak'],
    [
      'every-seconds',
      shape === 'recurring' && values['every-seconds'] <= values['peak-seconds'],
      'lab.error.shortPeriod',
    ],
    [
      'every-seconds',
      shape === 'recurring' && values.seconds / values['every-seconds'] > 100_000,
      'lab.error.manyPeaks',
    ],
    ['task-ms', values['task-ms'] + values['compute-ms'] === 0, 'lab.error.noWork'],
    ['task-p99-ms', isBadTail('task'), 'lab.error.tail'],
    ['compute-p99-ms', isBadTail('compute'), 'lab.error.tail'],
    ['task-memory-mb', values['task-memory-mb'] > values['memory-mb'], 'lab.error.overTotal'],
    ['task-handles', values['task-handles'] > values.handles, 'lab.error.overTotal'],
  ];
  return Object.fromEntries(rules.flatMap(([name, isBroken, key]) => (isBroken ? [[name, { key }]] : [])));
}
