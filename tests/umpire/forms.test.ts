import { readFileSync, globSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { umpireHandlers } from '@main/umpire/requests';
import { filledIn, worked } from '@renderer/umpire/form';
import { FORMS } from '@renderer/umpire/forms';
import { sum, upTo } from '@shared/lists';

const RULEBOOK = globSync('docs/rules/*.md')
  .map((file) => readFileSync(file, 'utf8'))
  .join();
const handlers = umpireHandlers('a seed');
const formOf = (system, id) => FORMS[system].find((form) => form.id === id);

const settingsOf = (field) =>
  field.kind === 'choice'
    ? field.options.map(({ value }) => value)
    : field.kind === 'flag'
      ? [true, false]
      : [field.least, field.most];

/** The defaults; each setting of each field; and each setting of any field that another's brings out. */
function entriesFor(form, entered = {}, seen = []) {
  const fresh = filledIn(form, entered).shown.filter(([name]) => !seen.includes(name));
  const all = [...seen, ...fresh.map(([name]) => name)];
  return [
    entered,
    ...fresh.flatMap(([name, field]) =>
      settingsOf(field).flatMap((value) => entriesFor(form, { ...entered, [name]: value }, all)),
    ),
  ];
}

function rule(system, id, entered, given, rest = 'ask') {
  const form = formOf(system, id);
  const { values } = filledIn(form, entered);
  const reply = handlers['umpire.settle']({ request: form.request(values), given, rest });
  return reply.wanted ? reply : { ...worked(form, reply.answer, reply.thrown, values), thrown: reply.thrown };
}

describe.each(Object.keys(FORMS))('%s', (system) => {
  test('has fire, morale and melee, and no key is taken twice', () => {
    const keys = [...FORMS[system].map(({ key }) => key), ...'RTNS'];
    expect(keys).toEqual(expect.arrayContaining([...'FMH']));
    expect(new Set(keys).size).toBe(keys.length);
  });

  test.each(FORMS[system])('$id: every setting gives odds that sum to 1, and a ruling in whole words', (form) => {
    for (const entered of entriesFor(form)) {
      const { values } = filledIn(form, entered);
      const { sums, chances } = form.weigh(handlers['umpire.odds']({ request: form.request(values) }), values);
      expect(sum(chances.map(({ chance }) => chance)), JSON.stringify(entered)).toBeCloseTo(1, 9);
      expect(Math.min(...chances.map(({ chance }) => chance))).toBeGreaterThan(-1e-9);
      const ruling = rule(system, form.id, entered, [], 'roll');
      expect(ruling.text).toMatch(/^[A-Z\d].*\.$/);
      expect(JSON.stringify([sums, chances, ruling.text, ruling.why, ruling.piles])).not.toMatch(/undefined|NaN|null/);
      if (ruling.thrown.length > 0) expect(ruling.why).toMatch(/^[A-Z].*\.$/);
      const diceIn = (piles) => piles.flatMap(({ values }) => values).sort();
      expect(diceIn(ruling.piles)).toEqual(diceIn(ruling.thrown));
      const cited = [form, ruling, ...sums].flatMap((each) => each.rule ?? []);
      expect(cited.filter((number) => !RULEBOOK.includes(`**${number} `))).toEqual([]);
      for (const next of ruling.next ?? []) {
        const following = formOf(system, next.form);
        const filled = filledIn(following, next.values).values;
        expect(filled).toMatchObject(next.values);
        handlers['umpire.odds']({ request: following.request(filled) });
      }
    }
  });
});

test('a player is asked for just the dice that the rule needs next', () => {
  const check = (...given) => rule('frontier', 'morale', { usp: 100, leaderNear: false }, given);
  expect(check().wanted).toEqual({ purpose: 'a morale check', faces: 10, count: 1 });
  expect(check(5).text).toBe('The unit passes, and stands.');
  expect(check(6, 7).wanted).toEqual({ purpose: 'the distance of a recoil', faces: 6, count: 1 });
  expect(check(6, 7, 4).text).toMatch(/^Recoils: the unit loses 15 USP, leaving 85 USP. Move it 4″ away, facing/);
  expect(() => check(6, 7, 7)).toThrow('7 is not on a d6');
});

test('the app rolls what the player has not, and shows every die', () => {
  const { thrown } = rule('will-to-fight', 'strike', {}, [5], 'roll');
  expect(thrown).toMatchObject([{ values: [5] }, { faces: 6, values: [expect.any(Number), expect.any(Number)] }]);
});

test('a volley leads on to the morale test of the target as it is left', () => {
  const frontier = rule('frontier', 'fire', { range: 20, ips: 12, usp: 140 }, [0, 7, 7, 5, 3, 6, 6, 6]);
  expect(frontier.text).toMatch(/^Take off 1 man and the officer. The target loses 18 USP, leaving 122, or ability 7/);
  expect(frontier.next).toMatchObject([{ form: 'morale', values: { usp: 122, leaderNear: true } }]);
  expect(rule('frontier', 'fire', { range: 20, sergeant: false }, [2, 2, 2, 1]).text).toContain('makes for home');
  expect(rule('frontier', 'fire', { range: 40 }, [1, 2]).next).toEqual([]);

  expect(rule('squads', 'fire', {}, [1, 1, 1, 1, 9, 9]).next[0].values).toMatchObject({
    ml: 40,
    men: 4,
    casualtyFigures: 1,
  });
  expect(rule('squads', 'fire', { ml: 5 }, [1, 1, 1, 1, 9, 9])).toMatchObject({
    text: expect.stringContaining('Take it off'),
    next: [],
  });

  const colors = (strength) => rule('colors', 'fire', { men: 40, range: 5, strength }, [5, 100]).next.at(-1);
  expect(colors(31).form).toBe('morale');
  expect(colors(40).form).toBe('casualties');
});

test('a ruling shows why, and sets apart the dice that told', () => {
  const pilesOf = ({ piles }) => piles.map(({ values, purpose, told }) => `${values}${told ? '!' : ''} ${purpose}`);
  expect(rule('frontier', 'fire', {}, [1, 2, 3, 4, 5, 6, 7, 0]).why).toMatch(/7 \+ 10 = 38. Ability falls from 6 to 5/);
  expect(pilesOf(rule('frontier', 'fire', {}, [7, 7, 6, 1, 6, 2, 6, 3]))).toEqual([
    '6,6,6! kills the officer',
    '7,7! kills 1 man',
    '1,2,3 −6 USP',
  ]);
  expect(pilesOf(rule('squads', 'fire', {}, [1, 9, 1, 1, 1, 9]))).toEqual(['1,1,1,1! 4 hits', '9,9 2 misses']);
  expect(rule('will-to-fight', 'test', { impact: 3 }, [4, 3]).why).toBe(
    'Morale less the impact: 8 − 3 = 5. It rolls 7, needing 5 or less. It fails by 2.',
  );
  expect(rule('colors', 'fire', { men: 40, range: 5 }, [9, 100]).why).toMatch(/shifts the total.*rolls 100, needing/);
  const failure = (result) =>
    rule('colors', 'morale', { skill: 0, lostPercent: 0, lostThisImpulsePercent: 0 }, [1, result]);
  expect(failure(55).why).toContain('The result is 55 − 5 = 50: up to 50 retires, up to 75 retreats');
  expect([55, 56, 80, 81].map((result) => failure(result).text.split(/[ ,]/)[2])).toEqual([
    'retires',
    'retreats',
    'retreats',
    'routs',
  ]);
});

test('the app’s dice cover their faces', () => {
  const d100s = upTo(60).map(() => rule('squads', 'reaction', {}, [], 'roll').thrown[0].values[0]);
  expect(new Set(d100s.map((die) => Math.ceil(die / 20)))).toEqual(new Set([1, 2, 3, 4, 5]));
});
