/** The version of everything that is stored or exported. A change to these shapes needs a new one, and a migration. */
export const FORMAT = 1;
export const EXPORT_KIND = 'thread-pool-workbook-progress';

/** Times are milliseconds since 1970. */
export interface Draft {
  source: string;
  savedAt: number;
}

export const SHELVING_CAUSES = ['reset', 'import', 'replaced'] as const;

/** Code that something other than typing took out of the editor. */
export interface ShelvedDraft extends Draft {
  cause: (typeof SHELVING_CAUSES)[number];
}

export interface ExerciseRecord {
  attempts: number;
  hintsShown: number;
  solutionOpened: boolean;
  /** The latest code to pass every check. */
  pass?: Draft;
}

export const EMPTY_RECORD: ExerciseRecord = { attempts: 0, hintsShown: 0, solutionOpened: false };

export interface ExerciseProgress {
  draft?: Draft;
  record?: ExerciseRecord;
  shelf?: ShelvedDraft[];
}

/** Where the learner last was. */
export interface Bookmark {
  lesson: string;
  exercise?: string;
}
