// F2.2: all that one unit might sensibly do with its IPs.
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import type { Action } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { COST, LONGEST_RANGE, MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, inContactWith, type Board } from '../board';
import { checkFirer, outlaysOf, targetsOf } from '../fire/targets';
import { draftCharge } from '../movement/draft';
import { nearestFirst, postsFor, threatTo, waysFor, waysOut, type Way } from './bearings';
import { extended, formed, marched, marchedToFight, stepped, turned, type Manoeuvre } from './manoeuvres';

export interface Choice {
  action: Action;
  /** Where the unit would end its card, and with what left. For a volley, that includes a charge to follow. */
  unit: Unit;
  allowance: Allowance;
  volley: { target: Unit; ips: number } | null;
}

/** A shorter move than this is fidgeting. */
const LEAST_IPS = 1;
/** Within this a column thinks of forming line: the enemy can close to half dice in one card. */
export const DEPLOYING_RANGE = MIDDLE_RANGE + 7;

function charges(board: Board, start: Manoeuvre): Manoeuvre[] {
  const { unit, allowance } = start;
  return nearestFirst(enemiesOf(board, unit), unit.at)
    .slice(0, 2)
    .filter((enemy) => gapBetween(footprintOf(unit), footprintOf(enemy)).inches <= allowance.left + 1)
    .map((enemy) => extended(board, start, draftCharge(board, unit, allowance, enemy)))
    .filter((charge) => charge !== start);
}

function marches(board: Board, start: Manoeuvre, way: Way, threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  const range = distance(unit.at, threat);
  const inLine = unit.formation === 'line';
  const found = [marched(board, start, way.waypoints)];
  const column = way.byRoad ? 'road-column' : 'field-column';
  if ((inLine || (way.byRoad && unit.formation === 'field-column')) && allowance.left > COST.formation + 2) {
    const inColumn = formed(board, start, column);
    if (inColumn !== start) found.push(marched(board, inColumn, way.waypoints));
  }
  if (!inLine && distance(way.at, threat) <= DEPLOYING_RANGE + 6) {
    found.push(marchedToFight(board, start, way.waypoints, threat, 0));
  }
  if (allowance.fired || range > LONGEST_RANGE || enemiesOf(board, unit).length === 0) return found;
  const closes = distance(way.at, threat) < range;
  for (
    let kept = COST.volley;
    kept + LEAST_IPS <= allowance.left && (closes || kept === COST.volley);
    kept += COST.volley
  ) {
    found.push(marchedToFight(board, start, way.waypoints, threat, kept));
  }
  return found;
}

function withdrawals(board: Board, start: Manoeuvre, threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  if (allowance.fired || distance(unit.at, threat) > DEPLOYING_RANGE || enemiesOf(board, unit).length === 0) return [];
  const away = step(unit.at, bearing(threat, middleOf(unit)), allowance.left);
  if (unit.formation === 'line' && !unit.indoors) return [stepped(board, start, { do: 'sidestep', to: away })];
  return [marchedToFight(board, start, [away], threat, 0)];
}

function manoeuvres(board: Board, view: FrontierView, start: Manoeuvre): Manoeuvre[] {
  const { unit, allowance } = start;
  if (allowance.limit) return allowance.limit === 'about-face' ? [stepped(board, start, { do: 'about-face' })] : [];
  if (inContactWith(board, unit).length > 0) {
    return [stepped(board, start, { do: 'sidestep', to: step(unit.at, unit.facing, -allowance.left) })];
  }
  const threat = threatTo(board, view, unit);
  const enemies = nearestFirst(enemiesOf(board, unit), unit.at).slice(0, 2).map(middleOf);
  const turns = (enemies.length > 0 ? enemies : [threat]).flatMap((point) => [
    formed(board, turned(board, start, point), 'line'),
    ...(unit.formation === 'line' ? [turned(board, start, point, COST.volley)] : []),
  ]);
  const reach = unit.formation === 'line' ? allowance.left / 2 : allowance.left;
  return [
    ...charges(board, start),
    ...turns,
    ...waysOut(board, view, unit, allowance.left).map((waypoints) => marched(board, start, waypoints)),
    ...waysFor(board, view, unit, allowance.left).flatMap((way) => marches(board, start, way, threat)),
    ...postsFor(board, unit, threat, reach).map(({ at, kind }) =>
      kind === 'building' ? marched(board, start, [at]) : marchedToFight(board, start, [at], threat, 0),
    ),
    ...withdrawals(board, start, threat),
  ];
}

/** The heaviest volley at each target, and a lighter one that leaves the IPs for a charge. */
function volleys(board: Board, start: Manoeuvre): Choice[] {
  const { unit, allowance } = start;
  if (checkFirer(board, unit, allowance)) return [];
  return targetsOf(board, unit, allowance.left).flatMap((target) => {
    const { to, inches } = gapBetween(footprintOf(unit), footprintOf(target));
    const choice = (ips: number, end: Manoeuvre): Choice => ({
      action: { type: 'fire', unit: unit.id, target: target.id, ips },
      unit: end.unit,
      allowance: { ...end.allowance, left: end.allowance.left - ips, fired: { at: to, range: inches } },
      volley: { target, ips },
    });
    const outlays = outlaysOf(board, unit, target, allowance.left);
    const heaviest = outlays.slice(-1).map((ips) => choice(ips, start));
    if (inches > allowance.left - COST.bowShot + 1) return heaviest;
    const charge = extended(board, start, draftCharge(board, unit, allowance, target));
    const lighter = charge === start ? [] : outlays.filter((ips) => ips <= charge.allowance.left).slice(-1);
    return [...heaviest, ...lighter.map((ips) => choice(ips, charge))];
  });
}

const isAlike = (one: Manoeuvre, other: Manoeuvre): boolean =>
  one.unit.formation === other.unit.formation &&
  one.unit.status === other.unit.status &&
  one.allowance.closed === other.allowance.closed &&
  distance(one.unit.at, other.unit.at) < 0.4 &&
  Math.abs(one.unit.facing - other.unit.facing) < 4 &&
  one.allowance.left <= other.allowance.left + 1;

/** A unit moves in one order, before it fires or after. Some of these may yet fail `check`. */
export function choicesFor(board: Board, view: FrontierView, unit: Unit, allowance: Allowance): Choice[] {
  const start: Manoeuvre = { steps: [], unit, allowance };
  const hasMoved = allowance.fired === null && allowance.left < (allowance.impulse?.ips ?? 0);
  const distinct = [start];
  for (const tried of hasMoved || allowance.left < (allowance.fired ? COST.facing : LEAST_IPS)
    ? []
    : manoeuvres(board, view, start)) {
    if (!distinct.some((kept) => isAlike(tried, kept))) distinct.push(tried);
  }
  return [
    ...volleys(board, start),
    ...distinct.slice(1).map(({ steps, ...end }): Choice => ({
      action: { type: 'move', orders: [{ unit: unit.id, steps }] },
      ...end,
      volley: null,
    })),
  ];
}
