import type { ExerciseText } from './exercise-schema';

/** `checks.json`: fetched only to grade. */
export interface ChecksDownload extends Pick<ExerciseText, 'checks' | 'expectations' | 'phrases'> {
  code: string;
}

/** `solution.json`: fetched only when the learner asks for it. */
export interface SolutionDownload {
  source: string;
  reasoningHtml: string;
}
