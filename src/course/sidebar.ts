import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { ENGLISH } from '../text/language';
import type { TextKey } from '../text/text';
import { PARTS, readLessons, referenceSlugs } from './lessons';
import { inEveryLanguage } from './starlight-languages';

/** Starlight's own `autogenerate` sees nothing outside `src/content`. */
export function courseSidebar(): StarlightUserConfig['sidebar'] {
  const labelled = (key: TextKey): { label: string; translations: Record<string, string> } => {
    const translations = inEveryLanguage(key);
    return { label: translations[ENGLISH] as string, translations };
  };
  const lessons = readLessons();
  return [
    ...PARTS.map((part) => ({
      ...labelled(`part.${part}`),
      items: lessons
        .filter((lesson) => lesson.part === part)
        .map(({ slug, number, exercises }) => ({
          slug,
          attrs: { 'data-lesson': number, 'data-exercises': exercises.join(' ') },
        })),
    })),
    { ...labelled('nav.practice'), items: ['lab', 'playground', 'progress'] },
    { ...labelled('nav.teams'), items: ['assignments', 'review'] },
    { ...labelled('nav.reference'), items: referenceSlugs() },
  ];
}
