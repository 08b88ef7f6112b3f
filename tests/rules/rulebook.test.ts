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
const rules = found(rulebook, /^- \*\*([CFKTW]\d+\.\d+)/gm);
const chapters = found(rulebook, /^## ([CFKTW]\d+) /gm);

const WAITING_FOR_INDIVIDUALS = ['F5.7', 'F5.8', 'F7.3', 'F7.4'];

test('every rule of T1–T4, F1–F7, C1–C10, W1–W9 and K1–K3 has a test that bears its number', () => {
  const titles = read('tests/{rules/*,campaign}/*.test.ts').flatMap(({ text }) =>
    found(text, /'([CFKTW]\d+\.\d+)[ :]/g),
  );
  const played = rules.filter((rule) => /^(T|C|W|K|F[1-7])/.test(rule) && !WAITING_FOR_INDIVIDUALS.includes(rule));
  expect(played.length).toBeGreaterThan(60);
  expect(played.filter((rule) => !titles.includes(rule))).toEqual([]);
});

test('every rule that the source or the rulebook cites is in the rulebook', () => {
  const files = [...read('src-*/**/*.{ts,tsx}'), ...read('docs/rules/*.md')];
  const citations = files.flatMap(({ file, text }) =>
    found(text, /(?<![\w#-])([CFKTW]\d+\.\d+|T\d(?![\w.]))/g).map((rule) => ({ file, rule })),
  );
  expect(citations.length).toBeGreaterThan(100);
  expect(citations.filter(({ rule }) => !rules.includes(rule) && !chapters.includes(rule))).toEqual([]);
});
