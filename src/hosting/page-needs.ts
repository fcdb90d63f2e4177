import { basename } from 'node:path';

const FILE_NAME = /[\w.@-]+\.(?:js|css|svg|png|jpe?g|webp|gif)\b/g;
/** Large, and a page works without them. They are kept once they have been used. */
const OPTIONAL = /^(full-editor|monaco-|zh-cn|ui-core)/;

/** Gives a function that lists what a page could come to need in order to draw its pictures, run and check. */
export function pageNeeds(files: ReadonlyMap<string, Buffer>, data: string): (page: string) => string[] {
  const assets = [...files.keys()].filter((path) => !path.startsWith(data) && !OPTIONAL.test(basename(path)));
  const byName = new Map(assets.map((path) => [basename(path), path]));
  const mentions = new Map<string, string[]>();
  const mentionedIn = (path: string): string[] => {
    const found =
      mentions.get(path) ?? (String(files.get(path)).match(FILE_NAME) ?? []).flatMap((name) => byName.get(name) ?? []);
    mentions.set(path, found);
    return found;
  };
  return (page) => {
    const needs = new Set(mentionedIn(page));
    for (const path of needs) for (const next of mentionedIn(path)) needs.add(next);
    const html = String(files.get(page));
    const language = /<html lang="([^"]+)"/.exec(html)?.[1]?.toLowerCase();
    const runsCode = [...needs].some((path) => basename(path).startsWith('sandbox.'));
    const downloads = [
      ...(runsCode ? ['sandbox/sources.json', `text/${language}.json`] : []),
      ...Array.from(html.matchAll(/ data-exercise="([^"]+)"/g), ([, id]) => `exercises/${id}/${language}/checks.json`),
    ];
    return [...needs, ...downloads.map((path) => data + path).filter((path) => files.has(path))];
  };
}
