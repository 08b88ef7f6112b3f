// S4.3, S5: men who fall, morale tests, and squads that fall back or leave the table.
import { pickFrom, rollOne, rollSome } from '@main/engine/dice';
import { findFlight, keepsOff } from '@main/engine/forced-move';
import { applying, totalOf } from '@main/engine/modifiers';
import { buildingAt, isInRiver } from '@shared/geometry/ground';
import { bearing, pathLength, roundPoint, roundPose, step, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { Test } from '@shared/systems/squads/reckonings';
import { FAILURE, FIT_ON, KNOT } from '@shared/systems/squads/tables';
import { footprintOf, isOnField, knotAt, type Fate, type Squad } from '@shared/systems/squads/units';
import { boardOf, enemiesOf } from './board';
import { CLEARANCE, mayStand, mayTouch, outdoorsAt } from './placing';
import type { Context, State } from './state';

/** The men are drawn by lot. Returns the names of those who have any. */
export function kill({ scenario, dice }: Context, state: State, squad: Squad, count: number): string[] {
  const roll =
    scenario.forces[squad.side].flatMap(({ squads }) => squads).find(({ id }) => id === squad.id)?.roll ?? [];
  const names = upTo(Math.min(count, squad.men)).flatMap(() => {
    const man = pickFrom(
      dice,
      upTo(squad.startingMen).filter((n) => !squad.fallen.includes(n)),
    );
    squad.fallen.push(man);
    squad.men--;
    const facing = man * 72 + squad.number * 25;
    state.fallen.push({ squad: squad.id, ...roundPose({ at: step(squad.at, facing, KNOT * 0.7), facing }) });
    return roll[man] ?? [];
  });
  addCasualtyFigures(squad, 0);
  return names;
}

/** S4.3: a squad holds no more of them than it has men. */
export function addCasualtyFigures(squad: Squad, count: number): void {
  squad.casualtyFigures = Math.min(squad.men, squad.casualtyFigures + count);
}

export function loseMl(squad: Squad, ml: number): void {
  squad.ml = Math.max(0, squad.ml - ml);
}

export function remove(context: Context, squad: Squad, fate: Fate): void {
  const unseen = squad.status === 'to-arrive';
  Object.assign(squad, { status: fate, casualtyFigures: 0 });
  context.emit({ type: 'removed', squad, fate }, unseen ? [squad.side, 'open'] : undefined);
}

/** S5.2: one with no ML or no men leaves without testing. Returns whether it is still on the table. */
export function stays(context: Context, squad: Squad): boolean {
  if (isOnField(squad) && (squad.men === 0 || squad.ml === 0))
    remove(context, squad, squad.men === 0 ? 'destroyed' : 'broken');
  return isOnField(squad);
}

/** S5.1. `full` is the strength that missing men are counted from. */
export function testOf({ ml, men, casualtyFigures }: Pick<Squad, 'ml' | 'men' | 'casualtyFigures'>, full = 5): Test {
  const modifiers = applying(
    { rule: 'S5.1', label: 'To begin with', value: 50 },
    { rule: 'S5.1', label: 'Morale level', value: ml },
    casualtyFigures > 0 && { rule: 'S5.1', label: 'Casualty figures', value: -5 * casualtyFigures },
    men < full && { rule: 'S5.1', label: `Men under ${full === 5 ? 'five' : 'four'}`, value: -5 * (full - men) },
  );
  return { modifiers, chance: totalOf(modifiers) };
}

export const testFor = (switches: Record<string, boolean>, squad: Squad): Test =>
  testOf(squad, switches.nativesFromFour && squad.troops === 'warriors' ? 4 : 5);

/** S5.1, S5.2, but for the move. Returns whether it passed. */
export function test(context: Context, squad: Squad): boolean {
  const reckoned = testFor(context.scenario.switches, squad);
  const d100 = rollOne(context.dice, squad, 100, 'morale');
  const passed = d100 <= reckoned.chance;
  if (!passed) loseMl(squad, FAILURE.ml);
  context.emit({ type: 'tested', squad, test: reckoned, d100, passed });
  return passed;
}

/** One point in so many of a flight's is enough to draw it by. */
const DRAWN = 4;

/** T1.6 */
export function fallBack(context: Context, state: State, squad: Squad, from: Squad, inches: number): void {
  const board = boardOf(context.scenario, state);
  const enemies = enemiesOf(board, squad);
  const isClear = (here: Point, to: Point): boolean => {
    const near = enemies.filter((enemy) => mayTouch(to, enemy));
    return near.length === 0 || keepsOff(knotAt(here), knotAt(to), near.map(footprintOf), CLEARANCE);
  };
  const { path, end } = findFlight({
    ground: board.ground,
    from: squad.at,
    heading: bearing(from.at, squad.at),
    inches,
    mayPass: (here, to) =>
      !isInRiver(board.ground, to) &&
      [undefined, squad.indoors?.id].includes(buildingAt(board.ground, to)?.id) &&
      isClear(here, to),
    mayStand: (at) => mayStand(board, outdoorsAt(squad, at)),
  });
  if (end === 'trapped') {
    remove(context, squad, 'surrendered');
    return;
  }
  Object.assign(squad, outdoorsAt(squad, nth(path, -1)));
  const points = path.filter((_, n) => n % DRAWN === 0 || n === path.length - 1).map(roundPoint);
  context.emit({ type: 'fell-back', squad, points, inches: pathLength(path) });
  if (end === 'fled') remove(context, squad, 'fled');
}

/** S4.3: both sides'. */
export function settleCasualtyFigures(context: Context, state: State): void {
  for (const squad of state.squads) {
    if (!isOnField(squad) || squad.casualtyFigures === 0) continue;
    const dice = rollSome(context.dice, squad, squad.casualtyFigures, 100, 'casualty figures');
    const lost = dice.filter((die) => die > FIT_ON).length;
    squad.casualtyFigures = 0;
    const names = kill(context, state, squad, lost);
    context.emit({ type: 'settled', squad, dice, lost, names });
    stays(context, squad);
  }
}
