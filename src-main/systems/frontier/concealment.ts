// F5.2: who is hidden, and what the enemy is told of them.
import type { Thrower } from '@main/engine/dice';
import { between, distance, roundPose, turnBetween } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { neighbours, nth, upTo } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import type { EventOf, FrontierEvent } from '@shared/systems/frontier/events';
import { bodyOf, footprintOf } from '@shared/systems/frontier/formations';
import { POINTING_REACH } from '@shared/systems/frontier/individuals';
import { SEEN_OVER_WALLS, WOODS_DEPTH } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, coverOf, enemiesOf, inContactWith, isCoveredAllRound, type Board } from './board';
import type { Context, State } from './state';

/** F8.7: the individuals who have acquired a unit, and can still see it. */
export const spottersOf = ({ acquired = [], units, ground }: Board, unit: Unit): Unit[] =>
  acquired
    .filter((sighting) => sighting.unit === unit.id)
    .flatMap(({ by }) => units.filter((man) => man.id === by && sees(ground, bodyOf(man), bodyOf(unit), WOODS_DEPTH)));

/** Unless an individual within 6" of that enemy has acquired it. */
export const isConcealedFrom = (board: Board, unit: Unit, enemy: Unit): boolean =>
  !unit.revealed &&
  coverOf(board.ground, unit, enemy) !== 'none' &&
  (isCoveredAllRound(board.ground, unit) || !areWithin(footprintOf(unit), footprintOf(enemy), SEEN_OVER_WALLS)) &&
  !spottersOf(board, unit).some((man) => areWithin(footprintOf(man), footprintOf(enemy), POINTING_REACH));

/** It is hidden only while in cover from every enemy that has it in sight. */
export const isHidden = (board: Board, unit: Unit): boolean =>
  !unit.revealed &&
  coverOf(board.ground, unit) !== 'none' &&
  enemiesOf(board, unit).every(
    (enemy) => isConcealedFrom(board, unit, enemy) || !sees(board.ground, bodyOf(enemy), bodyOf(unit), WOODS_DEPTH),
  );

export const isInSight = (state: State, unit: Unit): boolean =>
  unit.status !== 'to-arrive' && !state.hidden.includes(unit.id);

/** For a roll of its own that the enemy is told of only if he can see it. */
export const throwerOf = (state: State, unit: Unit): Thrower =>
  isInSight(state, unit) ? unit : { side: unit.side, id: unit.id, secretFrom: 'enemy' };

/** Tells a unit's own side of it, and the enemy too if he can see it. */
export function report(context: Context, state: State, unit: Unit, event: FrontierEvent): void {
  context.emit(event, isInSight(state, unit) ? undefined : [unit.side, 'open']);
}

export function show(state: State, { id }: Unit): void {
  state.hidden = state.hidden.filter((hidden) => hidden !== id);
  state.lastSeen = state.lastSeen.filter(({ unit }) => unit !== id);
  if (!state.seen.includes(id)) state.seen.push(id);
}

/** `seenAs` is the unit as the enemy last saw it. */
function hide(state: State, unit: Unit, seenAs: Unit | null): void {
  if (seenAs) {
    show(state, unit);
    state.lastSeen.push({ unit: unit.id, side: unit.side, footprint: footprintOf(seenAs), turn: state.turn });
  }
  if (!state.hidden.includes(unit.id)) state.hidden.push(unit.id);
}

/** For the rest of the battle. */
export function reveal(context: Context, state: State, unit: Unit, by: EventOf<'revealed'>['by']): void {
  unit.revealed = true;
  if (isInSight(state, unit)) return;
  show(state, unit);
  context.emit({ type: 'revealed', unit, by });
}

/** Settles who can be seen as units are put on the table, with no marker for any that start in hiding. */
export function takeCover(context: Context, state: State, units: Unit[]): void {
  const board = boardOf(context.scenario, state);
  for (const unit of units) {
    if (isHidden(board, unit)) hide(state, unit, null);
    else show(state, unit);
  }
}

/** Settles who can be seen after anything has moved. */
export function lookAbout(context: Context, state: State): void {
  const board = boardOf(context.scenario, state);
  if (state.acquired)
    state.acquired = state.acquired.filter(({ unit, by }) =>
      board.units.some((found) => found.id === unit && spottersOf(board, found).some(({ id }) => id === by)),
    );
  for (const unit of board.units) {
    if (unit.revealed) continue;
    if (inContactWith(board, unit).length > 0) reveal(context, state, unit, 'contact');
    else if (isHidden(board, unit)) hide(state, unit, isInSight(state, unit) ? unit : null);
    else if (!isInSight(state, unit)) {
      show(state, unit);
      context.emit({ type: 'revealed', unit, by: 'sight' }, [enemyOf(unit.side)]);
    }
  }
}

const GLANCE = 0.5;

function glancesAlong(stances: Unit[]): Unit[] {
  const onTheWay = neighbours(stances).flatMap(([from, to]) => {
    const count = to.indoors ? 1 : Math.ceil(distance(from.at, to.at) / GLANCE);
    return upTo(count).map((n) => ({
      ...from,
      ...roundPose({
        at: between(from.at, to.at, n / count),
        facing: from.facing + (turnBetween(from.facing, to.facing) * n) / count,
      }),
    }));
  });
  return [...onTheWay, nth(stances, -1)];
}

/** Reports a move that has been made through `stances`. The enemy is shown only the part that was out of cover. */
export function reportMove(context: Context, state: State, unit: Unit, stances: Unit[], event: FrontierEvent): void {
  const board = boardOf(context.scenario, state);
  const endsHidden = unit.status === 'on-table' && isHidden(board, unit) && inContactWith(board, unit).length === 0;
  if (isInSight(state, unit) && !endsHidden) {
    context.emit(event);
    return;
  }
  context.emit(event, [unit.side, 'open']);
  const glances = glancesAlong(stances);
  const inSight = glances.map((glance) => !isHidden(board, glance));
  if (!endsHidden) inSight[inSight.length - 1] = true;
  const glimpsed = inSight.includes(true) ? glances.slice(inSight.indexOf(true), inSight.lastIndexOf(true) + 1) : [];
  const seenAs = glimpsed.at(-1) ?? null;
  if (endsHidden) hide(state, unit, seenAs);
  else show(state, unit);
  if (!seenAs) return;
  const poses = glimpsed.map(({ at, facing }) => ({ at, facing }));
  context.emit({ type: 'glimpsed', unit: seenAs, poses, vanished: endsHidden }, [enemyOf(unit.side)]);
}
