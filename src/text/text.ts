import type english from '../../content/i18n/en.json';

export type TextKey = keyof typeof english;
export type Dictionary = Record<TextKey, string>;
export type TextParams = Record<string, string | number>;
export type Translate = (key: TextKey, params?: TextParams) => string;

/** Text that only one page needs, and that the others therefore leave out. */
export const PAGE_PREFIXES = ['lab.', 'progress.', 'import.', 'storage.', 'review.', 'submit.', 'offline.'];
/** Text about what code did, which is downloaded with the sandbox. */
export const RESULT_PREFIXES = ['problem.', 'check.', 'relation.', 'timeline.'];
/** Text that no script needs. */
export const BUILD_PREFIXES = ['site.', 'starlight.', 'part.', 'nav.', 'predict.', 'java.'];

/** Fills `{name}` placeholders. One with no value stays as it is. */
export function fill(template: string, params: TextParams = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(params, name) ? String(params[name]) : placeholder,
  );
}

export function translator(dictionary: Dictionary): Translate {
  return (key, params) => fill(dictionary[key], params);
}
