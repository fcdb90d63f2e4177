import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compile } from '../sandbox/compile';
import { readCheckKeys } from './check-keys';
import { CONTENT, ID_PATTERN } from './content-folder';
import { type ExerciseText, exerciseTextSchema } from './exercise-schema';
import { ContentFault, parseOrFault } from './fault';
import { readMdx, readText } from './frontmatter';

const FAILS_HEADER = /^\/\/ Fails: (\S+)/;

export interface Answer {
  name: string;
  source: string;
}

export interface Exercise {
  id: string;
  /** By language. English is always there. */
  text: Record<string, ExerciseText> & { en: ExerciseText };
  starter: string;
  solution: string;
  checks: string;
  alternatives: Answer[];
  /** Each names the check that must catch it. */
  mistakes: (Answer & { failsCheck: string })[];
}

export function exerciseIds(content = CONTENT): string[] {
  return readdirSync(join(content, 'exercises'), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  );
}

/** Reads one exercise folder, and throws at the first fault in it. */
export function readExercise(id: string, content = CONTENT): Exercise {
  const folder = join(content, 'exercises', id);
  if (!existsSync(folder))
    throw new ContentFault(
      folder,
      'there is no such exercise.',
      `create it, or use one of: ${exerciseIds(content).join(', ')}.`,
    );
  if (!ID_PATTERN.test(id))
    throw new ContentFault(folder, 'its name is not a valid id.', 'use lower-case letters, digits and hyphens.');
  for (const file of ['en.mdx', 'starter.ts', 'solution.ts', 'checks.ts']) {
    if (!existsSync(join(folder, file)))
      throw new ContentFault(folder, `${file} is missing.`, 'add it, as docs/authoring.md describes.');
  }
  const checks = readCode(join(folder, 'checks.ts'));
  const keys = readCheckKeys(checks, join(folder, 'checks.ts'));
  const readWords = (file: string): ExerciseText =>
    parseOrFault(exerciseTextSchema, readMdx(join(folder, file)).data, join(folder, file));
  const en = readWords('en.mdx');
  requireSameKeys(join(folder, 'en.mdx'), 'checks', keys.checks, Object.keys(en.checks));
  requireSameKeys(join(folder, 'en.mdx'), 'expectations', keys.expectations, Object.keys(en.expectations));
  const translations = readdirSync(folder)
    .filter((file) => file.endsWith('.mdx') && file !== 'en.mdx')
    .map((file): [string, ExerciseText] => [basename(file, '.mdx'), withGapsFilled(readWords(file), en)]);
  return {
    id,
    text: { ...Object.fromEntries(translations), en },
    checks,
    starter: readCode(join(folder, 'starter.ts')),
    solution: readCode(join(folder, 'solution.ts')),
    alternatives: readAnswers(join(folder, 'alternatives'), 1),
    mistakes: readAnswers(join(folder, 'mistakes'), 2).map((answer) => ({
      ...answer,
      failsCheck: checkNamedBy(answer, keys.checks, folder),
    })),
  };
}

/** A check that was added after the translation was made speaks English. */
function withGapsFilled(translation: ExerciseText, english: ExerciseText): ExerciseText {
  return {
    ...translation,
    checks: { ...english.checks, ...translation.checks },
    expectations: { ...english.expectations, ...translation.expectations },
  };
}

export function wordsOf({ text }: Exercise, language: string): ExerciseText {
  return text[language] ?? text.en;
}

export function readCode(path: string): string {
  const source = readText(path);
  const { problem } = compile(source, 'learner');
  if (problem)
    throw new ContentFault(
      `${path}:${problem.line ?? 1}`,
      String(problem.params?.error ?? problem.key),
      'correct the code so that it compiles.',
    );
  return source;
}

function readAnswers(folder: string, atLeast: number): Answer[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.ts')) : [];
  if (files.length < atLeast)
    throw new ContentFault(
      folder,
      `it holds ${files.length} answers.`,
      `add .ts files until it holds at least ${atLeast}.`,
    );
  return files.map((file) => ({ name: basename(file, '.ts'), source: readCode(join(folder, file)) }));
}

function checkNamedBy({ name, source }: Answer, checks: string[], folder: string): string {
  const id = FAILS_HEADER.exec(source)?.[1] ?? '';
  if (checks.includes(id)) return id;
  throw new ContentFault(
    join(folder, 'mistakes', `${name}.ts`),
    'it does not name a check.',
    `begin it with "// Fails: <id>", using one of: ${checks.join(', ')}.`,
  );
}

function requireSameKeys(path: string, section: string, used: string[], described: string[]): void {
  const missing = used.find((key) => !described.includes(key));
  if (missing)
    throw new ContentFault(path, `checks.ts uses "${missing}", which has no words.`, `add it under "${section}:".`);
  const unused = described.find((key) => !used.includes(key));
  if (unused)
    throw new ContentFault(path, `"${unused}" under "${section}:" is not used in checks.ts.`, 'use it or remove it.');
}
