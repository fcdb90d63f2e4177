import type { Phase } from '../../simulation/traffic';
import { InputError, type Message } from '../../text/message';
import { count } from '../../text/numbers';
import { cleanCell, plainName, type Row } from '../delimited';
import { type Answers, summarise, type TrafficFile } from './model';
import type { Table } from './table';
import { hasSeconds, isTime, readTimes } from './times';

export interface LogLayout {
  tool: 'jmeter' | 'k6';
  /** The index of the first row of data. */
  start: number;
  header: string[];
}

/** The times of a log's requests as text, with where each was found. */
interface Stamps {
  cells: string[];
  rows: number[];
  /** How long before its stamp each request began. */
  earlierMs?: number[];
  notes: Message[];
}

const JMETER_COLUMNS = [
  'timestamp',
  'elapsed',
  'label',
  'responsecode',
  'responsemessage',
  'threadname',
  'datatype',
  'success',
];
const K6_COLUMNS = ['metricname', 'timestamp', 'metricvalue'];
const LONGEST_LOG_DAYS = 31;

/** Undefined if the table is not a log of requests. Both tools' headers can be missing. */
export function findLogLayout({ preview }: Table): LogLayout | undefined {
  for (const [index, row] of preview.entries()) {
    const header = row.map(plainName);
    if (header.includes('metricname') && header.includes('timestamp')) return { tool: 'k6', start: index + 1, header };
    if (isJmeterHeader(header)) return { tool: 'jmeter', start: index + 1, header };
    if (/^(httpreq|vus)/.test(header[0] ?? '') && isTime(row[1] ?? ''))
      return { tool: 'k6', start: index, header: K6_COLUMNS };
    if (isTime(row[0] ?? '') && /^\d+$/.test(row[1] ?? '') && /^(true|false)$/.test(header[7] ?? ''))
      return { tool: 'jmeter', start: index, header: JMETER_COLUMNS };
  }
  return undefined;
}

/** JMeter's columns can be switched off. A plain table may share a name or two with them, but has others too. */
function isJmeterHeader(header: string[]): boolean {
  const known = header.filter((name) => JMETER_COLUMNS.includes(name)).length;
  return header.includes('timestamp') && (known >= 4 || (known >= 2 && known === header.filter(Boolean).length));
}

/** A file with one row for each request. They are counted by whole clock seconds. */
export function readLog(table: Table, layout: LogLayout, answers: Answers): TrafficFile {
  const { cells, rows, earlierMs, notes } =
    layout.tool === 'k6' ? k6Stamps(table, layout) : jmeterStamps(table, layout);
  const end = cells.findLastIndex(isTime) + 1;
  if (end === 0) throw new InputError('lab.traffic.noRequests');
  if (end < cells.length) notes.push({ key: 'lab.traffic.footer', params: { row: rows[end] as number } });
  cells.length = end;
  if (!hasSeconds(cells[0] as string)) throw new InputError('lab.traffic.rounded', { value: cells[0] as string });

  const perSecond = new Map<number, number>();
  for (const [index, ms] of readTimes(cells, '', answers).entries()) {
    if (!Number.isFinite(ms))
      throw new InputError('lab.traffic.badTime', { row: rows[index] as number, value: cells[index] as string });
    const second = Math.floor((ms - (earlierMs?.[index] ?? 0)) / 1000);
    perSecond.set(second, (perSecond.get(second) ?? 0) + 1);
  }
  const seconds = [...perSecond.keys()].sort((a, b) => a - b);
  if ((seconds.at(-1) as number) - (seconds[0] as number) > LONGEST_LOG_DAYS * 86_400)
    throw new InputError('lab.traffic.tooLong', { days: LONGEST_LOG_DAYS });
  const phases = seconds.flatMap((second, index): Phase[] => {
    const silence = (seconds[index + 1] ?? second) - second - 1;
    return [
      { seconds: 1, ratePerSecond: perSecond.get(second) as number },
      ...(silence > 0 ? [{ seconds: silence, ratePerSecond: 0 }] : []),
    ];
  });
  return {
    ...summarise(phases),
    phases,
    requests: end,
    notes,
    understood: { key: `lab.traffic.log.${layout.tool}`, params: { count: count(end) } },
  };
}

function cellReader({ header }: LogLayout, name: string): (row: Row) => string {
  const index = header.indexOf(name);
  return (row) => cleanCell(row[index]);
}

function jmeterStamps(table: Table, layout: LogLayout): Stamps {
  const [time, label, message] = [
    cellReader(layout, 'timestamp'),
    cellReader(layout, 'label'),
    cellReader(layout, 'responsemessage'),
  ];
  const stamps: Stamps = { cells: [], rows: [], notes: [] };
  const transactions: Stamps = { cells: [], rows: [], notes: [{ key: 'lab.traffic.onlyTransactions' }] };
  let [parent, subResults] = ['', 0];
  table.forEachRow(layout.start, (row, number) => {
    // Appending a second test to the file repeats the header.
    if (time(row).length < 12 && plainName(time(row)) === 'timestamp') return;
    const into = /^number of samples in transaction/i.test(message(row)) ? transactions : stamps;
    into.cells.push(time(row));
    into.rows.push(number);
    if (label(row).startsWith(`${parent}-`) && /^\d+$/.test(label(row).slice(parent.length + 1))) subResults++;
    else parent = label(row);
  });
  if (stamps.cells.length === 0) return transactions;
  if (transactions.cells.length > 0)
    stamps.notes.push({ key: 'lab.traffic.transactions', params: { count: transactions.cells.length } });
  if (subResults > 0) stamps.notes.push({ key: 'lab.traffic.subResults', params: { count: subResults } });
  return stamps;
}

/** k6 stamps the end of a request. Its duration is taken off only if the stamps are finer than a second. */
function k6Stamps(table: Table, layout: LogLayout): Stamps {
  const [metric, time, value] = [
    cellReader(layout, 'metricname'),
    cellReader(layout, 'timestamp'),
    cellReader(layout, 'metricvalue'),
  ];
  const stamps: Stamps = { cells: [], rows: [], notes: [] };
  const durations: number[] = [];
  table.forEachRow(layout.start, (row, number) => {
    const name = metric(row).toLowerCase();
    if (name === 'http_req_duration') durations.push(Number(value(row).replace(',', '.')));
    if (name !== 'http_reqs') return;
    stamps.cells.push(time(row));
    stamps.rows.push(number);
  });
  const isFine = stamps.cells.some(
    (cell) => /^\d{13,}$|\d\d[.,]\d*[1-9]\d*(Z|[+-][\d:]+)?$/.test(cell) && !/^\d{1,3}([.,]\d{3}){3}$/.test(cell),
  );
  return isFine && durations.length === stamps.cells.length && durations.every(Number.isFinite)
    ? { ...stamps, earlierMs: durations }
    : stamps;
}
