// Runs on every page: asks for it to be stored, with what it could come to need and whatever it does load.
import type { OfflineRequest } from '../../offline/release';
import { offlineWorker } from './offline-worker';

/** So as not to compete with the page for the network. */
const AFTER_LOAD_MS = 1_000;

async function keep(urls: string[]): Promise<void> {
  (await offlineWorker())?.postMessage({ kind: 'keep', urls } satisfies OfflineRequest);
}

async function keepPage(): Promise<void> {
  if (!(await offlineWorker())) return;
  void keep([location.href]);
  navigator.serviceWorker.addEventListener('controllerchange', () => keep([location.href]));
  // On a first visit, much of it did not pass through the worker.
  new PerformanceObserver((loaded) => keep(loaded.getEntries().map(({ name }) => name))).observe({
    type: 'resource',
    buffered: true,
  });
}

addEventListener('load', () => setTimeout(keepPage, AFTER_LOAD_MS));
