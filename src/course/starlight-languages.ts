import type { StarlightPlugin, StarlightUserConfig } from '@astrojs/starlight/types';
import { ENGLISH } from '../text/language';
import type { TextKey } from '../text/text';
import { languages, readDictionary } from './languages';

const FOR_STARLIGHT = 'starlight.';

/** Starlight wants `zh-CN` where paths have `zh-cn`. */
const tagOf = (language: string): string => Intl.getCanonicalLocales(language)[0] as string;

export function starlightLocales(): StarlightUserConfig['locales'] {
  return Object.fromEntries(
    languages().map((language) => [
      language === ENGLISH ? 'root' : language,
      { label: readDictionary(language)['site.language'], lang: tagOf(language) },
    ]),
  );
}

export function inEveryLanguage(key: TextKey): Record<string, string> {
  return Object.fromEntries(languages().map((language) => [tagOf(language), readDictionary(language)[key]]));
}

/** Fills the gaps in Starlight's own translations. */
export function starlightText(): StarlightPlugin {
  const textIn = (language: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(readDictionary(language)).flatMap(([key, text]) =>
        key.startsWith(FOR_STARLIGHT) ? [[key.slice(FOR_STARLIGHT.length), text]] : [],
      ),
    );
  return {
    name: 'workbook-text',
    hooks: {
      'config:setup': () => undefined,
      'i18n:setup': ({ injectTranslations }) =>
        injectTranslations(Object.fromEntries(languages().map((language) => [tagOf(language), textIn(language)]))),
    },
  };
}
