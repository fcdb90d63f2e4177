import type { JSX } from 'preact';
import type { LogLine } from '../../runtime/events';
import { Icon } from '../Icon';
import { useText } from '../language';
import { StatusLine } from './StatusLine';
import { useActivity } from './use-activity';
import { useOutput } from './use-output';

const MEASUREMENT = /^(.+?): (\d[\d,]*(?:\.\d+)?)(.*)$/;

/** Runs a lesson's own program on the reader's machine. */
export function DemoRunner({ source, bars }: { source: string; bars: boolean }): JSX.Element {
  const t = useText();
  const { activity, run, stop } = useActivity();
  const Output = useOutput(false, activity);
  const isBusy = activity?.stage === 'busy';
  return (
    <>
      <div class="panel-row">
        <button type="button" class="btn primary" onClick={() => (isBusy ? stop() : run(source))}>
          <Icon name={isBusy ? 'stop' : 'play'} />
          {t(isBusy ? 'action.stop' : 'action.run')}
        </button>
        <span class="aside-note">{t('demo.note')}</span>
      </div>
      <div class="output">
        <StatusLine activity={activity} onRetry={() => run(source)} />
        {bars && activity?.kind === 'run' && <Bars logs={activity.progress.logs} />}
        {activity && Output && <Output activity={activity} />}
      </div>
    </>
  );
}

function Bars({ logs }: { logs: readonly LogLine[] }): JSX.Element {
  const rows = logs.flatMap(({ text }) => {
    const [, label, figure = '', unit] = MEASUREMENT.exec(text) ?? [];
    return label ? [{ label, text: figure + unit, value: Number(figure.replaceAll(',', '')) }] : [];
  });
  const largest = Math.max(...rows.map(({ value }) => value));
  return (
    <dl class="bars">
      {rows.map(({ label, text, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <span class="bar" style={{ width: `${(60 * value) / largest}%` }} /> {text}
          </dd>
        </div>
      ))}
    </dl>
  );
}
