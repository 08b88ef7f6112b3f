// The colonel's skirmishers, reserve, guns and staff.
import { bearing, distance, relativeTo, step, turnBetween, type Pose } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import type { Cell, Row, Sheet } from '@shared/systems/colors/orders';
import { frontageOf } from '@shared/systems/colors/shapes';
import { IMPULSES, INTERVAL, isRaw, SKIRMISH } from '@shared/systems/colors/tables';
import {
  commanderOf,
  figuresOf,
  startingFiguresOf,
  hasGun,
  isInColumn,
  isSkirmishing,
  type Company,
} from '@shared/systems/colors/units';
import { cornerOf, frontOf, fromTheRight, handOf, isAttached, mainLineOf, signOf } from '../battalions';
import { companiesOf, enemiesOf, formedEnemiesOf, inchesToNearest, isEngaged, nearestOf, type Board } from '../board';
import { chosenVolley } from '../fire/targets';
import { rangeBetween } from '../ranges';
import { cellsOf, cellsTo, rowOf, rowTo } from '../sheet/routing';
import { onTable, wayTo } from './marching';
import { HANDS, overlapOf, type Command, type Outlook } from './outlook';

/** A row for one company, and why. */
export interface Detail {
  company: Company;
  row: Row;
  words: string;
}

/** Skirmishers go out while the enemy is beyond `out`, keep `ahead` of the line, and come in when he is within `in` or they have lost the share `worn`. */
const SCREEN = { out: 70, ahead: 16, in: 55, worn: 0.12, leastCompanies: 6 };

/** The flank company that a battalion would throw out. */
export function skirmishersOf({ board, side }: Outlook, { companies, range }: Command): Company | null {
  const flank = nth(companies, -1);
  const hasSome = companiesOf(board, side).some(
    (company) => company.regiment === flank.regiment && isSkirmishing(company),
  );
  const fit = flank.formation === 'line' && flank.arm === 'foot' && !isRaw(flank.grade) && flank.lastFired === null;
  return fit && !hasSome && companies.length >= SCREEN.leastCompanies && range > SCREEN.out && range < Infinity
    ? flank
    : null;
}

/** `after` is the board as the line's own orders will leave it. */
export function skirmish(board: Board, after: Board, company: Company): Detail | null {
  const line = mainLineOf(after, company);
  const deployed: Company = { ...company, formation: 'skirmish' };
  if (!line) return null;
  const foes = formedEnemiesOf(board, company);
  const main = companiesOf(after, company.side).filter(
    (each) => each.id !== company.id && isAttached(each) && !isSkirmishing(each),
  );
  const range = rangeBetween(main, foes);
  // Moving to a flank, they would be overtaken by their own line.
  const aside = relativeTo(line, company.at)[1] * 0.6;
  const place = (ahead: number): Pose =>
    onTable(board, { at: step(line.at, line.facing, ahead, aside), facing: line.facing }, frontageOf(deployed));
  const cells = (pose: Pose): Cell[] => cellsTo(board, [deployed], { waypoints: [pose.at], facing: company.facing });
  const fresh = figuresOf(company) > startingFiguresOf(company) * (1 - SCREEN.worn);
  if ((range > SCREEN.in && fresh) || !isSkirmishing(company)) {
    const out = cells(place(Math.max(4, Math.min(SCREEN.ahead, range - SKIRMISH.keepsOff - 1))));
    const row = rowOf(board, isSkirmishing(company) ? out : [[{ type: 'form', to: 'skirmish' }], ...out]);
    return { company, row, words: isSkirmishing(company) ? 'screens the line' : 'goes out as skirmishers' };
  }
  const now = mainLineOf(board, company) ?? line;
  const behind = relativeTo(now, company.at)[0] < -3;
  const back = behind
    ? []
    : cellsOf(board, [company], [{ type: 'backward', inches: relativeTo(now, company.at)[0] + 4 }]);
  return {
    company,
    row: rowOf(board, [...back, [{ type: 'form', to: 'line' }]]),
    words: 'comes in, and re-forms behind the line',
  };
}

/** Into a hole in the line, or else onto the flank that most needs it. `line` is as it will stand, with any reserve already sent. */
export function commit(
  board: Board,
  line: readonly Company[],
  company: Company,
): (Detail & { placed: Company }) | null {
  if (line.length === 0) return null;
  const front = frontOf(line);
  const standing = fromTheRight(
    line.filter(({ gaveWay }) => !gaveWay).length > 0 ? line.filter(({ gaveWay }) => !gaveWay) : line,
  );
  const width = frontageOf(company);
  const hole = standing.find((each, n) => {
    const next = standing[n + 1];
    return next && -relativeTo(each, cornerOf(next, 'right'))[1] - frontageOf(each) / 2 > width + 2 * INTERVAL;
  });
  const foes = formedEnemiesOf(board, company).filter(({ reserve }) => !reserve);
  const need = (hand: (typeof HANDS)[number]): number =>
    Math.min(12, Math.abs(overlapOf(front, foes, standing, hand))) +
    (signOf(hand) * relativeTo(front, company.at)[1]) / 3;
  const hand = hole ? 'left' : (least(HANDS, (each) => -need(each)) ?? 'left');
  const beside = hole ?? nth(standing, hand === 'right' ? 0 : -1);
  const place = {
    at: step(cornerOf(beside, hand), beside.facing, 0, signOf(hand) * (width / 2 + 2 * INTERVAL)),
    facing: beside.facing,
  };
  const row = rowTo(board, [company], {
    waypoints: wayTo(board.ground, company.at, place.at),
    facing: place.facing,
    hurry: company.doubleQuicked !== board.turn - 1,
  });
  return {
    company,
    row,
    placed: { ...company, ...place },
    words: hole ? 'leaves the reserve to fill a gap' : `leaves the reserve to extend the ${hand}`,
  };
}

/** A gun comes into action this far from the enemy, and this far beyond the end of the line. */
const BATTERY = { range: 38, clear: 6 };

/** G3: a gun with a target stays where it is. */
export function serveGun(board: Board, after: Board, gun: Company, advancing: boolean): Detail | null {
  const detail = (cells: Cell[], words: string): Detail => ({ company: gun, row: rowOf(board, cells), words });
  const foe = nearestOf(gun, enemiesOf(board, gun));
  if (gun.abandoned) return detail(cellsTo(board, [gun], { waypoints: [gun.abandoned.at] }), 'goes back to its gun');
  if (!foe || !hasGun(gun)) return null;
  const inAction: Company = { ...gun, formation: 'line' };
  const unlimber: Cell[] = isInColumn(gun) ? [[{ type: 'form', to: 'unlimbered' }]] : [];
  const bears = (on: Board): boolean => chosenVolley(on, inAction) !== null;
  if (bears(after) || (!advancing && bears(board)))
    return unlimber.length > 0 ? detail(unlimber, 'comes into action') : null;
  const heading = bearing(gun.at, foe.at);
  const degrees = turnBetween(gun.facing, heading);
  if (Math.abs(degrees) > 25 || !advancing) {
    const wheel = cellsOf(board, [gun], [{ type: 'wheel', hand: handOf(degrees), degrees: Math.abs(degrees) }]);
    return detail([...wheel, ...unlimber], 'turns on the enemy');
  }
  const line = mainLineOf(after, gun);
  const hand = line ? Math.sign(relativeTo(line, gun.at)[1]) || 1 : 0;
  const flank = line ? step(line.at, line.facing, -2, hand * (line.width / 2 + BATTERY.clear)) : gun.at;
  const at = step(flank, bearing(flank, foe.at), Math.min(0, distance(flank, foe.at) - BATTERY.range / 2));
  const site = onTable(board, { at, facing: bearing(at, foe.at) }, 10);
  const limber: Cell[] = isInColumn(gun) ? [] : [[{ type: 'form', to: 'limbered' }]];
  const drive = cellsTo(board, [{ ...gun, formation: 'route' }], {
    waypoints: wayTo(board.ground, gun.at, site.at),
    facing: site.facing,
  });
  return detail(
    [...[...limber, ...drive].slice(0, IMPULSES - 1), [{ type: 'form', to: 'unlimbered' }]],
    'moves up beside the line',
  );
}

/** C1.6: once the enemy is near, each officer who can better a captain's skill joins that company. */
export function errandsOf({ board, side }: Outlook): Sheet['staff'] {
  const skillOf = (company: Company): number => commanderOf(company)?.skill ?? 0;
  const pressed = companiesOf(board, side).filter(
    (company) =>
      isAttached(company) &&
      !isSkirmishing(company) &&
      (isEngaged(board, company) || inchesToNearest(company, enemiesOf(board, company)) < 30),
  );
  const errands: Sheet['staff'] = {};
  for (const officer of board.officers.filter(
    (each) => each.side === side && each.status === 'present' && each.skill >= 2,
  )) {
    const wanting = pressed.filter(
      (company) => company.regiment === officer.regiment && skillOf(company) < officer.skill,
    );
    const company =
      wanting.find(({ id }) => id === officer.with) ?? least(wanting, ({ at }) => distance(at, officer.at));
    if (!company) continue;
    errands[officer.id] = { company: company.id };
    pressed.splice(pressed.indexOf(company), 1);
  }
  return errands;
}
