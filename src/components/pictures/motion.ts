import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersStillness } from '../prefers-stillness';

const MOST_ANIMATED = 48;
/** Over more events than this, gliding would be only a blur. */
const LONGEST_JUMP = 200;
const GLIDE = { duration: 380, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

/** Makes each task glide from where it last was. A new one comes in from the left edge. */
export function useTaskMotion(container: RefObject<HTMLElement>, moment: number, isCrowded = false): void {
  const places = useRef<Map<string, { x: number; y: number }>>();
  const lastMoment = useRef(moment);
  useLayoutEffect(() => {
    const hasJumped = Math.abs(moment - lastMoment.current) > LONGEST_JUMP;
    lastMoment.current = moment;
    const chips = [...(container.current?.querySelectorAll<HTMLElement>('[data-task]') ?? [])];
    const before = places.current;
    places.current = undefined;
    if (hasJumped || isCrowded || chips.length > MOST_ANIMATED || prefersStillness()) return;
    // Offsets, unlike bounding boxes, are not thrown off by a glide that is still going on.
    places.current = new Map(
      chips.map((chip) => [chip.dataset.task as string, { x: chip.offsetLeft, y: chip.offsetTop }]),
    );
    for (const chip of before ? chips : []) {
      const to = places.current.get(chip.dataset.task as string) as { x: number; y: number };
      const from = before?.get(chip.dataset.task as string);
      const { x, y } = from ?? { x: 0, y: 0 };
      if (x !== to.x || y !== to.y)
        chip.animate(
          [
            { translate: `${x - to.x}px ${y - to.y}px`, opacity: from ? 1 : 0 },
            { translate: '0 0', opacity: 1 },
          ],
          GLIDE,
        );
    }
  }, [container, moment]);
}
