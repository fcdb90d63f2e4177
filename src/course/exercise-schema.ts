import { z } from 'zod';

const text = z.string().trim().min(1);

export const phrasesSchema = z.record(text.regex(/^.*$/, 'It must be one line'));

/** The frontmatter of an exercise's `<language>.mdx`. The body of that file is the task. */
export const exerciseTextSchema = z
  .object({
    title: text,
    /** `calculation` is for an exercise in which no pool runs, and so no check needs real workers. */
    kind: z.enum(['pool', 'calculation']).default('pool'),
    /** Markdown, revealed one at a time. */
    hints: z.array(text).min(2),
    /** Markdown: why the solution is right. */
    solution: text,
    /** By check id. `{name}` in a scenario is filled in by the check. */
    checks: z.record(z.object({ name: text, scenario: text }).strict()),
    /** By the key given to `expect`: what was measured, and what to think about if it is wrong. */
    expectations: z.record(z.object({ what: text, advice: text }).strict()),
    /** In a translation: the comments of the starter and solution, and the checks' descriptions, by their English. */
    phrases: phrasesSchema.optional(),
  })
  .strict();

export type ExerciseText = z.infer<typeof exerciseTextSchema>;
