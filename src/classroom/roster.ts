import { withPlainLineEnds } from '../formats/decode';
import { DELIMITERS, plainName, type Row, splitRows } from '../formats/delimited';
import { InputError } from '../text/message';

export const LARGEST_ROSTER_MB = 20;

/** A gradebook export. Columns are given by index. */
export interface Roster {
  system: 'canvas' | 'moodle';
  header: Row;
  /** Students only. */
  rows: Row[];
  /** Canvas's row of points possible. */
  pointsRow: Row | undefined;
  /** Where a student's own id may be found. */
  idColumns: number[];
  nameColumns: number[];
  /** The columns that say who a row is, in their order. Canvas needs them all back. */
  identityColumns: number[];
}

const CANVAS_HEADINGS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Integration ID', 'Root Account', 'Section'];
const CANVAS_IDENTITY = CANVAS_HEADINGS.map(plainName);
const CANVAS_IDS = ['sisuserid', 'sisloginid', 'integrationid'];
/** Moodle's headings follow the site's language. */
const MOODLE_IDS = ['emailaddress', 'email', 'username', 'idnumber', '电子邮件地址', '电子邮件', '用户名', '学号'];
const MOODLE_NAMES = ['firstname', 'lastname', 'surname', 'fullname', '名', '姓', '姓氏'];

export function readRoster(text: string): Roster {
  const plain = withPlainLineEnds(text);
  for (const delimiter of DELIMITERS) {
    const rows = splitRows(plain, delimiter, { skipEmptyLines: 'greedy' });
    for (const [index, header] of rows.slice(0, 20).entries()) {
      const roster = header.filter(Boolean).length > 1 && recognise(header, rows.slice(index + 1));
      if (roster) return roster;
    }
  }
  throw new InputError('review.gradebook.unknown');
}

function recognise(header: Row, below: Row[]): Roster | undefined {
  const names = header.map(plainName);
  const columns = (wanted: string[]): number[] =>
    wanted.map((name) => names.indexOf(name)).filter((index) => index >= 0);
  const isCanvas = names.includes('student') && names.includes('id');
  if (!isCanvas && columns(MOODLE_IDS).length === 0) return undefined;
  const body = below.filter((row) => String(row) !== String(header));
  const withAnyOf = (indexes: number[]): Row[] => body.filter((row) => indexes.some((index) => row[index]));
  if (isCanvas) {
    const [student, id] = columns(['student', 'id']) as [number, number];
    const schoolIds = columns(CANVAS_IDS).filter((index) => body.some((row) => row[index]));
    // Canvas's own number could equal another student's university number, so it is used only if there is no other.
    const idColumns = schoolIds.length > 0 ? schoolIds : [id];
    const pointsRow = body.find((row) => plainName(row[student] ?? '') === 'pointspossible');
    const standard = header.map(
      (name, index) => CANVAS_HEADINGS[CANVAS_IDENTITY.indexOf(names[index] as string)] ?? name,
    );
    return {
      system: 'canvas',
      header: standard,
      rows: withAnyOf([id, ...idColumns]),
      pointsRow,
      idColumns,
      nameColumns: [student],
      identityColumns: columns(CANVAS_IDENTITY),
    };
  }
  const [idColumns, nameColumns] = [columns(MOODLE_IDS), columns(MOODLE_NAMES)];
  return {
    system: 'moodle',
    header,
    rows: withAnyOf([...idColumns, ...nameColumns]),
    pointsRow: undefined,
    idColumns,
    nameColumns,
    identityColumns: [...nameColumns, ...idColumns],
  };
}
