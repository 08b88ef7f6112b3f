import { describe, expect, test } from 'vitest';
import { BOOKS, passageNumbered, PASSAGES, shelvedFor } from '@renderer/rulebook/books';
import { tableOf } from '@renderer/rulebook/diagram';
import { DIAGRAMS } from '@renderer/rulebook/diagrams';
import { search, snippetOf } from '@renderer/rulebook/search';
import { SYNONYMS } from '@renderer/rulebook/synonyms';
import { isOnTable } from '@shared/geometry/ground';
import { rectangle } from '@shared/geometry/polygon';

const numbers = (query, system = null) => search(query, system).map(({ passage }) => passage.number);

test('every rule begins with its mark, and so does any chapter that has no numbered rules', () => {
  const standsAlone = (chapter, n) => chapter.kind === 'chapter' && PASSAGES[n + 1]?.kind !== 'rule';
  const rules = PASSAGES.filter((passage, n) => passage.kind === 'rule' || standsAlone(passage, n));
  expect(rules.length).toBeGreaterThan(150);
  expect(rules.filter(({ text }) => !/^\*\*([A-Z]\d+\.\d+ )?[PRH]\*\*/.test(text))).toEqual([]);
});

test('every book opens with its credit', () => {
  const credits = Object.fromEntries(BOOKS.map(({ id, passages }) => [id, /^> .*/.exec(passages[0].text)?.[0]]));
  expect(credits).toEqual({
    frontier: expect.stringContaining('Henry Lubbers'),
    'will-to-fight': expect.stringContaining('Wargaming World Solo'),
    colors: expect.stringMatching(/Dale Bley.*Brian Scherzer/),
    squads: expect.stringContaining('unsigned club rule sheet'),
    table: expect.stringContaining('ours'),
    campaigns: expect.stringContaining('Dale Bley'),
    general: expect.stringContaining('Wargaming World Solo'),
  });
});

describe('search', () => {
  test('by number finds the rule, and then those that cite it', () => {
    expect(numbers('f5.6')[0]).toBe('F5.6');
    expect(numbers('f5.6')).toContain('F2.3');
    expect(numbers('C1').slice(0, 3)).toEqual(['C1', 'C1.1', 'C1.2']);
    expect(numbers('F99.9')).toEqual([]);
  });

  test('by words takes a beginning or a slip, and needs them all', () => {
    for (const query of ['straggl', 'straglers', 'what are stragglers?']) expect(numbers(query)).toContain('C6.6');
    expect(numbers('canister rounds')).toEqual(['C5.2']);
    expect(numbers('flank fire', 'colors')[0]).toBe('C6.2');
    for (const query of ['', ' ', '(*', 'constructor xyzzy']) expect(numbers(query)).toEqual([]);
  });

  test('knows the hobby’s words, and American spellings', () => {
    expect(numbers('cavalry', 'frontier')[0]).toMatch(/^F9/);
    for (const query of ['LOS', 'line of sight']) expect(numbers(query)[0]).toMatch(/^T3/);
    expect(numbers('armor')).toEqual(expect.arrayContaining(numbers('tank')));
    expect(numbers('hand to hand', 'will-to-fight')[0]).toMatch(/^W6/);
    expect(numbers('opportunity fire', 'squads')[0]).toMatch(/^S3/);
    const meant = [...new Set([...SYNONYMS.values()].flat())];
    const books = PASSAGES.map(({ heading, text }) => `${heading} ${text}`).join(' ');
    expect(meant.filter((word) => !new RegExp(`\\b${word}`, 'i').test(books))).toEqual([]);
  });

  test('the book of the battle in play comes first', () => {
    for (const system of ['squads', 'colors']) {
      expect(search('morale', system)[0].passage.book).toBe(system);
      expect(shelvedFor(system)[0].id).toBe(system);
    }
  });

  test('a snippet holds the match, apart from the words round it', () => {
    const [before, match, ...rest] = snippetOf(search('canister rounds', null)[0]);
    expect([before, match]).toEqual([expect.stringMatching(/^… .*has 3 $/), 'rounds']);
    expect(rest.join('')).not.toContain('*');
  });
});

describe('diagrams', () => {
  test.each(DIAGRAMS)('$rule stands beside a rule, with all its troops in the picture', (diagram) => {
    const table = tableOf(diagram);
    const { stands } = diagram.draw(table);
    expect(passageNumbered(diagram.rule)).toBeDefined();
    expect(stands.filter(({ pose, frontage, depth }) => !isOnTable(table, rectangle(pose, frontage, depth)))).toEqual(
      [],
    );
  });

  test.each([
    ['T1.3', ['In the arc', 'In the arc', 'Outside it']],
    ['T1.4', ['Front', 'Flank', 'Flank', 'Rear']],
    ['T2', ['Behind the wall', 'In the open', 'In cover', 'In the open']],
    ['T3.2', ['Blocked', 'Seen', 'Seen', 'Blocked']],
    ['F3.1', ['Commander', 'His d10', 'Its own d6', 'Command 6″']],
    ['W6.2', ['Front', 'Flank', 'Rear']],
    ['S4.1', ['In range', 'Too far', expect.any(String), expect.any(String)]],
  ])('the geometry makes of %s what its alt text says', (rule, labels) => {
    const diagram = DIAGRAMS.find((each) => each.rule === rule);
    const { stands, overlays = [] } = diagram.draw(tableOf(diagram));
    expect([...stands.map(({ label }) => label?.name), ...overlays.map(({ label }) => label)].filter(Boolean)).toEqual(
      labels,
    );
  });
});
