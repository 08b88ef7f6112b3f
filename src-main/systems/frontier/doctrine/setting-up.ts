// G3: setting up.
import { isIn } from '@main/engine/objectives';
import type { Aim } from '@main/opponent/aim';
import { preferred } from '@main/opponent/choice';
import { underOrders } from '@main/opponent/errands';
import { explain, type Mind } from '@main/opponent/mind';
import { spacedOut } from '@main/opponent/posts';
import { costFrom, routesTo } from '@main/opponent/routes';
import { emphasisOf } from '@main/opponent/temperament';
import { distance, step, type Point } from '@shared/geometry/point';
import { gapBetween, lineMeets } from '@shared/geometry/polygon';
import { sum } from '@shared/lists';
import type { Action } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import { COMMAND_RADIUS, FORMATION_NAMES, MIDDLE_RANGE, RANGE_BANDS } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { coverOf, type Board } from '../board';
import { hasInArc } from '../fire/targets';
import { standpointOf, threatTo } from './bearings';
import { isInView } from './exchange';
import { gaitOf, usualIps } from './gaits';
import { fieldOfFire } from './gunnery';
import { aimOfMan } from './individuals/escorting';
import { END } from './orders';
import { aimFor, hasOwnTask, rangeBetween } from './outlook';
import { reasonOf } from './reasons';
import { approachesOf, marksForGun, sitesFor, unitInHand } from './sites';

const SHELTER = { none: 0, cover: 3, works: 5 };
/** Sites this close in worth are all good, and it picks among them at random. */
const VARIETY = 1.2;
/** Nearer than this to the enemy's way, it would be found before it chose to be (F5.2). */
const UNDERFOOT = 3;
const EXPOSED = 1.5;
const ON_STATION = 4;

/** The dice it could bring to bear along the enemy's ways, and its cover from them. */
function defensiveWorth(board: Board, mind: Mind, unit: Unit, aim: Aim, approach: Point[], placed: Unit[]): number {
  const footprint = footprintOf(unit);
  const screens = placed.filter(({ man }) => !man).map(footprintOf);
  const passers = approach
    .filter((at) => distance(at, unit.at) <= MIDDLE_RANGE)
    .map((at): Unit => ({ ...unit, at, indoors: null }));
  const marks = passers.filter(
    (passer) =>
      (unit.man !== undefined || hasInArc(unit, passer)) &&
      !screens.some((screen) => lineMeets(screen, standpointOf(unit), passer.at)) &&
      isInView(board, unit, passer),
  );
  const shares = marks.map(({ at }) => RANGE_BANDS.find(({ inches }) => distance(at, unit.at) <= inches)?.share ?? 0);
  const field = 1.6 * Math.sqrt(sum(shares));
  const cover = coverOf(board.ground, unit, marks[0] ?? passers[0]);
  const shelter = SHELTER[cover] * (cover === 'works' ? emphasisOf(mind, 'works') : 1);
  const { place, station } = aim;
  if (station || place?.kind !== 'hold') {
    const underfoot = passers.some(({ at }) => gapBetween(footprint, [at]).inches < UNDERFOOT) ? 1.5 : 0;
    return field + shelter - underfoot - (station ? Math.max(0, distance(unit.at, station) - ON_STATION) / 2 : 0);
  }
  const first = isIn(place, footprint) && !placed.some((friend) => isIn(place, footprintOf(friend)));
  return field + shelter + (first ? 1.5 : 0) - Math.max(0, distance(unit.at, place.at) - place.radius) / 4;
}

function attackingWorth(board: Board, view: FrontierView, unit: Unit, { goal }: Aim): number {
  const { ground } = board;
  const turns = goal ? costFrom(routesTo(ground, gaitOf(ground, unit), goal), standpointOf(unit)) / usualIps(unit) : 0;
  // The enemy may have the first card.
  const inRange = distance(unit.at, threatTo(board, view, unit)) <= MIDDLE_RANGE + 5;
  const shelter = coverOf(ground, unit) === 'none' ? (inRange ? -EXPOSED : 0) : unit.kind === 'platoon' ? 0.3 : 1.5;
  return shelter - 2.5 * turns;
}

const masks = (screen: Unit, { at, facing, formation, indoors }: Unit): boolean =>
  !indoors &&
  !screen.man &&
  formation !== 'road-column' &&
  formation !== 'individual' &&
  lineMeets(footprintOf(screen), at, step(at, facing, MIDDLE_RANGE / 2));

/** In command, with its friends near enough to fire at the same enemy, and out of their line of fire. */
function companyWorth(unit: Unit, placed: Unit[]): number {
  const sister = placed.find(({ command }) => command === unit.command);
  const apart = sister ? Math.max(0, rangeBetween(unit, sister) - COMMAND_RADIUS * 1.3) : 0;
  const nearest = Math.min(...placed.map((friend) => rangeBetween(unit, friend)));
  const alone = placed.length > 0 ? Math.max(0, nearest - 14) : 0;
  const masked = placed.filter((friend) => masks(unit, friend) || masks(friend, unit));
  return -Math.min(4, apart * 0.6) - Math.min(2, alone * 0.1) - masked.length * 2;
}

/** G4: 1 for each 8″ to the farthest of its friends, up to 3. */
const apartness = (unit: Unit, placed: Unit[]): number =>
  Math.min(3, Math.max(0, ...placed.map(({ at }) => distance(at, unit.at))) / 8);

/** A field of fire counts for more to a gun than anything else does, since it will hardly move again. */
const GUN_FIELD = 8;
/** Horse cannot charge out of woods or over a wall, and one man would keep a whole unit out of a building. */
const CRAMPED = 5;
/** One man's safety is in not being seen. */
const UNHIDDEN = 3;

function armWorth(board: Board, unit: Unit, marks: Point[]): number {
  if (unit.arm === 'gun') return GUN_FIELD * Math.sqrt(fieldOfFire(board, unit, marks));
  if (unit.mounted) return coverOf(board.ground, unit) === 'none' ? 0 : -CRAMPED;
  if (!unit.man) return 0;
  if (unit.indoors) return hasOwnTask(board, unit) ? 0 : -CRAMPED * 2;
  return coverOf(board.ground, unit) === 'none' ? -UNHIDDEN : 0;
}

function footingOf({ ground }: Board, unit: Unit): string {
  if (unit.indoors) return 'in the building';
  const cover = { none: 'in the open', cover: 'in cover', works: 'behind a wall' }[coverOf(ground, unit)];
  return unit.formation.endsWith('column') ? `in ${FORMATION_NAMES[unit.formation]}` : cover;
}

export function setUp(board: Board, view: FrontierView, mind: Mind): Action {
  const unit = unitInHand(board, view);
  if (!unit || mind.ordered.units.includes(unit.id)) return END;
  const placed = board.units.filter(({ id }) => mind.ordered.units.includes(id));
  const aim = (unit.man ? aimOfMan : aimFor)(board, view, mind, unit);
  const marks = unit.arm === 'gun' ? marksForGun(board, unit) : [];
  const defends = board.setup.sides[unit.side].posture === 'defend';
  const approach = defends
    ? spacedOut(
        approachesOf(board, unit)
          .flat()
          .map((at) => ({ at })),
        3,
      ).map(({ at }) => at)
    : [];
  const worthOf = (tried: Unit): number =>
    (defends ? defensiveWorth(board, mind, tried, aim, approach, placed) : attackingWorth(board, view, tried, aim)) +
    companyWorth(tried, placed) -
    emphasisOf(mind, 'huddle', 0) * apartness(tried, placed) +
    armWorth(board, tried, marks);
  mind.ordered.units.push(unit.id);
  const [site] = preferred(mind, sitesFor(board, view, unit), (tried) => worthOf(tried.unit), VARIETY);
  const field = site && marks.length > 0 && fieldOfFire(board, site.unit, marks) > 0 ? ' with a field of fire' : '';
  if (site)
    explain(mind, reasonOf(view, unit, `sets up ${footingOf(board, site.unit)}${field}, ${underOrders(aim.errand)}`));
  return site?.action ?? END;
}
