// Turns "go there" into the steps that the rules allow, as far as the unit's IPs will take it.
import { buildingAt, isOnTable } from '@shared/geometry/ground';
import {
  bearing,
  distance,
  relativeTo,
  roundPoint,
  step,
  swing,
  turnBetween,
  type Point,
} from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { least, nth, sum } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Step } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Halt } from '@shared/systems/frontier/reckonings';
import { COST, VEER, type PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { inContactWith, type Board } from '../board';
import { attemptMove, planMove } from './orders';
import { alongRoad } from './roads';
import { followsRoad, isStraight, priceSteps, progressAfter, ROAD_BEND, SLIGHT } from './steps';
import type { Walk } from './walk';

/** A legal order. `shortOf` is why it does not do all that was asked. */
export interface Draft {
  steps: Step[];
  walk: Walk;
  shortOf: Halt | null;
}

export interface Errand {
  waypoints: readonly Point[];
  /** Step back or aside rather than turn. */
  keepFacing?: boolean;
  thenForm?: PlatoonFormation;
}

/** A goal this few degrees off a line's front is taken to be straight ahead. */
const NEARLY_AHEAD = 3;
/** A line wheels towards a goal up to this far round, and steps back or aside to one beyond it. */
const WORTH_WHEELING = 50;
/** Nobody turns for a goal this near. */
const SHUFFLE = 1.5;

const marchTo = (to: Point): Step => ({ do: 'march', to });
const straightOn = (unit: Unit, inches: number): Point => step(unit.at, unit.facing, inches);

/** The wheel after which the centre of a line's front points at the goal. */
export function wheelToward(unit: Unit, goal: Point): number {
  const hand = relativeTo(unit, goal)[1] > 0 ? 1 : -1;
  const pivot = nth(footprintOf(unit), hand > 0 ? 1 : 0);
  const offset = Math.asin(Math.min(1, sizeOf(unit).frontage / 2 / distance(pivot, goal)));
  return turnBetween(unit.facing, bearing(pivot, goal) + (hand * offset * 180) / Math.PI);
}

/** The next step or two towards a goal. */
function stepsToward(board: Board, unit: Unit, sinceVeer: number, goal: Point, keepFacing: boolean): Step[] {
  if (unit.indoors) return [{ do: 'leave', facing: bearing(middleOf(unit), goal) }];
  if (isStraight(unit, goal, 'ahead')) return [marchTo(goal)];
  const inches = distance(unit.at, goal);
  const turn = turnBetween(unit.facing, bearing(unit.at, goal));
  const off = Math.abs(turn);
  const sidestep: Step[] = [{ do: 'sidestep', to: goal }];
  if (unit.man) return keepFacing ? sidestep : [marchTo(goal)];
  if (unit.formation === 'line' || keepFacing) {
    if (off <= NEARLY_AHEAD) return [marchTo(straightOn(unit, relativeTo(unit, goal)[0]))];
    if (keepFacing || off > WORTH_WHEELING || inches < sizeOf(unit).frontage / 2 + SHUFFLE) return sidestep;
    const degrees = wheelToward(unit, goal);
    const wheeled = swing(unit, nth(footprintOf(unit), degrees > 0 ? 1 : 0), degrees);
    return [{ do: 'wheel', degrees }, marchTo(step(wheeled.at, wheeled.facing, distance(wheeled.at, goal)))];
  }
  if (off <= ROAD_BEND && followsRoad(board, unit, goal)) return [marchTo(goal)];
  const untilVeer = VEER.everyInches - sinceVeer;
  if (off <= VEER.degrees && untilVeer <= SLIGHT) return [marchTo(goal)];
  if (inches < SHUFFLE) return sidestep;
  if (off <= 30 && inches > 2 * VEER.everyInches) return [marchTo(straightOn(unit, untilVeer + SLIGHT))];
  if (off <= 75 && untilVeer <= SLIGHT && inches > 2 * VEER.everyInches) {
    return [marchTo(step(unit.at, unit.facing + Math.sign(turn) * VEER.degrees, VEER.everyInches + SLIGHT))];
  }
  // It turns about its centre, which carries its front half its depth towards the goal.
  const near = distance(middleOf(unit), goal) < sizeOf(unit).depth / 2 + SLIGHT * 2;
  return near ? sidestep : [{ do: 'face', facing: bearing(middleOf(unit), goal) }];
}

const MOST_TURNS_TO_A_WAYPOINT = 5;

function stepsThrough(board: Board, unit: Unit, allowance: Allowance, errand: Errand): Step[] {
  const steps: Step[] = [];
  let here = unit;
  let progress: Pick<Allowance, 'sinceVeer' | 'changedFormation'> = allowance;
  let spent = 0;
  for (const waypoint of errand.waypoints) {
    for (const goal of errand.keepFacing ? [waypoint] : alongRoad(board, here, waypoint)) {
      for (let turns = 0; turns < MOST_TURNS_TO_A_WAYPOINT && distance(here.at, goal) > SLIGHT * 2; turns++) {
        const next = stepsToward(board, here, progress.sinceVeer, goal, errand.keepFacing ?? false);
        const pieces = priceSteps(board, here, progress, next, steps.length);
        steps.push(...next);
        if (!Array.isArray(pieces)) return steps;
        spent += sum(pieces.map(({ ips }) => ips));
        if (spent > allowance.left + 1) return steps;
        const wasIndoors = here.indoors !== null;
        here = nth(pieces, -1).to;
        progress = progressAfter(progress, pieces);
        const asNearAsItGets = wasIndoors
          ? relativeTo(here, goal)[0] <= 0
          : here.formation === 'line' || errand.keepFacing;
        if (asNearAsItGets) break;
      }
    }
  }
  return steps;
}

/** The steps that were walked, the last one cut to where it stopped. */
function asWalked(steps: readonly Step[], { pieces, end }: Walk): Step[] {
  const index = nth(pieces, -1).step;
  const last = nth(steps, index);
  if (last.do === 'march' || last.do === 'sidestep') return [...steps.slice(0, index), { ...last, to: end.at }];
  if (last.do !== 'wheel') return steps.slice(0, index + 1);
  const degrees = sum(pieces.filter((piece) => piece.step === index).map(({ wheel }) => wheel?.degrees ?? 0));
  return [...steps.slice(0, index), { do: 'wheel', degrees }];
}

const SHADE = 0.25;

/** As much of `steps` as is legal, leaving `kept` IPs unspent. */
export function draftSteps(
  board: Board,
  unit: Unit,
  allowance: Allowance,
  steps: readonly Step[],
  kept = 0,
): Draft | Refusal {
  if (steps.length === 0) return { code: 'no-move', rule: 'F4.3', message: 'That is where it stands.' };
  const tried = attemptMove(board, unit, { ...allowance, left: Math.max(0, allowance.left - kept) }, steps);
  if ('code' in tried) return tried;
  const shortOf = tried.halt ?? tried.noRoom;
  const cut = shortOf ? asWalked(steps, tried) : [...steps];
  const walk = shortOf || allowance.fired ? planMove(board, unit, allowance, cut) : tried;
  // A last step cut down to almost nothing is no longer a step.
  if ('code' in walk && walk.code === 'no-move' && cut.length > 1)
    return draftSteps(board, unit, allowance, cut.slice(0, -1), kept);
  // Priced afresh from its rounded end, a step that was cut on slow ground can come out a shade too dear.
  if ('code' in walk && walk.code === 'too-few-ips' && shortOf)
    return draftSteps(board, unit, allowance, steps, kept + SHADE);
  return 'code' in walk ? walk : { steps: cut, walk, shortOf };
}

/** `draft` and then one more step, if that is legal and can be made in full. */
function andThen(board: Board, unit: Unit, allowance: Allowance, draft: Draft | Refusal, last: Step): Draft | Refusal {
  const steps = [...('code' in draft ? [] : draft.steps), last];
  const walk = planMove(board, unit, allowance, steps);
  // A march to a door or an exit is still worth making if it falls short. One without the formation asked for is a surprise.
  if ('code' in walk) return last.do === 'form' && !('code' in draft) ? walk : draft;
  if (nth(walk.pieces, -1).step < steps.length - 1) return draft;
  const shortOf = last.do === 'form' && !('code' in draft) ? draft.shortOf : null;
  return { steps, walk, shortOf };
}

/** `kept` IPs are left unspent, as for a volley afterwards. */
export function draftMove(board: Board, unit: Unit, allowance: Allowance, errand: Errand, kept = 0): Draft | Refusal {
  const goal = nth(errand.waypoints, -1);
  if (!unit.man && inContactWith(board, unit).length > 0) {
    const [ahead] = relativeTo(unit, goal);
    const to = ahead < 0 ? roundPoint(straightOn(unit, ahead)) : goal;
    return draftSteps(board, unit, allowance, [{ do: 'sidestep', to }], kept);
  }
  const building = buildingAt(board.ground, goal);
  if (building && building.id === unit.indoors?.id) return draftSteps(board, unit, allowance, []);
  const steps = stepsThrough(board, unit, allowance, errand);
  const formation = errand.thenForm === unit.formation || unit.man || unit.arm === 'gun' ? undefined : errand.thenForm;
  const draft = draftSteps(board, unit, allowance, steps, kept + (formation ? COST.formation : 0));
  if (building) {
    const enter: Step = { do: 'enter', building: building.id };
    const atOnce = draftSteps(board, unit, allowance, [enter], kept);
    return 'code' in atOnce ? andThen(board, unit, allowance, draft, enter) : atOnce;
  }
  if (!isOnTable(board.ground, [goal])) return andThen(board, unit, allowance, draft, { do: 'exit' });
  return formation ? andThen(board, unit, allowance, draft, { do: 'form', formation }) : draft;
}

/** A line wheels; the others change facing. */
export const draftTurn = (board: Board, unit: Unit, allowance: Allowance, degrees: number): Draft | Refusal =>
  draftSteps(board, unit, allowance, [
    unit.formation === 'line'
      ? { do: 'wheel', degrees }
      : { do: 'face', facing: turnBetween(0, unit.facing + degrees) },
  ]);

/** The cheapest way into contact with an enemy. */
export function draftCharge(board: Board, unit: Unit, allowance: Allowance, target: Unit): Draft | Refusal {
  const measure = gapBetween(footprintOf(unit), footprintOf(target));
  const errands: Errand[] = [
    { waypoints: [straightOn(unit, distance(unit.at, middleOf(target)))] },
    { waypoints: [measure.to] },
    { waypoints: [middleOf(target)] },
    { waypoints: [step(unit.at, bearing(measure.from, measure.to), measure.inches)], keepFacing: true },
  ];
  // No one covers more than 2" for an IP, or 4" on a horse, with a little more for the swing of a turn.
  const hopeless = measure.inches > allowance.left * (unit.mounted ? 4 : 2) + 4;
  const drafts = hopeless
    ? []
    : errands.map((errand) => draftSteps(board, unit, allowance, stepsThrough(board, unit, allowance, errand)));
  const reaching = drafts.filter(
    (draft): draft is Draft =>
      !('code' in draft) && inContactWith(board, draft.walk.end).some(({ id }) => id === target.id),
  );
  const best = least(reaching, ({ walk }) => sum(walk.pieces.map(({ ips }) => ips)));
  if (best) return { ...best, shortOf: null };
  const barred = drafts.find(
    (draft): draft is Refusal => 'code' in draft && ['F2.2', 'F3.2', 'F4.5', 'F6.2'].includes(draft.rule),
  );
  const message = `It cannot get within 1″ of an enemy ${inchesText(measure.inches)} away with the IPs it has.`;
  return barred ?? { code: 'out-of-reach', rule: 'F4.1', message, measure };
}
