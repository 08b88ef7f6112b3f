// Frontier's single rolls, for `muster umpire`.
import { z } from 'zod';
import { rollOne } from '@main/engine/dice';
import { MOST_DICE, umpireRule, type UmpireRules } from '@main/engine/umpire';
import { sum, upTo } from '@shared/lists';
import { FORMATIONS, GOINGS, INCHES_PER_IP, MOST_FIRING, NATIONS, UNIT_KINDS } from '@shared/systems/frontier/tables';
import { volleyOdds } from './fire/odds';
import { fireOrderOf } from './fire/volley-dice';
import { strikeWithDice } from './fire/volley-result';
import { IMPULSE_FACES, impulsePoints } from './impulse';
import { meleeOdds, meleeOf, meleeTotal } from './melee';
import { chanceToPass, moraleCheckOf, moraleOdds, rollMorale } from './morale';

/** The dice are the player's own, so it makes no difference whose they are. */
const SIDE = 'a';

const whole = z.int().min(0).max(100).default(0);
const points = z.number().min(0).max(100).default(0);
const flag = z.boolean().default(false);
const whereabouts = z.enum(['near', 'far', 'dead']).default('far');
const fighter = z.strictObject({ kind: z.enum([...UNIT_KINDS, 'individual']), ability: whole, flanking: flag });

const ips = umpireRule(
  z.strictObject({ ability: whole, die: z.enum(['d10', 'd6', 'none']).default('none'), lost: whole }),
  ({ ability, die, lost }, dice) => {
    if (die === 'none') return { ips: impulsePoints(ability, 0, lost) };
    const faces = IMPULSE_FACES[die];
    if (dice) return { ips: impulsePoints(ability, rollOne(dice, SIDE, faces, 'impulse points'), lost) };
    const totals = upTo(faces).map((face) => impulsePoints(ability, face + 1, lost));
    const chanceOf = (total: number): number => totals.filter((other) => other === total).length / faces;
    return { odds: Object.fromEntries(totals.map((total) => [total, chanceOf(total)])), meanIps: sum(totals) / faces };
  },
);

const move = umpireRule(
  z.strictObject({ formation: z.enum(FORMATIONS), ground: z.enum(GOINGS).default('open'), ips: points }),
  ({ formation, ground, ips }) => ({ inches: INCHES_PER_IP[formation][ground] * ips }),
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
    strikeWithDice(mark, dice.roll({ side: SIDE, purpose: 'a volley', faces: 10, count }));
    return mark;
  },
);

const morale = umpireRule(
  z.strictObject({ ability: whole, leaderNear: flag, works: flag, ips: points }),
  (facts, dice) => {
    const check = moraleCheckOf(facts);
    if (!dice) return { odds: { passed: chanceToPass(check), result: moraleOdds(check) } };
    const { passed, result, uspLost, inches } = rollMorale(dice, SIDE, check);
    return { passed, result, uspLost, inches };
  },
);

const melee = umpireRule(
  z.strictObject({ ground: z.enum(['open', 'woods', 'works']).default('open'), attacker: fighter, defender: fighter }),
  ({ ground, attacker, defender }, dice) => {
    const hands = meleeOf(attacker, defender, ground);
    if (!dice) return { odds: meleeOdds(hands) };
    return {
      attacker: meleeTotal(hands.attacker, rollOne(dice, SIDE, 10, 'the attacker')),
      defender: meleeTotal(hands.defender, rollOne(dice, SIDE, 10, 'the defender')),
    };
  },
);

export const umpire: UmpireRules = {
  'frontier.ips': ips,
  'frontier.move': move,
  'frontier.volley-dice': volleyDice,
  'frontier.volley': volley,
  'frontier.morale': morale,
  'frontier.melee': melee,
};
