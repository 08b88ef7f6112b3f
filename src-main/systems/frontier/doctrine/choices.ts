// F2.2: all that one unit might sensibly do with its IPs.
import type { Aim } from '@main/opponent/aim';
import { isOnTable } from '@shared/geometry/ground';
import { bearing, distance, relativeTo, step, type Point } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Action } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { COST, LONGEST_RANGE, MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, inContactWith, unitsOf, type Board } from '../board';
import { checkFirer, outlaysOf, targetsOf } from '../fire/targets';
import { draftCharge } from '../movement/draft';
import { coverBehind, nearestFirst, postsFor, threatTo, waysFor, waysOut, waysTo, type Way } from './bearings';
import { shotCost } from './exchange';
import { DEPLOYING_RANGE, paceOf } from './gaits';
import { cutTo, extended, formed, marched, marchedToFight, stepped, turned, type Manoeuvre } from './manoeuvres';

export interface Choice {
  action: Action;
  /** Where the unit would end its card, and with what left. For a volley, that includes a charge to follow. */
  unit: Unit;
  allowance: Allowance;
  volley: { target: Unit; ips: number } | null;
}

/** A shorter move than this is fidgeting. */
const LEAST_IPS = 1;

export const isBegun = ({ left, impulse }: Allowance): boolean => left < (impulse?.ips ?? 0);

const straightOn = ({ unit, allowance }: Manoeuvre): Point => step(unit.at, unit.facing, allowance.left * paceOf(unit));

function charges(board: Board, start: Manoeuvre): Manoeuvre[] {
  const { unit, allowance } = start;
  const reach = allowance.left * paceOf(unit) + 1;
  return nearestFirst(unit.arm === 'gun' ? [] : enemiesOf(board, unit), unit.at)
    .slice(0, unit.mounted ? 4 : 2)
    .filter((enemy) => gapBetween(footprintOf(unit), footprintOf(enemy)).inches <= reach)
    .flatMap((enemy) => [charged(board, start, enemy), ...(unit.mounted ? rides(board, start, enemy) : [])])
    .filter((charge) => charge !== start);
}

const charged = (board: Board, so: Manoeuvre, enemy: Unit): Manoeuvre =>
  extended(board, so, draftCharge(board, so.unit, so.allowance, enemy));

/** F9.1: the cheapest way in may leave no straight run, so horse also tries turning first; and a line goes farther in column. */
function rides(board: Board, start: Manoeuvre, enemy: Unit): Manoeuvre[] {
  const column = start.unit.formation === 'line' ? formed(board, start, 'field-column') : start;
  const faced = stepped(board, column, { do: 'face', facing: bearing(middleOf(column.unit), middleOf(enemy)) });
  return [column, faced]
    .map((so) => charged(board, so, enemy))
    .filter(({ unit }) => inContactWith(board, unit).length > 0);
}

/** F9.1: horse gets down near the enemy, to fire or to go where it cannot ride, and mounts again to march. */
function changesOfSeat(board: Board, view: FrontierView, start: Manoeuvre, threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  if (unit.arm !== 'horse' || allowance.fired) return [];
  const near = distance(unit.at, threat) <= DEPLOYING_RANGE;
  const so = Boolean(unit.mounted) === near ? stepped(board, start, { do: near ? 'dismount' : 'mount' }) : start;
  if (so === start) return [];
  const ways = waysFor(board, view, so.unit, so.allowance.left, 2);
  return [
    ...(near ? [formed(board, turned(board, so, threat), 'line')] : []),
    ...ways.map(({ waypoints }) => marched(board, so, waypoints)),
  ];
}

function marches(board: Board, start: Manoeuvre, way: Way, threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  const inLine = unit.formation === 'line';
  const found = [marched(board, start, way.waypoints)];
  const column = way.byRoad ? 'road-column' : 'field-column';
  if ((inLine || (way.byRoad && unit.formation === 'field-column')) && allowance.left > COST.formation + 2) {
    const inColumn = formed(board, start, column);
    if (inColumn !== start) found.push(marched(board, inColumn, way.waypoints));
  }
  // Horse has IPs to spare for keeping pace with foot.
  if (unit.mounted) return [...found, marched(board, start, way.waypoints, allowance.left / 2)];
  if (!inLine && distance(way.at, threat) <= DEPLOYING_RANGE + 6) {
    found.push(marchedToFight(board, start, way.waypoints, threat, 0));
  }
  return found;
}

/** Marches that keep the IPs for one volley, or two or three: along the first way, and the one that closes most. */
function advances(board: Board, start: Manoeuvre, ways: Way[], threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  if (allowance.fired || distance(unit.at, threat) > LONGEST_RANGE || enemiesOf(board, unit).length === 0) return [];
  const paths = [...new Set([...ways.slice(0, 1), ...nearestFirst(ways, threat).slice(0, 1)])].map(
    ({ waypoints }) => waypoints,
  );
  const most = Math.floor((allowance.left - LEAST_IPS) / shotCost(unit));
  return [...paths, [straightOn(start)]].flatMap((waypoints) =>
    upTo(most).map((n) => marchedToFight(board, start, waypoints, threat, (n + 1) * shotCost(unit))),
  );
}

/** Degrees to either side of its way. */
const FANNING = 35;

/** Within reach of the enemy, marches to either side of the way, so that a column comes up abreast of its leaders. */
function fannings(board: Board, start: Manoeuvre, ways: Way[], threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  const [way] = ways;
  const crowded = board.units.some(
    (other) => other !== unit && other.side === unit.side && distance(other.at, unit.at) < 14,
  );
  if (!way || !crowded || allowance.fired || unit.indoors || distance(way.at, threat) > DEPLOYING_RANGE) return [];
  const paths = [-FANNING, FANNING]
    .map((turn) => step(unit.at, bearing(unit.at, way.at) + turn, allowance.left))
    .filter((to) => isOnTable(board.ground, [to]));
  return paths.map((to) =>
    unit.formation.endsWith('column') ? marchedToFight(board, start, [to], threat, 0) : marched(board, start, [to]),
  );
}

/** From the front of one platoon to the front of the next, which is about as far as their commander can reach. */
const INTERVAL = 9;

/** From the front of a platoon to the individual that it follows. */
const AT_HIS_HEELS = 3.5;

/** A march that stops short of its fellow, or of an individual, who is scouting the woods ahead. */
function followings(board: Board, view: FrontierView, start: Manoeuvre, ways: Way[]): Manoeuvre[] {
  const { unit, allowance } = start;
  if (!view.enemyHidden || unit.kind !== 'platoon' || allowance.fired) return [];
  const sisters = unitsOf(board, unit.command).filter((other) => other !== unit);
  const scouts = board.units.filter(({ man, side }) => man && side === unit.side);
  return [...sisters, ...nearestFirst(scouts, unit.at).slice(0, 2)].flatMap(({ at, man }) => {
    const inches = distance(unit.at, at) - (man ? AT_HIS_HEELS : INTERVAL);
    const way = nearestFirst(ways, at).find(({ byWoods }) => byWoods || man);
    return way && inches > LEAST_IPS ? [marched(board, start, cutTo(unit.at, way.waypoints, inches))] : [];
  });
}

/** A line pays dearly to wheel, so near the enemy it may just keep on, or step aside to clear a friend's front. */
function dressings(board: Board, start: Manoeuvre, threat: Point): Manoeuvre[] {
  const { unit } = start;
  if (unit.formation !== 'line' || unit.indoors || distance(unit.at, threat) > LONGEST_RANGE) return [];
  const { frontage } = sizeOf(unit);
  const inFile = board.units.flatMap((friend) => {
    const [ahead, right] = relativeTo(unit, friend.at);
    const inTheWay = friend.side === unit.side && friend !== unit && Math.abs(ahead) < 12 && Math.abs(right) < frontage;
    return inTheWay ? [right - (right < 0 ? -1 : 1) * (frontage + 0.3)] : [];
  });
  return [
    marched(board, start, [straightOn(start)]),
    ...inFile
      .slice(0, 1)
      .map((right) => stepped(board, start, { do: 'sidestep', to: step(unit.at, unit.facing, 0, right) })),
  ];
}

function withdrawals(board: Board, start: Manoeuvre, threat: Point): Manoeuvre[] {
  const { unit, allowance } = start;
  if (allowance.fired || distance(unit.at, threat) > DEPLOYING_RANGE || enemiesOf(board, unit).length === 0) return [];
  const away = step(unit.at, bearing(threat, middleOf(unit)), allowance.left);
  const cover = distance(unit.at, threat) <= MIDDLE_RANGE ? coverBehind(board, unit, threat) : null;
  return [away, ...(cover ? [cover] : [])].map((to) =>
    unit.formation === 'line' && !unit.indoors
      ? stepped(board, start, { do: 'sidestep', to })
      : marchedToFight(board, start, [to], threat, 0),
  );
}

/** G4: in look-ahead it weighs only the likeliest choices, and of the long ways only the one to its goal. */
function likeliest(board: Board, view: FrontierView, start: Manoeuvre, { goal }: Pick<Aim, 'goal'>): Manoeuvre[] {
  const { unit, allowance } = start;
  const threat = threatTo(board, view, unit);
  const fighting = [...charges(board, start), formed(board, turned(board, start, threat), 'line')];
  if (allowance.fired && allowance.left < COST.formation) return fighting;
  const ways = waysTo(board, view, unit, allowance.left, goal ? [goal] : [], 1);
  const most =
    allowance.fired || enemiesOf(board, unit).length === 0 ? 0 : (allowance.left - LEAST_IPS) / shotCost(unit);
  return [
    ...fighting,
    ...(unit.formation === 'line' ? [turned(board, start, threat, COST.volley)] : []),
    ...waysOut(board, view, unit, allowance.left).map((waypoints) => marched(board, start, waypoints)),
    ...ways.flatMap((way) => marches(board, start, way, threat)),
    ...upTo(Math.floor(most)).map((n) => marchedToFight(board, start, [threat], threat, (n + 1) * shotCost(unit))),
  ];
}

function manoeuvres(board: Board, view: FrontierView, start: Manoeuvre, hurried?: Pick<Aim, 'goal'>): Manoeuvre[] {
  const { unit, allowance } = start;
  if (allowance.limit) return allowance.limit === 'about-face' ? [stepped(board, start, { do: 'about-face' })] : [];
  if (inContactWith(board, unit).length > 0) {
    return [stepped(board, start, { do: 'sidestep', to: step(unit.at, unit.facing, -allowance.left) })];
  }
  if (hurried) return likeliest(board, view, start, hurried);
  const threat = threatTo(board, view, unit);
  const enemies = nearestFirst(enemiesOf(board, unit), unit.at).slice(0, 2).map(middleOf);
  const turns = (enemies.length > 0 ? enemies : [threat]).flatMap((point) => [
    formed(board, turned(board, start, point), 'line'),
    ...(unit.mounted ? [turned(board, start, point)] : []),
    ...(unit.formation === 'line' ? [turned(board, start, point, COST.volley)] : []),
  ]);
  // The few IPs that a volley leaves take it too short a distance for one way to differ from another.
  const ways = waysFor(
    board,
    view,
    unit,
    allowance.left,
    allowance.fired && allowance.left < COST.volley ? 1 : undefined,
  );
  const reach = unit.formation === 'line' ? allowance.left / 2 : allowance.left;
  return [
    ...charges(board, start),
    ...turns,
    ...changesOfSeat(board, view, start, threat),
    ...waysOut(board, view, unit, allowance.left).map((waypoints) => marched(board, start, waypoints)),
    ...ways.flatMap((way) => marches(board, start, way, threat)),
    ...advances(board, start, ways, threat),
    ...fannings(board, start, ways, threat),
    ...followings(board, view, start, ways),
    ...dressings(board, start, threat),
    ...(unit.mounted ? [] : postsFor(board, unit, threat, reach)).map(({ at, kind }) =>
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
    if (unit.arm === 'gun' || inches > (allowance.left - COST.bowShot) * paceOf(unit) + 1) return heaviest;
    const charge = charged(board, start, target);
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
export function choicesFor(
  board: Board,
  view: FrontierView,
  unit: Unit,
  allowance: Allowance,
  hurried?: Pick<Aim, 'goal'>,
): Choice[] {
  const start: Manoeuvre = { steps: [], unit, allowance };
  const hasMoved = allowance.fired === null && isBegun(allowance);
  const distinct = [start];
  for (const tried of hasMoved || allowance.left < (allowance.fired ? COST.facing : LEAST_IPS)
    ? []
    : manoeuvres({ ...board, priced: new Map() }, view, start, hurried)) {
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
