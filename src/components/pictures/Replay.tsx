import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ProgramEvent } from '../../runtime/events';
import { useOnScreen } from '../use-on-screen';
import { Player } from './Player';
import { PoolPicture } from './PoolPicture';
import { DENSE_FROM } from './ThreadGroup';
import { Timeline } from './Timeline';
import { usePlayback } from './use-playback';

interface Props {
  /** While a run is live this array grows in place. */
  events: readonly ProgramEvent[];
  endMs: number;
  isLive?: boolean;
}

const STEP_MS = 700;

/** A program's events as a picture and a timeline: live, and afterwards step by step. It opens at the end. */
export function Replay({ events, endMs, isLive = false }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const isVisible = useOnScreen(root);
  const playback = usePlayback(events, { startAt: Number.POSITIVE_INFINITY, stepMs: STEP_MS, isVisible });
  const { scene, step, ends } = playback;
  const nameOf = (thread: number): string => scene.threadNames.get(thread) ?? '';
  const isAtEnd = step === ends.length;
  const wasCrowded = useRef(false);
  wasCrowded.current ||=
    [...scene.pools.values()].reduce((sum, { threads }) => sum + threads.size, scene.outside.size) >= DENSE_FROM;
  // Given the very same element again, Preact leaves it alone, which is how a live picture rests off screen.
  const drawing = useRef<JSX.Element>();
  if (isVisible || !isLive || !drawing.current) {
    drawing.current = (
      <>
        <PoolPicture
          scene={scene}
          now={isAtEnd ? endMs : scene.at}
          nameOf={nameOf}
          isCrowded={wasCrowded.current && isLive}
        />
        {!isLive && <Player playback={playback} events={events} nameOf={nameOf} opening="player.start" />}
        {endMs > 0 && (isVisible || !isLive) && (
          <Timeline events={events} endMs={endMs} cursorMs={isAtEnd ? undefined : scene.at} />
        )}
      </>
    );
  }
  return (
    <div class="replay" ref={root}>
      {drawing.current}
    </div>
  );
}
