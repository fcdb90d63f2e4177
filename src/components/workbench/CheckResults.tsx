import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChecksDownload } from '../../course/downloads';
import type { CheckResult, Verdict } from '../../grading/results';
import { translateResult } from '../../grading/translate-result';
import { LoadTest } from '../charts/LoadTest';
import { Icon, type IconName } from '../Icon';
import { Marked, Say, useText } from '../language';
import { Replay } from '../pictures/Replay';
import { Console } from './Console';
import { type LineLink, ProblemNote } from './ProblemNote';

const ICONS: Record<CheckResult['status'], IconName> = {
  passed: 'tick',
  failed: 'cross',
  error: 'alert',
  timeout: 'alert',
  skipped: 'dash',
};

interface Props extends LineLink {
  words: ChecksDownload;
}

export function CheckResults({ verdict, words, onGoToLine }: Props & { verdict: Verdict }): JSX.Element {
  const t = useText();
  if (verdict.problem) return <ProblemNote problem={verdict.problem} tone="bad" onGoToLine={onGoToLine} />;
  const firstFailure = verdict.checks.find(({ status }) => status !== 'passed');
  return (
    <ol class="checks">
      {verdict.checks.map((result) => {
        const { id, status, points } = result;
        const heading = (
          <>
            <span class="check-mark">
              <Icon name={ICONS[status]} />
            </span>
            <span class="sr-only">{t(`check.${status}`)}: </span>
            <span class="check-name">
              <Marked text={words.checks[id]?.name ?? id} />
            </span>
            <span class="check-points">{t('check.points', { earned: status === 'passed' ? points : 0, points })}</span>
          </>
        );
        return (
          <li key={id} data-check={id} data-result={status}>
            {status === 'passed' || status === 'skipped' ? (
              <p class="check-heading">{heading}</p>
            ) : (
              <details open={result === firstFailure}>
                <summary class="check-heading">{heading}</summary>
                <Failure result={result} words={words} onGoToLine={onGoToLine} />
              </details>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Failure({ result, words, onGoToLine }: Props & { result: CheckResult }): JSX.Element {
  const t = useText();
  const { id, params, mismatch, problem, hints, logs, events, load } = translateResult(result, words.phrases);
  const expectation = mismatch && words.expectations[mismatch.key];
  const [a = '', b = ''] = mismatch?.expected ?? [];
  return (
    <div class="failure">
      {problem?.key !== 'missing-export' && (
        <p>
          <b>{t('check.scenario') + t('mark.stop')}</b>
          <Marked text={words.checks[id]?.scenario ?? ''} params={params} />
        </p>
      )}
      {problem && <ProblemNote problem={problem} tone="bad" onGoToLine={onGoToLine} />}
      {mismatch && expectation && (
        <>
          <div class="mismatch">
            <p>
              <Marked text={expectation.what} params={params} />
            </p>
            <dl>
              <dt>{t('check.expected')}</dt>
              <dd>
                <Say id={`relation.${mismatch.relation}`} params={{ a, b }} />
              </dd>
              <dt>{t('check.actual')}</dt>
              <dd>
                <code>{mismatch.actual}</code>
              </dd>
            </dl>
          </div>
          <p>
            <Marked text={expectation.advice} params={params} />
          </p>
        </>
      )}
      {hints.map((hint) => (
        <ProblemNote key={hint.key} problem={hint} tone="hint" onGoToLine={onGoToLine} />
      ))}
      {load ? (
        <OnRequest label={t('check.replay')}>
          <LoadTest workload={load.workload} pools={[{ label: t('check.yourPool'), plan: load.plan }]} />
        </OnRequest>
      ) : (
        events.some((event) => 'task' in event || 'thread' in event) && (
          <OnRequest label={t('check.replay')}>
            <Replay events={events} endMs={result.endedAt} />
          </OnRequest>
        )
      )}
      {logs.length > 0 && (
        <OnRequest label={t('check.logs')}>
          <Console logs={logs} />
        </OnRequest>
      )}
    </div>
  );
}

function OnRequest({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && children}
    </details>
  );
}
