import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type GradingPlan, maxPointsOf } from '../../classroom/plan';
import { LONGEST_NAME, SUBMISSION_FORMAT, type Submission } from '../../classroom/submission';
import { EMPTY_RECORD, type ExerciseProgress } from '../../progress/model';
import { subscribe } from '../../progress/storage';
import { readAllProgress } from '../../progress/store';
import { Icon } from '../Icon';
import { useText } from '../language';
import { saveFile } from '../save-file';
import { bookmarkPath, pageLanguage } from '../site-path';

interface Props {
  plan: GradingPlan;
  /** Each exercise's lesson. */
  lessonOf: Record<string, string>;
  furtherChecks: boolean;
}

/** Code that passed is handed in unless the student chooses a later draft, so that tinkering cannot cost a mark unseen. */
function standingOf(
  { draft, record = EMPTY_RECORD }: ExerciseProgress,
  prefersDraft: boolean,
): { source?: string; hasPassed: boolean; hasChoice: boolean } {
  const hasChoice = !!record.pass && !!draft && draft.source !== record.pass.source;
  const chosen = hasChoice && prefersDraft ? draft : (record.pass ?? draft);
  return { source: chosen?.source, hasPassed: !!chosen && chosen === record.pass, hasChoice };
}

export function Submit({ plan, lessonOf, furtherChecks }: Props): JSX.Element {
  const t = useText();
  const [progress, setProgress] = useState(readAllProgress);
  const [student, setStudent] = useState({ name: '', id: '' });
  const [prefersDraft, setPrefersDraft] = useState<Record<string, boolean>>({});
  const [saved, setSaved] = useState<string>();
  useEffect(() => subscribe(() => setProgress(readAllProgress())), []);
  const rows = plan.exercises.map((exercise) => {
    const own = progress[exercise.id] ?? {};
    return { ...exercise, record: own.record ?? EMPTY_RECORD, ...standingOf(own, prefersDraft[exercise.id] ?? false) };
  });
  const unfinished = rows.filter(({ hasPassed }) => !hasPassed);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if ((event.submitter as HTMLButtonElement | null)?.name === 'print') {
      print();
      return;
    }
    const answers = rows.flatMap(({ id, source, record: { attempts, hintsShown, solutionOpened } }) =>
      source === undefined ? [] : [[id, { source, attempts, hintsShown, solutionOpened }]],
    );
    const submission: Submission = {
      format: SUBMISSION_FORMAT,
      assignment: plan.id,
      contentVersion: plan.contentVersion,
      student: { id: student.id.trim(), name: student.name.trim() },
      answers: Object.fromEntries(answers),
    };
    const name = `${plan.id}-${student.id
      .trim()
      .replace(/[^\p{L}\p{N}_-]+/gu, '_')
      .slice(0, 40)}.json`;
    saveFile(name, `${JSON.stringify(submission, null, 2)}\n`);
    setSaved(name);
  }

  return (
    <div class="submit">
      <p class="print-only">
        {t('submit.reportFor', {
          ...student,
          date: new Date().toLocaleDateString(pageLanguage(), { dateStyle: 'long' }),
        })}
      </p>
      <table class="figures progress-table">
        <thead>
          <tr>
            {(
              [
                'progress.exercise',
                'submit.points',
                'progress.state',
                'progress.attempts',
                'progress.solution',
              ] as const
            ).map((key) => (
              <th key={key} scope="col">
                {t(key)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, title, points, source, hasPassed, hasChoice, record }) => (
            <tr key={id}>
              <th scope="row">
                <a href={bookmarkPath({ lesson: lessonOf[id] as string, exercise: id })}>{title}</a>
              </th>
              <td>{points}</td>
              <td>
                {hasPassed ? (
                  <span class="tag tag-good">
                    <Icon name="tick" />
                    {t('exercise.passed')}
                  </span>
                ) : (
                  t(source === undefined ? 'progress.new' : 'progress.started')
                )}
                {hasChoice && (
                  <label class="toggle screen-only">
                    <input
                      type="checkbox"
                      checked={prefersDraft[id] ?? false}
                      onChange={(event) => setPrefersDraft({ ...prefersDraft, [id]: event.currentTarget.checked })}
                    />
                    {t('submit.laterDraft')}
                  </label>
                )}
              </td>
              <td>{record.attempts}</td>
              <td>{t(record.solutionOpened ? 'progress.yes' : 'progress.no')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {t('submit.summary', { passed: rows.length - unfinished.length, total: rows.length, max: maxPointsOf(plan) })}
      </p>
      <p class="print-only">{t('submit.selfReported')}</p>
      <form class="panel screen-only" onSubmit={onSubmit}>
        <h2 class="panel-header">
          <span class="eyebrow">{t('submit.heading')}</span>
        </h2>
        <div class="lab-body entry">
          {unfinished.length > 0 && (
            <p class="notice">{t('submit.unfinished', { titles: unfinished.map(({ title }) => title).join('; ') })}</p>
          )}
          <p>{t(furtherChecks ? 'submit.furtherChecks' : 'submit.regraded')}</p>
          {(['name', 'id'] as const).map((field) => (
            <label class="field field-wide" key={field}>
              <span>{t(`submit.${field}`)}</span>
              <input
                type="text"
                required
                pattern=".*\S.*"
                maxLength={LONGEST_NAME}
                autocomplete="off"
                value={student[field]}
                onInput={(event) => setStudent({ ...student, [field]: event.currentTarget.value })}
              />
            </label>
          ))}
          <div class="lab-row">
            <button type="submit" class="btn primary">
              {t('submit.download')}
            </button>
            <button type="submit" class="btn" name="print">
              {t('submit.print')}
            </button>
          </div>
          <p role="status">{saved && t('submit.saved', { file: saved })}</p>
        </div>
      </form>
    </div>
  );
}
