import type { JSX } from 'preact';
import type { ThreadScene } from '../../replay/scene';

const COLUMNS = 16;
const CELL = { width: 24, height: 16, gap: 3 };

/** Many threads in a live run, as filled and hollow cells. Nobody could read their numbers, and laying those out is slow. */
export function ThreadCrowd({ threads }: { threads: readonly ThreadScene[] }): JSX.Element {
  const { width, height, gap } = CELL;
  const cells = (isBusy: boolean): string =>
    threads
      .map(({ task }, index) =>
        (task !== undefined) === isBusy
          ? `M${(index % COLUMNS) * width + 1} ${Math.floor(index / COLUMNS) * height + 1}h${width - gap}v${height - gap}h${gap - width}z`
          : '',
      )
      .join('');
  return (
    <svg
      class="crowd"
      viewBox={`0 0 ${COLUMNS * width} ${Math.ceil(threads.length / COLUMNS) * height}`}
      aria-hidden="true"
    >
      <path class="crowd-busy" d={cells(true)} />
      <path d={cells(false)} />
    </svg>
  );
}
