// G3, W3.2: setting up, and the flank march.
import { isIn } from '@main/engine/objectives';
import { preferred } from '@main/opponent/choice';
import { underOrders } from '@main/opponent/errands';
import { enemyGroundOf } from '@main/opponent/goals';
import { explain, type Mind } from '@main/opponent/mind';
import { enemyWayTo } from '@main/opponent/survey';
import { bearing, between, distance, step, type Point } from '@shared/geometry/point';
import { lineMeets } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Action } from '@shared/systems/will-to-fight/actions';
import { isHeavy, MOVES, RANGES } from '@shared/systems/will-to-fight/tables';
import { middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import type { Board } from '../board';
import { bears, isInView, standOf, type Stand } from './exchange';
import { turnsToGo } from './gaits';
import { END } from './orders';
import { errandFor, outlookOf, type Errand, type Outlook } from './outlook';
import { doing } from './reasons';
import { isFree, sendingsFor, sitesFor, unitInHand } from './sites';
import { weightsOf } from './weights';

/** The share of those it may send that each temperament does. A defender sends half as many. */
const SENDS = { bold: 1, measured: 2 / 3, cautious: 1 / 3 };

/** W3.2: the quickest, and the steadiest of those. Guns stay. */
export function sendingFor(board: Board, view: WillToFightView, side: Side, share: number): Action | null {
  const { least: fewest = 0, most = 0 } = view.sending ?? {};
  const sent = view.units.filter((unit) => unit.side === side && unit.sent).length;
  if (sent >= Math.max(fewest, Math.round(most * share))) return null;
  const rankOf = (id: string): number => {
    const unit = board.units.find((tried) => tried.id === id);
    return !unit || unit.type === 'artillery' ? 0 : -MOVES[unit.type] - unit.morale / 10;
  };
  return least(sendingsFor(board, view, side), ({ unit }) => rankOf(unit)) ?? null;
}

const SHELTER = { none: 0, light: 2, hard: 3.5 };
/** The sites whose fields of fire it works out. */
const SHORTLIST = 12;

/** The share of some places that it could shoot at. */
function fieldOfFire({ board }: Outlook, stand: Stand, marks: readonly Point[]): number {
  const { unit } = stand;
  if (!unit.weapon) return 0;
  const reach = RANGES[unit.weapon].close + 4;
  const covered = marks.filter((at) => {
    if (distance(at, stand.middle) > reach) return false;
    const mark = { unit: { ...unit, indoors: null }, middle: at, footprint: [at] };
    return bears(stand, mark) && isInView(board.ground, stand, mark);
  });
  return covered.length / Math.max(1, marks.length);
}

/** The inches ahead of a unit that it likes to have free of friends. */
const CLEAR_FRONT = { usual: 10, heavy: 20 };

function groundWorth({ situation, weights }: Outlook, errand: Errand, stand: Stand, placed: readonly Stand[]): number {
  const { unit, middle } = stand;
  const { place, station, routes } = errand;
  const stands = errand.duty === 'guard' || errand.duty === 'wait' || (errand.duty === 'reserve' && station !== null);
  const crowding = placed.filter(
    (friend) =>
      distance(friend.middle, middle) < CLEAR_FRONT.heavy + 3 &&
      (lineMeets(friend.footprint, middle, step(middle, unit.facing, CLEAR_FRONT.usual)) ||
        lineMeets(
          stand.footprint,
          friend.middle,
          step(friend.middle, friend.unit.facing, CLEAR_FRONT[isHeavy(friend.unit.weapon) ? 'heavy' : 'usual']),
        )),
  ).length;
  if (unit.dummy) {
    const apart = Math.min(12, ...placed.map((friend) => distance(friend.middle, middle)));
    return apart / 3 - distance(middle, enemyGroundOf(situation.setup, unit.side)) / 6 + SHELTER[stand.cover] / 4;
  }
  if (!stands) return (routes ? -2.5 * turnsToGo(routes, unit) : 0) - crowding / 2 - (unit.indoors ? 5 : 0);
  const holds = place?.kind === 'hold' && isIn(place, stand.footprint);
  const first = holds && !placed.some((friend) => isIn(place, friend.footprint));
  const off = station
    ? distance(station, middle)
    : place?.kind === 'hold'
      ? Math.max(0, distance(place.at, middle) - place.radius)
      : 0;
  // The walls and hedges are for those who can shoot over them, and would only pen in the horse.
  const shoots = unit.weapon !== null && RANGES[unit.weapon].close > RANGES.spear.close;
  const shelter = SHELTER[stand.cover] * (unit.type === 'cavalry' ? -1 : shoots ? 1 : 0.3);
  return weights.shelter * shelter + (first ? 2 : 0) - (weights.posting * off) / 2 - crowding * 1.5;
}

export function setUp(board: Board, view: WillToFightView, side: Side, mind: Mind): Action {
  const { setup, ground } = board;
  const defends = setup.sides[side].posture === 'defend';
  const weights = weightsOf(mind);
  const sending = sendingFor(board, view, side, weights.sending * SENDS[mind.temperament] * (defends ? 0.5 : 1));
  if (sending) {
    const sent = board.units.find(({ id }) => 'unit' in sending && id === sending.unit);
    // W3.2: only the computer draws a card. A player who is given a hint chooses freely.
    const why = view.sending?.least
      ? 'a red card means that some must be sent'
      : 'up to a third of a force may be sent';
    if (sent) explain(mind, { text: doing(sent, `goes round by a flank, to come on later: ${why}`) });
    return sending;
  }
  const unit = unitInHand(board, view, side);
  if (!unit || mind.ordered.units.includes(unit.id)) return END;
  const outlook = outlookOf(board, view, side, mind);
  const errand = errandFor(outlook, unit);
  const placed = outlook.friends.filter((friend) => mind.ordered.units.includes(friend.unit.id));
  mind.ordered.units.push(unit.id);
  const anchor = errand.place && 'at' in errand.place ? errand.place.at : middleOf(unit);
  const marks = defends
    ? enemyWayTo(setup, side, anchor).filter((at, n) => n % 4 === 0 && distance(at, anchor) < 30)
    : [0, 0.15, 0.3].flatMap((share) =>
        [-6, 0, 6].map((right) => step(between(anchor, unit.at, share), bearing(unit.at, anchor), 0, right)),
      );
  const asSet = (tried: Unit): Stand => standOf(ground, { ...tried, marker: null });
  const ranked = sitesFor(board, unit)
    .map((site) => ({ site, worth: groundWorth(outlook, errand, asSet(site.unit), placed) }))
    .sort((a, b) => b.worth - a.worth);
  const shortlist: typeof ranked = [];
  for (const each of ranked) {
    if (shortlist.length >= SHORTLIST * (isHeavy(unit.weapon) ? 3 : 1)) break;
    if (isFree(board, view, each.site)) shortlist.push(each);
  }
  const fire = weights.fieldOfFire * (isHeavy(unit.weapon) ? 9 : defends ? 5 : 0);
  const [best] = preferred(
    mind,
    shortlist,
    (tried) => tried.worth + fire * Math.sqrt(fire && fieldOfFire(outlook, asSet(tried.site.unit), marks)),
    weights.variety,
  );
  if (!best) return END;
  const text = doing(unit, `sets up, ${underOrders(errand.errand)}`);
  explain(mind, { text: unit.dummy ? 'A dummy is set where troops might well be' : text });
  return best.site.action;
}
