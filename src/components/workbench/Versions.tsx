import type { JSX } from 'preact';
import { useText } from '../language';
import { pageLanguage } from '../site-path';
import type { DraftState } from './use-draft';

/** Code that is not in the editor and must not be lost: what passed, and what a reset or an import displaced. */
export function Versions({
  draft: { source, record, shelf },
  onLoad,
}: {
  draft: DraftState;
  onLoad(source: string): void;
}): JSX.Element | null {
  const t = useText();
  const passed = record.pass ? [{ ...record.pass, cause: 'passed' as const }] : [];
  const versions = [...passed, ...shelf.filter((shelved) => shelved.source !== record.pass?.source)].filter(
    (version) => version.source !== source,
  );
  if (versions.length === 0) return null;
  return (
    <details class="versions">
      <summary>{t('versions.heading', { count: versions.length })}</summary>
      <ul>
        {versions.map((version) => (
          <li key={version.source}>
            <span>{t(`versions.${version.cause}`)}</span>
            <time>
              {new Date(version.savedAt).toLocaleString(pageLanguage(), { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
            <button type="button" class="btn" onClick={() => onLoad(version.source)}>
              {t('versions.load')}
            </button>
          </li>
        ))}
      </ul>
      <p class="aside-note">{t('versions.note')}</p>
    </details>
  );
}
