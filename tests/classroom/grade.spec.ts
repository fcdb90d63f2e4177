import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { findBrowser } from '../../src/cli/find-browser';
import { expect, FIRST, ONBOARDING, RELEASED, SECOND, SOLUTIONS, submission, test } from './desk';

const GRADE = 'grade in --assignment onboarding --out out';
const PRIVATE = `
import { check, expect, inspect } from 'checks';
check('handles-one-thread', { points: 10 }, ({ learner }) => {
  const pool = learner.createMailPool({ usualThreads: 1, extraThreads: 0, maxWaiting: 1, idleSeconds: 1 });
  expect(inspect(pool).maximumPoolSize, 'maximum').toEqual(1);
});`;
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

test('marks come from the code alone, and every odd file is accounted for', async ({ desk, page }) => {
  const hostile = { id: '../../x', name: '=HYPERLINK("x")<script>document.title=1</script>' };
  desk.write({
    'in/released.json': RELEASED,
    'in/perfect.json': `\ufeff${submission('s2', SOLUTIONS)}`,
    'in/z-copy.json': submission('S2', SOLUTIONS, { student: { id: 'S2', name: 'Student s2' } }),
    'in/claims.json': submission('s3', { [FIRST.id]: 'const = 1', stray: '' }, { score: 70, total: 70 }),
    'in/twice-a.json': submission('s4', {}),
    'in/twice-b.json': submission('s4', { [FIRST.id]: FIRST.solution }),
    'in/hostile.json': submission('', { [FIRST.id]: '</pre><img src=x>' }, { student: hostile }),
    'in/other.json': submission('s5', {}, { assignment: 'other' }),
    'in/cut.json': RELEASED.slice(0, 50),
    'in/newer.json': submission('s6', {}, { format: 2 }),
    'in/.DS_Store': 'litter',
    'in/platform.zip': zip({
      '../../escape.json': submission('s7', { [SECOND.id]: SECOND.solution }),
      'bomb.json': new Uint8Array(20e6),
      'inner.zip': zip({ 'a.json': submission('s8', {}) }),
    }),
    'in/broken.zip': 'not a zip',
    'canvas.csv':
      'Student,ID,SIS User ID,SIS Login ID,Section,Onboarding (7)\nPoints Possible,,,,,70\n"One, Student",1,s1,a,A,\n"Four, Student",4,s4,d,A,\n"Nine, Student",9,s9,i,A,5',
  });
  const { code, stdout, stderr } = await desk.workbook(`${GRADE} --gradebook canvas.csv`);
  expect([code, stderr]).toEqual([0, expect.stringContaining('Graded 8 of 8.')]);
  const [header, ...rows] = desk.rows('out/grades.csv');
  expect(header).toEqual(['id', 'name', 'total', 'max', ...ONBOARDING.map(({ id }) => id)]);
  expect(rows.map(([id, , total, max]) => `${id} ${total}/${max}`)).toEqual([
    '../../x 0/70',
    's1 8/70',
    's2 70/70',
    's3 0/70',
    's4 0/70',
    's4 10/70',
    's7 10/70',
    's8 0/70',
  ]);
  expect(rows[0][1]).toBe(`'${hostile.name}`);
  for (const cause of [
    /cut.json: Not graded.*not valid JSON/,
    /other.json: Not graded.*another assignment/,
    /newer.json: Not graded.*format 2/,
    /z-copy.json: Not graded.*duplicate.*perfect.json/,
    /bomb.json: Not graded.*over the limit/,
    /broken.zip: Not graded.*could not be read/,
    /twice-a.json: s4: Duplicate student.*twice-b.json/,
    /released.json: s1: .*another content version/,
    /claims.json: s3: .*earn nothing: stray/,
    /Missing: .*s9/,
    /Unmatched: .*s2/,
    /Left out: .*s4/,
  ]) {
    expect(stdout).toMatch(cause);
  }
  expect(desk.read('out/gradebook.csv')).toBe(
    'Student,ID,SIS User ID,SIS Login ID,Section,Onboarding (7)\nPoints Possible,,,,,70\n"One, Student",1,s1,a,A,8\n',
  );
  expect(readdirSync(desk.folder).sort()).toEqual(['canvas.csv', 'in', 'out']);
  expect(readdirSync(join(desk.folder, 'out/feedback'))).toHaveLength(8);
  expect(desk.read('out/feedback/002-s1.txt')).toMatch(
    /8 of 10 points[\s\S]*Failed \(2\): Threads are named[\s\S]*expected `\[ 'mail-1'/,
  );

  await page.setContent(desk.read('out/report.html'));
  await expect(page.locator('script, img')).toHaveCount(0);
  await expect(page.locator('summary').first()).toContainText(hostile.name);
  await expect(page.getByRole('row', { name: /Threads are named/ })).toContainText('The parameters3 of 5');
});

test('a loop, an allocation loop or a hang costs that one answer only', async ({ desk }) => {
  const inPool = (code) => FIRST.solution.replace('let threadsMade = 0;', `let threadsMade = 0; ${code}`);
  const answers = {
    a: inPool('setTimeout(() => { while (true); }, limits.idleSeconds * 500);'),
    b: inPool('const kept = []; while (true) kept.push(new Array(3e7).fill(0.5));'),
    c: inPool("/(a+)+$/.test('a'.repeat(60) + '!');"),
  };
  desk.write(
    Object.fromEntries(
      Object.entries(answers).map(([id, source]) => [
        `in/${id}.json`,
        submission(id, { [FIRST.id]: source, [SECOND.id]: SECOND.solution }),
      ]),
    ),
  );
  const { code, stdout } = await desk.workbook(`${GRADE} --deadline 4`);
  // The first loops only in the check that lets time pass, so it keeps those before and after.
  expect([
    code,
    desk
      .rows('out/grades.csv')
      .slice(1)
      .map((row) => row.slice(4, 6).join()),
  ]).toEqual([0, ['7,10', '0,10', '0,10']]);
  expect(stdout.match(/\w(?=: Needs review)/g)).toEqual(['b', 'c']);
});

test("private checks and an instructor's own exercise and assignment need no build", async ({ desk }) => {
  const overfitted = FIRST.solution.replace(
    'corePoolSize: limits.usualThreads',
    'corePoolSize: Math.max(2, limits.usualThreads)',
  );
  const student = (id, source) =>
    submission(
      id,
      { [FIRST.id]: source, double: 'export const double = (n: number) => 2 * n;' },
      { assignment: 'week-1' },
    );
  desk.write({
    'week-1.yaml': `title: Week 1\nfurtherChecks: true\nexercises:\n  - { id: ${FIRST.id}, points: 5 }\n  - double\n`,
    'own/exercises/double/checks.ts':
      "import { check, expect } from 'checks'; check('doubles', { points: 1 }, ({ learner }) => expect(learner.double(4), 'result').toEqual(8));",
    [`private/${FIRST.id}.ts`]: PRIVATE,
    [`private/${FIRST.id}.yaml`]: 'checks:\n  handles-one-thread: { name: One thread is enough }\n',
    'in.zip': zip({ 'a.json': student('a', FIRST.solution), 'b.json': student('b', overfitted) }),
  });
  const line = 'grade in.zip --assignment week-1.yaml --content own --checks private --out out';
  expect((await desk.workbook(line)).code).toBe(0);
  expect(
    desk
      .rows('out/grades.csv')
      .slice(1)
      .map((row) => row.slice(2).join()),
  ).toEqual(['15,15,5,10', '12.5,15,2.5,10']);
  expect(desk.read('out/feedback/002-b.txt')).toContain('Failed (2.5): One thread is enough');

  desk.write({ [`private/${FIRST.id}.ts`]: `${PRIVATE} oops(` });
  expect(await desk.workbook(line)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be run, so nothing was graded'),
  });
  desk.write({ 'private/typo.ts': PRIVATE });
  expect(await desk.workbook(line)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('typo.ts is not named after an exercise'),
  });
});

test("the Gradescope bundle's scripts work in Gradescope's folder layout", async ({ desk }) => {
  desk.write({ [`private/${FIRST.id}.ts`]: PRIVATE, 'autograder/submission/work.json': RELEASED });
  expect((await desk.workbook('gradescope --assignment onboarding --checks private --out bundle.zip')).code).toBe(0);
  const files = unzipSync(readFileSync(join(desk.folder, 'bundle.zip')));
  desk.write({
    ...Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`autograder/source/${name}`, bytes])),
    'autograder/run_autograder': files.run_autograder,
  });
  const env = { AUTOGRADER: join(desk.folder, 'autograder'), CHROME_PATH: await findBrowser() };
  const results = async () => {
    expect(await desk.run('bash', ['autograder/run_autograder'], env)).toMatchObject({ code: 0 });
    return JSON.parse(desk.read('autograder/results/results.json'));
  };
  expect(await desk.run('bash', ['autograder/source/setup.sh'], env)).toMatchObject({ code: 0 });
  const { score, tests, output_format: format } = await results();
  expect([score, format]).toEqual([9, 'text']);
  expect(tests.slice(3, 5)).toMatchObject([
    { status: 'failed', score: 0, max_score: 1, visibility: 'visible' },
    { status: 'passed', score: 5, max_score: 5, visibility: 'after_published' },
  ]);
  desk.write({ 'autograder/submission/work.json': '{' });
  expect(await results()).toMatchObject({ score: 0, output: expect.stringContaining('not valid JSON') });
});
