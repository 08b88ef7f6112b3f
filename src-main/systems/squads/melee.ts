// S6: melee.
import { rollOne } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import type { Ground } from '@shared/geometry/ground';
import { between } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import { memo } from '@shared/memo';
import type { Duel, Hand, Melee, MeleeForecast } from '@shared/systems/squads/reckonings';
import { COMBAT_VALUES, DEFEAT } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { boardOf, gapOf } from './board';
import { addCasualtyFigures, fallBack, kill, loseMl, stays, test } from './losses';
import type { Context, State } from './state';
import { isInCover, isInThicket } from './terrain';

type Fighter = Pick<Squad, 'id' | 'troops' | 'men'>;

function handOf({ troops, men }: Fighter, pairs: number, inCover: boolean): Hand {
  const modifiers = applying(
    { rule: 'S6.1', label: 'Combat value', value: COMBAT_VALUES[troops] },
    inCover && { rule: 'S6.1', label: 'In cover', value: 1 },
  );
  const spare = men - pairs;
  return {
    modifiers,
    spare,
    values: upTo(pairs).map((n) => totalOf(modifiers) + Math.floor(spare / pairs) + Number(n < spare % pairs)),
  };
}

export function meleeIn(cover: [attacker: boolean, defender: boolean], attacker: Fighter, defender: Fighter): Melee {
  const pairs = Math.min(attacker.men, defender.men);
  return { attacker: handOf(attacker, pairs, cover[0]), defender: handOf(defender, pairs, cover[1]) };
}

/** The attacker has no cover from the wall that he has come up to. */
const meleeOf = (ground: Ground, attacker: Squad, defender: Squad): Melee =>
  meleeIn([isInThicket(ground, attacker), isInCover(ground, defender, attacker.at)], attacker, defender);

export function duelOf(dice: [number, number], values: readonly [number, number]): Duel {
  const [mine, theirs] = [dice[0] * values[0], dice[1] * values[1]];
  const loser = mine === theirs ? null : mine < theirs ? 'attacker' : 'defender';
  return { dice, scores: [mine, theirs], loser, killed: Math.max(mine, theirs) > 2 * Math.min(mine, theirs) };
}

export const pairsOf = ({ attacker, defender }: Melee): [number, number][] =>
  attacker.values.map((value, n) => [value, nth(defender.values, n)]);

/** One pair's chances of losing, tying and winning for the attacker, and the share of a man that each may expect to lose. */
interface PairOdds {
  chances: number[];
  attackerLoss: number;
  defenderLoss: number;
}

const known = memo<PairOdds>(400);

const oddsOfPair = (values: readonly [number, number]): PairOdds =>
  known(COMBAT_VALUES, values.join(), () => {
    const duels = upTo(100).map((n) => duelOf([(n % 10) + 1, Math.floor(n / 10) + 1], values));
    const lostBy = (loser: Duel['loser']): Duel[] => duels.filter((duel) => duel.loser === loser);
    const lossOf = (loser: Duel['loser']): number => sum(lostBy(loser).map(({ killed }) => (killed ? 1 : 0.5))) / 100;
    const chances = (['attacker', null, 'defender'] as const).map((loser) => lostBy(loser).length / 100);
    return { chances, attackerLoss: lossOf('attacker'), defenderLoss: lossOf('defender') };
  });

/** `attacker` stands in contact. */
export const forecastMelee = (ground: Ground, attacker: Squad, defender: Squad): MeleeForecast =>
  oddsOfMelee(meleeOf(ground, attacker, defender), attacker, defender);

/** Wherever they stand. The attacker is taken to be in the open. */
export const supposeMelee = (attacker: Squad, defender: Squad, cover: boolean): MeleeForecast =>
  oddsOfMelee(meleeIn([false, cover], attacker, defender), attacker, defender);

export function oddsOfMelee(melee: Melee, attacker: Fighter, defender: Fighter): MeleeForecast {
  const pairs = pairsOf(melee);
  // By how many more pairs the attacker has won than lost, counted from the least possible.
  let margins = [1];
  let [attackerLoss, defenderLoss] = [0, 0];
  for (const values of pairs) {
    const odds = oddsOfPair(values);
    attackerLoss += odds.attackerLoss;
    defenderLoss += odds.defenderLoss;
    const before = margins;
    margins = upTo(before.length + 2).map((n) =>
      sum(odds.chances.map((chance, shift) => chance * (before[n - shift] ?? 0))),
    );
  }
  const even = pairs.length;
  const odds = { loses: sum(margins.slice(0, even)), ties: nth(margins, even), wins: sum(margins.slice(even + 1)) };
  return { ...melee, squad: attacker.id, target: defender.id, ...odds, attackerLoss, defenderLoss };
}

/** S6.3: the squad that lost more pairs. */
export function loserOf(duels: readonly Duel[]): Duel['loser'] {
  const margin = sum(duels.map(({ loser }) => (loser === 'defender' ? 1 : loser === 'attacker' ? -1 : 0)));
  return margin === 0 ? null : margin > 0 ? 'defender' : 'attacker';
}

export function fight(context: Context, state: State, attacker: Squad, defender: Squad): void {
  const melee = meleeOf(boardOf(context.scenario, state).ground, attacker, defender);
  const roll = (squad: Squad): number => rollOne(context.dice, squad, 10, 'melee');
  const duels = pairsOf(melee).map((values) => duelOf([roll(attacker), roll(defender)], values));
  const fighters = { attacker, defender };
  const lostBy = (role: keyof typeof fighters): Duel[] => duels.filter(({ loser }) => loser === role);
  const names = (['attacker', 'defender'] as const).flatMap((role) => {
    const fallen = kill(context, state, fighters[role], lostBy(role).filter(({ killed }) => killed).length);
    addCasualtyFigures(fighters[role], lostBy(role).filter(({ killed }) => !killed).length);
    return fallen;
  });
  const loser = loserOf(duels);
  if (loser) loseMl(fighters[loser], DEFEAT.ml);
  const { from, to } = gapOf(attacker, defender);
  context.emit({
    type: 'melee',
    squad: attacker,
    target: defender,
    at: between(from, to, 0.5),
    melee,
    duels,
    loser,
    names,
  });

  const [beaten, other] = loser === 'defender' ? [defender, attacker] : [attacker, defender];
  if (stays(context, beaten)) fallBack(context, state, beaten, other, loser ? DEFEAT.inches : DEFEAT.inchesOnATie);
  if (loser && stays(context, beaten) && !test(context, beaten)) stays(context, beaten);
}
