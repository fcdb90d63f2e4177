import type { Phrases } from '../text/phrases';

/** A file of checks, and whatever words go with it. Where there are none, keys are shown. */
export interface Suite {
  code: string;
  isPrivate: boolean;
  checks: Record<string, { name: string; scenario: string }>;
  expectations: Record<string, { what: string; advice: string }>;
  phrases?: Phrases;
}

export interface PlannedExercise {
  id: string;
  title: string;
  /** The title of the lesson that teaches it, if the course has one. */
  lesson?: string;
  points: number;
  suites: Suite[];
}

/** Everything needed to grade one assignment, as plain data. */
export interface GradingPlan {
  id: string;
  title: string;
  /** Changes whenever one of its deployed checks or starters does. */
  contentVersion: string;
  exercises: PlannedExercise[];
}

export function maxPointsOf({ exercises }: { exercises: readonly { points: number }[] }): number {
  return toHundredths(exercises.reduce((sum, { points }) => sum + points, 0));
}

export function toHundredths(points: number): number {
  return Math.round(points * 100) / 100;
}
