// F6: morale.
import { rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { clamp } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { MoraleCheck, MoraleOutcome } from '@shared/systems/frontier/reckonings';
import { MORALE_RESULTS } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import { boardOf, coverOf, inContactWith, isAttacking, type Board } from './board';
import { report } from './concealment';
import { naming } from './fallen';
import { loseGun } from './guns';
import { isLeaderNear } from './leaders';
import { countTheCost, loseUsp } from './losses';
import { awayFrom, compel } from './movement/compelled';
import { byId, type CardFrame, type Context, type State } from './state';

/** F6.2 */
export const moraleCheckOf = (facts: {
  ability: number;
  leaderNear: boolean;
  works: boolean;
  ips: number;
}): MoraleCheck => ({
  ability: facts.ability,
  ips: facts.ips,
  modifiers: applying(
    facts.leaderNear && { rule: 'F6.2', label: 'Commander within 6″', value: -2 },
    facts.works && { rule: 'F6.2', label: 'In works or a building', value: -3 },
  ),
});

/** One that is `attacking` in a melee has no shelter from the wall that it is storming. */
export const moraleCheckFor = (board: Board, unit: Unit, enemy: Unit, attacking = false): MoraleCheck =>
  moraleCheckOf({
    ability: abilityOf(unit),
    leaderNear: isLeaderNear(board, unit),
    works: attacking ? unit.indoors !== null : coverOf(board.ground, unit, enemy) === 'works',
    ips: unit.lastIps ?? abilityOf(unit),
  });

export const chanceToPass = ({ ability, modifiers }: MoraleCheck): number =>
  clamp((ability - totalOf(modifiers)) / 10, 0, 1);

/** The chance of each result from 0 (none) to 10. */
export function moraleOdds(check: MoraleCheck): number[] {
  const passes = chanceToPass(check);
  const odds = Array.from({ length: 11 }, (_, result) => (result === 0 ? passes : 0));
  for (let die = 1; die <= 10; die++) {
    const result = Math.max(0, die + totalOf(check.modifiers));
    odds[result] = (odds[result] ?? 0) + (1 - passes) / 10;
  }
  return odds;
}

/** F6.2: a d10 at or under its ability, or else a d10 on the table. Both take the modifiers. */
export function rollMorale(dice: Pick<Dice, 'roll'>, by: Thrower, check: MoraleCheck): MoraleOutcome {
  const shift = totalOf(check.modifiers);
  const first = rollOne(dice, by, 10, 'a morale check');
  if (first + shift <= check.ability) return { dice: [first], passed: true, result: 0, uspLost: 0, inches: 0 };
  const second = rollOne(dice, by, 10, 'the result of a failed check');
  const result = Math.max(0, second + shift);
  const { usp = 0, moves = 0 } = MORALE_RESULTS[result] ?? {};
  if (moves !== 'd6') return { dice: [first, second], passed: false, result, uspLost: usp, inches: moves * check.ips };
  const inches = rollOne(dice, by, 6, 'the distance of a recoil');
  return { dice: [first, second, inches], passed: false, result, uspLost: usp, inches };
}

const RUNS = 10;

interface Due {
  unit: Unit;
  enemy: Unit;
  cause: 'losses' | 'contact';
  check: MoraleCheck;
}

/** Returns whether the unit still stands where it did. */
function checkMorale(context: Context, state: State, { unit, enemy, cause, check }: Due): boolean {
  const outcome = rollMorale(context.dice, unit, check);
  const row = MORALE_RESULTS[outcome.result];
  if (!row) unit.lostIps += outcome.result;
  else if (unit.nextCard !== 'nothing') unit.nextCard = row.nextCard;
  const worn = loseUsp(unit, outcome.uspLost);
  const named = naming(context.scenario, state, unit, worn);
  report(context, state, unit, { type: 'morale', unit, cause, check, outcome, worn, ...named });
  countTheCost(context, state, unit, worn.length);
  if (unit.status === 'on-table' && unit.arm === 'gun' && outcome.result === RUNS) loseGun(context, state, unit, 'ran');
  if (unit.status !== 'on-table') return false;
  if (outcome.inches === 0) return true;
  const heading = awayFrom(enemy, unit);
  const facing = row?.moves === 'd6' ? heading + 180 : heading;
  compel(context, state, unit, { why: 'morale', heading, inches: outcome.inches, facing });
  return false;
}

/**
 * F6.1: each unit with cause checks once, the card's own first, as things stood before any of them did.
 * Contact is a cause only before the melees, and only with a formed enemy. Individuals never check.
 * Returns the units that a check moved or removed.
 */
export function takeMoraleChecks(
  context: Context,
  state: State,
  card: CardFrame,
  when: 'before-melee' | 'after-melee',
): string[] {
  const board = boardOf(context.scenario, state);
  const isActive = (unit: Unit): boolean => unit.command === card.command;
  const due = [...board.units.filter(isActive), ...board.units.filter((unit) => !isActive(unit))].flatMap(
    (unit): Due[] => {
      if (unit.man) return [];
      const foe =
        when === 'before-melee'
          ? inContactWith(board, unit).find((enemy) => !enemy.man && (isActive(unit) || isActive(enemy)))
          : undefined;
      const bloodiedBy = entryOf(card.bloodied, unit.id);
      const enemy = foe ?? (bloodiedBy === undefined ? undefined : byId(state.units, bloodiedBy));
      if (!enemy) return [];
      const inMelee = foe !== undefined || when === 'after-melee';
      const attacking = inMelee && (isActive(unit) ? isAttacking(unit, enemy) : !isAttacking(enemy, unit));
      const cause = bloodiedBy === undefined ? 'contact' : 'losses';
      return [{ unit, enemy, cause, check: moraleCheckFor(board, unit, enemy, attacking) }];
    },
  );
  card.bloodied = {};
  return due.filter((one) => !checkMorale(context, state, one)).map(({ unit }) => unit.id);
}
