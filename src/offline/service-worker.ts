import { isImmutable, OfflineCopy } from './offline-copy';
import type { OfflineRequest, OfflineStatus, Release } from './release';

/** Written in by the build, so that a new release is a new worker. */
declare const RELEASE: Release;

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Lasting {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
// TypeScript's types for workers cannot be used in one program with those for pages.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lasting) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<OfflineRequest> & Lasting) => void): void;
};

/** How long a stored page waits for a network that neither answers nor fails. */
const PATIENCE_MS = 3_000;
const copy = new OfflineCopy(RELEASE, self.registration.scope);

// If this fails, the last release stays in charge, whole, and the browser tries again on the next visit.
self.addEventListener('install', (event) => event.waitUntil(copy.takeOver().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(() => copy.dropOldReleases())));

self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(copy.scope)) return;
  const path = copy.pathOf(url);
  if (isImmutable(path)) event.respondWith(storedFirst(event, path));
  else if (copy.fileAt(path)) event.respondWith(networkFirst(event.request, path));
  else if (copy.fileAt(`${path}/`)) event.respondWith(networkFirst(event.request, `${path}/`));
});

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  if (data.kind === 'keep') event.waitUntil(keepIfPossible(data.urls.map((url) => copy.pathOf(url))));
  else event.waitUntil(answer(data.kind, ports[0] as MessagePort));
});

/** It is tried again on the next visit. */
function keepIfPossible(paths: string[]): Promise<void> {
  return copy.keep(paths).catch(() => undefined);
}

async function storedFirst(event: FetchEvent, path: string): Promise<Response> {
  const stored = await caches.match(copy.scope + path).catch(() => undefined);
  if (stored) return stored;
  const response = await fetch(event.request);
  event.waitUntil(
    response
      .clone()
      .blob()
      .then(() => keepIfPossible([path])),
  );
  return response;
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const stored = await copy.read(path).catch(() => undefined);
  if (!stored) return fetch(request);
  // The browser's own cache may hold a newer page whose scripts never arrived, so only the server's word counts.
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status >= 500 ? stored : response),
    () => stored,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

async function answer(kind: 'status' | 'save', port: MessagePort): Promise<void> {
  const stored = new Set(await copy.storedPaths());
  const all = Object.keys(RELEASE.files);
  const bytesIn = (paths: string[]): number => paths.reduce((sum, path) => sum + (copy.fileAt(path)?.bytes ?? 0), 0);
  const tell = (stage: OfflineStatus['stage']): void =>
    port.postMessage({ stage, storedBytes: bytesIn([...stored]), totalBytes: bytesIn(all) } satisfies OfflineStatus);
  try {
    if (kind === 'save')
      await copy.keepWholeCourse((path) => {
        stored.add(path);
        tell('saving');
      });
    tell(all.every((path) => stored.has(path)) ? 'saved' : 'unsaved');
  } catch (error) {
    tell((error as Error).name === 'QuotaExceededError' ? 'full' : 'failed');
    // The usual cause, apart from the network, is that a newer release has replaced this one.
    await self.registration.update().catch(() => undefined);
  }
}
