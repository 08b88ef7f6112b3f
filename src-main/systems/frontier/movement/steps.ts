// F4: each step of an order, as pieces, or the reason it cannot be given.
import { exitBeside } from '@main/engine/objectives';
import { refused } from '@main/engine/refused';
import {
  bearing,
  between,
  distance,
  relativeTo,
  step as stepFrom,
  turnBetween,
  type Point,
} from '@shared/geometry/point';
import { areWithin, gapBetween, overlap } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Step } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { COST, FORMATION_NAMES, VEER } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { inContactWith, type Board } from '../board';
import { barredGround, isEncumbered } from '../footing';
import { centredOn, garrisoning, standing } from '../placing';
import { priceLeg, priceWheel, tollsOfTurn, type Piece } from './pieces';
import { goingAt } from './rates';

/** Shorter than this is no move, and less far off its line than this is straight. */
export const SLIGHT = 0.02;

/** F4.4: the sharpest bend that a road column takes without halting to turn. */
export const ROAD_BEND = 90;

const DOOR_REACH = 1;

const NO_MOVE = refused('no-move', 'F4.3', 'That is where it stands.');

export function isStraight(unit: Unit, to: Point, way: 'ahead' | 'back'): boolean {
  const [ahead, right] = relativeTo(unit, to);
  return Math.abs(right) <= SLIGHT && ahead > 0 === (way === 'ahead');
}

export const followsRoad = ({ ground }: Board, unit: Unit, to: Point): boolean =>
  unit.formation === 'road-column' &&
  [0, 0.5, 1].every((share) => goingAt(ground, between(unit.at, to, share), unit.formation) === 'road');

const whole = (
  act: Piece['act'],
  from: Unit,
  to: Unit,
  step: number,
  rule: string,
  label: string,
  ips: number,
): Piece[] => [{ act, from, to, step, rule, label, ips, inches: 0 }];

/** F8.2: an individual turns to face his way for nothing, unless the step is too short or the enemy too near. */
function stroll(board: Board, unit: Unit, to: Point, index: number): Piece[] {
  const { ground } = board;
  const middle = middleOf(unit);
  const turned = centredOn(ground, unit, middle, bearing(middle, to));
  if (distance(middle, to) < unit.base || inContactWith(board, turned).length > 0)
    return priceLeg(ground, unit, to, index, true);
  return [
    ...tollsOfTurn(ground, unit, turned, index),
    ...whole('veer', unit, turned, index, 'F8.2', 'Turn', 0),
    ...priceLeg(ground, turned, to, index, false),
  ];
}

function march(board: Board, unit: Unit, sinceVeer: number, to: Point, index: number): Piece[] | Refusal {
  if (isStraight(unit, to, 'ahead')) return priceLeg(board.ground, unit, to, index, false);
  if (unit.man) return stroll(board, unit, to, index);
  if (unit.formation === 'line')
    return refused('must-wheel', 'F4.3', 'A line marches straight ahead. It must wheel first.');
  const facing = bearing(unit.at, to);
  const veer = Math.abs(turnBetween(unit.facing, facing));
  if (veer > ROAD_BEND || !followsRoad(board, unit, to)) {
    if (veer > VEER.degrees + 0.5)
      return refused('veer-too-sharp', 'F4.4', 'It veers 45° at most. It must change facing first.');
    if (sinceVeer < VEER.everyInches - SLIGHT)
      return refused('veer-too-soon', 'F4.4', 'It veers only once for each 2″ it moves.');
  }
  const veered = standing(board.ground, unit, { facing });
  return [
    ...whole('veer', unit, veered, index, 'F4.4', 'Veer', 0),
    ...priceLeg(board.ground, veered, to, index, false),
  ];
}

function enter(board: Board, unit: Unit, id: string, index: number): Piece[] | Refusal {
  const building = board.ground.buildings.find((tried) => tried.id === id);
  if (!building) return refused('no-building', 'T2', 'There is no such building.');
  if (isEncumbered(unit)) return barredGround(unit);
  if (board.units.some((other) => other.id !== unit.id && other.indoors?.id === id)) {
    return refused('building-held', 'T2', 'A building holds one unit.');
  }
  if (!areWithin(footprintOf(unit), building.outline, DOOR_REACH)) {
    const measure = gapBetween(footprintOf(unit), building.outline);
    return {
      ...refused('too-far', 'T2', `It must be within 1″ to enter, and is ${inchesText(measure.inches)} away.`),
      measure,
    };
  }
  return whole(
    'door',
    unit,
    garrisoning(board.ground, unit, building),
    index,
    'T2',
    'Enter the building',
    COST.building,
  );
}

function leave({ ground }: Board, unit: Unit, facing: number, index: number): Piece[] | Refusal {
  if (!unit.indoors) return refused('not-indoors', 'T2', 'It is not in a building.');
  const walls = footprintOf(unit);
  const outside = (inches: number): Unit => centredOn(ground, unit, stepFrom(middleOf(unit), facing, inches), facing);
  let inches = 1;
  while (overlap(footprintOf(outside(inches)), walls)) inches += 0.1;
  return whole('door', unit, outside(inches + 0.05), index, 'T2', 'Leave the building', COST.building);
}

/** F9.1 */
function saddle({ ground }: Board, unit: Unit, mounted: boolean, index: number): Piece[] | Refusal {
  if (unit.arm !== 'horse') return refused('no-horses', 'F9.1', 'Only a troop of horse mounts and dismounts.');
  if (unit.mounted === mounted)
    return refused('same-formation', 'F9.1', `It is ${mounted ? 'mounted' : 'on foot'} already.`);
  const changed = standing(ground, { ...unit, mounted }, {});
  return whole('mount', unit, changed, index, 'F9.1', mounted ? 'Mount' : 'Dismount', COST.mount);
}

type Progress = Pick<Allowance, 'sinceVeer' | 'changedFormation'>;

function priceStep(board: Board, unit: Unit, progress: Progress, step: Step, index: number): Piece[] | Refusal {
  const { ground } = board;
  if (unit.status !== 'on-table') return refused('gone', 'T4.2', 'It has left the table.');
  if (unit.indoors && step.do !== 'leave') return refused('indoors', 'T2', 'It must leave the building first.');
  const turned = (facing: number, label: string): Piece[] =>
    whole(
      'turn',
      unit,
      centredOn(ground, unit, middleOf(unit), facing),
      index,
      'F4.2',
      label,
      unit.man ? 0 : COST.facing,
    );
  switch (step.do) {
    case 'march':
      return distance(unit.at, step.to) < SLIGHT ? NO_MOVE : march(board, unit, progress.sinceVeer, step.to, index);
    case 'sidestep':
      return distance(unit.at, step.to) < SLIGHT ? NO_MOVE : priceLeg(ground, unit, step.to, index, true);
    case 'wheel':
      if (unit.formation !== 'line') return refused('not-a-line', 'F4.4', 'Only a line wheels. Others change facing.');
      if (Math.abs(step.degrees) < 0.1) return NO_MOVE;
      return priceWheel(ground, unit, nth(footprintOf(unit), step.degrees > 0 ? 1 : 0), step.degrees, index);
    case 'face': {
      if (unit.formation === 'line') return refused('must-wheel', 'F4.3', 'A line must wheel, or about-face.');
      if (Math.abs(turnBetween(unit.facing, step.facing)) < 0.1) return NO_MOVE;
      const turn = turned(step.facing, 'Change facing');
      return [...tollsOfTurn(ground, unit, nth(turn, 0).to, index), ...turn];
    }
    case 'about-face':
      return turned(unit.facing + 180, 'About face');
    case 'form': {
      const name = FORMATION_NAMES[step.formation];
      if (unit.kind === 'war-party') return refused('no-formations', 'F1.4', 'A war party has only the one formation.');
      if (unit.man) return refused('no-formations', 'F8.2', 'An individual has no formation.');
      if (unit.arm === 'gun') return refused('no-formations', 'F9.2', 'A gun has no formation.');
      if (step.formation === unit.formation) return refused('same-formation', 'F4.2', `It is in ${name} already.`);
      if (progress.changedFormation)
        return refused('formed-already', 'F2.2', 'It may change formation once on a card.');
      const formed = standing(ground, unit, { formation: step.formation });
      return whole('form', unit, formed, index, 'F4.2', `Form ${name}`, COST.formation);
    }
    case 'mount':
    case 'dismount':
      return saddle(board, unit, step.do === 'mount', index);
    case 'enter':
      return enter(board, unit, step.building, index);
    case 'leave':
      return leave(board, unit, step.facing, index);
    case 'exit':
      return exitBeside(board.setup, unit.side, footprintOf(unit))
        ? whole('exit', unit, { ...unit, status: 'left' }, index, 'T4.2', 'Leave the table', 0)
        : refused('no-exit', 'T1.5', 'It may leave the table only by an exit that the scenario gives.');
  }
}

export function progressAfter(before: Progress, pieces: readonly Piece[]): Progress {
  let { sinceVeer, changedFormation } = before;
  for (const piece of pieces) {
    if (piece.act === 'veer') sinceVeer = 0;
    else if (piece.act === 'turn') sinceVeer = Math.max(sinceVeer, VEER.everyInches);
    else sinceVeer += distance(piece.from.at, piece.to.at);
    if (piece.act === 'form') changedFormation = true;
  }
  return { sinceVeer, changedFormation };
}

export interface Priced {
  progress: Progress;
  step: Step;
  index: number;
  pieces: Piece[] | Refusal;
}

function isSameStep(one: Step, other: Step): boolean {
  if (one === other) return true;
  if (one.do === 'march' && other.do === 'march') return one.to[0] === other.to[0] && one.to[1] === other.to[1];
  if (one.do === 'wheel' && other.do === 'wheel') return one.degrees === other.degrees;
  if (one.do === 'face' && other.do === 'face') return one.facing === other.facing;
  return one.do === 'form' && other.do === 'form' && one.formation === other.formation;
}

/** Drafts that begin alike share their pieces, and so the stances from which their next steps are priced. */
function priceOnce(board: Board, unit: Unit, progress: Progress, step: Step, index: number): Piece[] | Refusal {
  if (!board.priced) return priceStep(board, unit, progress, step, index);
  const known = board.priced.get(unit) ?? [];
  for (const priced of known) {
    const { sinceVeer, changedFormation } = priced.progress;
    const alike = sinceVeer === progress.sinceVeer && changedFormation === progress.changedFormation;
    if (alike && priced.index === index && isSameStep(priced.step, step)) return priced.pieces;
  }
  const pieces = priceStep(board, unit, progress, step, index);
  if (known.push({ progress, step, index, pieces }) === 1) board.priced.set(unit, known);
  return pieces;
}

/** `first` is the place of the first of these steps in its order. */
export function priceSteps(
  board: Board,
  unit: Unit,
  progress: Progress,
  steps: readonly Step[],
  first = 0,
): Piece[] | Refusal {
  const pieces: Piece[] = [];
  let index = first;
  for (const step of steps) {
    const priced = priceOnce(board, pieces.at(-1)?.to ?? unit, progressAfter(progress, pieces), step, index++);
    if (!Array.isArray(priced)) return priced;
    for (const piece of priced) pieces.push(piece);
  }
  return pieces;
}
