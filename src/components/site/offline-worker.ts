import { folderUrl } from '../site-path';

/** Undefined over plain HTTP, where storage is blocked, and on the development server. */
export async function offlineWorker(): Promise<ServiceWorker | undefined> {
  try {
    if (import.meta.env.DEV) return undefined;
    // Registering needs the network, which an installed worker must do without.
    if (!navigator.serviceWorker.controller?.scriptURL.startsWith(folderUrl('home')))
      await navigator.serviceWorker.register(`${folderUrl('home')}service-worker.js`);
    return (await navigator.serviceWorker.ready).active ?? undefined;
  } catch {
    return undefined;
  }
}
