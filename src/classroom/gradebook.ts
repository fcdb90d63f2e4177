import type { Row } from '../formats/delimited';
import { InputError, type Message } from '../text/message';
import { toCsv } from './csv';
import { type ClassMarks, idKey, type StudentMarks } from './marks';
import { type GradingPlan, maxPointsOf, toHundredths } from './plan';
import type { Roster } from './roster';

export interface GradebookOptions {
  /** By default, the assignment's title. */
  column?: string;
  /** Keep the points that the Canvas column has, and scale the totals to them. */
  scale?: boolean;
}

export interface FilledGradebook {
  csv: string;
  filled: number;
  /** Students who are unmatched, missing or left alone, and anything else to know before importing. */
  notes: Message[];
}

/** Canvas adds an id to a title, and Moodle the kind of item and of grade. */
const bareTitle = (heading: string): string =>
  idKey(heading.replace(/\s*\((\d+|real)\)$/i, '').replace(/^(assignment|quiz):/i, ''));

/** The column to fill. It throws before any grading if the choice is not clear. */
export function chooseColumn(
  { header, identityColumns }: Roster,
  plan: GradingPlan,
  { column }: GradebookOptions,
): { index: number | undefined; heading: string } {
  const wanted = column ?? plan.title;
  const candidates = header.flatMap((heading, index) =>
    heading && !identityColumns.includes(index) ? [{ index, heading }] : [],
  );
  const exact = candidates.filter(({ heading }) => idKey(heading) === idKey(wanted));
  const [found, other] =
    exact.length > 0 ? exact : candidates.filter(({ heading }) => bareTitle(heading) === idKey(wanted));
  if (other || (!found && column !== undefined))
    throw new InputError('review.gradebook.column', {
      column: wanted,
      columns: candidates.map(({ heading }) => heading).join('; '),
    });
  return found ?? { index: undefined, heading: wanted };
}

/** Gives only the matched students and the one column, since a blank cell would erase a grade that is already there. */
export function fillGradebook(
  roster: Roster,
  { plan, students }: ClassMarks,
  options: GradebookOptions = {},
): FilledGradebook {
  const { index, heading } = chooseColumn(roster, plan, options);
  const notes: Message[] =
    index === undefined ? [{ key: 'review.gradebook.newColumn', params: { column: heading } }] : [];
  const max = maxPointsOf(plan);
  const stated = Number(roster.pointsRow?.[index ?? -1]?.replace(',', '.'));
  const theirMax = stated > 0 && Number.isSafeInteger(Math.ceil(stated)) ? stated : undefined;
  if (options.scale && !theirMax) throw new InputError('review.gradebook.noScale');
  const outOf = options.scale ? (theirMax as number) : max;
  if (theirMax && theirMax !== max)
    notes.push({
      key: options.scale ? 'review.gradebook.scaled' : 'review.gradebook.otherPoints',
      params: { theirs: theirMax, ours: max },
    });

  const nameOf = (row: Row): string => roster.nameColumns.map((column) => row[column]).join(' ');
  const claims = new Map<Row, StudentMarks[]>();
  for (const student of students) {
    const [row, other] = rowsFor(student.id, roster);
    if (row && !other) claims.set(row, [...(claims.get(row) ?? []), student]);
    else
      notes.push({
        key: row ? 'review.gradebook.ambiguous' : 'review.gradebook.unmatched',
        params: { id: student.id, name: student.name },
      });
  }

  const matched = roster.rows.flatMap((row) => {
    const [student, rival] = claims.get(row) ?? [];
    const params = {
      name: nameOf(row),
      id: roster.idColumns.map((column) => row[column]).find(Boolean) ?? '',
      claimed: student?.name ?? '',
    };
    const skip = (cause: 'missing' | 'contested' | 'excused'): [] => {
      notes.push({ key: `review.gradebook.${cause}`, params });
      return [];
    };
    if (!student) return skip('missing');
    if (rival) return skip('contested');
    if (row[index ?? -1]?.toUpperCase() === 'EX') return skip('excused');
    if (!sharesName(student.name, params.name)) notes.push({ key: 'review.gradebook.otherName', params });
    return [{ row, grade: toHundredths((student.total * outOf) / max) }];
  });

  const columns = columnsToWrite(
    roster,
    matched.map(({ row }) => row),
  );
  const pick = (row: Row): string[] => columns.map((column) => row[column] ?? '');
  const pointsRow = roster.system === 'canvas' ? [['Points Possible', ...columns.slice(1).map(() => ''), outOf]] : [];
  return {
    csv: toCsv([
      [...pick(roster.header), heading],
      ...pointsRow,
      ...matched.map(({ row, grade }) => [...pick(row), grade]),
    ]),
    filled: matched.length,
    notes,
  };
}

function rowsFor(id: string, { rows, idColumns }: Roster): Row[] {
  const matching = (form: (text: string) => string): Row[] =>
    rows.filter((row) => idColumns.some((column) => row[column] && form(row[column]) === form(id)));
  const exact = matching(idKey);
  // A spreadsheet drops the zeros from the front of a number.
  return exact.length > 0 ? exact : matching((text) => idKey(text).replace(/^0+(?=\d+$)/, ''));
}

/** Moodle reads a blank identifier as the student of the row before, so a column with a blank in it is left out. */
function columnsToWrite({ system, identityColumns, idColumns }: Roster, rows: Row[]): number[] {
  if (system === 'canvas') return identityColumns;
  const hasBlank = (column: number): boolean => idColumns.includes(column) && rows.some((row) => !row[column]);
  if (idColumns.every(hasBlank)) throw new InputError('review.gradebook.blankIds');
  return identityColumns.filter((column) => !hasBlank(column));
}

function sharesName(typed: string, listed: string): boolean {
  const words = listed.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.length === 0 || words.some((word) => typed.toLowerCase().includes(word));
}
