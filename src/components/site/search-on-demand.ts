import { folderUrl } from '../site-path';

/**
 * Stands in for Pagefind's interface, which Starlight would load with every page.
 * That is half of a lesson's script budget, so here it waits until the search dialog opens.
 */
export class PagefindUI {
  constructor(options: { element: string }) {
    const dialog = document.querySelector(options.element)?.closest('dialog') as HTMLDialogElement;
    const observer = new MutationObserver(() => void load());
    const load = async (): Promise<void> => {
      if (!dialog.open) return;
      observer.disconnect();
      // @ts-expect-error The package has no types.
      const { PagefindUI: RealInterface } = await import('@pagefind/default-ui/npm_dist/mjs/ui-core.mjs');
      new RealInterface({
        ...options,
        baseUrl: new URL(folderUrl('home')).pathname,
        bundlePath: `${folderUrl('site-data')}pagefind/`,
      });
      dialog.querySelector('input')?.focus();
    };
    observer.observe(dialog, { attributeFilter: ['open'] });
    void load();
  }
}
