import { fill } from './text';

/** Translations of English that lives in code, which exists only once: comments, and how checks describe what they saw. */
export type Phrases = Record<string, string>;

const COMMENT_LINE = /((?:^|\s)(?:\/\/|\/\*\*)|^[ \t]+\*) (.+?)( \*\/)?$/gm;

/** A key may have `{placeholders}`, which match anything. Text that no key matches stays as it is. */
export function translatePhrase(text: string, phrases: Phrases = {}): string {
  if (Object.hasOwn(phrases, text)) return phrases[text] as string;
  for (const [english, translation] of Object.entries(phrases)) {
    const names = Array.from(english.matchAll(/\{(\w+)\}/g), (match) => match[1]);
    const literals = english.split(/\{\w+\}/).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
    const values = new RegExp(`^${literals.join('(.+)')}$`).exec(text)?.slice(1);
    if (values) return fill(translation, Object.fromEntries(names.map((name, index) => [name, values[index]])));
  }
  return text;
}

export function commentsIn(source: string): string[] {
  return Array.from(source.matchAll(COMMENT_LINE), (match) => match[2] as string);
}

/** Line by line, so that a line has the same number in every language. */
export function translateComments(source: string, phrases: Phrases = {}): string {
  return source.replace(
    COMMENT_LINE,
    (_, opening: string, text: string, closing = '') =>
      `${opening} ${Object.hasOwn(phrases, text) ? phrases[text] : text}${closing}`,
  );
}
