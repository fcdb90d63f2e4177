import { z } from 'zod';
import { decodeText } from '../formats/decode';
import { EXPORT_KIND } from '../progress/model';
import { InputError } from '../text/message';

export const SUBMISSION_FORMAT = 1;
export const LONGEST_NAME = 200;

const label = z.union([z.string(), z.number().transform(String)]).pipe(z.string().trim().min(1).max(LONGEST_NAME));

/** Anything else in a file, such as a score, is dropped here. */
const submissionSchema = z.object({
  format: z.literal(SUBMISSION_FORMAT),
  assignment: z.string().max(LONGEST_NAME),
  contentVersion: z.string().max(LONGEST_NAME).optional().catch(undefined),
  student: z.object({ id: label, name: label }),
  answers: z.record(z.object({ source: z.string() })),
});

export type Submission = z.infer<typeof submissionSchema>;

export function readSubmission(bytes: Uint8Array): Submission {
  const text = decodeText(bytes);
  let data: { format?: unknown; kind?: unknown };
  try {
    data = Object(JSON.parse(text));
  } catch {
    throw new InputError('review.file.notJson');
  }
  if (data.kind === EXPORT_KIND) throw new InputError('review.file.progress');
  if (typeof data.format === 'number' && data.format > SUBMISSION_FORMAT)
    throw new InputError('review.file.newer', { format: data.format });
  const parsed = submissionSchema.safeParse(data);
  if (!parsed.success)
    throw new InputError('review.file.damaged', {
      where: parsed.error.issues[0]?.path.join('.').slice(0, LONGEST_NAME) ?? '',
    });
  return parsed.data;
}
