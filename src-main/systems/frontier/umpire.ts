// Frontier's single rolls, for `muster umpire` and the umpire screen.
import { z } from 'zod';
import { rollOne } from '@main/engine/dice';
import { ANYONE, chancesOnDie, flag, MOST_DICE, umpireRule, type UmpireRules } from '@main/engine/umpire';
import { clamp } from '@shared/geometry/point';
import { sum, upTo } from '@shared/lists';
import type { Either } from '@shared/protocol/umpire-requests';
import { lookNeeds } from '@shared/systems/frontier/individuals';
import type { Rulings } from '@shared/systems/frontier/rulings';
import { FORMATIONS, GOINGS, MOST_FIRING, NATIONS, UNIT_KINDS } from '@shared/systems/frontier/tables';
import { volleyOdds } from './fire/odds';
import { fireOrderOf } from './fire/volley-dice';
import { strikeWithDice } from './fire/volley-result';
import { inchesPerIp } from './horse';
import { IMPULSE_FACES, impulsePoints } from './impulse';
import { inchesEvaded } from './individuals/evading';
import { lossBy, meleeOdds, meleeOf, meleeTotal } from './melee';
import { chanceToPass, moraleCheckOf, moraleOdds, rollMorale } from './morale';
import { fire, shot } from './umpire-fire';

const whole = z.int().min(0).max(100).default(0);
const points = z.number().min(0).max(100).default(0);
const whereabouts = z.enum(['near', 'far', 'dead']).default('far');
const fighter = z.strictObject({
  kind: z.enum([...UNIT_KINDS, 'individual']),
  ability: whole,
  flanking: flag,
  charging: flag,
});

const ips = umpireRule(
  z.strictObject({ ability: whole, die: z.enum(['d10', 'd6', 'none']).default('none'), lost: whole }),
  ({ ability, die, lost }, dice) => {
    if (die === 'none') return { ips: impulsePoints(ability, 0, lost) };
    const faces = IMPULSE_FACES[die];
    if (dice) return { ips: impulsePoints(ability, rollOne(dice, ANYONE, faces, 'impulse points'), lost) };
    const ipsOn = (roll: number): number => impulsePoints(ability, roll, lost);
    return { odds: chancesOnDie(faces, ipsOn), meanIps: sum(upTo(faces).map((face) => ipsOn(face + 1))) / faces };
  },
);

const move = umpireRule(
  z.strictObject({ formation: z.enum(FORMATIONS), ground: z.enum(GOINGS).default('open'), ips: points, mounted: flag }),
  ({ ground, ips, ...mover }): Rulings['move'] => {
    const rate = inchesPerIp(mover, ground);
    return { inches: rate * ips, working: { rate } };
  },
);

const volleyDice = umpireRule(
  z.strictObject({
    firer: z.enum(FORMATIONS),
    muskets: whole,
    bows: whole,
    ips: points,
    range: z.number().min(0).default(0),
    nation: z.enum(NATIONS).default('other'),
    target: z.enum([...UNIT_KINDS, 'individual']).default('platoon'),
    works: flag,
  }),
  ({ firer, works, ...firing }) => ({ count: fireOrderOf({ ...firing, formation: firer, inWorks: works }).dice }),
);

const volley = umpireRule(
  z.strictObject({
    enlisted: whole,
    sergeant: flag,
    officer: flag,
    usp: z.int().min(0).max(1000).default(0),
    commander: whereabouts,
    companySergeant: whereabouts,
    /** Left out, it is all the dice given; or, for the odds, a full platoon's volley at close range. */
    count: z.int().min(0).max(MOST_DICE).optional(),
  }),
  ({ count: asked, ...mark }, dice) => {
    const count = asked ?? dice?.count ?? MOST_FIRING.line;
    if (!dice) return { count, odds: volleyOdds(count, mark) };
    strikeWithDice(mark, dice.roll({ side: ANYONE, purpose: 'a volley', faces: 10, count }));
    return mark;
  },
);

const morale = umpireRule(
  z.strictObject({ ability: whole, leaderNear: flag, works: flag, ips: points }),
  (facts, dice): Either<Rulings['morale']> => {
    const check = moraleCheckOf(facts);
    if (!dice) return { odds: { passed: chanceToPass(check), result: moraleOdds(check) }, working: check };
    const { passed, result, uspLost, inches } = rollMorale(dice, ANYONE, check);
    return { passed, result, uspLost, inches, working: check };
  },
);

const melee = umpireRule(
  z.strictObject({ ground: z.enum(['open', 'woods', 'works']).default('open'), attacker: fighter, defender: fighter }),
  ({ ground, attacker, defender }, dice): Either<Rulings['melee']> => {
    const hands = meleeOf(attacker, defender, ground);
    if (!dice) return { odds: meleeOdds(hands), working: hands };
    const totals = {
      attacker: meleeTotal(hands.attacker, rollOne(dice, ANYONE, 10, 'the attacker')),
      defender: meleeTotal(hands.defender, rollOne(dice, ANYONE, 10, 'the defender')),
    };
    const margin = totals.attacker - totals.defender;
    const formed = attacker.kind !== 'individual' && defender.kind !== 'individual';
    const losses = {
      attacker: lossBy(-margin, attacker.kind === 'individual', formed),
      defender: lossBy(margin, defender.kind === 'individual', formed),
    };
    return { ...totals, working: { ...hands, losses } };
  },
);

const evade = umpireRule(z.strictObject({}), (_, dice): Either<Rulings['evade']> =>
  dice
    ? { inches: inchesEvaded(rollOne(dice, ANYONE, 10, 'the distance of an evasion')) }
    : { odds: chancesOnDie(10, inchesEvaded) },
);

const look = umpireRule(
  z.strictObject({ range: z.number().min(0).max(1000).default(0), native: flag }),
  (scout, dice): Either<Rulings['look']> => {
    const needs = lookNeeds(scout, scout.range);
    if (!dice) return { needs, odds: { found: clamp((11 - needs) / 10, 0, 1) }, working: { needs } };
    return { needs, found: needs <= 10 && rollOne(dice, ANYONE, 10, 'a look about') >= needs, working: { needs } };
  },
);

export const umpire: UmpireRules = {
  'frontier.ips': ips,
  'frontier.move': move,
  'frontier.volley-dice': volleyDice,
  'frontier.volley': volley,
  'frontier.morale': morale,
  'frontier.melee': melee,
  'frontier.fire': fire,
  'frontier.shot': shot,
  'frontier.evade': evade,
  'frontier.look': look,
};
