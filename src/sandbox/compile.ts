import { type Node, type Program, parse, type Statement } from 'acorn';
import { ancestor } from 'acorn-walk';
import { transform } from 'sucrase';
import { LIMITS } from '../runtime/limits';
import type { Problem } from '../runtime/problem';
import type { ModuleName } from '../runtime/protocol';
import { describeSyntaxError, type ParseError } from './syntax-error';
import { type Use, undeclaredUses } from './undeclared';

export type Compiled = { code: string; problem?: undefined } | { problem: Problem };

interface Insertion {
  at: number;
  text: string;
}

/** Turns TypeScript into the text of a `ModuleBody`. Every statement stays on its own line. */
export function compile(source: string, name: ModuleName): Compiled {
  const isLearner = name === 'learner';
  const tooLarge = isLearner ? checkSize(source) : undefined;
  if (tooLarge) return { problem: tooLarge };
  try {
    const { code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      keepUnusedImports: true,
    });
    // Sucrase lets many errors through, and the engine reports them with no line.
    const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
    const { insertions, topLevelAwait } = survey(program);
    if (topLevelAwait) return { problem: { key: 'top-level-work', line: topLevelAwait.loc?.start.line } };
    const body = isLearner ? insert(code, [...insertions, ...undeclaredUses(program).flatMap(trap)]) : code;
    return {
      code: `(function (exports, require, __tick, __undeclared) {${body}\n;return {${bindingsOf(program)}};})\n//# sourceURL=${name}.ts`,
    };
  } catch (error) {
    return { problem: describeSyntaxError(error as ParseError, source) };
  }
}

function checkSize(source: string): Problem | undefined {
  const bytes = new TextEncoder().encode(source).length;
  return bytes > LIMITS.sourceBytes
    ? { key: 'source-too-large', params: { size: Math.ceil(bytes / 1000), limit: LIMITS.sourceBytes / 1000 } }
    : undefined;
}

/** Finds where each loop should call the meter, which is how an endless one is stopped and its line found. */
function survey(program: Program): { insertions: Insertion[]; topLevelAwait: Node | undefined } {
  const insertions: Insertion[] = [];
  let topLevelAwait: Node | undefined;
  const meter = (loop: Node & { body: Statement }): void => {
    insertions.push(
      { at: loop.body.start, text: `{__tick(${loop.loc?.start.line});` },
      { at: loop.body.end, text: '}' },
    );
  };
  ancestor(program, {
    WhileStatement: meter,
    DoWhileStatement: meter,
    ForStatement: meter,
    ForInStatement: meter,
    ForOfStatement: meter,
    AwaitExpression: (node, _, ancestors) => {
      if (!ancestors.some(({ type }) => type.includes('Function'))) topLevelAwait ??= node;
    },
  });
  return { insertions, topLevelAwait };
}

/** The error comes when the name is reached, so that a slip in `main` does not fail checks that never call it. */
function trap({ node: { name, start, end }, isShorthand }: Use): Insertion[] {
  // A tagged template, since a bracket would join the line before, and `new` would take a call's arguments for its own.
  return [
    { at: start, text: `${isShorthand ? `${name}: ` : ''}__undeclared\`` },
    { at: end, text: '`' },
  ];
}

function insert(code: string, insertions: Insertion[]): string {
  const sorted = insertions.toSorted((a, b) => a.at - b.at || Number(a.text === '}') - Number(b.text === '}'));
  return (
    sorted.map(({ at, text }, index) => code.slice(sorted[index - 1]?.at ?? 0, at) + text).join('') +
    code.slice(sorted.at(-1)?.at ?? 0)
  );
}

function bindingsOf(program: Program): string {
  const names = program.body.flatMap((statement) => {
    if (statement.type === 'ClassDeclaration') return [statement.id.name];
    if (statement.type !== 'VariableDeclaration') return [];
    const declared = statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
    // Sucrase keeps imports in `var _name`.
    return declared.filter((name) => !(statement.kind === 'var' && name.startsWith('_')));
  });
  // Sucrase sends later writes to an exported variable to `exports` alone.
  return names.map((name) => `["${name}"]: () => exports.hasOwnProperty("${name}") ? exports.${name} : ${name}`).join();
}
