import type { ChecksDownload, SolutionDownload } from '../../course/downloads';
import type { TypeFiles } from '../../editor/learner-types';
import type { SandboxSources } from '../../sandbox/messages';
import type { Sandbox } from '../../sandbox/sandbox';
import { pageDictionary } from '../../text/page-text';
import type { Dictionary } from '../../text/text';
import { folderUrl, pageLanguage } from '../site-path';

// Scripts are imported only after data has arrived, because Firefox never tries a failed import again.

const downloads = new Map<string, Promise<unknown>>();

/** Keeps a success and forgets a failure, so that trying again can work. */
function once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
  if (!downloads.has(key)) {
    const download = load();
    download.catch(() => downloads.delete(key));
    downloads.set(key, download);
  }
  return downloads.get(key) as Promise<Value>;
}

function json<Value>(path: string): Promise<Value> {
  return once(path, async () => {
    const response = await fetch(folderUrl('site-data') + path);
    if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
    return response.json();
  });
}

function exerciseFile(id: string, name: string): string {
  return `exercises/${id}/${pageLanguage()}/${name}.json`;
}

export const fetchChecks = (id: string): Promise<ChecksDownload> => json(exerciseFile(id, 'checks'));
export const fetchSolution = (id: string): Promise<SolutionDownload> => json(exerciseFile(id, 'solution'));
export const fetchApiTypes = (): Promise<TypeFiles> => json('editor/types.json');

/** The page's one sandbox, with its workers starting, and the words for what comes out of it. */
export function pageSandbox(): Promise<Sandbox> {
  return once('sandbox', async () => {
    const [sources, text] = await Promise.all([
      json<SandboxSources>('sandbox/sources.json'),
      json<Partial<Dictionary>>(`text/${pageLanguage()}.json`),
    ]);
    Object.assign(pageDictionary(), text);
    const { Sandbox } = await import('../../sandbox/sandbox');
    const sandbox = new Sandbox(sources);
    void sandbox.warmUp();
    return sandbox;
  });
}

export function fetchOutput(): Promise<typeof import('./Output')> {
  return pageSandbox().then(() => import('./Output'));
}
