/** Languages go by their tag in lower case, as in `zh-cn`. This one has no folder of its own, and fills every gap. */
export const ENGLISH = 'en';

/** Puts a page's path, such as `lessons/queues/`, in a language's folder. */
export function inLanguage(path: string, language: string): string {
  return language === ENGLISH ? path : `${language}/${path}`;
}
