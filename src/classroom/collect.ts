import { InputError, type Message } from '../text/message';
import { ARCHIVE_LIMITS, entriesOf, type SourceFile } from './archive';
import { readSubmission, type Submission } from './submission';

export interface Received {
  file: string;
  submission: Submission;
}

export interface Unusable {
  file: string;
  cause: Message;
}

const SYSTEM_LITTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/;
const ZIP_NAME = /\.zip$/i;
/** A learning platform's download may hold a zip for each student. */
const DEEPEST_ARCHIVE = 2;

/** Reads submissions from files and archives. Nothing is ever unpacked to disk, so an entry's name can do no harm. */
export class Collector {
  readonly received: Received[] = [];
  readonly unusable: Unusable[] = [];
  #bytesLeft = ARCHIVE_LIMITS.unpackedMb * 1e6;

  constructor(readonly assignment: string) {}

  async add({ name, size, read }: SourceFile, depth = 0): Promise<void> {
    if (SYSTEM_LITTER.test(name)) return;
    try {
      const isArchive = ZIP_NAME.test(name) && depth < DEEPEST_ARCHIVE;
      const limit = isArchive && depth === 0 ? ARCHIVE_LIMITS.archiveMb : ARCHIVE_LIMITS.fileMb;
      if (size > limit * 1e6) throw new InputError('lab.file.tooLarge', { limit });
      if (!isArchive || depth > 0) this.#spend(size);
      const bytes = await read();
      if (isArchive) for (const entry of entriesOf(name, bytes)) await this.add(entry, depth + 1);
      else this.#accept(name, readSubmission(bytes));
    } catch (error) {
      this.unusable.push({
        file: name,
        cause:
          error instanceof InputError
            ? error.cause
            : { key: 'review.file.unreadable', params: { error: (error as Error).message } },
      });
    }
  }

  #spend(bytes: number): void {
    if (bytes > this.#bytesLeft) throw new InputError('review.file.noRoom', { limit: ARCHIVE_LIMITS.unpackedMb });
    this.#bytesLeft -= bytes;
  }

  #accept(file: string, submission: Submission): void {
    if (submission.assignment !== this.assignment)
      throw new InputError('review.file.otherAssignment', { ...submission.student, assignment: submission.assignment });
    this.received.push({ file, submission });
  }
}
