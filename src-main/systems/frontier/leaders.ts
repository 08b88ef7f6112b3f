// F2.3: command figures.
import { OUTWARD } from '@shared/geometry/edges';
import { barrierUnder, isOnTable } from '@shared/geometry/ground';
import { between, compass, distance, roundPoint, step, type Point } from '@shared/geometry/point';
import { areWithin, gapBetween, overlap, type Polygon } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import { baseOf, footprintOf, leaderBase, middleOf, sizeOf, spanOf } from '@shared/systems/frontier/formations';
import { COMMAND_RADIUS } from '@shared/systems/frontier/tables';
import { leaderOf, type Command, type Leader, type LeaderRole, type Unit } from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { boardKnownTo, unitsOf, type Board } from './board';
import { byId, type State } from './state';

/** F3.1: whether one of a unit's own command figures is within 6" of it. */
export function isLeaderNear(board: Pick<Board, 'commands'>, unit: Unit, role: LeaderRole = 'commander'): boolean {
  const command = byId(board.commands, unit.command);
  const base = baseOf(command, leaderOf(command, role));
  return base !== null && areWithin(base, footprintOf(unit), COMMAND_RADIUS);
}

function isClear(board: Board, command: Command, leader: Leader, base: Polygon, at: Point): boolean {
  const isUnder = (other: Command, figure: Leader): boolean =>
    figure !== leader &&
    figure.at !== null &&
    distance(figure.at, at) <= command.base + other.base &&
    overlap(base, leaderBase(other, figure.at, figure.facing));
  return (
    isOnTable(board.ground, base) &&
    !barrierUnder(board.ground, base, at) &&
    !board.units.some(
      (unit) => distance(unit.at, at) <= spanOf(unit) + command.base && overlap(base, footprintOf(unit)),
    ) &&
    !board.commands.some(
      (other) => other.side === command.side && other.leaders.some((figure) => isUnder(other, figure)),
    )
  );
}

const PACES_BEHIND: Record<LeaderRole, number[]> = { commander: [1.4, 2.8, 0], sergeant: [2.8, 1.4, 0] };

/** Behind the middle of the command first, then behind and round each unit. */
function* stations(units: Unit[], role: LeaderRole): Generator<Point> {
  const first = nth(units, 0);
  const last = nth(units, -1);
  const rear = (unit: Unit): Point => step(unit.at, unit.facing, -sizeOf(unit).depth);
  const gap = gapBetween(footprintOf(first), footprintOf(last));
  for (const anchor of [between(rear(first), rear(last), 0.5), between(gap.from, gap.to, 0.5)]) {
    for (const back of PACES_BEHIND[role])
      for (const right of [0, -1.7, 1.7]) yield step(anchor, first.facing, -back, right);
  }
  for (const out of [1.2, 2.5, 4]) {
    for (const unit of units) {
      const { frontage, depth } = sizeOf(unit);
      for (const turn of [180, 150, 210, 120, 240, 90, 270, 45, 315, 0]) {
        yield step(middleOf(unit), unit.facing + turn, Math.max(frontage, depth) / 2 + out);
      }
    }
  }
}

/** A garrison has no rear, so its leaders take the side towards home. */
function facingTheFoe({ setup }: Board, unit: Unit): Unit {
  if (!unit.indoors) return unit;
  const facing = compass(OUTWARD[setup.sides[unit.side].homeEdge] + 180);
  return { ...unit, facing, at: step(middleOf(unit), facing, unit.indoors.depth / 2) };
}

function follow(board: Board, command: Command, leader: Leader, led: Unit[]): void {
  const footprints = led.map(footprintOf);
  const units = led.map((unit) => facingTheFoe(board, unit));
  const { facing } = nth(units, 0);
  let best = { at: roundPoint(middleOf(nth(units, 0))), covered: 0 };
  for (const station of stations(units, leader.role)) {
    const at = roundPoint(station);
    const base = leaderBase(command, at, facing);
    const covered = footprints.filter((footprint) => areWithin(base, footprint, COMMAND_RADIUS)).length;
    if (covered > best.covered && isClear(board, command, leader, base, at)) best = { at, covered };
    if (best.covered === units.length) break;
  }
  Object.assign(leader, { at: best.at, facing });
}

/** They keep pace at no cost, behind their units, where the radius covers most; and leave when their units are gone. */
export function keepPace(setup: Setup, state: State, commandId: string): void {
  const command = byId(state.commands, commandId);
  const board = boardKnownTo(setup, state, command.side);
  // If they cannot cover both, they stay with the platoon that still takes orders.
  const units = unitsOf(board, command.id).sort(
    (a, b) => Number(a.leaderlessSince !== null) - Number(b.leaderlessSince !== null),
  );
  const toCome = state.units.some((unit) => unit.command === command.id && unit.status === 'to-arrive');
  const present = command.leaders.filter((leader) => leader.status === 'present');
  for (const leader of present) leader.at = null;
  for (const leader of present) {
    if (units.length > 0) follow(board, command, leader, units);
    else if (!toCome) leader.status = 'gone';
  }
}

/** They block nothing: one whose place a unit has taken steps aside. */
export function makeWayFor(setup: Setup, state: State, unit: Unit): void {
  const footprint = footprintOf(unit);
  for (const command of state.commands) {
    if (command.side !== unit.side && state.hidden.includes(unit.id)) continue;
    const bases = command.leaders
      .filter(({ at }) => at && distance(at, unit.at) <= spanOf(unit) + command.base)
      .map((leader) => baseOf(command, leader));
    if (bases.some((base) => base !== null && overlap(base, footprint))) keepPace(setup, state, command.id);
  }
}

/** The owner may place them anywhere within 6" of one of the units. */
export function checkPlacing(board: Board, command: Command, role: LeaderRole, at: Point): Refusal | null {
  const leader = leaderOf(command, role);
  if (!leader?.at) return { code: 'no-leader', rule: 'F2.3', message: 'He is not on the table.' };
  const base = leaderBase(command, roundPoint(at), leader.facing);
  const footprints = unitsOf(board, command.id).map(footprintOf);
  if (!footprints.some((footprint) => areWithin(base, footprint, COMMAND_RADIUS))) {
    const gaps = footprints.map((footprint) => gapBetween(base, footprint));
    const measure = least(gaps, ({ inches }) => inches);
    const message = `He must stay within 6″ of one of his units; that is ${inchesText(measure?.inches ?? 0)} away.`;
    return { code: 'too-far', rule: 'F2.3', message, measure };
  }
  return isClear(board, command, leader, base, at)
    ? null
    : { code: 'overlap', rule: 'T1.5', message: 'There is no room for him there.' };
}
