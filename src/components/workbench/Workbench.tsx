import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { CodeEditor } from '../../editor/code-editor';
import { attempt } from '../../progress/storage';
import { saveBookmark } from '../../progress/store';
import { Icon } from '../Icon';
import { Language, useText } from '../language';
import { useOnScreen } from '../use-on-screen';
import { firstProblemOf, statusOf } from './activity';
import { Editor } from './Editor';
import { Help, type OpenSolution } from './Help';
import { StatusLine } from './StatusLine';
import { useActivity } from './use-activity';
import { useDraft } from './use-draft';
import { useOutput } from './use-output';
import { Versions } from './Versions';

export interface WorkbenchProps {
  id: string;
  title: string;
  starter: string;
  lang?: string;
  /** Without this there is only an editor and Run, as in the playground. */
  exercise?: { hintsHtml: string[]; hasSolution: boolean; lesson: string };
  /** The task. */
  children?: ComponentChildren;
}

export function Workbench(props: WorkbenchProps): JSX.Element {
  return (
    <Language.Provider value={props.lang}>
      <Bench {...props} />
    </Language.Provider>
  );
}

function Bench({ id, title, starter, exercise, children }: WorkbenchProps): JSX.Element {
  const t = useText();
  const root = useRef<HTMLElement>(null);
  const runButton = useRef<HTMLButtonElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const editor = useRef<CodeEditor>();
  const [draft, { edit, replace, record }] = useDraft(id, starter, () => area.current?.value ?? starter);
  const { activity, run, check, stop } = useActivity();
  const [solution, setSolution] = useState<OpenSolution>();
  const isNear = useOnScreen(root, '300px');
  const Output = useOutput(isNear, activity);

  const { source, shelf, fault } = draft;
  const isBusy = activity?.stage === 'busy';
  const isStale = activity !== undefined && !isBusy && activity.source !== source;
  const undoable = source === starter && shelf[0]?.cause === 'reset' ? shelf[0] : undefined;
  const codeNow = (): string => editor.current?.getText() ?? source;

  async function grade(): Promise<void> {
    const graded = codeNow();
    const verdict = await check(id, graded);
    // The pass goes with the code that was graded, whatever has been typed since.
    const pass = verdict?.status === 'passed' ? { pass: { source: graded, savedAt: Date.now() } } : {};
    if (verdict) record(({ attempts }) => ({ attempts: attempts + 1, ...pass }));
  }

  return (
    <section
      ref={root}
      class={`workbench panel not-content ${exercise ? '' : 'workbench-free'}`}
      aria-label={title}
      data-exercise={id}
      data-status={isStale ? 'idle' : statusOf(activity)}
      onFocusIn={() => exercise && attempt(() => saveBookmark({ lesson: exercise.lesson, exercise: id }))}
    >
      {exercise && (
        <header class="panel-header">
          <span class="eyebrow">{t('exercise.heading')}</span>
          <h3 id={`exercise-${id}`}>{title}</h3>
          {draft.record.pass && (
            <span class="tag tag-good push">
              <Icon name="tick" />
              {t(draft.record.pass.source === source ? 'exercise.passed' : 'exercise.passedEarlier')}
            </span>
          )}
        </header>
      )}
      <div class={exercise ? 'bench bench-with-task' : 'bench'}>
        {exercise && (
          <div class="task">
            <div class="rich">{children}</div>
            <Help
              id={id}
              hintsHtml={exercise.hintsHtml}
              hasSolution={exercise.hasSolution}
              hintsShown={draft.record.hintsShown}
              isSolutionOpen={!!solution}
              record={record}
              onSolution={setSolution}
            />
          </div>
        )}
        <div class="bench-code" data-pagefind-ignore>
          <Editor
            label={t('editor.label', { title })}
            starter={starter}
            source={source}
            problemLine={isStale ? undefined : firstProblemOf(activity)?.line}
            isNear={isNear}
            area={area}
            editor={editor}
            onEdit={edit}
            onSubmit={() => (exercise ? grade() : run(codeNow()))}
            onEscape={() => runButton.current?.focus()}
          />
          <div class="panel-row toolbar">
            <button
              type="button"
              ref={runButton}
              class={exercise ? 'btn' : 'btn primary'}
              onClick={() => run(codeNow())}
            >
              <Icon name="play" />
              {t('action.run')}
            </button>
            {exercise && (
              <button type="button" class="btn primary" onClick={grade}>
                <Icon name="tick" />
                {t('action.check')}
              </button>
            )}
            <button type="button" class="btn" aria-disabled={!isBusy} onClick={stop}>
              <Icon name="stop" />
              {t('action.stop')}
            </button>
            <span class="aside-note keys">{t(exercise ? 'editor.keys' : 'editor.keysRun')}</span>
            <span class="aside-note push">{draft.isSaved && !fault && t('save.saved')}</span>
            <button
              type="button"
              class="btn quiet"
              aria-disabled={source === starter && !undoable}
              onClick={() => (undoable || source !== starter) && replace(undoable?.source ?? starter, 'reset')}
            >
              {t(undoable ? 'action.undoReset' : 'action.reset')}
            </button>
          </div>
          {fault && (
            <p class="notice notice-bad" role="alert">
              {t(`save.${fault}`)}
            </p>
          )}
          <Versions draft={draft} onLoad={(version) => replace(version, 'replaced')} />
        </div>
      </div>
      <div class="output">
        <StatusLine
          activity={activity}
          isStale={isStale}
          onRetry={() => (activity?.kind === 'check' ? grade() : run(codeNow()))}
        />
        {!activity && !exercise && <p class="output-empty aside-note">{t('playground.empty')}</p>}
        {activity && Output && <Output activity={activity} onGoToLine={(line) => editor.current?.goToLine(line)} />}
      </div>
      {solution && <solution.View solution={solution.solution} source={source} />}
    </section>
  );
}
