import Papa from 'papaparse';

export type Row = string[];

export const DELIMITERS = ['\t', ';', ',', '|'];

/** Clean rows of a text with plain line ends. */
export function splitRows(text: string, delimiter: string, options: Papa.ParseConfig<Row>): Row[] {
  return Papa.parse<Row>(text, { ...options, delimiter, newline: '\n' }).data.map(cleanRow);
}

export function plainName(cell: string): string {
  return cell.toLowerCase().replace(/[\s_-]/g, '');
}

/** Also takes off the marks by which spreadsheets keep a value as text. */
export function cleanCell(cell: string | undefined): string {
  const text = (cell ?? '').trim();
  return /^['="]/.test(text) ? text.replace(/^=?"(.*)"$|^'/, '$1').trim() : text;
}

export function cleanRow(row: Row): Row {
  return row.map(cleanCell);
}
