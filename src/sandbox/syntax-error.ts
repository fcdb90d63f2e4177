import type { Problem } from '../runtime/problem';

/** Besides full-width forms, which Unicode maps by itself. */
const LOOK_ALIKES: Record<string, string> = Object.fromEntries(
  ["‘'", "’'", '“"', '”"', '。.', '、,', '【[', '】]', '《<', '》>', '–-', '—-'].map((pair) => [...pair]),
);
const TEXT_OR_COMMENT = /'[^']*'?|"[^"]*"?|`[^`]*`?|\/[/*].*/g;

export type ParseError = Error & { loc?: { line: number } };

export function describeSyntaxError({ message, loc }: ParseError, source: string): Problem {
  const line = loc?.line;
  if (/'await' outside/.test(message)) return { key: 'await-outside-async', line };
  const code = (source.split('\n')[(line ?? 0) - 1] ?? '').replace(TEXT_OR_COMMENT, '');
  for (const typed of code.match(/[\p{P}\p{S}]/gu) ?? []) {
    const meant = LOOK_ALIKES[typed] ?? typed.normalize('NFKC');
    if (meant !== typed) return { key: 'look-alike', params: { typed, meant }, line };
  }
  return { key: 'syntax', params: { error: message.replace(/ \(\d+:\d+\)$/, '') }, line };
}
