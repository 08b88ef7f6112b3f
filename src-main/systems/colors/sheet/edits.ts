// The changes to a sheet that take the rules to work out.
import { buildingAt } from '@shared/geometry/ground';
import { edgesNear } from '@shared/geometry/indexed-path';
import { bearing, distance, roundPose, step, turnBetween, type Point, type Pose } from '@shared/geometry/point';
import { areWithin, boxOf, gapBetween, nearestOnLine } from '@shared/geometry/polygon';
import { least, nth, sum, upTo } from '@shared/lists';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import type { Edit, EditOf } from '@shared/systems/colors/actions';
import { chargeIn, HALT, isHalt, type Cell, type Row, type Sheet } from '@shared/systems/colors/orders';
import { footprintOf, frontageOf, middleOf } from '@shared/systems/colors/shapes';
import { IMPULSES, INTERVAL } from '@shared/systems/colors/tables';
import type { Company, Hand } from '@shared/systems/colors/units';
import { cornerOf, frontOf, fromTheRight, handOf, signOf } from '../battalions';
import { enemiesOf, findCompany, type Board } from '../board';
import { checkFreeMove } from '../duties';
import { boundFor } from '../movement/buildings';
import { angleOfCharge } from '../movement/charges';
import { withGapsClosed } from './closing';
import { rehearse, type Desk } from './desk';
import { faultsOf } from './faults';
import { cellsOf, cellsTo, rowOf, rowTo } from './routing';

/** The company, or those of the battalion that have no orders of their own. */
function addressed(desk: Desk, sheet: Sheet, to: string): Company[] {
  const company = findCompany(desk.board, to);
  if (company) return [company];
  const { battalions } = rehearse(desk, sheet, { until: desk.board.impulse });
  const members = (battalions.get(to) ?? []).flatMap((id) => findCompany(desk.board, id) ?? []);
  const following = members.filter(({ id }) => !entryOf(sheet.rows, id)?.[0]);
  return following.length > 0 ? following : members;
}

/** Orders replace whatever else it was to do. */
const withRow = (sheet: Sheet, to: string, row: Row): Sheet => ({
  ...sheet,
  rows: { ...sheet.rows, [to]: row },
  moves: without(sheet.moves, to),
  reserves: sheet.reserves.filter((id) => id !== to),
});

function write(desk: Desk, sheet: Sheet, { to, impulse, order, onward }: EditOf<'write'>): Sheet {
  const old = entryOf(sheet.rows, to) ?? [];
  const isCompany = findCompany(desk.board, to) !== undefined;
  const once = order.type === 'form' || order.type === 'about-face' || (order.type === 'wheel' && isCompany);
  const filled = (count: number): Sheet => {
    const row = upTo(IMPULSES).map((n): Cell | null => {
      if (n < impulse - 1) return old[n] ?? null;
      if (n < impulse - 1 + count) return [order];
      const kept = onward || chargeIn(old[impulse - 1]) ? null : old[n];
      // A company that has left its battalion's step does not fall in with it again unbidden.
      return kept ?? (isCompany ? HALT : null);
    });
    return withRow(sheet, to, row);
  };
  if (order.type !== 'form' || isCompany) return filled(order.type === 'charge' || (onward && !once) ? IMPULSES : 1);
  const needed = upTo(IMPULSES - impulse + 1).find((n) => {
    const { orders, battalions } = rehearse(desk, filled(n + 1), { until: impulse + n + 1 });
    return !battalions.get(to)?.some((id) => entryOf(orders.forming, id));
  });
  return filled(needed === undefined ? IMPULSES : needed + 1);
}

/** Wheels, if it must, to bring the target into its angle. */
function chargeRow(board: Board, companies: readonly Company[], target: Company): Row {
  const front = frontOf(companies);
  const inAngle = companies.some((company) => angleOfCharge(company, target) !== null);
  const degrees = turnBetween(front.facing, bearing(front.at, middleOf(target)));
  const wheel = inAngle
    ? []
    : cellsOf(board, companies, [{ type: 'wheel', hand: handOf(degrees), degrees: Math.abs(degrees) }]);
  return rowOf(board, [...wheel, ...upTo(IMPULSES).map((): Cell => [{ type: 'charge', target: target.id }])]);
}

/** A drag that ends this near a wall or fence lines it, this far behind. */
const SNAP = { within: 2.5, behind: 0.3 };

/** T2: the pose behind a wall or fence that runs across its front there, if one does. */
export function behindCover({ ground }: Board, { at, facing }: Pose, within = SNAP.within): Pose | null {
  const edges = ground.lines.flatMap(({ path }) => edgesNear(path, boxOf([at], within)));
  const poses = edges.flatMap((edge) => {
    const [a, b] = [nth(edge, 0), nth(edge, 1)];
    const on = nearestOnLine(a, b, at);
    const square =
      least([bearing(a, b) + 90, bearing(a, b) - 90], (normal) => Math.abs(turnBetween(facing, normal))) ?? facing;
    const fits = distance(on, at) <= within && Math.abs(turnBetween(facing, square)) <= 30;
    return fits ? [{ at: step(on, square, -SNAP.behind), facing: square }] : [];
  });
  return least(poses, (pose) => distance(pose.at, at)) ?? null;
}

function post(desk: Desk, sheet: Sheet, company: Company, at: Point): Sheet {
  const building = buildingAt(desk.board.ground, at);
  const lined = building ? null : behindCover(desk.board, { at, facing: company.facing }, 3);
  const journey = { waypoints: [building?.centre ?? lined?.at ?? at], facing: lined?.facing };
  return {
    ...withRow(sheet, company.id, rowTo(boundFor(desk.board, at), [company], journey)),
    posts: { ...sheet.posts, [company.id]: at },
  };
}

function drag(desk: Desk, given: Sheet, { to, waypoints, facing, hurry }: EditOf<'drag'>): Sheet {
  const { board } = desk;
  const companies = addressed(desk, given, to);
  const [first] = companies;
  if (!first) return given;
  const sheet = { ...given, posts: without(given.posts, to) };
  const goal = nth(waypoints, -1);
  const target = least(enemiesOf(board, first), (enemy) => gapBetween(footprintOf(enemy), [goal]).inches);
  if (target && areWithin(footprintOf(target), [goal], 1))
    return withRow(sheet, to, chargeRow(board, companies, target));
  const asked = { at: goal, facing: facing ?? frontOf(companies).facing };
  const lined = behindCover(board, asked);
  const alone = first.id === to;
  const place = roundPose(lined && (alone || facing === undefined) ? lined : asked);
  if (alone) {
    const free = { ...first, reserve: first.reserve || sheet.reserves.includes(to) };
    if (!checkFreeMove(board, free, place))
      return { ...sheet, rows: without(sheet.rows, to), moves: { ...sheet.moves, [to]: place } };
    if (buildingAt(board.ground, goal) && desk.newTurn) return post(desk, sheet, first, goal);
  }
  const journey = { waypoints: [...waypoints.slice(0, -1), place.at], facing: lined ? place.facing : facing, hurry };
  return withRow(sheet, to, rowTo(board, companies, journey));
}

/** The angle at which a refused flank is bent back. */
const REFUSED = 45;

/** The places of the outermost companies of a line, bent back. */
export function refusedPlaces(
  line: readonly Company[],
  hand: Hand,
  count: number,
  degrees = REFUSED,
): Map<Company, Pose> {
  const outwards = hand === 'right' ? fromTheRight(line).reverse() : fromTheRight(line);
  const bent = outwards.slice(Math.max(1, outwards.length - count));
  const hinge = nth(outwards, -bent.length - 1);
  const facing = hinge.facing + signOf(hand) * degrees;
  let corner = step(cornerOf(hinge, hand), facing, 0, signOf(hand) * 2.5 * INTERVAL);
  return new Map(
    bent.map((company) => {
      const at = step(corner, facing, 0, (signOf(hand) * frontageOf(company)) / 2);
      corner = step(corner, facing, 0, signOf(hand) * (frontageOf(company) + INTERVAL));
      return [company, { at, facing }];
    }),
  );
}

function refuse(desk: Desk, sheet: Sheet, { to, hand, companies }: EditOf<'refuse'>): Sheet {
  const { board, battalions } = rehearse(desk, sheet);
  const members = (battalions.get(to) ?? []).flatMap((id) => findCompany(board, id) ?? []);
  if (members.length < 2) return sheet;
  const bent = [...refusedPlaces(members, hand, companies)].flatMap(([{ id }, place]) => {
    const company = findCompany(desk.board, id);
    const journey = { waypoints: [place.at], facing: place.facing };
    return company ? [{ id, place, cells: cellsTo(desk.board, [company], journey) }] : [];
  });
  // They may get in each other's way, unless those nearer the hinge wait, or those farther from it.
  const waiting = (waitOf: (n: number) => number): Sheet =>
    bent.reduce(
      (edited, { id, cells }, n) =>
        withRow(edited, id, rowOf(desk.board, [...upTo(waitOf(n)).map(() => HALT), ...cells])),
      sheet,
    );
  const missOf = (tried: Sheet): number => {
    const after = rehearse(desk, tried).board;
    return Math.round(sum(bent.map(({ id, place }) => distance(findCompany(after, id)?.at ?? place.at, place.at))) * 4);
  };
  const staggered = [1, 2].flatMap((by) => [waiting((n) => (bent.length - 1 - n) * by), waiting((n) => n * by)]);
  return least([waiting(() => 0), ...staggered], missOf) ?? sheet;
}

function repeat(desk: Desk, sheet: Sheet): Sheet {
  // A company's wheel or about face brought it to a place, and a second would take it away again.
  const isOneOff = (to: string, row: Row): boolean =>
    findCompany(desk.board, to) !== undefined &&
    row.some((cell) => cell?.some(({ type }) => type === 'wheel' || type === 'about-face'));
  const rows = Object.entries(desk.last?.rows ?? {}).filter(([to, row]) => !isOneOff(to, row));
  let repeated = { ...sheet, rows: Object.fromEntries(rows) };
  for (;;) {
    const fault = faultsOf(desk, repeated).faults.find(
      ({ to, refusal }) => refusal.code !== 'gap' && entryOf(repeated.rows, to ?? ''),
    );
    if (!fault?.to) return repeated;
    const row = entryOf(repeated.rows, fault.to) ?? [];
    // A charge runs on past the end of its row, and may be at fault there.
    const at = Math.min(fault.impulse ?? 0, row.length) - 1;
    const cell = row[at];
    // The double quick becomes the ordinary step, and anything else that is refused is struck out with what follows it.
    const slowed = cell?.some(({ type }) => type === 'double-quick')
      ? row.map(
          (each) =>
            each?.map((order) => (order.type === 'double-quick' ? { ...order, type: 'forward' as const } : order)) ??
            null,
        )
      : row.slice(0, Math.max(0, at));
    const kept = slowed.some((each) => each && !isHalt(each));
    repeated = {
      ...repeated,
      rows: kept ? { ...repeated.rows, [fault.to]: slowed } : without(repeated.rows, fault.to),
    };
  }
}

export function edited(desk: Desk, sheet: Sheet, edit: Edit): Sheet {
  switch (edit.type) {
    case 'write':
      return write(desk, sheet, edit);
    case 'drag':
      return drag(desk, sheet, edit);
    case 'post': {
      const company = findCompany(desk.board, edit.to);
      return company ? post(desk, sheet, company, edit.at) : sheet;
    }
    case 'refuse':
      return refuse(desk, sheet, edit);
    case 'clear':
      return {
        ...sheet,
        rows: without(sheet.rows, edit.to),
        moves: without(sheet.moves, edit.to),
        posts: without(sheet.posts, edit.to),
      };
    case 'close-gaps':
      return withGapsClosed(desk, sheet);
    case 'repeat':
      return desk.newTurn ? repeat(desk, sheet) : sheet;
  }
}
