// Squads' single rolls, for `muster umpire`.
import { z } from 'zod';
import { rollOne } from '@main/engine/dice';
import { umpireRule, type UmpireRules } from '@main/engine/umpire';
import { clamp } from '@shared/geometry/point';
import { RATINGS } from '@shared/systems/squads/tables';
import { effectOf, hitsIn, oddsOfHits, shotOf } from './fire';
import { testOf } from './losses';

const flag = z.boolean().default(false);
const men = z.int().min(0).max(5).default(0);

/** The dice are the player's own, so it makes no difference whose they are. */
const ANYONE = 'a';

const fire = umpireRule(z.strictObject({ rating: z.enum(RATINGS), men, cover: flag, d6s: flag }), (request, dice) => {
  const shot = shotOf(request, request.cover, request.d6s);
  const { count, faces } = shot;
  if (!dice) return { count, odds: { hits: oddsOfHits(shot) } };
  const hits = hitsIn(dice.roll({ side: ANYONE, purpose: 'hit dice', faces, count }));
  return { count, hits, ...effectOf(hits) };
});

const morale = umpireRule(
  z.strictObject({ ml: z.int().min(0).max(100).default(0), men, casualtyFigures: men, fromFour: flag }),
  (squad, dice) => {
    const { chance } = testOf(squad, squad.fromFour ? 4 : 5);
    return {
      chance,
      ...(dice
        ? { passed: rollOne(dice, ANYONE, 100, 'morale') <= chance }
        : { odds: { passed: clamp(chance, 0, 100) / 100 } }),
    };
  },
);

export const umpire: UmpireRules = { 'squads.fire': fire, 'squads.morale': morale };
