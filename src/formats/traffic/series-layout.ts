import { InputError, type Message } from '../../text/message';
import { cleanRow, plainName, type Row } from '../delimited';
import { isGap, readAmount } from './amounts';
import type { Table } from './table';
import { isDateOrClock, isTime } from './times';

export interface Column {
  name: string;
  cells: string[];
}

/** A series as columns of text, one cell for each row of data. */
export interface SeriesLayout {
  rowNumbers: number[];
  time: Column;
  values: Column[];
  notes: Message[];
}

const TIME_HEADING = /^(time|date|ts$|t$|sec|min|hour|elapsed|offset|时间|日期)/;
const COUNTER_HEADING = /^(|#|no\.?|row|index|id|序号)$/;

const isAmount = (cell: string): boolean => !isDateOrClock(cell) && readAmount(cell) !== undefined;

function isDataRow(row: Row): boolean {
  const time = row.findIndex(row.some(isDateOrClock) ? isDateOrClock : isTime);
  return (
    time >= 0 &&
    row.some(
      (cell, index) =>
        index !== time &&
        (isAmount(cell) ||
          (index > time && isGap(cell) && isDateOrClock(row[time] as string) && time === row.findIndex(Boolean))),
    )
  );
}

export function readLayout(table: Table): SeriesLayout {
  const filled = table.preview.flatMap((row, index) => (row.some(Boolean) ? [{ row, index }] : []));
  // A title can hold a date and a number too, but two such rows in a row are data.
  const firstData = filled.findIndex(({ row }, at) => isDataRow(row) && isDataRow(filled[at + 1]?.row ?? []));
  const { row: sample, index: start } = filled[firstData] ?? refuseTable(filled.some(({ row }) => isDataRow(row)));
  const above = filled.slice(0, firstData).findLast(({ row }) => row.filter(Boolean).length > 1)?.row ?? [];
  // Such as a typing slip in the first row of data.
  if (above.some(isDateOrClock) && filled[firstData - 2])
    throw new InputError('lab.traffic.badRow', { row: (filled[firstData - 1]?.index ?? 0) + 1 });
  const header = above.some(isDateOrClock) ? [] : above;

  const timeAt = timeColumns(header, sample);
  const rows: Row[] = [];
  const rowNumbers: number[] = [];
  table.forEachRow(start, (raw, number) => {
    const row = cleanRow(raw);
    if (header.length > 0 && row.every((cell, index) => cell === (header[index] ?? ''))) return;
    if (header.length > 0 && row.slice(header.length).some(Boolean))
      throw new InputError('lab.traffic.extraCell', { row: number });
    rows.push(row);
    rowNumbers.push(number);
  });

  const timeOf = (row: Row): string => timeAt.map((index) => row[index] ?? '').join(' ');
  const end = rows.findLastIndex((row) => isTime(timeOf(row))) + 1;
  const notes: Message[] =
    end < rows.length ? [{ key: 'lab.traffic.footer', params: { row: rowNumbers[end] as number } }] : [];
  rows.length = end;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const columns = Array.from({ length: width }, (_, index) => index)
    .filter(
      (index) =>
        !timeAt.includes(index) &&
        !(index < (timeAt[0] as number) && header.length > 0 && COUNTER_HEADING.test(plainName(header[index] ?? ''))),
    )
    .map((index) => ({ name: header[index] || String(index + 1), cells: rows.map((row) => row[index] ?? '') }));
  const time = { name: header[timeAt[0] as number] ?? '', cells: rows.map(timeOf) };
  const label = columns.find(({ name }) => plainName(name) === 'series');
  const values = columns.filter((column) => column !== label && column.cells.some(isAmount));
  return label && values[0]
    ? { ...spread(label, time, values[0], rowNumbers), notes }
    : { rowNumbers, time, values, notes };
}

function refuseTable(hasOneRow: boolean): never {
  throw new InputError(hasOneRow ? 'lab.traffic.oneRow' : 'lab.traffic.unknown');
}

/** Usually one column. A date and a clock time side by side are two. */
function timeColumns(header: Row, sample: Row): number[] {
  const dated = sample.findIndex(isDateOrClock);
  if (dated >= 0)
    return isDateOrClock(sample[dated + 1] ?? '') && isDateOrClock(`${sample[dated]} ${sample[dated + 1]}`)
      ? [dated, dated + 1]
      : [dated];
  const named = header.findIndex((name, index) => TIME_HEADING.test(plainName(name)) && isTime(sample[index] ?? ''));
  return [named >= 0 ? named : sample.findIndex(isTime)];
}

/** Old versions of Grafana put one series after another, with its name in each row. This gives each a column. */
function spread(label: Column, time: Column, value: Column, rowNumbers: number[]): Omit<SeriesLayout, 'notes'> {
  const places = new Map<string, number>();
  const firstRows: number[] = [];
  const series = new Map<string, string[]>();
  for (const [index, stamp] of time.cells.entries()) {
    if (!places.has(stamp)) places.set(stamp, firstRows.push(rowNumbers[index] as number) - 1);
    const cells = series.get(label.cells[index] as string) ?? [];
    if (cells[places.get(stamp) as number] !== undefined)
      throw new InputError('lab.traffic.repeatedTime', { row: rowNumbers[index] as number, value: stamp });
    cells[places.get(stamp) as number] = value.cells[index] as string;
    series.set(label.cells[index] as string, cells);
  }
  const values = [...series].map(([name, cells]) => ({ name, cells: firstRows.map((_, place) => cells[place] ?? '') }));
  return { rowNumbers: firstRows, time: { ...time, cells: [...places.keys()] }, values };
}
