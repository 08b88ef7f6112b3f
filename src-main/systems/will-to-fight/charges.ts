// W4.1, W4.2, W6.1: whom a unit may charge, and its chances.
import { rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { totalOf } from '@main/engine/modifiers';
import { bearing, roundPose, roundTo, type Point } from '@shared/geometry/point';
import { gapBetween, isWithin, overlap, type Gap, type Polygon } from '@shared/geometry/polygon';
import { sum, upTo } from '@shared/lists';
import type { Modifier, Refusal } from '@shared/protocol/battle';
import type { Charge, ChargeForecast } from '@shared/systems/will-to-fight/reckonings';
import type { ChargeResult } from '@shared/systems/will-to-fight/rulings';
import { CHARGE_DIE, STAND_OFF } from '@shared/systems/will-to-fight/tables';
import { footprintOf, goesOnFoot, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import { inchesText } from '@shared/wording';
import { enemiesOf, isRefusal, mayBeWithin, refusal, targetsFor, type Board } from './board';
import { faceTowards, isSurrounded, placesAgainst, sectorTowards, strikeOf } from './contact';
import { INDOORS } from './movement/manoeuvres';
import { HALTED } from './movement/marching';
import { moveOf } from './movement/rates';
import { isSharpTurn } from './movement/walk';
import { barrierOn, payFor, tractsOf, turnCost } from './movement/way';
import { chanceOf, harmOf, oddsOf, rollTwo } from './nerve';
import { atPose, OBSTRUCTED, obstructionOf } from './placing';
import { turnedOver } from './shooting';
import { canSee } from './terrain';

/** The die it adds, or why it can charge no one. Its activation is another matter. */
export function chargeDieOf(unit: Unit): { die: 3 | 6 } | Refusal {
  const die = CHARGE_DIE[unit.type];
  if (unit.dummy) return refusal('dummy', 'W1.4', 'A dummy cannot charge.');
  if (!die) return refusal('cannot-charge', 'W4.1', 'Only infantry and cavalry charge.');
  return unit.indoors ? INDOORS : { die };
}

/** The units that have declared charges, as they would stand in contact. */
const declared = ({ bound, units, ground }: Board): { target: string; unit: Unit }[] =>
  (bound?.charges ?? []).flatMap(({ unit: id, target, contact }) =>
    units.filter((unit) => unit.id === id).map((unit) => ({ target, unit: atPose(ground, unit, contact) })),
  );

/** T1.5: a charge needs a lane 2" wide between other enemies, though it may end beside one. */
function brushes(path: readonly [Point, Point], enemy: Polygon): boolean {
  const atEnds = path.map((end) => gapBetween([end], enemy).inches);
  return gapBetween(path, enemy).inches < Math.min(STAND_OFF, ...atEnds) - 0.01;
}

/** Why it cannot come straight from where it is to that place against the target. */
function checkApproach(board: Board, unit: Unit, target: Unit, contact: Unit): Refusal | null {
  const { ground } = board;
  const obstruction = obstructionOf(board, contact);
  if (obstruction === 'friends' || obstruction === 'enemy') return NO_ROOM;
  if (obstruction) return OBSTRUCTED[obstruction];
  if (declared(board).some((other) => overlap(footprintOf(other.unit), footprintOf(contact)))) return NO_ROOM;
  const legs = [
    [middleOf(unit), middleOf(contact)],
    [middleOf(contact), contact.at],
  ] as const;
  for (const [from, to] of legs) {
    const barrier = barrierOn(ground, unit, from, to);
    if (barrier) return HALTED[barrier.halt];
  }
  const inTheWay = enemiesOf(board, unit).some(
    (enemy) => enemy.id !== target.id && !enemy.indoors && brushes(legs[0], footprintOf(enemy)),
  );
  return inTheWay ? OBSTRUCTED.enemy : null;
}

const NO_ROOM = refusal('no-room', 'W6.1', 'There is no room to close with that side of it.');

function costsOf(board: Board, unit: Unit, target: Unit, line: Gap): Modifier[] {
  const costs: Modifier[] = [];
  const ahead = [line.to, middleOf(target)].some((point) => !isSharpTurn(unit.facing, bearing(middleOf(unit), point)));
  if (!ahead) costs.push(turnCost(moveOf(board, unit)));
  if (line.inches > 0) payFor(costs, tractsOf(board.ground, unit, line.from, line.to), 0, line.inches);
  return costs.map((cost) => ({ ...cost, value: roundTo(cost.value, 3) }));
}

type Legs = Pick<Charge, 'needs' | 'move' | 'die'>;

export const chanceToReach = ({ needs, move, die }: Legs): number =>
  upTo(die).filter((face) => isWithin(needs, move + face + 1)).length / die;

/** W4.1, W6.1: its distance, and then its nerve if it has the distance. */
export function rollToClose(
  dice: Pick<Dice, 'roll'>,
  by: Thrower,
  charge: Legs,
  morale: number,
): { die: number; bonus: number; nerve: number[]; result: ChargeResult } {
  const die = rollOne(dice, by, 6, 'the distance of a charge');
  const bonus = charge.die === 3 ? Math.ceil(die / 2) : die;
  const reaches = isWithin(charge.needs, charge.move + bonus);
  const nerve = reaches ? rollTwo(dice, by, 'closing with the enemy') : [];
  return { die, bonus, nerve, result: !reaches ? 'fell-short' : sum(nerve) <= morale ? 'contact' : 'balked' };
}

/** It must cover the gap between them, and then squares up for nothing against the side that it started opposite. */
export function planCharge(board: Board, charger: Unit, target: Unit): ChargeForecast | Refusal {
  const able = chargeDieOf(charger);
  if (isRefusal(able)) return able;
  const unit = turnedOver(charger);
  const { die } = able;
  const move = moveOf(board, unit);
  const line = gapBetween(footprintOf(unit), footprintOf(target));
  const tooFar = (needs: number): Refusal =>
    refusal(
      'out-of-reach',
      'W4.1',
      `The charge needs ${inchesText(needs)} of move, and can make ${move + die}″ at most.`,
      line,
    );
  if (!isWithin(line.inches, move + die)) return tooFar(line.inches);
  const { indoors } = target;
  if (indoors && !goesOnFoot(unit))
    return refusal('cannot-charge', 'W4.4', 'Only infantry may charge a building.', line);
  if (
    indoors &&
    board.pieces.some((other) => other.indoors?.id === indoors.id && other.indoors.floor < indoors.floor)
  ) {
    return refusal('upstairs', 'W4.4', 'A charge meets the unit on the lowest floor.', line);
  }
  if (!canSee(board.ground, unit, target)) return refusal('out-of-sight', 'W4.2', 'It is out of sight.', line);
  const costs = costsOf(board, unit, target, line);
  const needs = roundTo(totalOf(costs), 3);
  if (!isWithin(needs, move + die)) return tooFar(needs);

  let why: Refusal | undefined;
  for (const contact of placesAgainst(board, unit, target, faceTowards(target, unit))) {
    const barred = checkApproach(board, unit, target, contact);
    why ??= barred ?? undefined;
    if (barred) continue;
    const sector = sectorTowards(target, contact);
    const charge: Charge = { line, costs, needs, move, die, sector, contact: roundPose(contact) };
    const strike = strikeOf(board, contact, target, { charging: true, turned: false });
    const others = [
      ...board.units.filter(({ id }) => target.inContact.includes(id)),
      ...declared(board).flatMap((other) => (other.target === target.id ? [other.unit] : [])),
    ];
    return {
      unit: unit.id,
      target: target.id,
      charge,
      reaches: chanceToReach(charge),
      closes: chanceOf(unit.morale),
      strike,
      odds: oddsOf(strike),
      surrounds: isSurrounded(target, [...others, contact]),
    };
  }
  return { ...(why ?? NO_ROOM), measure: line };
}

const weightOf = ({ reaches, closes, odds, strike, surrounds }: ChargeForecast): number =>
  reaches * closes * (surrounds ? strike.test.morale : harmOf(odds, strike.test.morale));

/** Every charge it could declare, the most promising first. */
export function chargesFor(board: Board, unit: Unit): ChargeForecast[] {
  const able = chargeDieOf(unit);
  if (isRefusal(able)) return [];
  const reach = moveOf(board, unit) + able.die;
  return targetsFor(board, unit)
    .filter((target) => mayBeWithin(unit, target, reach))
    .map((target) => planCharge(board, unit, target))
    .filter((charge): charge is ChargeForecast => !isRefusal(charge))
    .sort((a, b) => weightOf(b) - weightOf(a));
}
