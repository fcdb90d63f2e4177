import type { JSX } from 'preact';
import { MAX_INT } from '../../pool/settings';
import type { Scene, ThreadScene } from '../../replay/scene';
import { duration } from '../../text/numbers';
import { useText } from '../language';
import { TaskChip } from './TaskRow';
import { ThreadCrowd } from './ThreadCrowd';

export interface ThreadLook {
  scene: Scene;
  now: number;
  nameOf(thread: number): string;
  onFinish?: (task: number) => void;
  /** Set while a run is live and has had more threads than can be drawn quickly. */
  isCrowded?: boolean;
}

interface Props extends ThreadLook {
  kind: 'core' | 'extra' | 'outside';
  threads: ThreadScene[];
  room: number;
  keepAliveMs?: number;
}

const MOST_GAPS = 12;
export const DENSE_FROM = 17;

export function ThreadGroup({ kind, threads, room, keepAliveMs = 0, ...look }: Props): JSX.Element {
  const t = useText();
  const gaps = room > MAX_INT / 2 ? 1 : Math.min(room, MOST_GAPS) - threads.length;
  const size =
    room > MAX_INT / 2
      ? t('picture.unlimited', { count: threads.length })
      : t('picture.queueOf', { count: threads.length, capacity: room });
  return (
    <div class={`zone zone-${kind}`}>
      <p class="zone-name">
        {t(`picture.${kind}`)} <span>{kind === 'outside' ? threads.length : size}</span>
      </p>
      {look.isCrowded ? (
        <ThreadCrowd threads={threads} />
      ) : (
        <div class={threads.length >= DENSE_FROM ? 'threads threads-dense' : 'threads'}>
          {threads.map((thread) => (
            <ThreadCard key={thread.id} thread={thread} keepAliveMs={keepAliveMs} {...look} />
          ))}
          {Array.from({ length: Math.max(0, gaps) }, (_, index) => (
            <span key={`gap${index}`} class="thread thread-gap" />
          ))}
        </div>
      )}
    </div>
  );
}

function ThreadCard({
  thread,
  keepAliveMs,
  scene,
  now,
  nameOf,
  onFinish,
}: ThreadLook & { thread: ThreadScene; keepAliveMs: number }): JSX.Element {
  const t = useText();
  const { task, timesOutAt } = thread;
  const name = (
    <span class="thread-name">
      <bdi>{nameOf(thread.id)}</bdi>
    </span>
  );
  if (task === undefined) {
    const leftMs = timesOutAt === null ? undefined : Math.max(0, timesOutAt - now);
    return (
      <div class="thread thread-idle" title={nameOf(thread.id)}>
        {name}
        <span class="thread-state">
          {leftMs === undefined ? t('picture.idle') : t('picture.idleFor', { time: duration(leftMs) })}
        </span>
        {leftMs !== undefined && <span class="countdown" style={{ '--left': Math.min(1, leftMs / keepAliveMs) }} />}
      </div>
    );
  }
  const chip = <TaskChip task={task} kind="running" label={scene.taskLabels.get(task)} />;
  return onFinish ? (
    <button
      type="button"
      class="thread"
      title={t('picture.finish', { task })}
      aria-label={`${nameOf(thread.id)} ${task}: ${t('picture.finish', { task })}`}
      onClick={() => onFinish(task)}
    >
      {name}
      {chip}
    </button>
  ) : (
    <div class="thread" title={nameOf(thread.id)}>
      {name}
      {chip}
    </div>
  );
}
