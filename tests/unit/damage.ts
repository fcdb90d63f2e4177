import fc from 'fast-check';

const SCRAPS = [
  '',
  '\n',
  '\r',
  ',',
  ';',
  '\t',
  '"',
  "'",
  '.',
  '-',
  '%',
  '&',
  '=',
  '{',
  ']',
  '\\',
  '\0',
  '\ud800',
  '线',
  '9e999',
  '-1',
  '0',
  'null',
  'NaN',
  '__proto__',
  'constructor',
];

/** Samples with a few stretches cut out or replaced. */
export function damagedText(samples) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(3), fc.nat(40)), fc.constantFrom(...SCRAPS)), {
    minLength: 1,
    maxLength: 4,
  });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, length, scrap]) => {
      const from = place % (text.length + 1);
      return text.slice(0, from) + scrap + text.slice(from + length);
    }, sample),
  );
}

/** Still JSON, but with one part at any depth replaced or renamed. */
export function damagedJson(sample) {
  return fc
    .tuple(fc.nat(40), fc.jsonValue({ maxDepth: 2 }), fc.option(fc.constantFrom(...SCRAPS), { freq: 2 }))
    .map(([place, value, name]) => {
      let parts = 0;
      const visit = (node) =>
        node === null || typeof node !== 'object'
          ? node
          : Array.isArray(node)
            ? node.map(visit)
            : Object.fromEntries(
                Object.entries(node).map(([key, part]) =>
                  parts++ !== place ? [key, visit(part)] : name === null ? [key, value] : [name, part],
                ),
              );
      return JSON.stringify(visit(JSON.parse(sample)));
    });
}
