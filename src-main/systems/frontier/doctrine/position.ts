// G3: the worth, in figures, of where a choice leaves a unit: its task, its order, and its place among friends.
import { isIn } from '@main/engine/objectives';
import { memo } from '@shared/memo';
import { costFrom, trailFrom } from '@main/opponent/routes';
import { bearing, clamp, distance, turnBetween } from '@shared/geometry/point';
import { areWithin, lineMeets } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { least, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { bodyOf, footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { COMMAND_RADIUS, COST, INCHES_PER_IP, MIDDLE_RANGE, WOODS_DEPTH } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { coverOf, inContactWith, isCoveredAllRound } from '../board';
import { isConcealedFrom } from '../concealment';
import { hasInArc } from '../fire/targets';
import { isEncumbered } from '../footing';
import { standpointOf } from './bearings';
import { firepower, isInView, turnCost } from './exchange';
import { OPENS_FIRE_AT } from './fighting';
import { DEPLOYING_RANGE, isInColumn, usualIps } from './gaits';
import { isWellSited } from './gunnery';
import { rangeBetween, type Foe, type Outlook } from './outlook';

const WORTH = {
  /** In column with the enemy in range. */
  caughtInColumn: 2.4,
  outOfCommand: 1.5,
  masking: 1,
  unsupported: 1,
  none: 0,
  cover: 0.4,
  works: 0.8,
  /** What horse gives up by dismounting, whatever cover it gets down in. */
  saddle: 1.5,
  backTurned: 0.4,
  /** What any move must gain, and what one back to where it has just been must. */
  stirring: 0.2,
  retracing: 1.5,
  exit: 8,
  sighting: 4,
  /** Right on the heels of its scouts. */
  crowding: 2.5,
};

/** G3: each turn that it sits still while losing makes a turn's march worth this much more. */
const IMPATIENCE = 2;
/** What a turn's march gains in worth for a side that must act. Without it, units dither at the edge of range. */
const RESOLVE = 1;
/** How much a suspected enemy alarms it, against one in sight. */
const SUSPICION = 0.8;
/** How much an individual does, against a unit. */
const ONE_MAN = 0.15;

/** The IPs it would still need to reach its goal, with those for turning and changing formation. */
function ipsToGo({ routes, aim, traits, foes, board, threat }: Outlook, unit: Unit): number {
  if (!routes) return 0;
  const here = standpointOf(unit);
  const cost = costFrom(routes, here);
  if (cost === 0) return 0;
  if (aim.fights && !aim.pressing) {
    const standOff = Math.min(MIDDLE_RANGE, OPENS_FIRE_AT[traits.opensFire]) - 1;
    const inRange =
      !unit.mounted && foes.some((foe) => rangeBetween(unit, foe.unit) <= standOff && isInView(board, unit, foe.unit));
    if (inRange) return Math.min(cost, standOff) / 2;
  }
  if (unit.indoors) return cost + COST.building;
  const ahead = trailFrom(routes, here, 6).at(-1)?.at ?? routes.goal.at;
  const turn = turnCost(unit, turnBetween(unit.facing, bearing(here, ahead)), 45) * Math.min(1, cost / 8);
  // Near the enemy it is the column that has yet to pay for a change of formation.
  const onFoot = unit.kind === 'platoon' && !isEncumbered(unit);
  const deploys = onFoot && aim.manner !== 'shun' && distance(here, threat) <= DEPLOYING_RANGE;
  if (unit.formation !== 'line') return cost + turn / 2 + (deploys ? COST.formation / 2 : 0);
  return cost + Math.min(turn + (deploys ? 0 : cost / 3), COST.formation);
}

/** T4.2: leaving with the last unit ends the battle, so it does that only to win. */
export function exitWorth({ board, view, aim, unit }: Outlook): number {
  if (aim.place?.kind !== 'exit') return -Infinity;
  const last = !view.units.some(
    ({ id, side, status }) => side === unit.side && id !== unit.id && (status === 'on-table' || status === 'to-arrive'),
  );
  const wins = view.score[unit.side] + aim.place.points > view.score[enemyOf(unit.side)];
  return last && !wins && view.turn < board.setup.turns ? -Infinity : WORTH.exit * (last ? 10 : 1);
}

/** Standing in an area takes it, or keeps the enemy from doing so; and a scout must end in sight of its place. */
export function holdingWorth({ board, view, aim, friends, foes }: Outlook, unit: Unit): number {
  const { place } = aim;
  if (place?.kind === 'scout' && aim.duty === 'scout') {
    const near = areWithin(footprintOf(unit), [place.at], place.within);
    return near && sees(board.ground, bodyOf(unit), { footprint: [place.at], building: null }, WOODS_DEPTH)
      ? WORTH.sighting
      : 0;
  }
  if (place?.kind !== 'hold' || !isIn(place, footprintOf(unit))) return 0;
  if (friends.some((friend) => (unit.man ?? !friend.man) && isIn(place, footprintOf(friend)))) return 0;
  const late = view.turn >= board.setup.turns - 1 || place.scored === 'each-turn' ? 3 : 1;
  const coveted = foes.some((foe) => distance(foe.unit.at, place.at) <= place.radius + usualIps(foe.unit));
  const contested = foes.some((foe) => isIn(place, footprintOf(foe.unit)));
  return late * (aim.duty === 'take' ? (contested ? 0.3 : 2) : coveted ? 1.5 : 0.1);
}

/** What it risks by being in column, or with its back turned. */
function disorder({ board, foes, suspects, threat, aim }: Outlook, unit: Unit): number {
  if (unit.indoors) return 0;
  // It rises quickly as the enemy comes into range, and then steadily as he gets closer.
  const nearing = (range: number): number =>
    clamp((DEPLOYING_RANGE - range) / 5, 0, 1) + Math.max(0, 1 - range / MIDDLE_RANGE);
  const alarm = Math.max(
    0,
    ...foes.map((foe) => {
      const near = nearing(rangeBetween(unit, foe.unit)) * (foe.unit.man ? ONE_MAN : 1);
      return near > 0 && !isInView(board, unit, foe.unit) ? near / 3 : near;
    }),
    ...suspects.map((at) => nearing(distance(at, unit.at) + 4) * SUSPICION),
  );
  const posted = aim.manner === 'hold' && (aim.duty !== 'reserve' || aim.station !== null);
  const hurrying = aim.duty === 'exit' || aim.duty === 'report' || aim.duty === 'scout';
  // Horse fights by the charge, and charges farthest in column.
  const column =
    isInColumn(unit) && !unit.mounted
      ? WORTH.caughtInColumn * Math.max(alarm * (hurrying ? 0.5 : 1), posted ? 0.15 : 0)
      : 0;
  const askew = Math.abs(turnBetween(unit.facing, bearing(unit.at, threat))) > 90 && !hurrying;
  return column + (askew ? WORTH.backTurned * Math.max(alarm, 0.2) : 0);
}

/** The inches that a road column may be counted on to make for an IP. */
const ON_THE_ROAD = 1.6;

/** A gun will not follow, so a platoon with ground to take leaves it. */
const BY_A_GUN = 0.1;

/** F3.1: the commander stands between his two units, so they may be nearly twice his radius apart. */
function straying({ board, view }: Outlook, unit: Unit): number {
  const sister = board.units.find(({ command, id }) => command === unit.command && id !== unit.id);
  if (!sister || sister.leaderlessSince !== null) return 0;
  const allowance = entryOf(view.card?.allowances, sister.id);
  const mayFollow = allowance && allowance.left === allowance.impulse?.ips ? allowance.left : 0;
  const pace = sister.formation === 'road-column' ? ON_THE_ROAD : 1;
  const beyond = rangeBetween(unit, sister) - mayFollow * pace - COMMAND_RADIUS * 1.3;
  return WORTH.outOfCommand * clamp(beyond / 4, 0, 2.5) * (sister.arm === 'gun' ? BY_A_GUN : 1);
}

/** A unit may be this much nearer the enemy than the next of its friends. */
const VAN = 6;

/** One that comes into range far ahead of its friends takes all the enemy's fire, and they can return none. */
function outrunning({ view, friends, threat, aim, unit: before }: Outlook, unit: Unit): number {
  const range = distance(unit.at, threat);
  if (range > MIDDLE_RANGE || aim.pressing || (aim.duty !== 'take' && aim.duty !== 'engage')) return 0;
  const support = friends
    .filter(
      (friend) =>
        friend.leaderlessSince === null &&
        !friend.man &&
        friend.arm !== 'gun' &&
        distance(friend.at, before.at) <= MIDDLE_RANGE,
    )
    .map((friend) => {
      const toAct =
        view.yetToAct.includes(friend.command) || (entryOf(view.card?.allowances, friend.id)?.left ?? 0) >= COST.volley;
      return distance(friend.at, threat) - (toAct ? usualIps(friend) * INCHES_PER_IP[friend.formation].open * 0.6 : 0);
    });
  return support.length > 0 ? (WORTH.unsupported * Math.max(0, Math.min(...support) - range - VAN)) / VAN : 0;
}

/** While an enemy is hidden, horse may be this much nearer to where he is expected than any of its foot. */
const REINED = 4;

/** Left to its own pace, horse would ride alone into every ambush. Only a charge takes it on ahead. */
function bolting({ board, view, friends, threat, aim }: Outlook, unit: Unit): number {
  const foot = friends.filter((friend) => !friend.man && !isEncumbered(friend) && friend.leaderlessSince === null);
  if (!unit.mounted || !view.enemyHidden || aim.pressing || foot.length === 0) return 0;
  const range = distance(unit.at, threat);
  if (range > DEPLOYING_RANGE + REINED || inContactWith(board, unit).length > 0) return 0;
  const ahead = Math.min(...foot.map(({ at }) => distance(at, threat))) - range;
  return (WORTH.unsupported * Math.max(0, ahead - REINED)) / 2;
}

/** T3.4: the friends whose line of fire it would stand in. */
function masking({ friends, foes }: Outlook, unit: Unit): number {
  const footprint = footprintOf(unit);
  return sum(
    friends.map((friend) => {
      const mark = least(foes, (foe) => distance(foe.unit.at, friend.at))?.unit;
      if (!mark || friend.man || distance(mark.at, friend.at) > DEPLOYING_RANGE || !hasInArc(friend, mark)) return 0;
      return lineMeets(footprint, friend.at, middleOf(mark)) ? WORTH.masking : 0;
    }),
  );
}

export function restlessness({ unit: before, trail }: Outlook, unit: Unit): number {
  if (unit === before) return 0;
  const [from, to] = [middleOf(before), middleOf(unit)];
  const retraces = distance(from, to) > 1 && trail.some((left) => distance(left, to) < distance(left, from) * 0.6);
  return WORTH.stirring + (retraces ? WORTH.retracing : 0);
}

/** G3: in woods the column keeps behind the unit that scouts for it. */
function crowding({ van, routes }: Outlook, unit: Unit): number {
  if (!van || van.id === unit.id || !routes) return 0;
  const behind = costFrom(routes, unit.at) > costFrom(routes, van.at) ? distance(unit.at, van.at) : 0;
  return WORTH.crowding * Math.max(0, 1 - behind / van.lead);
}

/** What is left of its hurry while it is to shoot, and has someone to shoot at. */
const FIREFIGHT = 0.35;

function urgencyOf({ board, aim, idle, pulledBack, foes, unit }: Outlook): number {
  const hasMark = ({ unit: enemy }: Foe): boolean => {
    const range = rangeBetween(unit, enemy);
    if (range > MIDDLE_RANGE || isConcealedFrom(board, enemy, unit) || !isInView(board, unit, enemy)) return false;
    return firepower(unit, enemy, range, coverOf(board.ground, enemy, unit)) > 1;
  };
  const pace = pulledBack ? 0.3 : aim.manner === 'shoot' && foes.some(hasMark) ? FIREFIGHT : 1;
  return aim.needed && !pulledBack
    ? (aim.urgency + (aim.fights ? 0 : RESOLVE)) * pace + IMPATIENCE * idle
    : aim.urgency * pace;
}

/** Turning about its centre, a gun goes no farther than this. */
const TRAVERSING = 0.5;

/** G3: it leaves a well-sited gun where it is. */
const leavesItsSite = (outlook: Outlook, unit: Unit): boolean =>
  unit.arm === 'gun' && distance(middleOf(unit), middleOf(outlook.unit)) > TRAVERSING && isWellSited(outlook);

/** Until time runs out, a hurry is no excuse for losing its order of march. */
function hurryOf(outlook: Outlook): { urgency: number; discipline: number } {
  const { aim, foes, unit } = outlook;
  const urgency = urgencyOf(outlook);
  const engaged = aim.pressing || foes.some((foe) => rangeBetween(unit, foe.unit) <= MIDDLE_RANGE);
  return { urgency, discipline: engaged ? 1 : Math.max(1, urgency) };
}

const hurries = memo<ReturnType<typeof hurryOf>>(1);

export type PositionWorth = Record<
  'progress' | 'holding' | 'cover' | 'order' | 'command' | 'support' | 'masking' | 'scouting' | 'stirring',
  number
>;

const NOWHERE = { holding: 0, cover: 0, order: 0, command: 0, support: 0, masking: 0, scouting: 0, stirring: 0 };

export function positionWorth(outlook: Outlook, unit: Unit): PositionWorth {
  if (unit.status === 'left') return { ...NOWHERE, progress: exitWorth(outlook) };
  const { stress } = outlook;
  const unseen = !unit.revealed && isCoveredAllRound(outlook.board.ground, unit);
  const { urgency, discipline } = hurries(outlook, '', () => hurryOf(outlook));
  return {
    progress:
      (-stress(outlook.aim.pressing ? 'pressing' : 'progress') * urgency * ipsToGo(outlook, unit)) / usualIps(unit),
    holding: holdingWorth(outlook, unit),
    cover: WORTH[unit.mounted ? 'saddle' : coverOf(outlook.board.ground, unit)] * stress('cover'),
    order: -disorder(outlook, unit) * (unseen ? stress('hiddenOrder') : 1),
    command: -straying(outlook, unit) * discipline,
    support: -outrunning(outlook, unit) * stress('support') - bolting(outlook, unit),
    masking: -masking(outlook, unit) * stress('masking'),
    scouting: -crowding(outlook, unit) * discipline,
    stirring: leavesItsSite(outlook, unit) ? -Infinity : -restlessness(outlook, unit),
  };
}
