import { z } from 'zod';
import { EMPTY_RECORD, EXPORT_KIND, type ExerciseProgress, FORMAT, SHELVING_CAUSES, type ShelvedDraft } from './model';
import { tidyShelf } from './store';

const LARGEST_IMPORT_MB = 20;

const tally = z.number().int().nonnegative();
/** Up to the last moment that a `Date` can show. */
const draft = z.object({ source: z.string(), savedAt: z.number().min(0).max(8.64e15) });
const fileSchema = z.object({
  kind: z.literal(EXPORT_KIND),
  format: z.literal(FORMAT),
  exercises: z.record(
    z.string().regex(/^[a-z0-9-]+$/),
    z
      .object({
        draft: draft.optional(),
        record: z
          .object({ attempts: tally, hintsShown: tally, solutionOpened: z.boolean(), pass: draft.optional() })
          .optional(),
        shelf: z.array(draft.extend({ cause: z.enum(SHELVING_CAUSES) })).optional(),
      })
      .strict(),
  ),
});

export type AllProgress = Record<string, ExerciseProgress>;
export type Refusal = {
  cause: 'too-large' | 'not-json' | 'foreign' | 'newer' | 'damaged';
  params?: Record<string, string | number>;
};

export function toExport(exercises: AllProgress): string {
  return `${JSON.stringify({ kind: EXPORT_KIND, format: FORMAT, exercises }, null, 2)}\n`;
}

export async function readExport(file: Blob): Promise<{ exercises: AllProgress } | Refusal> {
  if (file.size > LARGEST_IMPORT_MB * 1_000_000) return { cause: 'too-large', params: { limit: LARGEST_IMPORT_MB } };
  let data: { kind?: unknown; format?: unknown };
  try {
    data = Object(JSON.parse(await file.text()));
  } catch {
    return { cause: 'not-json' };
  }
  if (data.kind !== EXPORT_KIND) return { cause: 'foreign' };
  if (typeof data.format === 'number' && data.format > FORMAT)
    return { cause: 'newer', params: { format: data.format } };
  const parsed = fileSchema.safeParse(data);
  return parsed.success
    ? { exercises: parsed.data.exercises }
    : { cause: 'damaged', params: { where: parsed.error.issues[0]?.path.join('.') ?? '' } };
}

/** Keeps the best of both, and every draft. `keptBoth` lists the exercises in which a draft had to be set aside. */
export function merge(here: AllProgress, incoming: AllProgress): { changes: AllProgress; keptBoth: string[] } {
  const pairs = Object.entries(incoming).map(([id, theirs]) => ({
    id,
    theirs,
    ours: (Object.hasOwn(here, id) && here[id]) || {},
  }));
  return {
    changes: Object.fromEntries(pairs.map(({ id, ours, theirs }) => [id, mergeOne(ours, theirs)])),
    keptBoth: pairs
      .filter(({ ours, theirs }) => ours.draft && theirs.draft && ours.draft.source !== theirs.draft.source)
      .map(({ id }) => id),
  };
}

function mergeOne(ours: ExerciseProgress, theirs: ExerciseProgress): ExerciseProgress {
  const newestFirst = <Dated extends { savedAt: number }>(...items: (Dated | undefined)[]): Dated[] =>
    items.filter((item) => item !== undefined).sort((a, b) => b.savedAt - a.savedAt);
  const [a, b] = [ours.record ?? EMPTY_RECORD, theirs.record ?? EMPTY_RECORD];
  const [draft, ...olderDrafts] = newestFirst(ours.draft, theirs.draft);
  const [pass, ...olderPasses] = newestFirst(a.pass, b.pass);
  const displaced = [...olderDrafts, ...olderPasses.filter(({ source }) => source !== pass?.source)].map(
    (older): ShelvedDraft => ({ ...older, cause: 'import' }),
  );
  return {
    draft,
    // The larger count, not the sum, so that importing a file twice changes nothing.
    record: {
      attempts: Math.max(a.attempts, b.attempts),
      hintsShown: Math.max(a.hintsShown, b.hintsShown),
      solutionOpened: a.solutionOpened || b.solutionOpened,
      pass,
    },
    shelf: tidyShelf([...(ours.shelf ?? []), ...(theirs.shelf ?? []), ...displaced], draft?.source),
  };
}
