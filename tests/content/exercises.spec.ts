import { appendFileSync } from 'node:fs';
import { exerciseIds, readExercise } from '../../src/course/exercises';
import { severityOf } from '../../src/runtime/problem';
import { expect, test } from '../support/sandbox-test';
import { typeErrors } from '../support/type-errors';

const OTHER_SEEDS = [2, 3];

/** A verdict cut down to what an author needs to read. */
function faults(verdict) {
  if (verdict.problem) return [verdict.problem];
  return verdict.checks
    .filter(({ status }) => status !== 'passed')
    .map(({ id, status, mismatch, problem, params }) => ({ id, status, mismatch, problem, params }));
}

/** Placeholders that a failure would show to the learner unfilled. */
function unfilledPlaceholders(exercise, verdict) {
  return Object.values(exercise.text).flatMap((words) =>
    verdict.checks
      .filter(({ status }) => status !== 'passed' && status !== 'skipped')
      .flatMap(({ id, mismatch, params, problem }) => {
        if (problem?.key === 'missing-export') return [];
        const { what = '', advice = '' } = words.expectations[mismatch?.key] ?? {};
        const names = [...`${words.checks[id].scenario} ${what} ${advice}`.matchAll(/\{(\w+)\}/g)].map(
          (match) => match[1],
        );
        return names.filter((name) => !(name in params)).map((name) => `{${name}} in ${id}`);
      }),
  );
}

for (const id of process.env.EXERCISE ? [process.env.EXERCISE] : exerciseIds()) {
  test(`exercise ${id}`, async ({ sandbox }) => {
    const exercise = readExercise(id);
    let graded = 0;
    const grade = async (source, options = {}) => {
      const verdict = await sandbox.check({ source, checks: exercise.checks, isAuthoring: true, ...options });
      if (process.env.VERDICT_LOG)
        appendFileSync(process.env.VERDICT_LOG, `${JSON.stringify([`${id} ${++graded}`, JSON.stringify(verdict)])}\n`);
      expect.soft(unfilledPlaceholders(exercise, verdict), 'the check should fill every placeholder').toEqual([]);
      return verdict;
    };

    await test.step('the starter compiles and fails', async () => {
      expect.soft(typeErrors(exercise.starter), 'starter.ts should have no type errors').toEqual([]);
      const verdict = await grade(exercise.starter);
      expect.soft(verdict.status, `starter.ts should fail plainly: ${JSON.stringify(faults(verdict))}`).toBe('failed');
      expect
        .soft(
          faults(verdict).filter(({ problem }) => problem?.key === 'unusable-result'),
          'a check should not trip over the starter',
        )
        .toEqual([]);
      const { problem } = await sandbox.run(exercise.starter);
      expect
        .soft(problem && severityOf(problem) !== 'failed' ? problem : undefined, 'starter.ts should run')
        .toBeUndefined();
    });

    await test.step('the solution passes and runs', async () => {
      const verdict = await grade(exercise.solution);
      const turns = verdict.checks.reduce((sum, check) => sum + check.workerTurns, 0);
      if (exercise.text.en.kind === 'pool')
        expect.soft(turns, 'a check should run a task on a real worker').toBeGreaterThan(0);
      const { problem, hints } = await sandbox.run(exercise.solution);
      expect.soft(problem, 'solution.ts should run to its end').toBeUndefined();
      expect
        .soft(
          hints.filter(({ key }) => key !== 'hint-uncaught'),
          'solution.ts should run without a note',
        )
        .toEqual([]);
    });

    for (const { name, source } of [{ name: 'solution', source: exercise.solution }, ...exercise.alternatives]) {
      await test.step(`${name} passes, also on other generated inputs`, async () => {
        expect.soft(typeErrors(source), `${name} should have no type errors`).toEqual([]);
        if (name !== 'solution')
          expect.soft(source, `${name} should differ from the solution`).not.toBe(exercise.solution);
        expect.soft(faults(await grade(source)), `${name} should pass`).toEqual([]);
        for (const seed of OTHER_SEEDS)
          expect
            .soft(faults(await grade(source, { seed, threads: 'virtual' })), `${name} should pass with seed ${seed}`)
            .toEqual([]);
      });
    }

    for (const { name, source, failsCheck } of exercise.mistakes) {
      await test.step(`${name} fails ${failsCheck}`, async () => {
        const found = faults(await grade(source));
        const caught = found.find((fault) => fault.id === failsCheck && fault.status !== 'skipped');
        expect
          .soft(caught, `mistakes/${name}.ts should fail ${failsCheck}, but gave ${JSON.stringify(found)}`)
          .toBeDefined();
        expect
          .soft(caught?.problem?.key, `a check should not trip over mistakes/${name}.ts`)
          .not.toBe('unusable-result');
        if (process.env.EXERCISE) console.log(`mistakes/${name}.ts: ${JSON.stringify(caught)}`);
      });
    }
  });
}
