import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SolutionDownload } from '../../course/downloads';
import { useText } from '../language';
import { fetchSolution } from './downloads';
import { Hints } from './Hints';
import type { Solution } from './Solution';
import type { DraftActions } from './use-draft';

export interface OpenSolution {
  View: typeof Solution;
  solution: SolutionDownload;
}

interface Props {
  id: string;
  hintsHtml: readonly string[];
  hintsShown: number;
  hasSolution: boolean;
  isSolutionOpen: boolean;
  record: DraftActions['record'];
  onSolution(open: OpenSolution | undefined): void;
}

/** Hints one at a time, and the way to the solution. Both go on the learner's record. */
export function Help({
  id,
  hintsHtml,
  hintsShown,
  hasSolution,
  isSolutionOpen,
  record,
  onSolution,
}: Props): JSX.Element {
  const t = useText();
  const [hasFailed, setFailed] = useState(false);
  const left = Math.max(0, hintsHtml.length - hintsShown);

  async function openSolution(): Promise<void> {
    try {
      const solution = await fetchSolution(id);
      const { Solution: View } = await import('./Solution');
      record(() => ({ solutionOpened: true }));
      onSolution({ View, solution });
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  return (
    <>
      <Hints hintsHtml={hintsHtml} shown={hintsShown} />
      <div class="help">
        <button
          type="button"
          class="btn"
          aria-disabled={left === 0}
          onClick={() => left > 0 && record(() => ({ hintsShown: hintsShown + 1 }))}
        >
          {left > 0 ? t('exercise.showHint', { left }) : t('exercise.noMoreHints')}
        </button>
        {hasSolution && (
          <button
            type="button"
            class="btn quiet"
            aria-expanded={isSolutionOpen}
            onClick={() => (isSolutionOpen ? onSolution(undefined) : openSolution())}
          >
            {t(isSolutionOpen ? 'exercise.hideSolution' : 'exercise.showSolution')}
          </button>
        )}
      </div>
      {hasFailed && (
        <p class="notice" role="alert">
          {t('solution.failed')}
        </p>
      )}
    </>
  );
}
