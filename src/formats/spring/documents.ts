import { parseLines } from 'dot-properties';
import { LineCounter, parseAllDocuments } from 'yaml';
import { InputError } from '../../text/message';
import { withPlainLineEnds } from '../decode';

/** One document's keys, dotted and spelt as in the file, with their values as text. */
export type Document = Map<string, string>;

export type Syntax = 'yaml' | 'properties';

const MAVEN_TOKEN = /(:[ \t]+|^[ \t]*-[ \t]+)(@[\w.-]+@[^\s"']*)/gm;
const DOCUMENT_SEPARATOR = /^[#!]---\s*$/;
const MOST_KEYS = 200_000;
const DEEPEST = 64;

/** By the file's name if that says. Pasted text is properties if any line looks like nothing else. */
export function syntaxOf(text: string, name = ''): Syntax {
  if (/\.ya?ml$/i.test(name)) return 'yaml';
  if (/\.properties$/i.test(name)) return 'properties';
  const hasNesting = /^[^#\r\n]*:[ \t]*(#.*)?\r?\n(\s*#.*\n)*\s+[\w"'-]/m.test(text);
  return !hasNesting && /^[ \t]*[\w.[\]-]+([ \t]*=|:\S|[ \t]+[^\s:])/m.test(text) ? 'properties' : 'yaml';
}

export function readDocuments(text: string, syntax: Syntax): Document[] {
  const plain = withPlainLineEnds(text);
  return syntax === 'yaml' ? readYaml(plain) : readProperties(plain);
}

function readProperties(text: string): Document[] {
  const documents: Document[] = [new Map()];
  const lines = parseLines(text);
  const isComment = (line: unknown): boolean => typeof line === 'string' && line !== '';
  for (const [index, line] of lines.entries()) {
    if (Array.isArray(line)) documents.at(-1)?.set(line[0] as string, line[1] ?? '');
    // Between other comments, Spring Boot takes it for a ruled line.
    else if (DOCUMENT_SEPARATOR.test(line) && !isComment(lines[index - 1])) documents.push(new Map());
  }
  return documents;
}

function readYaml(text: string): Document[] {
  const lineCounter = new LineCounter();
  // Version 1.1, as in Spring. Pretty errors would quote the line, which may hold a password.
  const parsed = parseAllDocuments(text.replace(MAVEN_TOKEN, '$1"$2"'), {
    version: '1.1',
    prettyErrors: false,
    uniqueKeys: true,
    logLevel: 'silent',
    lineCounter,
  });
  return parsed.map((document) => {
    const [error] = document.errors;
    if (error)
      throw new InputError('lab.spring.yaml', {
        line: lineCounter.linePos(error.pos[0]).line,
        error: error.message.split(/[:"]/)[0] as string,
      });
    const keys: Document = new Map();
    try {
      flatten(document.toJS({ maxAliasCount: 1000 }), '', keys, 0);
    } catch {
      throw new InputError('lab.spring.aliases');
    }
    return keys;
  });
}

function flatten(value: unknown, path: string, into: Document, depth: number): void {
  if (depth > DEEPEST || into.size > MOST_KEYS) throw new RangeError('The aliases expand without end.');
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) flatten(item, `${path}[${index}]`, into, depth + 1);
  else if (value !== null && typeof value === 'object' && !(value instanceof Date)) {
    for (const [key, item] of Object.entries(value)) flatten(item, path ? `${path}.${key}` : key, into, depth + 1);
  } else if (path) into.set(path, String(value ?? ''));
}
