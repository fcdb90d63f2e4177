import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OfflineRequest, OfflineStatus } from '../../offline/release';
import { count } from '../../text/numbers';
import { useText } from '../language';
import { offlineWorker } from '../site/offline-worker';

/** The button that saves the whole course, and how far it has got. */
export function OfflineControls(): JSX.Element {
  const t = useText();
  const [status, setStatus] = useState<OfflineStatus | 'unsupported'>();

  async function ask(request: OfflineRequest): Promise<void> {
    const worker = await offlineWorker();
    if (!worker) return setStatus('unsupported');
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<OfflineStatus>) => setStatus(data);
    worker.postMessage(request, [port2]);
  }

  useEffect(() => void ask({ kind: 'status' }), []);

  if (status === 'unsupported') return <p class="lab-body">{t('offline.unsupported')}</p>;
  const { stage = 'unsaved', storedBytes = 0, totalBytes = 0 } = status ?? {};
  const canSave = stage !== 'saving' && stage !== 'saved';
  return (
    <div class="lab-body entry" data-offline={status && stage}>
      <p>{t('offline.note')}</p>
      <div class="lab-row">
        <button type="button" class="btn" aria-disabled={!canSave} onClick={() => canSave && ask({ kind: 'save' })}>
          {t('offline.save')}
        </button>
        {stage === 'saving' && <progress aria-label={t('offline.saving')} max={totalBytes} value={storedBytes} />}
        <span class="aside-note">
          {status && t('offline.size', { stored: count(storedBytes / 1e6), total: count(totalBytes / 1e6) })}
        </span>
      </div>
      <p role="status">{stage !== 'unsaved' && t(`offline.${stage}`)}</p>
    </div>
  );
}
