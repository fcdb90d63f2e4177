import type { CheckResult } from '../grading/results';
import { translateResult } from '../grading/translate-result';
import type { Problem } from '../runtime/problem';
import { fill, type Translate } from '../text/text';
import type { Suite } from './plan';

export function explainProblem({ key, params, line, details = [] }: Problem, t: Translate): string[] {
  const where = line === undefined ? '' : `${t('problem.line', { line })}: `;
  return [where + t(`problem.${key}`, params), ...details.flatMap((detail) => explainProblem(detail, t))];
}

/** A failed check in plain text, with the same words as on the site. */
export function explainFailure(result: CheckResult, suite: Suite, t: Translate): string[] {
  const { id, status, params, mismatch, problem } = translateResult(result, suite.phrases);
  if (status === 'skipped') return [t('check.skipped')];
  const scenario = problem?.key === 'missing-export' ? '' : fill(suite.checks[id]?.scenario ?? '', params);
  if (!mismatch) return [scenario, ...(problem ? explainProblem(problem, t) : [])].filter(Boolean);
  const { what = mismatch.key, advice = '' } = suite.expectations[mismatch.key] ?? {};
  const [a = '', b = ''] = mismatch.expected;
  const comparison = t('review.mismatch', {
    what: fill(what, params),
    expected: t(`relation.${mismatch.relation}`, { a, b }),
    actual: mismatch.actual,
  });
  return [scenario, comparison, fill(advice, params)].filter(Boolean);
}
