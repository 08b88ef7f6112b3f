import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const read = (pattern) =>
  globSync(pattern, { cwd: ROOT }).map((file) => ({ file, text: readFileSync(resolve(ROOT, file), 'utf8') }));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

const rulebook = read('docs/rules/*.md')
  .map(({ text }) => text)
  .join('\n');
const rules = found(rulebook, /^- \*\*([CFKSTW]\d+\.\d+)/gm);
const chapters = found(rulebook, /^## ([CFKSTW]\d+) /gm);

test('every rule, whether marked P, R or H, has a test that bears its number', () => {
  const titles = read('tests/{rules/*,campaign}/*.test.ts').flatMap(({ text }) =>
    found(text, /(?:\b(?:test|describe)|\))\(\s*'([A-Z]\d+\.\d+)[ :]/g),
  );
  // A rule that was written in some other form would not be among `rules`.
  const printed = found(rulebook, /\b([A-Z]\d+\.\d+)\W+P\b/g);
  expect(new Set(printed.map((rule) => rule[0]))).toEqual(new Set('CFSW'));
  expect([...rules, ...printed].filter((rule) => !titles.includes(rule))).toEqual([]);
});

test('every rule that the source or the rulebook cites is in the rulebook', () => {
  const files = [...read('src-*/**/*.{ts,tsx}'), ...read('docs/rules/*.md')];
  const citations = files.flatMap(({ file, text }) =>
    found(text, /(?<![\w#-])([CFKSTW]\d+\.\d+|T\d(?![\w.]))/g).map((rule) => ({ file, rule })),
  );
  expect(citations.length).toBeGreaterThan(100);
  expect(citations.filter(({ rule }) => !rules.includes(rule) && !chapters.includes(rule))).toEqual([]);
});
