// Squads' single rolls, for `muster umpire` and the umpire screen.
import { z } from 'zod';
import { rollOne, rollSome } from '@main/engine/dice';
import { ANYONE, chancesInTries, flag, umpireRule, type UmpireRules } from '@main/engine/umpire';
import { clamp } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Either } from '@shared/protocol/umpire-requests';
import type { Duel } from '@shared/systems/squads/reckonings';
import type { Rulings } from '@shared/systems/squads/rulings';
import { FIT_ON, RATINGS, REACTION, TROOPS } from '@shared/systems/squads/tables';
import { effectOf, hitsIn, oddsOfHits, shotOf } from './fire';
import { testOf } from './losses';
import { duelOf, loserOf, meleeIn, oddsOfMelee, pairsOf } from './melee';

const men = z.int().min(0).max(5).default(0);

const fire = umpireRule(
  z.strictObject({ rating: z.enum(RATINGS), men, cover: flag, d6s: flag }),
  (request, dice): Either<Rulings['fire']> => {
    const working = shotOf(request, request.cover, request.d6s);
    const { count, faces } = working;
    if (!dice) return { count, odds: { hits: oddsOfHits(working) }, working };
    const hits = hitsIn(rollSome(dice, ANYONE, count, faces, 'hit dice'));
    return { count, hits, ...effectOf(hits), working };
  },
);

const morale = umpireRule(
  z.strictObject({ ml: z.int().min(0).max(100).default(0), men, casualtyFigures: men, fromFour: flag }),
  (squad, dice): Either<Rulings['morale']> => {
    const working = testOf(squad, squad.fromFour ? 4 : 5);
    const { chance } = working;
    return dice
      ? { chance, passed: rollOne(dice, ANYONE, 100, 'morale') <= chance, working }
      : { chance, odds: { passed: clamp(chance, 0, 100) / 100 }, working };
  },
);

const fighter = z.strictObject({ troops: z.enum(TROOPS), men: z.int().min(1).max(5), cover: flag });

const melee = umpireRule(
  z.strictObject({ attacker: fighter, defender: fighter }),
  (request, dice): Either<Rulings['melee']> => {
    const attacker = { ...request.attacker, id: 'attacker' };
    const defender = { ...request.defender, id: 'defender' };
    const working = meleeIn([attacker.cover, defender.cover], attacker, defender);
    if (!dice) {
      const { wins, ties, loses } = oddsOfMelee(working, attacker, defender);
      return { odds: { win: wins, tie: ties, lose: loses }, working };
    }
    const pairs = pairsOf(working);
    const first = rollSome(dice, ANYONE, pairs.length, 10, 'the attacker’s men');
    const second = rollSome(dice, ANYONE, pairs.length, 10, 'the defender’s men');
    const duels = pairs.map((values, n) => duelOf([nth(first, n), nth(second, n)], values));
    const lossOf = (role: Duel['loser']): { killed: number; casualtyFigures: number } => {
      const lost = duels.filter(({ loser }) => loser === role);
      const killed = lost.filter((duel) => duel.killed).length;
      return { killed, casualtyFigures: lost.length - killed };
    };
    return { attacker: lossOf('attacker'), defender: lossOf('defender'), loser: loserOf(duels), working };
  },
);

const casualties = umpireRule(
  z.strictObject({ casualtyFigures: men }),
  ({ casualtyFigures }, dice): Either<Rulings['casualties']> =>
    dice
      ? { lost: rollSome(dice, ANYONE, casualtyFigures, 100, 'casualty figures').filter((die) => die > FIT_ON).length }
      : { odds: { lost: chancesInTries(casualtyFigures, 1 - FIT_ON / 100) } },
);

const reaction = umpireRule(z.strictObject({}), (_, dice): Either<Rulings['reaction']> =>
  dice
    ? { arrives: rollOne(dice, ANYONE, 100, 'the order’s arrival') <= REACTION.arrivesOn }
    : { odds: { arrives: REACTION.arrivesOn / 100 } },
);

export const umpire: UmpireRules = {
  'squads.fire': fire,
  'squads.morale': morale,
  'squads.melee': melee,
  'squads.casualties': casualties,
  'squads.reaction': reaction,
};
