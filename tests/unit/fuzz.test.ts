// Whatever this project parses ends in a result that the next step can use, or in a message.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import english from '../../content/i18n/en.json';
import { Collector } from '../../src/classroom/collect';
import { fillGradebook } from '../../src/classroom/gradebook';
import { Marker } from '../../src/classroom/marker';
import { toOutputs } from '../../src/classroom/outputs';
import { regrade } from '../../src/classroom/regrade';
import { readRoster } from '../../src/classroom/roster';
import { planFor, readAssignment } from '../../src/course/assignments';
import { readSettings } from '../../src/formats/spring/read-settings';
import { readTraffic } from '../../src/formats/traffic/read-traffic';
import { merge, readExport, toExport } from '../../src/progress/transfer';
import { INITIAL_FIELDS } from '../../src/sizing/fields';
import { workFormulas } from '../../src/sizing/formulas';
import { fromFragment, toFragment } from '../../src/sizing/link';
import { toScenario } from '../../src/sizing/scenario';
import { InputError } from '../../src/text/message';
import { translator } from '../../src/text/text';
import { damagedJson, damagedText } from './damage';

const t = translator(english);
const read = (path) => readFileSync(path, 'utf8');
const samplesIn = (folder) =>
  readdirSync(`tests/unit/fixtures/${folder}`).flatMap((name) =>
    name.endsWith('.json') ? [] : [read(`tests/unit/fixtures/${folder}/${name}`)],
  );

/** `use` gives a message, throws one, or gives nothing for a result. Both outcomes must occur, or little was tested. */
async function fuzz(inputs, use, numRuns = 3000) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    const message = await (async () => use(input))().catch((error) => {
      if (error instanceof InputError) return error.cause;
      throw error;
    });
    outcomes.add(message ? 'message' : 'result');
    if (!message) return;
    const missing = Array.from(english[message.key].matchAll(/\{(\w+)\}/g), ([, name]) => name).filter(
      (name) => message.params?.[name] === undefined,
    );
    expect(missing, message.key).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns });
  expect([...outcomes].sort()).toEqual(['message', 'result']);
}

test('settings', () =>
  fuzz(damagedText(samplesIn('spring')), (text) => {
    const { problem, pools, proposals } = readSettings(text);
    if (!problem) expect(pools.length + proposals.length).toBeGreaterThan(0);
    return problem;
  }));

test('traffic', () =>
  fuzz(damagedText(samplesIn('traffic')), (text) => {
    const { peakPerSecond, meanPerSecond } = readTraffic(text);
    for (const rate of [peakPerSecond, meanPerSecond]) expect(rate > 0 && Number.isFinite(rate)).toBe(true);
  }));

test('links', () => {
  const imported = [10, 300, 0.5].map((ratePerSecond) => ({ seconds: 5, ratePerSecond }));
  const links = ['spike', 'recurring', 'imported'].map((shape) =>
    toFragment({ fields: { ...INITIAL_FIELDS, shape, cpus: '4', 'compute-ms': '2', connections: '9' }, imported }),
  );
  return fuzz(damagedText(links), (link) => {
    const draft = fromFragment(link);
    const { scenario, errors } = draft ? toScenario(draft) : {};
    if (scenario) expect(JSON.stringify(workFormulas(scenario))).not.toContain('NaN');
    return errors && Object.values(errors)[0];
  });
});

test('progress files', () => {
  const sample = read('tests/unit/fixtures/progress-format-1.json');
  return fuzz(fc.oneof(damagedText([sample]), damagedJson(sample)), async (text) => {
    const { exercises, cause, params } = await readExport(new Blob([text]));
    if (cause) return { key: `import.${cause}`, params };
    const { changes } = merge(JSON.parse(sample).exercises, exercises);
    expect(await readExport(new Blob([toExport(changes)]))).toHaveProperty('exercises');
  });
});

test('submissions, alone and zipped, through to the reports', () => {
  const sample = read('tests/classroom/fixtures/submission-format-1.json');
  const plan = planFor(readAssignment('content/assignments/onboarding.yaml'));
  const marker = new Marker(async () => ({ checks: [{ id: 'only', points: 1, status: 'passed' }] }), t);
  const zipped = Buffer.from(zipSync({ 'a.json': strToU8(sample) }, { mtime: '2020-01-01' })).toString('latin1');
  const files = fc.oneof(
    fc.oneof(damagedText([sample]), damagedJson(sample)).map((text) => ['a.json', Buffer.from(text)]),
    damagedText([zipped]).map((text) => ['a.zip', Buffer.from(text, 'latin1')]),
  );
  return fuzz(files, async ([name, bytes]) => {
    const collector = new Collector(plan.id);
    await collector.add({ name, size: bytes.length, read: () => bytes });
    const marks = await regrade(plan, collector, marker, () => {});
    expect(toOutputs(marks, t).has('grades.csv')).toBe(true);
    return collector.unusable[0]?.cause;
  });
});

test('rosters', () => {
  const samples = [
    'Student,ID,SIS User ID,Section,Pools (2)\n  Points Possible,,,,20.00\n"A, Student",11,s1,X,\n"B, Student",12,s2,X,EX\n',
    'First name;Last name;ID number;Email address\nStudent;One;s1;one@example.edu\nStudent;Two;s2;two@example.edu',
  ];
  const marks = {
    plan: { title: 'Pools', exercises: [{ points: 10 }] },
    students: [{ id: 's1', name: 'Student', total: 7 }],
  };
  return fuzz(fc.tuple(damagedText(samples), fc.boolean()), ([text, scale]) => {
    const roster = readRoster(text);
    const { csv } = fillGradebook(roster, marks, { scale: scale && roster.system === 'canvas' });
    if (!text.includes('NaN')) expect(csv).not.toMatch(/NaN|undefined|Infinity/);
  });
});
