import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { SourceFile } from '../../classroom/archive';
import type { ClassMarks } from '../../classroom/marks';
import type { GradingPlan } from '../../classroom/plan';
import { InputError, type Message } from '../../text/message';
import { Said, useText } from '../language';
import { ReviewResults } from './ReviewResults';
import { droppedFiles, fromFile, review } from './review-job';

type State =
  | { stage: 'idle' }
  | { stage: 'busy'; done: number; total: number }
  | { stage: 'failed'; cause: Message }
  | { stage: 'done'; marks: ClassMarks };

export function Review({ plans, exerciseIds }: { plans: GradingPlan[]; exerciseIds: string[] }): JSX.Element {
  const t = useText();
  const [plan, setPlan] = useState(plans[0] as GradingPlan);
  const [files, setFiles] = useState<SourceFile[]>([]);
  const [privateChecks, setPrivateChecks] = useState<File[]>([]);
  const [state, setState] = useState<State>({ stage: 'idle' });
  const job = useRef<AbortController>();

  async function start(): Promise<void> {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    const show = (next: State): void => void (signal.aborted || setState(next));
    show({ stage: 'busy', done: 0, total: 0 });
    try {
      show({
        stage: 'done',
        marks: await review({ plan, files, privateChecks, exerciseIds }, t, signal, (done, total) =>
          show({ stage: 'busy', done, total }),
        ),
      });
    } catch (error) {
      show({ stage: 'failed', cause: error instanceof InputError ? error.cause : { key: 'status.unavailable' } });
    }
  }

  function cancel(): void {
    job.current?.abort();
    setState({ stage: 'idle' });
  }

  async function onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const dropped = await droppedFiles(event.dataTransfer as DataTransfer);
    setFiles((before) => [...before, ...dropped]);
  }

  function onPick(input: HTMLInputElement): void {
    setFiles([...files, ...Array.from(input.files ?? [], (file) => fromFile(file))]);
    input.value = '';
  }

  return (
    <>
      <section
        class="panel"
        aria-label={t('review.files')}
        onDragOver={(event) => event.preventDefault()}
        onDrop={onDrop}
      >
        <div class="lab-body entry">
          <label class="field field-wide">
            <span>{t('review.assignment')}</span>
            <select onChange={(event) => setPlan(plans[event.currentTarget.selectedIndex] as GradingPlan)}>
              {plans.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <label class="drop-zone">
            {t('review.drop')}
            <input type="file" multiple onChange={(event) => onPick(event.currentTarget)} />
          </label>
          <label class="field field-wide">
            <span>{t('review.privateChecks')}</span>
            <input
              type="file"
              multiple
              accept=".ts,.yaml,.yml"
              onChange={(event) => setPrivateChecks([...(event.currentTarget.files ?? [])])}
            />
          </label>
          <div class="lab-row">
            <button
              type="button"
              class="btn primary"
              aria-disabled={files.length === 0}
              onClick={() => files.length > 0 && start()}
            >
              {t('review.start')}
            </button>
            <span>{t('review.chosen', { count: files.length })}</span>
            {files.length > 0 && (
              <button type="button" class="btn quiet" onClick={() => setFiles([])}>
                {t('review.clear')}
              </button>
            )}
          </div>
          {state.stage === 'busy' && (
            <p class="job">
              {t('review.progress', { done: state.done, total: state.total })}
              <progress aria-label={t('status.checking')} max={state.total || 1} value={state.done} />
              <button type="button" class="btn" onClick={cancel}>
                {t('action.cancel')}
              </button>
            </p>
          )}
          <p role="status">
            {state.stage === 'done' &&
              t('review.progress', { done: state.marks.students.length, total: state.marks.students.length })}
          </p>
          {state.stage === 'failed' && (
            <p class="notice notice-bad" role="alert">
              <Said message={state.cause} />
            </p>
          )}
        </div>
      </section>
      {state.stage === 'done' && <ReviewResults marks={state.marks} />}
    </>
  );
}
