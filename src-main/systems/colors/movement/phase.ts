// C2.1, C2.3: pursuit and movement. No dice are rolled here, so the order sheet's ghosts come from the same code.
import { buildingAt, type Building } from '@shared/geometry/ground';
import { distance, roundPose, turnBetween, type Pose } from '@shared/geometry/point';
import { SIDES, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { without } from '@shared/records';
import type { Move } from '@shared/systems/colors/events';
import { isHalt, type Orders } from '@shared/systems/colors/orders';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import { findCompany, isEngaged, type Board } from '../board';
import { hasReached } from '../duties';
import { nearestRoom, ontoTable } from '../placing';
import { enterBuildings, stopAtDoor } from './buildings';
import { angleOfCharge, charge, reachedBy } from './charges';
import { extend, marchOf, type March } from './march';
import { obey } from './obeying';
import { endClear, slowThrough, stopAtBarriers } from './obstacles';
import { stopAtEnemies } from './simultaneous';
import { fallBack, keepSupport, mayReform } from './skirmishers';
import { countWoods, pushAside } from './woods';

/** A side that has none stands still, as the enemy does in a forecast. */
export type AllOrders = Partial<Record<Side, Orders>>;

export interface Contact {
  charger: string;
  target: string;
}

export interface Movement {
  /** Of every company that had something to do. */
  marches: March[];
  reached: Contact[];
}

/** A company may shift this far to find room for a new formation. */
const ROOM_TO_FORM = 3;

function takeFormation(board: Board, march: March): void {
  const { company, forms } = march;
  if (!forms) return;
  const reforming = isSkirmishing(company) && forms.formation === 'line';
  const wanted = { ...company, ...forms, ...(reforming && { reserve: 'next-turn' as const }) };
  const formed =
    company.indoors || (reforming && !mayReform(board, company)) ? null : nearestRoom(board, wanted, ROOM_TO_FORM);
  if (!formed) return void (march.stopped = 'no-room');
  if (distance(formed.at, company.at) > 0) march.poses.push({ at: formed.at, facing: formed.facing });
  Object.assign(company, formed);
}

/** The first march of each. */
export const byCompany = (marches: readonly March[]): Map<Company, March> =>
  new Map(marches.toReversed().map((march) => [march.company, march]));

/** Moves them all at once. Companies that have no march stand still. */
function settle(board: Board, orders: AllOrders, given: readonly March[]): March[] {
  if (given.length === 0) return [];
  const ordered = byCompany(given);
  const all = board.companies.map((company) => ordered.get(company) ?? marchOf(company, 'halt'));
  const formed = all.filter(({ mover }) => !isSkirmishing(mover));
  const skirmishers = board.companies.filter(isSkirmishing);
  pushAside(formed.filter(({ company }) => !isEngaged(board, company)));
  const moving = all.filter((march) => ordered.has(march.company) || march.by === 'pushed');
  const doors = new Map<March, Building>();
  for (const march of moving) {
    const door = stopAtDoor(board, march, entryOf(orders[march.company.side]?.posts, march.company.id));
    if (door) doors.set(march, door);
    if (!isSkirmishing(march.mover)) slowThrough(march, skirmishers);
    stopAtBarriers(board.ground, march);
  }
  stopAtEnemies(all);
  endClear(board.ground, formed);
  for (const march of moving) {
    // Skirmishers are not drawn back to end clear, so one that is stopped along the edge may overhang it.
    if (isSkirmishing(march.mover) && march.poses.length > 1) {
      const onTable = ontoTable(board.ground, march.mover);
      if (onTable !== march.mover) extend(march, onTable);
    }
    march.poses = march.poses.map(roundPose);
    if (march.poses.length > 1) Object.assign(march.company, roundPose(march.mover));
    if (march.wooded && march.poses.length > 1) countWoods(march.company, board.turn);
  }
  enterBuildings(board, doors);
  for (const march of moving) takeFormation(board, march);
  return moving;
}

const contactsOf = (board: Board, marches: readonly March[]): Contact[] =>
  marches.flatMap(({ company, charging }) =>
    (charging ? reachedBy(board, company, charging) : []).map(({ id }) => ({ charger: company.id, target: id })),
  );

/** C10.3: one charge move, at the enemy who gave way or else straight on. */
export function pursue(board: Board, orders: AllOrders): Movement {
  const marches = board.companies.flatMap((company) => {
    if (company.quarry === null || !orders[company.side]?.pursuing.includes(company.id)) return [];
    const quarry = findCompany(board, company.quarry);
    const angle = quarry ? angleOfCharge(company, quarry) : null;
    const march = marchOf(company, 'pursuit');
    charge(board.ground, march, quarry && angle !== null ? quarry : 'none', angle ?? 0);
    return [march];
  });
  const settled = settle(board, orders, marches);
  return { marches: settled, reached: contactsOf(board, settled) };
}

const isAt = (company: Company, { at, facing }: Pose): boolean =>
  (company.indoors !== null || distance(company.at, at) < 0.01) && Math.abs(turnBetween(company.facing, facing)) < 0.1;

/** Strikes off what has been done. */
function tickOff(board: Board, orders: Orders, company: Company, march: March | undefined): void {
  const { id } = company;
  const [step, ...rest] = entryOf(orders.queues, id) ?? [];
  if (step) orders.queues[id] = rest;
  if (step && !isHalt(step.cell) && !orders.acted.includes(id)) orders.acted.push(id);
  const forming = entryOf(orders.forming, id);
  const isFormed = forming && isAt(company, forming.place) && company.formation === forming.to;
  if (forming && march && (march.by !== 'form' || isFormed)) orders.forming = without(orders.forming, id);
  const place = entryOf(orders.moves, id);
  if (place && isAt(company, place)) orders.moves = without(orders.moves, id);
  const post = entryOf(orders.posts, id);
  const halted = rest.every(({ cell }) => isHalt(cell));
  if (post && (buildingAt(board.ground, post) ? company.indoors : halted && hasReached(company, post))) {
    company.post ??= post;
    orders.posts = without(orders.posts, id);
    orders.queues[id] = [];
  }
  keepSupport(board, company, orders);
}

/** `spent` are the companies that have had their move in a pursuit, or were caught by one. */
export function move(board: Board, orders: AllOrders, spent: readonly string[] = []): Movement {
  const free = board.companies.filter(({ id }) => !spent.includes(id));
  const [formed, loose] = [free.filter((company) => !isSkirmishing(company)), free.filter(isSkirmishing)];
  const obeyed = (companies: Company[]): March[] =>
    SIDES.flatMap((side) =>
      orders[side] && companies.length > 0 ? obey(board, side, orders[side], new Set(companies)) : [],
    );
  const marches = settle(board, orders, obeyed(formed));

  const ordered = obeyed(loose);
  const skirmishing = loose.flatMap((company) => {
    const march = ordered.find((each) => each.company === company);
    const reaction =
      orders[company.side] && !isEngaged(board, company) ? fallBack(board, march ?? marchOf(company, 'halt')) : null;
    return reaction ?? march ?? [];
  });
  marches.push(...settle(board, orders, skirmishing));

  for (const { company, hurried, charging } of marches) {
    if (hurried) company.doubleQuicked = board.turn;
    if (charging) company.charged = board.turn;
  }
  const made = byCompany(marches);
  for (const company of board.companies) {
    const own = orders[company.side];
    if (own) tickOff(board, own, company, made.get(company));
  }
  return { marches, reached: contactsOf(board, marches) };
}

/** For an event: those that moved, changed formation or were stopped. */
export const movesOf = (marches: readonly March[]): Move[] =>
  marches
    .filter(({ poses, by, stopped }) => poses.length > 1 || by === 'form' || stopped)
    .map(({ company, poses, by, stopped }) => ({ company: company.id, poses, by, stopped }));
