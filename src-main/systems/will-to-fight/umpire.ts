// Will to Fight's single rolls, for `muster umpire` and the umpire screen.
import { z } from 'zod';
import { ANYONE, flag, umpireRule, type GivenDice, type UmpireRules } from '@main/engine/umpire';
import { isWithin } from '@shared/geometry/polygon';
import type { Modifier } from '@shared/protocol/battle';
import type { Either } from '@shared/protocol/umpire-requests';
import type { Blow, Test } from '@shared/systems/will-to-fight/reckonings';
import type { Rulings } from '@shared/systems/will-to-fight/rulings';
import { CHARGE_DIE, COVERS, MOVES, RANGES, WEAPONS } from '@shared/systems/will-to-fight/tables';
import { chanceToReach, rollToClose } from './charges';
import { strikeWith } from './contact';
import { chanceOf, NO_ODDS, oddsOf, oddsOfTest, rollBlow, rollRally, rollTest } from './nerve';
import { shotOf } from './shooting';

const morale = z.int().min(0).max(100).default(0);
const inches = z.number().min(0).default(0);

/** W2.2: what a random event adds. */
const event = z.int().min(-3).max(3).default(0);
const byEvent = (value: number): Modifier[] => (value === 0 ? [] : [{ rule: 'W2.2', label: 'Random event', value }]);

const tested = {
  morale,
  /** W7.2: the target is an unlimbered gun, which is checked or abandoned instead of giving ground. */
  targetUnlimbered: flag,
  testEvent: event,
};

const testFor = (target: { morale: number; targetUnlimbered: boolean; testEvent: number }): Test => ({
  morale: target.morale,
  modifiers: byEvent(target.testEvent),
  gun: target.targetUnlimbered,
  ignored: false,
});

function land(blow: Blow, dice: GivenDice | null): Either<Rulings['blow']> {
  if (!dice) return { odds: oddsOf(blow), working: { blow } };
  const { impact, result, test } = rollBlow(dice, ANYONE, ANYONE, blow);
  return { impact, result, working: { blow, test } };
}

const shoot = umpireRule(
  z.strictObject({
    weapon: z.enum(WEAPONS),
    range: inches,
    cover: z.enum(COVERS).default('none'),
    targetArtillery: flag,
    shotEvent: event,
    ...tested,
  }),
  (aim, dice): Either<Rulings['blow']> => {
    if (!isWithin(aim.range, RANGES[aim.weapon].extreme)) {
      const working = { blow: null };
      return dice ? { impact: 0, result: 'none', working } : { odds: { ...NO_ODDS, none: 1 }, working };
    }
    const targetArtillery = aim.targetArtillery || aim.targetUnlimbered;
    return land(shotOf({ ...aim, targetArtillery, test: testFor(aim), events: byEvent(aim.shotEvent) }), dice);
  },
);

const SLOPES = { uphill: 1, level: 0, downhill: -1 };

const strike = umpireRule(
  z.strictObject({
    charging: flag,
    sector: z.enum(['front', 'flank', 'rear']).default('front'),
    slope: z.enum(['uphill', 'level', 'downhill']).default('level'),
    wonLastTurn: flag,
    turned: flag,
    ...tested,
  }),
  (request, dice) => land(strikeWith({ ...request, above: SLOPES[request.slope] }, testFor(request)), dice),
);

const test = umpireRule(
  z.strictObject({ impact: z.int().min(0).max(100).default(0), ...tested }),
  (request, dice): Either<Rulings['test']> => {
    const working = testFor(request);
    if (!dice) return { odds: oddsOfTest(working, request.impact), working };
    const { impact, needs, result, moraleLost } = rollTest(dice, ANYONE, working, request.impact);
    return { impact, needs, result, moraleLost, working };
  },
);

const charge = umpireRule(
  z.strictObject({ type: z.enum(['infantry', 'cavalry']), needs: inches, morale, moveEvent: event }),
  ({ type, needs, morale, moveEvent }, dice): Either<Rulings['charge']> => {
    const working = { move: MOVES[type] + moveEvent, die: CHARGE_DIE[type] ?? 3 };
    if (dice) {
      const { result, bonus } = rollToClose(dice, ANYONE, { ...working, needs }, morale);
      return { result, inches: working.move + bonus, working };
    }
    const reaches = chanceToReach({ ...working, needs });
    const contact = reaches * chanceOf(morale);
    return { odds: { contact, balked: Math.max(0, reaches - contact), 'fell-short': 1 - reaches }, working };
  },
);

const rally = umpireRule(z.strictObject({ morale }), (unit, dice): Either<Rulings['rally']> =>
  dice ? { passed: rollRally(dice, ANYONE, unit.morale).passed } : { odds: { passed: chanceOf(unit.morale) } },
);

export const umpire: UmpireRules = {
  'will-to-fight.shoot': shoot,
  'will-to-fight.strike': strike,
  'will-to-fight.test': test,
  'will-to-fight.charge': charge,
  'will-to-fight.rally': rally,
};
