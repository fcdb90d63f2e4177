import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_INT } from '../../pool/settings';
import { type PoolScene, runningIn } from '../../replay/scene';
import { count } from '../../text/numbers';
import { useText } from '../language';
import { useTaskMotion } from './motion';
import { TaskRow } from './TaskRow';
import { ThreadGroup, type ThreadLook } from './ThreadGroup';

const MOST_POOLS = 4;

/** Threads, queue and rejections at one moment. */
export function PoolPicture(look: ThreadLook): JSX.Element {
  const t = useText();
  const root = useRef<HTMLDivElement>(null);
  const { scene } = look;
  const pools = [...scene.pools.values()];
  useTaskMotion(root, scene.eventsApplied, look.isCrowded);
  return (
    <div class="picture" ref={root}>
      {pools.length > MOST_POOLS && (
        <p class="aside-note">{t('picture.morePools', { count: pools.length - MOST_POOLS })}</p>
      )}
      {pools.slice(-MOST_POOLS).map((pool) => (
        <OnePool key={pool.id} pool={pool} isNamed={pools.length > 1} {...look} />
      ))}
      {(scene.outside.size > 0 || pools.length === 0) && (
        <ThreadGroup kind="outside" threads={[...scene.outside.values()]} room={0} {...look} onFinish={undefined} />
      )}
    </div>
  );
}

function OnePool({ pool, isNamed, ...look }: ThreadLook & { pool: PoolScene; isNamed: boolean }): JSX.Element {
  const t = useText();
  const { settings, queueCapacity, queued, rejected, dropped, finished } = pool;
  const { corePoolSize, maximumPoolSize, keepAliveMs } = settings;
  const threads = [...pool.threads.values()];
  const labels = look.scene.taskLabels;
  const state = t(`picture.state.${pool.state}`);
  const counts = {
    state,
    threads: threads.length,
    active: runningIn(pool).length,
    queued: queued.length,
    rejected: rejected.length,
    finished: finished.length,
  };
  const queueSize = { count: count(queued.length), capacity: count(queueCapacity) };
  const outcome = (name: 'rejected' | 'dropped' | 'finished', tasks: number[]): JSX.Element => (
    <div class="zone">
      <p class="zone-name">
        {t(`picture.${name}`)} <span>{count(tasks.length)}</span>
      </p>
      <TaskRow tasks={tasks} kind={name === 'finished' ? 'finished' : 'rejected'} labels={labels} most={6} />
    </div>
  );
  return (
    <div class="pool">
      <p class="sr-only">{t('picture.summary', counts)}</p>
      {isNamed && <p class="pool-name">{t('picture.pool', { number: pool.id })}</p>}
      <div class="pool-row">
        <ThreadGroup
          kind="core"
          threads={threads.slice(0, corePoolSize)}
          room={corePoolSize}
          keepAliveMs={keepAliveMs}
          {...look}
        />
        <div class="zone zone-queue">
          <p class="zone-name">
            {t('picture.queue')}{' '}
            {queueCapacity > 0 && (
              <span>{t(queueCapacity === MAX_INT ? 'picture.queueUnbounded' : 'picture.queueOf', queueSize)}</span>
            )}
          </p>
          {queueCapacity === 0 ? (
            <p class="aside-note">{t('picture.handOff')}</p>
          ) : (
            <TaskRow
              tasks={queued}
              kind="queued"
              labels={labels}
              most={17}
              gaps={queueCapacity === MAX_INT ? 1 : queueCapacity - queued.length}
            />
          )}
        </div>
        {Math.max(maximumPoolSize, threads.length) > corePoolSize && (
          <ThreadGroup
            kind="extra"
            threads={threads.slice(corePoolSize)}
            room={maximumPoolSize - corePoolSize}
            keepAliveMs={keepAliveMs}
            {...look}
          />
        )}
      </div>
      <div class="pool-row pool-outcomes">
        {outcome('finished', finished)}
        {dropped.length > 0 && outcome('dropped', dropped)}
        {outcome('rejected', rejected)}
        <span class="pool-state">{pool.state !== 'running' && <span class="tag">{state}</span>}</span>
      </div>
    </div>
  );
}
