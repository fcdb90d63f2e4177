export type Params = Record<string, string | number>;

const DEADLINES = ['run-too-long', 'silent-thread', 'silent-sandbox'] as const;
const TIMEOUTS = ['endless-loop', 'too-many-turns', ...DEADLINES] as const;
/** Outcomes that a Java program could have too. They fail a check, where other problems are errors. */
const BEHAVIOURS = ['thrown', 'deadlock', 'never-settles', 'too-many-threads', 'unusable-result'] as const;

export type ProblemKey =
  | (typeof TIMEOUTS)[number]
  | (typeof BEHAVIOURS)[number]
  | 'syntax'
  | 'look-alike'
  | 'await-outside-async'
  | 'source-too-large'
  | 'unknown-import'
  | 'unknown-name'
  | 'missing-export'
  | 'no-such-global'
  | 'undeclared'
  | 'no-time-unit'
  | 'recursion'
  | 'missing-await'
  | 'missing-await-rejected'
  | 'promise-as-value'
  | 'top-level-work'
  | 'late-task'
  | 'uncalled-task'
  | 'not-a-task'
  | 'uncloneable'
  | 'subclass-in-task'
  | 'options-object'
  | 'unknown-option'
  | 'wrong-type'
  | 'must-be-synchronous'
  | 'timed-queue-call'
  | 'too-many-tasks'
  | 'custom-parts'
  | 'not-a-pool'
  | 'hint-stray-rejection'
  | 'hint-module-variable'
  | 'hint-unused-task'
  | 'hint-never-shut-down'
  | 'hint-slow-exit'
  | 'hint-daemon-killed'
  | 'hint-main-left-waiting'
  | 'hint-uncaught'
  | 'hint-unread-failure'
  | 'hint-logs-dropped'
  | `waits-${WaitKind}`;

export type WaitKind =
  | 'time'
  | 'queued-future'
  | 'running-future'
  | 'dropped-future'
  | 'latch'
  | 'semaphore'
  | 'join'
  | 'take'
  | 'put'
  | 'termination'
  | 'gate'
  | 'promise';

/** Something to tell the learner, as a key into the interface's text. */
export interface Problem {
  key: ProblemKey;
  params?: Params;
  /** In the learner's code. */
  line?: number;
  details?: Problem[];
}

export function severityOf({ key }: Problem): 'timeout' | 'failed' | 'error' {
  if ((TIMEOUTS as readonly string[]).includes(key)) return 'timeout';
  return (BEHAVIOURS as readonly string[]).includes(key) ? 'failed' : 'error';
}

/** Whether a slower machine could have caused it. */
export function isWallClock(problem: Problem | undefined): boolean {
  return DEADLINES.some((key) => key === problem?.key);
}
