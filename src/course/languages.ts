import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { ENGLISH } from '../text/language';
import type { Phrases } from '../text/phrases';
import type { Dictionary } from '../text/text';
import { CONTENT } from './content-folder';
import { phrasesSchema } from './exercise-schema';
import { parseOrFault } from './fault';
import { readYaml } from './frontmatter';

const FOLDER = join(CONTENT, 'i18n');

/** The site has a language if it has interface text for it. */
export function languages(): string[] {
  return readdirSync(FOLDER).flatMap((file) => (file.endsWith('.json') ? [basename(file, '.json')] : []));
}

/** With English for anything that is not translated. */
export function readDictionary(language: string): Dictionary {
  const read = (name: string): Record<string, string> => {
    const path = join(FOLDER, `${name}.json`);
    return parseOrFault(z.record(z.string()), readYaml(path), path);
  };
  return { ...read(ENGLISH), ...read(language) } as Dictionary;
}

/** For demos, the playground, Java examples and assignments. An exercise has its own. */
export function readPhrases(language: string): Phrases {
  const path = join(CONTENT, 'phrases', `${language}.yaml`);
  return existsSync(path) ? parseOrFault(phrasesSchema, readYaml(path), path) : {};
}
