// C9: losing direction in woods.
import { rollOne } from '@main/engine/dice';
import { areasAt, has, isCleared, type Ground } from '@shared/geometry/ground';
import { relativeTo, step } from '@shared/geometry/point';
import { overlap } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { footprintOf } from '@shared/systems/colors/shapes';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import { fromTheRight, signOf } from '../battalions';
import { boardOf, companiesOf } from '../board';
import type { Context, State } from '../state';
import { extend, type March } from './march';

export function isInWoods(ground: Ground, { at, indoors }: Company): boolean {
  const areas = indoors ? [] : areasAt(ground.areas, at);
  return has(areas, 'woods') && !isCleared(areas);
}

/** Its roll binds it only while it is among the trees. */
export const strayOf = (ground: Ground, company: Company): Company['astray'] =>
  company.astray && isInWoods(ground, company) ? company.astray : null;

export function countWoods(company: Company, turn: number): void {
  const { turns, last } = company.woods;
  if (last !== turn) company.woods = { turns: last === turn - 1 ? turns + 1 : 1, last: turn };
}

/** It is about to move in woods for a third turn running, or more. */
export const mayStray = (ground: Ground, company: Company, turn: number): boolean =>
  company.woods.last === turn - 1 && company.woods.turns >= 2 && isInWoods(ground, company);

export function rollForDirection(context: Context, state: State, side: Side): void {
  const board = boardOf(context.scenario, state);
  const isMoving = ({ id }: Company): boolean =>
    (entryOf(state.orders[side].queues, id) ?? []).some(({ cell }) =>
      cell.some(({ type }) => type !== 'halt' && type !== 'form'),
    );
  const lost = companiesOf(board, side).filter(
    (company) => mayStray(board.ground, company, state.turn) && isMoving(company),
  );
  if (lost.length === 0) return;
  const rolls = fromTheRight(lost).map((company) => {
    const d10 = rollOne(context.dice, company, 10, 'direction in woods');
    const odds = d10 >= 8 ? rollOne(context.dice, company, 10, 'the side it strays to') : null;
    company.astray = odds === null ? null : { badly: d10 > 8, hand: odds % 2 === 1 ? 'left' : 'right' };
    return { company: company.id, d10, side: odds, hand: company.astray?.hand ?? null };
  });
  context.emit({ type: 'woods', side, rolls });
}

const ELBOW_ROOM = 0.05;

/** C9.1: a company that drifts into its neighbour pushes it aside, and so on down the line. `marches` holds every formed company that may be pushed. */
export function pushAside(marches: readonly March[]): void {
  function push(pusher: March, sign: number, pushed: Set<March>): void {
    const frame = pusher.mover;
    const across = ({ mover }: March): number[] =>
      footprintOf(mover).map((corner) => sign * relativeTo(frame, corner)[1]);
    for (const other of marches) {
      const { mover } = other;
      if (pushed.has(other) || mover.side !== frame.side || mover.indoors || isSkirmishing(mover)) continue;
      if (sign * relativeTo(pusher.company, other.company.at)[1] <= 0) continue;
      // A company that strays falls behind its neighbours, so they meet shoulder to shoulder only as they start.
      const level = { at: step(mover.at, frame.facing, -relativeTo(frame, mover.at)[0]), facing: mover.facing };
      const abreast = Math.abs(relativeTo(pusher.company, other.company.at)[0]) < 1 && other.poses.length > 1;
      if (!overlap(footprintOf(frame), footprintOf(mover, abreast ? level : mover))) continue;
      const inches = Math.max(...across(pusher)) - Math.min(...across(other)) + ELBOW_ROOM;
      if (other.poses.length === 1) other.by = 'pushed';
      extend(other, { at: step(mover.at, frame.facing, 0, sign * inches), facing: mover.facing });
      push(other, sign, pushed.add(other));
    }
  }
  for (const march of marches) {
    const { company, mover } = march;
    const drift = relativeTo(company, mover.at)[1];
    if (company.astray && march.by !== 'pushed' && march.poses.length > 1) {
      push(march, Math.abs(drift) > 0.01 ? Math.sign(drift) : signOf(company.astray.hand), new Set([march]));
    }
  }
}
