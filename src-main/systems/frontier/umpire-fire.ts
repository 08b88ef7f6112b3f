// Frontier's fire, for the umpire: a whole fire order from its dice to its dead, and an individual's shot.
import { z } from 'zod';
import { rollSome, type Dice } from '@main/engine/dice';
import { ANYONE, chancesOf, flag, umpireRule } from '@main/engine/umpire';
import { sum, upTo } from '@shared/lists';
import type { Either } from '@shared/protocol/umpire-requests';
import { AIM_BONUS, FATAL_HITS, WEAPONS } from '@shared/systems/frontier/individuals';
import type { Hand } from '@shared/systems/frontier/reckonings';
import type { Dealt, Rulings } from '@shared/systems/frontier/rulings';
import { NATIONS, PLATOON_FORMATIONS, UNIT_KINDS } from '@shared/systems/frontier/tables';
import { oddsAmong, volleyOdds } from './fire/odds';
import { fireOrderOf } from './fire/volley-dice';
import { strikeWithDice } from './fire/volley-result';
import { bandOf, hitsByFall, rollShot, toHitOf } from './individuals/aiming';
import { handsOf, nextSet, rollWorst, setsAfter, setsOf, sharesOf } from './individuals/dealing';
import { hitsFor } from './individuals/wounds';
import { isDestroyed } from './losses';

const men = z.int().min(0).max(20).default(0);
const range = z.number().min(0).default(0);
const whereabouts = z.enum(['near', 'far', 'dead']).default('far');

/** F5.7. Each set falls on the nearest who drew it, as it does in a battle when the firer declines to choose. */
function settleHands(dice: Pick<Dice, 'roll'>, hands: readonly Hand[]): Dealt[] {
  const rivals = new Map<string, string[]>();
  let sets = setsOf(hands);
  for (let set = nextSet({ sets }); set; set = nextSet({ sets })) {
    const [victim = '', ...others] = set.holders;
    rivals.set(victim, others);
    sets = setsAfter(sets, set, victim);
  }
  return hands.map((hand) => {
    const others = rivals.get(hand.man);
    const hits = others ? FATAL_HITS : hitsFor(rollWorst(dice, ANYONE, hands, hand).at(-1) ?? 0);
    const instead = (others ?? []).filter((man) => !rivals.has(man)).map(Number);
    return { dice: hand.dice, killed: others !== undefined, hits, instead };
  });
}

export const fire = umpireRule(
  z.strictObject({
    firer: z.enum([...PLATOON_FORMATIONS, 'war-party', 'gun']),
    mounted: flag,
    muskets: men,
    bows: men,
    ips: z.number().min(0).max(30).default(0),
    range,
    nation: z.enum(NATIONS).default('other'),
    target: z.enum([...UNIT_KINDS, 'individual']).default('platoon'),
    works: flag,
    /** F5.7, F5.8: how many are in the arc, alone or beside the unit. */
    individuals: men,
    enlisted: men,
    sergeant: flag,
    officer: flag,
    usp: z.int().min(0).max(1000).default(0),
    commander: whereabouts,
    companySergeant: whereabouts,
  }),
  (request, dice): Either<Rulings['fire']> => {
    const { firer, works, individuals, enlisted, sergeant, officer, usp, commander, companySergeant } = request;
    const order = fireOrderOf({ ...request, formation: firer, inWorks: works });
    const count = order.dice;
    const atUnit = request.target !== 'individual';
    const inArc = upTo(Math.max(individuals, Number(!atUnit))).map((n) => ({ id: String(n) }));
    const shares = sharesOf(inArc, count, atUnit);
    const working = { order, atIndividuals: sum(shares.map((share) => share.dice)) };
    const mark = { enlisted, sergeant, officer, usp, commander, companySergeant };
    if (!dice) {
      const odds = atUnit ? volleyOdds(count - working.atIndividuals, mark) : oddsAmong(count, shares.length);
      return { count, odds, working };
    }
    const rolled = rollSome(dice, ANYONE, count, 10, 'a volley');
    const { sets, worn, uspLost } = strikeWithDice(mark, rolled.slice(working.atIndividuals));
    return {
      count,
      fallen: [...sets.flatMap(({ victim }) => victim ?? []), ...worn],
      uspLost,
      left: mark,
      destroyed: atUnit && isDestroyed(mark),
      individuals: settleHands(dice, handsOf(shares, rolled)),
      working,
    };
  },
);

export const shot = umpireRule(
  z.strictObject({
    weapon: z.enum(WEAPONS),
    range,
    aimed: flag,
    target: z.enum(['individual', 'leader', 'unit']).default('individual'),
    cover: z.enum(['none', 'cover', 'works']).default('none'),
    /** Those that the man has already taken. */
    hits: z
      .int()
      .min(0)
      .max(FATAL_HITS - 1)
      .default(0),
  }),
  ({ weapon, range, aimed, target, cover, hits: taken }, dice): Either<Rulings['shot']> => {
    const band = bandOf(weapon, range, target === 'unit');
    const toHit = band && target !== 'unit' ? toHitOf(weapon, band, cover) : null;
    const working = { inRange: band !== undefined, toHit };
    const bonus = aimed ? AIM_BONUS : 0;
    const capped = (hits: number): number => Math.min(hits, FATAL_HITS - taken);
    if (!band || (toHit && toHit.needs < 1))
      return dice ? { hit: false, hits: 0, killed: false, uspLost: 0, working } : { odds: [1], working };
    if (dice) {
      const { rolls, hits, uspLost } = rollShot(dice, ANYONE, toHit, bonus, target === 'individual');
      return { hit: rolls.length > 0, hits: capped(hits), killed: taken + hits >= FATAL_HITS, uspLost, working };
    }
    if (!toHit) return { odds: chancesOf(upTo(10).map((face) => face + 1 + bonus)), working };
    const falls = hitsByFall(bonus, target === 'leader').map(capped);
    return {
      odds: chancesOf(upTo(10).flatMap((face) => falls.map((hits) => (face < toHit.needs ? hits : 0)))),
      working,
    };
  },
);
