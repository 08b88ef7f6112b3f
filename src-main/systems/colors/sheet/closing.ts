// C1.4: whether a sheet tackles its gaps, and the ready-made orders that do.
import { relativeTo, step, turnBetween, type Pose } from '@shared/geometry/point';
import { least, nth, sum, upTo } from '@shared/lists';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, HALT, type Row, type Sheet } from '@shared/systems/colors/orders';
import { frontageOf } from '@shared/systems/colors/shapes';
import { IMPULSES, INTERVAL } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import type { Fault } from '@shared/systems/colors/view';
import { inchesText } from '@shared/wording';
import { commonFacing, cornerOf, frontOf, fromTheRight, signOf } from '../battalions';
import { findCompany, isEngaged, type Board } from '../board';
import { rehearse, type Desk } from './desk';
import { excessOf, linesOf, type Line } from './gaps';
import { refused } from './legality';
import { faultsOfOrders, type Trial } from './order-faults';
import { rowTo } from './routing';

/** Orders tackle a gap if they narrow it by this much, or close it. */
const TACKLED = 0.5;

interface Neglect {
  battalion: string;
  line: Line;
  /** It is narrowed, but only by steady companies falling back. */
  fallsBack: boolean;
}

/** A reserve that is released has until the next turn to take its place. */
function withoutReserves(desk: Desk, board: Board): Board {
  const reserves = new Set(desk.board.companies.filter(({ reserve }) => reserve).map(({ id }) => id));
  return { ...board, companies: board.companies.filter(({ id }) => !reserves.has(id)) };
}

/** The battalions that have gaps as the turn opens, once the sheet has split them and detached its posts and reserves. */
function brokenLines(desk: Desk, sheet: Sheet, only?: string): Neglect[] {
  const { board, orders } = rehearse(desk, sheet, { until: desk.board.impulse });
  return [...linesOf(withoutReserves(desk, board), desk.side, orders, only)].flatMap(([battalion, line]) =>
    line.gaps.length > 0 ? [{ battalion, line, fallsBack: false }] : [],
  );
}

/** The battalions whose gaps a sheet does not tackle: of all, or of `only` one. */
function neglectOf(desk: Desk, { sheet, rehearsal }: Trial, only?: string): Neglect[] {
  const opening = new Map(desk.board.companies.map((company) => [company.id, company]));
  const unmoved = (company: Company): Company => {
    const was = opening.get(company.id);
    return was && !was.gaveWay && !was.reserve && relativeTo(was, company.at)[0] < -1 ? was : company;
  };
  let neglected = brokenLines(desk, sheet, only);
  for (const [impulse, posts] of rehearsal.posts.entries()) {
    if (neglected.length === 0) break;
    const companies = rehearsal.board.companies.map(
      (company) => entryOf(rehearsal.legs, company.id)?.[impulse]?.ghost ?? company,
    );
    const board = { ...rehearsal.board, companies };
    const narrows = (on: Board, { battalion, line }: Neglect): boolean =>
      [on, withoutReserves(desk, on)].some(
        (each) =>
          excessOf(linesOf(each, desk.side, { posts }, battalion).get(battalion)) <=
          Math.max(0, excessOf(line) - TACKLED),
      );
    neglected = neglected.filter((neglect) => {
      if (!narrows(board, neglect)) return true;
      neglect.fallsBack =
        neglect.line.runs.flat().some(({ gaveWay }) => gaveWay) &&
        !narrows({ ...board, companies: companies.map(unmoved) }, neglect);
      return neglect.fallsBack;
    });
  }
  return neglected;
}

/** The run that the rest dress on: the strongest, or, where morale has failed, the foremost of the steady. */
function anchorOf({ runs }: Line): Company[] {
  const steady = runs.filter((run) => run.some(({ gaveWay }) => !gaveWay));
  const menIn = (run: Company[]): number => sum(run.map(({ men }) => men));
  const strongest = least(steady.length > 0 ? steady : runs, (run) => -menIn(run)) ?? [];
  if (!runs.flat().some(({ gaveWay }) => gaveWay)) return strongest;
  const front = frontOf(strongest);
  const lead = (run: Company[]): number => relativeTo(front, frontOf(run).at)[0];
  return (
    least(
      steady.filter((run) => lead(run) > 1),
      (run) => -lead(run),
    ) ?? strongest
  );
}

/** A company that is turned farther than this from its neighbour is brought round to face as he does. */
const BENT = 60;

/** The places of the companies that stand apart, outwards from each end of the anchor as `board` has it. */
function placesBeside(board: Board, line: Line, anchor: readonly Company[]): Map<Company, Pose> {
  const front = frontOf(anchor);
  const now = fromTheRight(anchor.flatMap(({ id }) => findCompany(board, id) ?? []));
  const apart = fromTheRight(
    line.runs.flat().filter((company) => !anchor.includes(company)),
    commonFacing(anchor),
  );
  const isRight = ({ at }: Company): boolean => relativeTo(front, at)[1] > 0;
  const places = new Map<Company, Pose>();
  for (const hand of ['right', 'left'] as const) {
    let last = nth(now, hand === 'right' ? 0 : -1);
    for (const company of hand === 'right' ? apart.filter(isRight).reverse() : apart.filter((each) => !isRight(each))) {
      const bend = turnBetween(front.facing, company.facing);
      const refuses = !company.gaveWay && bend * signOf(hand) > 5 && Math.abs(bend) <= BENT;
      const facing = refuses ? frontOf(now).facing + bend : last.facing;
      const gap = refuses ? 3 * INTERVAL : INTERVAL;
      const at = step(cornerOf(last, hand), facing, 0, signOf(hand) * (gap + frontageOf(company) / 2));
      places.set(company, { at, facing });
      last = { ...company, at, facing };
    }
  }
  return places;
}

const delayed = (row: Row, impulses: number): Row => [...upTo(impulses).map(() => HALT), ...row].slice(0, IMPULSES);

/** Closing orders for one battalion, whose own orders wait so many impulses. */
function closed(desk: Desk, sheet: Sheet, battalion: string, line: Line, wait: number): Sheet {
  const anchor = anchorOf(line);
  const apart = line.runs.flat().filter((company) => !anchor.includes(company) && !isEngaged(desk.board, company));
  const rows = {
    ...without(sheet.rows, ...apart.map(({ id }) => id)),
    ...Object.fromEntries(apart.map(({ id }) => [id, delayed([], IMPULSES)])),
  };
  for (const id of [battalion, ...anchor.map((company) => company.id)]) {
    const row = entryOf(sheet.rows, id);
    if (row) rows[id] = delayed(row, wait);
  }
  // They make for where the rest will stand at the end of the turn, or as it begins to charge.
  const charges = (entryOf(rows, battalion) ?? []).findIndex((cell) => chargeIn(cell));
  const { board } = rehearse(desk, { ...sheet, rows }, charges < 0 ? {} : { until: charges + 1 });
  for (const [company, place] of placesBeside(board, line, anchor)) {
    if (apart.includes(company))
      rows[company.id] = rowTo(desk.board, [company], { waypoints: [place.at], facing: place.facing });
  }
  return { ...sheet, rows };
}

const neglects = (desk: Desk, trial: Trial, battalion: string): boolean => neglectOf(desk, trial, battalion).length > 0;

/** The impulses that a battalion may be kept waiting for those that stand apart, the shortest first. */
const WAITS = [0, 1, 2, IMPULSES];

/** The shortest wait that closes the line by the end of the turn, or failing that the shortest that tackles its gaps. */
function withLineClosed(desk: Desk, given: Trial, battalion: string, line: Line): Trial {
  const closes = ({ rehearsal: { board, orders } }: Trial): boolean =>
    excessOf(linesOf(board, desk.side, orders, battalion).get(battalion)) === 0;
  if (closes(given) && !neglects(desk, given, battalion)) return given;
  let tackling: Trial | undefined;
  for (const wait of WAITS) {
    const tried = faultsOfOrders(desk, closed(desk, given.sheet, battalion, line, wait));
    // Holding the battalion back may, for one thing, leave a charge's target out of its angle.
    if (tried.faults.length > given.faults.length || neglects(desk, tried, battalion)) continue;
    // It is not held back at all if the rest can gain on it as it goes.
    if (wait === 0 || closes(tried)) return tried;
    tackling ??= tried;
  }
  return tackling ?? given;
}

/** The sheet with closing orders added, for each battalion that needs them and can obey them. */
export const closeGaps = (desk: Desk, trial: Trial): Trial =>
  (desk.newTurn ? brokenLines(desk, trial.sheet) : []).reduce(
    (closing, { battalion, line }) => withLineClosed(desk, closing, battalion, line),
    trial,
  );

export const withGapsClosed = (desk: Desk, sheet: Sheet): Sheet => closeGaps(desk, faultsOfOrders(desk, sheet)).sheet;

/** Orders that do nothing about a gap cannot be sealed, unless no company is able to close it. Each fault is worked out as it is asked for. */
export function* checkGaps(desk: Desk, trial: Trial): Generator<Fault> {
  for (const { battalion, line, fallsBack } of desk.newTurn ? neglectOf(desk, trial) : []) {
    const remedy = faultsOfOrders(desk, closed(desk, trial.sheet, battalion, line, IMPULSES));
    const measure = least(line.gaps, ({ inches }) => -inches);
    if (!measure || remedy.faults.length > 0 || neglects(desk, remedy, battalion)) continue;
    const message = fallsBack
      ? 'A gap left by failed morale is filled by bringing companies up, never by falling back.'
      : `There is a gap of ${inchesText(measure.inches)} in the line, and these orders do nothing to close it.`;
    yield { to: battalion, refusal: { ...refused('gap', 'C1.4', message), measure }, impulse: null };
  }
}
