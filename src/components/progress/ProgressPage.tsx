import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EMPTY_RECORD, type ExerciseProgress } from '../../progress/model';
import { subscribe } from '../../progress/storage';
import { readAllProgress, readBookmark } from '../../progress/store';
import { Icon } from '../Icon';
import { useText } from '../language';
import { bookmarkPath, pagePath } from '../site-path';
import { DataControls } from './DataControls';

interface ExerciseEntry {
  id: string;
  title: string;
  hints: number;
}

interface LessonEntry {
  slug: string;
  number: number;
  title: string;
  exercises: ExerciseEntry[];
}

const COLUMNS = ['exercise', 'state', 'attempts', 'hints', 'solution'] as const;

export function ProgressPage({ lessons }: { lessons: LessonEntry[] }): JSX.Element {
  const t = useText();
  const [progress, setProgress] = useState(readAllProgress);
  useEffect(() => subscribe(() => setProgress(readAllProgress())), []);
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  const passed = exercises.filter(({ id }) => progress[id]?.record?.pass).length;
  const bookmark = readBookmark();
  const lastLesson = lessons.find(({ slug }) => slug === bookmark?.lesson);
  return (
    <div class="progress-page">
      <div class="progress-summary">
        <p id="progress-total">{t('progress.summary', { passed, total: exercises.length })}</p>
        {bookmark && lastLesson && (
          <a class="btn primary" href={bookmarkPath(bookmark)}>
            {t('home.continue', { title: lastLesson.title })}
          </a>
        )}
        <progress aria-labelledby="progress-total" max={exercises.length} value={passed} />
      </div>
      <DataControls titles={Object.fromEntries(exercises.map(({ id, title }) => [id, title]))} />
      <table class="figures progress-table">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`progress.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {lessons.map(({ slug, number, title, exercises: own }) => (
          <tbody key={slug}>
            <tr>
              <th class="progress-lesson" colSpan={COLUMNS.length} scope="rowgroup">
                <a href={pagePath(`${slug}/`)}>
                  {number}. {title}
                </a>
              </th>
            </tr>
            {own.map((exercise) => (
              <Row key={exercise.id} lesson={slug} exercise={exercise} progress={progress[exercise.id] ?? {}} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Row({
  lesson,
  exercise,
  progress,
}: {
  lesson: string;
  exercise: ExerciseEntry;
  progress: ExerciseProgress;
}): JSX.Element {
  const t = useText();
  const { attempts, hintsShown, solutionOpened, pass } = progress.record ?? EMPTY_RECORD;
  const isStarted = progress.draft !== undefined || attempts > 0;
  return (
    <tr>
      <th scope="row">
        <a href={bookmarkPath({ lesson, exercise: exercise.id })}>{exercise.title}</a>
      </th>
      <td>
        {pass ? (
          <span class="tag tag-good">
            <Icon name="tick" />
            {t(pass.source === progress.draft?.source ? 'exercise.passed' : 'exercise.passedEarlier')}
          </span>
        ) : (
          t(isStarted ? 'progress.started' : 'progress.new')
        )}
      </td>
      <td>{attempts}</td>
      <td>{t('picture.queueOf', { count: Math.min(hintsShown, exercise.hints), capacity: exercise.hints })}</td>
      <td>{t(solutionOpened ? 'progress.yes' : 'progress.no')}</td>
    </tr>
  );
}
