import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { ENGLISH, inLanguage } from '../text/language';
import { CONTENT } from './content-folder';
import { parseOrFault } from './fault';
import { readMdx } from './frontmatter';

export const PARTS = ['foundations', 'sizing', 'production'] as const;

/** The `lesson` field of a lesson's frontmatter. */
export const lessonSchema = z
  .object({ number: z.number().int().positive(), part: z.enum(PARTS), minutes: z.number().positive() })
  .strict();

export interface Lesson extends z.infer<typeof lessonSchema> {
  slug: string;
  title: string;
  description: string;
  exercises: string[];
}

const pageSchema = z.object({ title: z.string(), description: z.string() });
const EXERCISE_TAG = /<Exercise\s+id=["']([^"']+)["']/g;

function pagesIn(folder: string, content = CONTENT): { path: string; slug: string }[] {
  const files = readdirSync(join(content, 'docs', folder)).filter((file) => file.endsWith('.mdx'));
  return files.map((file) => ({
    path: join(content, 'docs', folder, file),
    slug: `${folder}/${basename(file, '.mdx')}`,
  }));
}

export function exercisesIn(body: string): string[] {
  return Array.from(body.matchAll(EXERCISE_TAG), (match) => match[1] as string);
}

/** In course order. The English files say what the course is, and a translation gives only titles and descriptions. */
export function readLessons(language: string = ENGLISH, content = CONTENT): Lesson[] {
  const lessons = pagesIn('lessons', content).map(({ path, slug }): Lesson => {
    const { data, body } = readMdx(path);
    const { lesson, ...page } = parseOrFault(pageSchema.extend({ lesson: lessonSchema }), data, path);
    const translation = join(content, 'docs', inLanguage(`${slug}.mdx`, language));
    const isTranslated = language !== ENGLISH && existsSync(translation);
    const words = isTranslated ? parseOrFault(pageSchema, readMdx(translation).data, translation) : page;
    return { ...lesson, ...words, slug, exercises: exercisesIn(body) };
  });
  return lessons.sort((a, b) => a.number - b.number);
}

export function referenceSlugs(): string[] {
  const schema = pageSchema.extend({ sidebar: z.object({ order: z.number() }) });
  const pages = pagesIn('reference').map(({ path, slug }) => ({
    slug,
    ...parseOrFault(schema, readMdx(path).data, path).sidebar,
  }));
  return pages.sort((a, b) => a.order - b.order).map(({ slug }) => slug);
}
