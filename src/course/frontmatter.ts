import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { ContentFault } from './fault';

const FRONTMATTER = /^---\r?\n([\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;

export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');
}

export function readYaml(path: string): unknown {
  return parseYaml(readText(path), path);
}

export function readMdx(path: string): { data: unknown; body: string } {
  const text = readText(path);
  const match = FRONTMATTER.exec(text);
  if (!match)
    throw new ContentFault(path, 'it has no frontmatter.', 'begin the file with YAML between two lines of ---.');
  return { data: parseYaml(match[1] as string, path), body: text.slice(match[0].length) };
}

function parseYaml(text: string, path: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    throw new ContentFault(path, (error as Error).message, 'correct the YAML. Often it is enough to quote the value.');
  }
}
