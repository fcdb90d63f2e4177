import Papa from 'papaparse';
import { InputError } from '../../text/message';
import { withPlainLineEnds } from '../decode';
import { DELIMITERS, type Row, splitRows } from '../delimited';
import { isTime } from './times';

const SEPARATOR_LINE = /^\s*"?sep=([^\r\n])"?[^\r\n]*(\r\n?|\n)/i;
const PREVIEW_CHARS = 64_000;

/** A delimited text as people save it: with any separator, padding, and empty rows. */
export class Table {
  readonly delimiter: string;
  /** The first rows, for finding the header. */
  readonly preview: Row[];
  readonly #text: string;

  constructor(text: string) {
    const [declaration = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
    // The line stays, empty, so that row numbers match the file.
    this.#text = withPlainLineEnds((declaration && '\n') + text.slice(declaration.length));
    const head = this.#text.slice(0, PREVIEW_CHARS);
    const candidates = [...(declared ? [declared] : []), ...DELIMITERS].map((delimiter) => {
      const rows = splitRows(head, delimiter, { preview: 200 });
      // The right separator is the one that sets times free.
      return { delimiter, rows, score: rows.filter((row) => row.length > 1 && row.some(isTime)).length };
    });
    const best = candidates.reduce((a, b) => (b.score > a.score ? b : a));
    this.delimiter = best.delimiter;
    this.preview = best.rows;
  }

  /** Visits each row from `first` that is not empty. Rows are numbered from 1, as a spreadsheet shows them. */
  forEachRow(first: number, visit: (row: Row, number: number) => void): void {
    let number = 0;
    Papa.parse<Row>(this.#text, {
      delimiter: this.delimiter,
      newline: '\n',
      step: ({ data, errors }) => {
        if (++number <= first) return;
        if (errors.some(({ code }) => code === 'MissingQuotes'))
          throw new InputError('lab.traffic.quote', { row: number });
        if (data.some((cell) => cell.trim() !== '')) visit(data, number);
      },
    });
  }
}
