// "A target looks in range and is refused", "touching bases break the arc test", and "the preview leaves out a
// modifier that the roll applies".
import { describe, expect, test } from 'vitest';
import { momentOf, stepOf } from '../conformance/suite';
import { duel, GROUNDS } from './duels';
import { attacksAt, eventsIn, PREVIEWED } from './offers';
import { stepsIn, SYSTEM_IDS } from './support';

const BEARINGS = [0, 17, 45, 90, 133.3, 180, 251, 270, 359];

/** F7.1: Frontier's enemies within 1" are in melee, and attack by ending the card. */
const isEngaged = (system, gap) => system === 'frontier' && gap <= 1;

const ended = ({ game, state }) => stepOf(momentOf(game, state), { type: 'end' });
const labelsIn = (modifiers) => new Set(modifiers.flat(Infinity).map(({ label }) => label));

describe.each(SYSTEM_IDS)('%s', (system) => {
  test('every target on offer is accepted, and a volley is rolled as it was previewed', () => {
    const attacks = stepsIn(system)
      .filter((_, n) => n % 3 === 0)
      .flatMap(attacksAt);
    expect(attacks.length).toBeGreaterThan(10);
    const modifiers = attacks.filter(({ kind }) => kind === 'fire').map(PREVIEWED[system]);
    expect(labelsIn(modifiers).size).toBeGreaterThan(1);
  });

  test.each([0, 0.002, 1.5])('an enemy %d″ ahead is attacked alike on every bearing', (gap) => {
    const kinds = BEARINGS.map((facing) => {
      const moment = duel(system, { facing, gap });
      const attacks = isEngaged(system, gap)
        ? eventsIn(stepOf(moment, { type: 'end' }), 'melee').map(({ type }) => type)
        : attacksAt(moment).map(({ kind }) => kind);
      return [...new Set(attacks)].join();
    });
    expect(kinds[0]).not.toBe('');
    expect(kinds).toEqual(kinds.map(() => kinds[0]));
  });
});

/** At the front, flank and rear, on each kind of ground. */
const chargesIn = (system) =>
  GROUNDS.flatMap((terrain) =>
    [0, 90, 180].flatMap((turned) =>
      [1, 2].flatMap((seed) => attacksAt(duel(system, { gap: 4, turned, terrain, seed }))),
    ),
  ).filter(({ kind }) => kind === 'charge');

test('a Frontier melee is fought with the modifiers of its preview', () => {
  const fought = chargesIn('frontier').flatMap((charge) =>
    eventsIn(ended(charge), 'melee').map(({ melee }) => {
      expect(melee).toEqual(charge.preview.moves[0].melees[0].melee);
      return melee;
    }),
  );
  expect(
    labelsIn(fought.map(({ attacker, defender }) => [attacker.modifiers, defender.modifiers])).size,
  ).toBeGreaterThan(1);
  expect(fought.map(({ attacker }) => attacker.multiplier)).toContain(2);
});

test('a Will to Fight charge strikes with the modifiers of its preview', () => {
  const modifiers = chargesIn('will-to-fight').flatMap((charge) =>
    eventsIn(ended(charge), 'strike').map(({ strike }) => {
      expect(strike).toEqual(charge.preview.charge.strike);
      return strike.modifiers;
    }),
  );
  expect(labelsIn(modifiers).size).toBeGreaterThan(3);
});
