import { useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../grading/results';
import type { Progress } from '../../sandbox/messages';
import type { Sandbox } from '../../sandbox/sandbox';
import type { Activity } from './activity';
import { fetchChecks, fetchOutput, pageSandbox } from './downloads';

export interface Runner {
  activity: Activity | undefined;
  run(source: string): void;
  /** Resolves to the verdict, or to undefined if there was none. */
  check(id: string, source: string): Promise<Verdict | undefined>;
  stop(): void;
}

const REDRAW_MS = 40;
/** A run with this many events is a blur anyway, and its workers need the cores. */
const BUSY_RUN = { events: 2_000, redrawMs: 150 };

export function useActivity(): Runner {
  const [activity, setActivity] = useState<Activity>();
  const job = useRef<{ stop(): void }>();

  /** `work` gives undefined if the sandbox stopped it, as it does when another exercise starts a job. */
  async function perform<Needed>(
    begun: Activity,
    download: Promise<Needed>,
    work: (sandbox: Sandbox, needed: Needed, refresh: () => void) => Promise<Activity | undefined>,
  ): Promise<Activity | undefined> {
    job.current?.stop();
    let sandbox: Sandbox | undefined;
    const finish = (ended: Activity): void => {
      if (job.current !== thisJob) return;
      job.current = undefined;
      setActivity(ended);
    };
    const thisJob = {
      stop: (): void => {
        finish({ ...begun, stage: 'stopped' });
        sandbox?.stop();
      },
    };
    job.current = thisJob;
    setActivity(begun);
    try {
      const [ready, needed] = await Promise.all([pageSandbox(), download, fetchOutput()]);
      if (job.current !== thisJob) return undefined;
      sandbox = ready;
      const ended = await work(ready, needed, () => job.current === thisJob && setActivity({ ...begun }));
      finish(ended ?? { ...begun, stage: 'stopped' });
      return ended;
    } catch (error) {
      console.error(error);
      finish({ ...begun, stage: 'unavailable' });
      return undefined;
    }
  }

  function run(source: string): void {
    const progress: Progress = { at: 0, logs: [], events: [] };
    const begun = { kind: 'run', stage: 'busy', source, progress } as const;
    void perform(begun, Promise.resolve(), async (sandbox, _, refresh) => {
      let isRedrawDue = false;
      const result = await sandbox.run(source, ({ at, logs, events }) => {
        progress.at = at;
        progress.logs.push(...logs);
        progress.events.push(...events);
        if (isRedrawDue) return;
        isRedrawDue = true;
        // A timer, unlike an animation frame, keeps rendering out of the task that lays out and paints.
        setTimeout(
          () => {
            isRedrawDue = false;
            refresh();
          },
          progress.events.length < BUSY_RUN.events ? REDRAW_MS : BUSY_RUN.redrawMs,
        );
      });
      return result && { ...begun, stage: 'done', result };
    });
  }

  async function check(id: string, source: string): Promise<Verdict | undefined> {
    const begun = { kind: 'check', stage: 'busy', source } as const;
    const ended = await perform(begun, fetchChecks(id), async (sandbox, words) => {
      const verdict = await sandbox.check({ source, checks: words.code });
      return verdict && { ...begun, stage: 'done', graded: { verdict, words } };
    });
    return ended?.kind === 'check' ? ended.graded?.verdict : undefined;
  }

  return { activity, run, check, stop: () => job.current?.stop() };
}
