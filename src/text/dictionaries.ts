import { ENGLISH } from './language';
import { BUILD_PREFIXES, type Dictionary, PAGE_PREFIXES, RESULT_PREFIXES } from './text';

/** The interface's text in one language, with English for anything that is not translated. For the build only. */
export function dictionaryFor(language: string = ENGLISH): Dictionary {
  const files = import.meta.glob<Partial<Dictionary>>('../../content/i18n/*.json', { eager: true, import: 'default' });
  const read = (name: string): Partial<Dictionary> | undefined => files[`../../content/i18n/${name}.json`];
  return { ...read(ENGLISH), ...read(language) } as Dictionary;
}

/** The entries whose keys begin in one of these ways. By default, those that any page may need. */
export function textUnder(language: string, prefixes?: readonly string[]): Partial<Dictionary> {
  const isUnder = (key: string, list: readonly string[]): boolean => list.some((prefix) => key.startsWith(prefix));
  const elsewhere = [...PAGE_PREFIXES, ...RESULT_PREFIXES, ...BUILD_PREFIXES];
  return Object.fromEntries(
    Object.entries(dictionaryFor(language)).filter(([key]) =>
      prefixes ? isUnder(key, prefixes) : !isUnder(key, elsewhere),
    ),
  );
}
