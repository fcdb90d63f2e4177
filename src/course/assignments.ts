import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { z } from 'zod';
import type { GradingPlan, PlannedExercise } from '../classroom/plan';
import { ENGLISH } from '../text/language';
import { translatePhrase } from '../text/phrases';
import { CONTENT, ID_PATTERN } from './content-folder';
import { exerciseTextSchema } from './exercise-schema';
import { ContentFault, parseOrFault } from './fault';
import { readMdx, readText, readYaml } from './frontmatter';
import { readPhrases } from './languages';
import { readLessons } from './lessons';

const DEFAULT_POINTS = 10;
const id = z.string().regex(ID_PATTERN);
const entry = z.object({ id, points: z.number().positive().finite().default(DEFAULT_POINTS) }).strict();

const assignmentSchema = z
  .object({
    title: z.string().trim().min(1),
    description: z.string().optional(),
    /** File names in `content/docs/lessons`, without the ending. */
    lessons: z.array(id).default([]),
    exercises: z.array(z.preprocess((value) => (typeof value === 'string' ? { id: value } : value), entry)).min(1),
    /** Shown as written, and not enforced. */
    due: z.string().optional(),
    /** Tells students that private checks will apply. */
    furtherChecks: z.boolean().default(false),
  })
  .strict();

export type Assignment = z.infer<typeof assignmentSchema> & { id: string; path: string };

export function assignmentPaths(content = CONTENT): string[] {
  const folder = join(content, 'assignments');
  return existsSync(folder)
    ? readdirSync(folder).flatMap((file) => (/\.ya?ml$/.test(file) ? [join(folder, file)] : []))
    : [];
}

export function assignmentIdOf(path: string): string {
  return basename(path, extname(path));
}

export function readAssignment(path: string): Assignment {
  const assignment = parseOrFault(assignmentSchema, readYaml(path), path, 'docs/teaching.md');
  const repeated = assignment.exercises.find(
    (exercise, index, all) => all.findIndex((other) => other.id === exercise.id) < index,
  );
  if (repeated) throw new ContentFault(path, `it lists ${repeated.id} twice.`, 'list each exercise once.');
  return { ...assignment, id: assignmentIdOf(path), path };
}

export function readAssignments(language: string = ENGLISH): Assignment[] {
  const phrases = readPhrases(language);
  return assignmentPaths()
    .map(readAssignment)
    .map(({ title, description, ...rest }) => ({
      ...rest,
      title: translatePhrase(title, phrases),
      description: description && translatePhrase(description, phrases),
    }));
}

/** The first of the content folders that has this exercise. */
export function findExercise(exercise: string, contents: readonly string[]): string | undefined {
  return ID_PATTERN.test(exercise)
    ? contents
        .map((content) => join(content, 'exercises', exercise))
        .find((folder) => existsSync(join(folder, 'checks.ts')))
    : undefined;
}

/** Grading needs only an exercise's checks and words, so an instructor's own need not be ready for the site. */
export function planFor(
  { id: assignment, title, path, exercises }: Assignment,
  contents: readonly string[] = [CONTENT],
  language: string = ENGLISH,
): GradingPlan {
  const lessons = contents
    .filter((content) => existsSync(join(content, 'docs', 'lessons')))
    .flatMap((content) => readLessons(language, content));
  const version = createHash('sha256');
  const planned = exercises.map(({ id: exercise, points }): PlannedExercise => {
    const folder = findExercise(exercise, contents);
    if (!folder)
      throw new ContentFault(
        path,
        `there is no exercise "${exercise}".`,
        `correct the id, or add exercises/${exercise}/checks.ts to the content folder.`,
      );
    const [code, starter] = [join(folder, 'checks.ts'), join(folder, 'starter.ts')];
    const task = [language, ENGLISH].map((name) => join(folder, `${name}.mdx`)).find((file) => existsSync(file));
    const words = task ? parseOrFault(exerciseTextSchema.partial(), readMdx(task).data, task) : {};
    version.update(JSON.stringify([exercise, readText(code), existsSync(starter) && readText(starter)]));
    const suite = {
      code: readText(code),
      isPrivate: false,
      checks: words.checks ?? {},
      expectations: words.expectations ?? {},
      phrases: words.phrases,
    };
    return {
      id: exercise,
      title: words.title ?? exercise,
      lesson: lessons.find((lesson) => lesson.exercises.includes(exercise))?.title,
      points,
      suites: [suite],
    };
  });
  return { id: assignment, title, contentVersion: version.digest('hex').slice(0, 12), exercises: planned };
}

/** A plan that is safe to put in a page, as it has no checks. */
export function publicPlanFor(assignment: Assignment, language: string): GradingPlan {
  const plan = planFor(assignment, [CONTENT], language);
  return { ...plan, exercises: plan.exercises.map((exercise) => ({ ...exercise, suites: [] })) };
}
