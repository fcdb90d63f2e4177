import type { Bookmark } from '../progress/model';
import { inLanguage } from '../text/language';

/** In the browser, the site's folders are wherever the page's own links say: the build does not know its address. */
export function folderUrl(name: 'home' | 'site-data'): string {
  return (document.querySelector(`link[rel="${name}"]`) as HTMLLinkElement).href;
}

export function pageLanguage(): string {
  return document.documentElement.lang.toLowerCase();
}

/** A page within the site. In the browser it is in the reader's language by default. */
export function pagePath(path: string, language: string = pageLanguage()): string {
  const home = import.meta.env.SSR ? import.meta.env.BASE_URL.replace(/\/?$/, '/') : folderUrl('home');
  return home + inLanguage(path, language);
}

export function bookmarkPath({ lesson, exercise }: Bookmark): string {
  return pagePath(exercise ? `${lesson}/#exercise-${exercise}` : `${lesson}/`);
}
