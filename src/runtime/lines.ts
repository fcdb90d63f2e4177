const LEARNER_FRAME = /\blearner\.ts:(\d+)/;
const USER_FRAME = /\b(learner|checks)\.ts:\d+/;

/** The engine's own `Error`, for noting where a call was made. The one that sealing puts in its place is slower. */
export const CallSite: ErrorConstructor = Error;

/** For errors whose stack says nothing: those made on another thread, or when a wait ended. */
const knownLines = new WeakMap<object, number>();

/** The learner's line nearest to where an error was made. Compiling keeps line numbers. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const match = LEARNER_FRAME.exec(String(error.stack));
  return knownLines.get(error) ?? (match ? Number(match[1]) : undefined);
}

export function suggestLine(error: unknown, line: number | undefined): void {
  if (error instanceof Error && line !== undefined && lineOf(error) === undefined) knownLines.set(error, line);
}

export function wasRaisedByChecks(error: Error): boolean {
  return USER_FRAME.exec(String(error.stack))?.[1] === 'checks';
}
