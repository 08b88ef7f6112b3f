import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { builtInScenario } from '@main/scenarios/library';
import { unreadIn } from '@renderer/guide/coaching';
import { LESSON_TERMS, playersOf, taughtIn } from '@renderer/guide/terms';
import { lessonOf } from '@renderer/systems/lessons';
import { attend } from './pupil';

const rulebookOf = (system) => ['common', system].map((page) => readFileSync(`docs/rules/${page}.md`, 'utf8')).join();

describe.each(LESSON_TERMS)('$scenario', (terms) => {
  const scenario = builtInScenario('resources', terms.scenario);

  test('a pupil whose drags are a little off still meets every topic, and wins', async () => {
    const { view, covered, given } = await attend(scenario, terms, { unsteady: 0.4, whim: 1 });
    expect(covered.filter(({ meeting }) => !meeting)).toEqual([]);
    expect(view.verdict.winner).toBe('a');
    const rulebook = rulebookOf(terms.system);
    for (const { rule } of [...covered, ...given]) expect(rulebook).toContain(`**${rule}`);
  });

  // `attend` throws if the coach is silent, advises what the rules refuse, or goes round in circles.
  test.each([0, 0.3, 0.6, 1])(
    'with other dice and %d of his orders given at random, he is never lost',
    async (careless) => {
      for (const seed of [1001, 1002]) {
        const { covered, given } = await attend(
          scenario,
          { ...terms, seed: seed + careless * 100 },
          { careless, unsteady: 2 },
        );
        const notes = unreadIn(lessonOf(terms.system), covered, []).map(
          ({ thrown, text }) => `${thrown?.lead ?? ''} ${thrown?.dice.map(String).join() ?? ''} ${text}`,
        );
        const said = [...notes, ...given.flatMap(({ why, steps }) => [why, steps.idle.say])];
        expect(said.filter((text) => /undefined|NaN|null/.test(text))).toEqual([]);
      }
    },
  );

  test('there is a coach only in the lesson as it was designed, and a battle to play next', () => {
    const setup = setupFor(scenario, 'a');
    const taught = (players, changes = {}) => taughtIn({ ...setup, ...changes }, { players, openTable: false });
    expect(taught(playersOf(terms))).toBe(terms);
    expect(taught({ a: 'human', b: 'human' })).toBeUndefined();
    expect(taught({ a: terms.opponent, b: 'human' })).toBeUndefined();
    expect(taught({ a: 'human', b: 'search' })).toBeUndefined();
    expect(taught(playersOf(terms), { guided: false })).toBeUndefined();
    expect(taughtIn(setup, { players: playersOf(terms), playedOn: { step: 3, turn: 1 } })).toBeUndefined();
    expect(builtInScenario('resources', terms.next).system).toBe(terms.system);
  });
});
