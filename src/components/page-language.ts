import { readPhrases } from '../course/languages';
import { dictionaryFor } from '../text/dictionaries';
import { inLanguage } from '../text/language';
import type { Phrases } from '../text/phrases';
import { type Translate, translator } from '../text/text';

interface PageLanguage {
  lang: string;
  t: Translate;
  readonly phrases: Phrases;
  /** The page's id without its language, such as `lessons/queues`. It is empty for the home page. */
  slug: string;
}

/** The language of the page that is being built, and its text. */
export function languageOf({ locals: { starlightRoute } }: { locals: App.Locals }): PageLanguage {
  const lang = starlightRoute.lang.toLowerCase();
  return {
    lang,
    t: translator(dictionaryFor(lang)),
    get phrases() {
      return readPhrases(lang);
    },
    slug: starlightRoute.id.slice(inLanguage('', lang).length),
  };
}
