import type { StarlightPlugin, StarlightUserConfig } from '@astrojs/starlight/types';
import { ENGLISH } from '../text/language';
import type { Dictionary, TextKey } from '../text/text';
import { languages, readDictionary } from './languages';

const FOR_STARLIGHT = 'starlight.';

const LANGUAGES = languages().map((language) => ({
  language,
  // Starlight wants `zh-CN` where paths have `zh-cn`.
  tag: Intl.getCanonicalLocales(language)[0] as string,
  dictionary: readDictionary(language),
}));

function byTag<Value>(pick: (dictionary: Dictionary) => Value): Record<string, Value> {
  return Object.fromEntries(LANGUAGES.map(({ tag, dictionary }) => [tag, pick(dictionary)]));
}

export function starlightLocales(): StarlightUserConfig['locales'] {
  return Object.fromEntries(
    LANGUAGES.map(({ language, tag, dictionary }) => [
      language === ENGLISH ? 'root' : language,
      { label: dictionary['site.language'], lang: tag },
    ]),
  );
}

export function inEveryLanguage(key: TextKey): Record<string, string> {
  return byTag((dictionary) => dictionary[key]);
}

/** Fills the gaps in Starlight's own translations. */
export function starlightText(): StarlightPlugin {
  const textIn = (dictionary: Dictionary): Record<string, string> =>
    Object.fromEntries(
      Object.entries(dictionary).flatMap(([key, text]) =>
        key.startsWith(FOR_STARLIGHT) ? [[key.slice(FOR_STARLIGHT.length), text]] : [],
      ),
    );
  return {
    name: 'workbook-text',
    hooks: {
      'config:setup': () => undefined,
      'i18n:setup': ({ injectTranslations }) => injectTranslations(byTag(textIn)),
    },
  };
}
