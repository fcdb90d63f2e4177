import { type Phrases, translatePhrase } from '../text/phrases';
import type { CheckResult } from './results';

/** Checks describe what they saw in English, as in `is still waiting`. This puts that in the reader's language. */
export function translateResult(result: CheckResult, phrases: Phrases | undefined): CheckResult {
  // A value is shown as code would be, so the text in it is between quotes.
  const say = (text: string | number): string =>
    translatePhrase(String(text), phrases).replace(
      /'([^']+)'/g,
      (_, quoted) => `'${translatePhrase(quoted, phrases)}'`,
    );
  const { params, mismatch } = result;
  return {
    ...result,
    params: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, say(value)])),
    mismatch: mismatch && { ...mismatch, expected: mismatch.expected.map(say), actual: say(mismatch.actual) },
  };
}
