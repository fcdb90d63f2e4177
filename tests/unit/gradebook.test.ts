import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { Collector } from '../../src/classroom/collect';
import { toCsv } from '../../src/classroom/csv';
import { fillGradebook } from '../../src/classroom/gradebook';
import { Marker } from '../../src/classroom/marker';
import { readRoster } from '../../src/classroom/roster';
import { hiddenSolutions } from '../../src/course/hidden-solutions';
import { getStaticPaths } from '../../src/pages/data/exercises/[id]/[lang]/solution.json';

const plan = { title: 'Pools 1', exercises: [{ points: 20 }] };
const fill = (text, students, options) => {
  const marks = { plan, students: Object.entries(students).map(([id, total]) => ({ id, total, name: 'Student' })) };
  const { csv, notes } = fillGradebook(readRoster(text), marks, options);
  return {
    rows: csv.trim().split('\n'),
    notes: notes.map(({ key, params }) => `${key.replace('review.gradebook.', '')} ${params.id ?? ''}`.trim()),
  };
};

const CANVAS = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Pools 1 (2),Final Score',
  ',,,,,,Manual Posting,',
  '    Points Possible,,,,,5.00,20.00,(read only)',
  '"A, Student",11,007,a,X,4,,4',
  '"B, Student",12,11,b,X,4,9,13',
  '"C, Student",13,s3,c,X,4,EX,4',
  '"D, Student",14,s4,d,X,4,7,11',
].join('\n');

test.each([
  ['as exported', CANVAS],
  ['with semicolons', CANVAS.replace(/,(?! )/g, ';')],
  [
    'with tabs, CRLF, empty rows and a title',
    `Grades\n\n${CANVAS.replace(/,(?! )/g, '\t')}\n\t\t\n`.replaceAll('\n', '\r\n'),
  ],
  ['with a sep line and other letter case', `sep=,\n${CANVAS.replace('SIS User ID', 'sis user id')}`],
])('a Canvas export %s gets one column, for matched students only', (_, text) => {
  expect(fill(text, { 7: 17.5, 11: 3, S3: 1, nobody: 2 })).toEqual({
    rows: [
      'Student,ID,SIS User ID,SIS Login ID,Section,Pools 1 (2)',
      'Points Possible,,,,,20',
      '"A, Student",11,007,a,X,17.5',
      '"B, Student",12,11,b,X,3',
    ],
    notes: ['unmatched nobody', 'excused s3', 'missing s4'],
  });
});

test('a column with other points is pointed out, or scaled to', () => {
  expect(fill(CANVAS, { a: 10 }, { column: 'Quiz' }).notes).toContain('otherPoints');
  expect(fill(CANVAS, { a: 10 }, { column: 'Quiz', scale: true }).rows.slice(1)).toEqual([
    'Points Possible,,,,,5',
    '"A, Student",11,007,a,X,2.5',
  ]);
  expect(() => fill(CANVAS, {}, { column: 'Typo' })).toThrow('review.gradebook.column');
});

test('one student under two ids is left out', () => {
  expect(fill(CANVAS, { a: 1, '007': 2 })).toMatchObject({
    rows: { length: 2 },
    notes: expect.arrayContaining(['contested 007']),
  });
});

test('Moodle gets no blank identifier and no download stamp', () => {
  const moodle =
    'First name,Last name,ID number,Email address,Assignment: Pools 1 (Real),Last downloaded from this course\nStudent,A,1,a@x.edu,-,17\nStudent,B,,b@x.edu,-,17';
  expect(fill(moodle, { 1: 5, 'B@x.edu': 6 }).rows).toEqual([
    'First name,Last name,Email address,Assignment: Pools 1 (Real)',
    'Student,A,a@x.edu,5',
    'Student,B,b@x.edu,6',
  ]);
  expect(() => readRoster('a,b\n1,2')).toThrow('review.gradebook.unknown');
});

test.each(['=1+1', '+1', '-1', '@a', ' =1', '\t=1', '=1\n+1'])('%j stays text in a spreadsheet', (text) => {
  expect(toCsv([[text]])).toBe(`"'${text}"\n`);
});

test('an archive entry that understates its size gets no more room than it claimed', async () => {
  const zip = Buffer.from(zipSync({ 'a.json': strToU8(' '.repeat(50e6)) }));
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
  const collector = new Collector('any');
  await collector.add({ name: 'in.zip', size: zip.length, read: () => zip });
  expect(collector.unusable).toEqual([
    { file: 'in.zip/a.json', cause: { key: 'review.file.notJson', params: undefined } },
  ]);
});

test('an answer that only needed more time gets its mark, and no flag', async () => {
  const deadlines = [];
  const grader = async ({ source, silenceMs }) => {
    if (source) deadlines.push(silenceMs);
    const isCutOff = source && silenceMs < 2000;
    return isCutOff
      ? { problem: { key: 'silent-sandbox' }, checks: [] }
      : { checks: [{ id: 'a', points: 1, status: 'passed' }] };
  };
  const mark = await new Marker(grader, String, 1000).mark({ id: 'x', points: 4, suites: [{ checks: {} }] }, 'slow');
  expect([mark.points, mark.needsReview, deadlines]).toEqual([4, false, [1000, 3000]]);
});

test.each(['9e999', '-20', '0'])('totals are not scaled to %s points', (points) => {
  expect(() => fill(CANVAS.replace('20.00', points), { 7: 1 }, { scale: true })).toThrow('review.gradebook.noScale');
});

test('HIDE_SOLUTIONS takes exercises and assignments out of the build, and refuses a typo', () => {
  const served = () => [...new Set(getStaticPaths().map(({ params }) => params.id))];
  const before = served();
  vi.stubEnv('HIDE_SOLUTIONS', 'onboarding, admission-rule');
  expect([before.length - served().length, served().includes('admission-rule')]).toEqual([8, false]);
  vi.stubEnv('HIDE_SOLUTIONS', 'all');
  expect(served()).toEqual([]);
  vi.stubEnv('HIDE_SOLUTIONS', 'onbording');
  expect(hiddenSolutions).toThrow('neither an exercise nor an assignment');
  vi.unstubAllEnvs();
});
