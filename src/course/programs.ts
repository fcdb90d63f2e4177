import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Phrases, translateComments } from '../text/phrases';
import { CONTENT } from './content-folder';
import { readCode } from './exercises';
import { ContentFault } from './fault';

export interface PlaygroundExample {
  /** What its draft is stored under. */
  id: string;
  title: string;
  source: string;
}

export function demoNames(): string[] {
  return readdirSync(join(CONTENT, 'demos')).map((file) => basename(file, '.ts'));
}

export function readDemo(name: string): string {
  const path = join(CONTENT, 'demos', `${name}.ts`);
  if (!existsSync(path))
    throw new ContentFault(path, 'there is no such demo.', `create it, or use one of: ${demoNames().join(', ')}.`);
  return readCode(path);
}

export function readPlaygroundExamples(phrases?: Phrases): PlaygroundExample[] {
  const folder = join(CONTENT, 'playground');
  return readdirSync(folder).map((file) => {
    const source = translateComments(readCode(join(folder, file)), phrases);
    const title = /^\/\/ (.+)/.exec(source)?.[1];
    if (!title)
      throw new ContentFault(join(folder, file), 'it has no title.', 'make its first line a comment with the title.');
    return { id: `playground-${basename(file, '.ts').replace(/^\d+-/, '')}`, title, source };
  });
}
