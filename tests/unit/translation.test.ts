import { readFileSync } from 'node:fs';
import { createProcessor } from '@mdx-js/mdx';
import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../src/course/assignments';
import { readMdx, readText } from '../../src/course/frontmatter';
import { readJavaExample } from '../../src/course/java-examples';
import { readPhrases } from '../../src/course/languages';
import { readDemo } from '../../src/course/programs';
import { commentsIn } from '../../src/text/phrases';
import { SHIPPED } from './shipped-course';

const CHINESE = /\p{Script=Han}/u;
const withoutCode = (text) => text.replace(/`[^`]*`|\{\w+\}/g, '');
/** Three words in a row, one in lower case, make a sentence and not a name. */
const isEnglishProse = (text) => !CHINESE.test(text) && /\b[a-z]+ [a-z]+ [a-z]+\b/i.test(withoutCode(text));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

function flatten(value, path = '') {
  return typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => flatten(part, `${path}/${key}`))
    : [[path, value]];
}

/** The same keys and placeholders, and nothing left in English. */
function expectSameShape(english, translated) {
  const outline = (value) =>
    Object.fromEntries(
      flatten(value).map(([path, leaf]) => [path, typeof leaf === 'string' ? placeholders(leaf) : leaf]),
    );
  expect(outline(translated)).toEqual(outline(english));
  expect(flatten(translated).filter(([, leaf]) => isEnglishProse(String(leaf)))).toEqual([]);
}

function nodesOf(node) {
  if (typeof node !== 'object' || node === null) return [];
  return [...(node.type ? [node] : []), ...Object.values(node).flatMap(nodesOf)];
}

/** What a page does, apart from its words: its sections, its widgets and every figure that it computes. */
function outlineOf(body) {
  const nodes = createProcessor()
    .parse(body)
    .children.filter(({ type }) => type !== 'mdxjsEsm')
    .flatMap(nodesOf);
  const logic = (code) =>
    code
      .replace(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`/g, '""')
      .replace(/\s|label: *"",?/g, '')
      .replace(/,(?=[\]})])/g, '');
  const prop = ({ name, value }) =>
    `${name}=${['id', 'name', 'type'].includes(name) ? value : logic(value?.value ?? '')}`;
  const ofType = (pattern) => nodes.filter(({ type }) => pattern.test(type));
  const wordsInProps = ofType(/^Property$/).flatMap(({ key, value }) =>
    /^(label|why|text)$/.test(key.name) ? [value] : [],
  );
  const texts = [...ofType(/^(text|mdxJsxAttribute)$/), ...wordsInProps].flatMap(({ value }) =>
    typeof value === 'string' ? [value] : [],
  );
  return {
    texts,
    shape: {
      headings: ofType(/^heading$/).map(({ depth }) => depth),
      widgets: ofType(/^mdxJsx.*Element$/).map(({ name, attributes }) => [name, ...attributes.map(prop)].join(' ')),
      figures: ofType(/^mdx(Text|Flow)Expression$/)
        .map(({ value }) => logic(value))
        .filter((code) => code !== '""')
        .sort(),
      links: ofType(/^link$/)
        .map(({ url }) => url.replace(/#.*/, ''))
        .sort(),
      items: ofType(/^(listItem|code)$/).length,
    },
  };
}

function expectSameBody(english, translated) {
  const { shape, texts } = outlineOf(translated);
  expect(shape).toEqual(outlineOf(english).shape);
  expect(texts.filter(isEnglishProse)).toEqual([]);
  // Bold that Markdown did not recognise, and line breaks that would show as spaces.
  expect(texts.filter((text) => /\*\*|[\p{Script=Han}，。；：]\n(?![\s|])/u.test(text))).toEqual([]);
}

const untranslated = (lines, phrases = {}) => lines.filter((line) => line !== 'TODO' && !Object.hasOwn(phrases, line));

describe.each(SHIPPED.languages)('%s', (language) => {
  test('interface', () => {
    const read = (name) => JSON.parse(readFileSync(`content/i18n/${name}.json`, 'utf8'));
    expectSameShape(read('en'), read(language));
  });

  test.each(SHIPPED.pages)('page %s', (page) => {
    const [english, translated] = [page, `${language}/${page}`].map((path) => readMdx(`content/docs/${path}.mdx`));
    expectSameShape(english.data, translated.data);
    expect(translated.data.description).toMatch(CHINESE);
    // Others may add an exercise to a lesson. The site then puts it at the end of the translation.
    const shipped = (body) =>
      body.replace(/<Exercise id="(.+?)" \/>/g, (tag, id) => (SHIPPED.exercises.includes(id) ? tag : ''));
    expectSameBody(shipped(english.body), shipped(translated.body));
  });

  test.each(SHIPPED.exercises)('exercise %s', (id) => {
    const [english, translated] = ['en', language].map((name) => readMdx(`content/exercises/${id}/${name}.mdx`));
    const { phrases, ...words } = translated.data;
    expectSameShape(english.data, words);
    expectSameBody(english.body, translated.body);
    const code = ['starter', 'solution'].map((name) => readText(`content/exercises/${id}/${name}.ts`));
    expect(untranslated(code.flatMap(commentsIn), phrases)).toEqual([]);
  });

  test('phrases of demos, Java examples, the playground and assignments', () => {
    const lessons = SHIPPED.pages.map((page) => readText(`content/docs/${page}.mdx`)).join('');
    const named = (tag) => Array.from(lessons.matchAll(new RegExp(`<${tag} name="(.+?)"`, 'g')), ([, name]) => name);
    const code = [
      ...named('Demo').map(readDemo),
      ...named('JavaExample').map((name) => readJavaExample(name).snippet),
      ...SHIPPED.playground.map((name) => readText(`content/playground/${name}.ts`)),
    ];
    const assignments = SHIPPED.assignments.map((id) => readAssignment(`content/assignments/${id}.yaml`));
    const lines = [...code.flatMap(commentsIn), ...assignments.flatMap((each) => [each.title, each.description])];
    expect(lines.length).toBeGreaterThan(50);
    expect(untranslated(lines, readPhrases(language))).toEqual([]);
  });
});
