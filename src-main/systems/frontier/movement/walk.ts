// T1.5, F4.5: how far a priced move really gets.
import { barrierUnder, hasBarriersIn, isOnTable } from '@shared/geometry/ground';
import { distance, radians, roundTo } from '@shared/geometry/point';
import { areWithin, boxesMeet, boxOf, gapBetween, overlap, type Box, type Polygon } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import { footprintOf, middleOf, sizeOf, spanOf } from '@shared/systems/frontier/formations';
import type { Cost, Halt, Track } from '@shared/systems/frontier/reckonings';
import { CONTACT } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { type Board } from '../board';
import { isEncumbered, isOnBarredGround } from '../footing';
import { runAfter } from '../horse';
import { obstructionOf, type Obstruction } from '../placing';
import { isDivisible, partOf, stanceAlong, STREAM_AT_BEST, type Piece } from './pieces';
import { SLIGHT } from './steps';

export interface Walk {
  start: Unit;
  end: Unit;
  pieces: Piece[];
  halt: Halt | null;
  /** The enemy that stopped it. */
  met: string | null;
  /** Why it had to give back some of the move, to find room to stand. */
  noRoom: Obstruction | null;
  /** F4.5: the IPs it had on reaching each stream, and what the stream cost. */
  streams: { had: number; cost: number }[];
}

interface Stop {
  halt: Halt;
  met: string | null;
}

/** It stops a hair inside 1", so that rounding leaves it in contact. */
const STOPS_AT = CONTACT - 0.01;
const PROBE = 0.25;
const STEP_BACK = 0.1;
const BISECTIONS = 9;

/** Nothing is refused for want of less than this, which is what rounding a position can cost. */
export const IP_SLACK = 0.02;

interface Foe {
  id: string;
  footprint: Polygon;
  box: Box;
  /** How near it may come: one that starts within 1" may back away, but not close. */
  nearest: number;
}

function travelOf({ from, to, wheel }: Piece): number {
  if (!wheel) return distance(from.at, to.at);
  const { frontage, depth } = sizeOf(from);
  return Math.hypot(frontage, depth) * radians(Math.abs(wheel.degrees));
}

function stopAt(
  { ground }: Board,
  foes: readonly Foe[],
  unit: Unit,
  sidelong: boolean,
  barriers: boolean,
): Stop | null {
  const footprint = footprintOf(unit);
  const foe = foes.find((tried) =>
    tried.nearest > 0 ? areWithin(footprint, tried.footprint, tried.nearest) : overlap(footprint, tried.footprint),
  );
  if (foe) return { halt: 'enemy', met: foe.id };
  if (!barriers) return null;
  if (isOnBarredGround(ground, unit)) return { halt: 'ground', met: null };
  // The rear ranks follow in the front's steps, so going forward only the front edge can run into anything.
  const leading = sidelong ? footprint : footprint.slice(0, 2);
  const halt = isOnTable(ground, leading) ? barrierUnder(ground, leading, unit.at) : 'edge';
  return halt && { halt, met: null };
}

/** The share of a piece that can be made before something stops it. */
function firstStop(board: Board, allFoes: readonly Foe[], piece: Piece): (Stop & { share: number }) | null {
  const corners = footprintOf(piece.from).concat(footprintOf(piece.to));
  const reach = boxOf(corners, CONTACT + 2);
  const foes = allFoes.filter(({ box }) => boxesMeet(box, reach));
  const barriers = isEncumbered(piece.from) || hasBarriersIn(board.ground, boxOf(corners, 0.2));
  if (foes.length === 0 && !barriers) return null;
  const at = (share: number): Stop | null =>
    stopAt(board, foes, stanceAlong(board.ground, piece, share), piece.sidelong ?? false, barriers);
  const probes = Math.max(1, Math.ceil(travelOf(piece) / PROBE));
  for (let probe = 1; probe <= probes; probe++) {
    let [clear, blocked] = [(probe - 1) / probes, probe / probes];
    const stop = at(blocked);
    if (!stop) continue;
    for (let n = 0; n < BISECTIONS; n++) {
      const middle = (clear + blocked) / 2;
      if (at(middle)) blocked = middle;
      else clear = middle;
    }
    const margin = stop.met === null ? SLIGHT / travelOf(piece) : 0;
    return { ...stop, share: Math.max(0, clear - margin) };
  }
  return null;
}

/** A turn or a change of formation is made whole or not at all, and may itself bring the unit into contact. */
function stopOfWhole(board: Board, foes: readonly Foe[], piece: Piece): (Stop & { share: 0 | 1 }) | null {
  if (piece.works && piece.from.mounted) return { halt: 'ground', met: null, share: 0 };
  const footprint = footprintOf(piece.to);
  const trampled = foes.find((foe) => overlap(footprint, foe.footprint));
  if (trampled) return { halt: 'enemy', met: trampled.id, share: 0 };
  const barred = stopAt(board, [], piece.to, false, !piece.to.indoors);
  if (barred) return { ...barred, share: 0 };
  const leaps = piece.act === 'turn' || (piece.act === 'door' && !piece.to.indoors);
  if (leaps && barrierUnder(board.ground, [middleOf(piece.to), piece.to.at], piece.to.at) === 'river') {
    return { halt: 'river', met: null, share: 0 };
  }
  const contact = stopAt(board, foes, piece.to, false, false);
  return contact && { ...contact, share: 1 };
}

function backOff(board: Board, walk: Walk): void {
  for (let last = walk.pieces.at(-1); last; last = walk.pieces.at(-1)) {
    // A veer, or a toll paid on the spot, is only for the sake of what follows it.
    const prelude = last.act === 'veer' || (last.act === 'toll' && last.from === last.to);
    const idle = prelude || (isDivisible(last) && travelOf(last) < SLIGHT / 4);
    const obstruction = idle || last.act === 'exit' ? null : obstructionOf(board, last.to);
    if (!idle && !obstruction) break;
    walk.noRoom ??= obstruction;
    walk.pieces.pop();
    const share = isDivisible(last) ? 1 - STEP_BACK / travelOf(last) : 0;
    if (!idle && share > 0) walk.pieces.push(partOf(board.ground, last, share));
  }
  walk.end = walk.pieces.at(-1)?.to ?? walk.start;
}

function foesNear(board: Board, unit: Unit, pieces: readonly Piece[]): Foe[] {
  let reach = spanOf(unit);
  for (const { to } of pieces) reach = Math.max(reach, distance(unit.at, to.at) + spanOf(to));
  // On the way it may narrow to cross a bridge, and be twice as deep as at either end.
  reach += spanOf(unit) + CONTACT;
  const foes: Foe[] = [];
  for (const enemy of board.units) {
    if (enemy.side === unit.side || distance(unit.at, enemy.at) > reach + spanOf(enemy)) continue;
    const [startsOn, footprint] = [footprintOf(unit), footprintOf(enemy)];
    const nearest = areWithin(startsOn, footprint, CONTACT)
      ? gapBetween(startsOn, footprint).inches - SLIGHT
      : STOPS_AT;
    foes.push({ id: enemy.id, footprint, box: boxOf(footprint), nearest });
  }
  return foes;
}

export function walkPieces(
  board: Board,
  unit: Unit,
  pieces: readonly Piece[],
  ips: number,
  rollStream: () => number = () => STREAM_AT_BEST,
): Walk {
  const walk: Walk = { start: unit, end: unit, pieces: [], halt: null, met: null, noRoom: null, streams: [] };
  const foes = foesNear(board, unit, pieces);
  const slack = ips > 0 ? IP_SLACK : 0;
  let left = ips;
  for (const priced of pieces) {
    let piece = priced;
    if (piece.act === 'stream' && left + IP_SLACK >= STREAM_AT_BEST) {
      piece = { ...piece, ips: rollStream() };
      walk.streams.push({ had: left, cost: piece.ips });
    }
    if (piece.ips > left + slack) {
      walk.halt = piece.act === 'stream' ? 'stream' : 'spent';
      if (!isDivisible(piece) || left <= 0) break;
      piece = partOf(board.ground, piece, left / piece.ips);
    }
    const stop = isDivisible(piece) ? firstStop(board, foes, piece) : stopOfWhole(board, foes, piece);
    if (stop) Object.assign(walk, { halt: stop.halt, met: stop.met });
    const share = stop?.share ?? 1;
    if (share > 0) walk.pieces.push(share < 1 ? partOf(board.ground, piece, share) : piece);
    if (walk.halt) break;
    left -= piece.ips;
  }
  backOff(board, walk);
  if (walk.end.mounted) walk.end = { ...walk.end, run: roundTo(runAfter(unit, walk.pieces), 2) };
  return walk;
}

export const stancesOf = ({ start, pieces }: Walk): Unit[] => [start, ...pieces.map(({ to }) => to)];

export function trackOf(walk: Walk): Track {
  const costs: Cost[] = [];
  for (const { rule, label, inches, ips, act } of walk.pieces) {
    if (act === 'veer') continue;
    const line =
      costs.find((cost) => cost.label === label) ?? nth(costs, costs.push({ act, rule, label, inches: 0, ips: 0 }) - 1);
    line.inches = roundTo(line.inches + inches, 3);
    line.ips = roundTo(line.ips + ips, 3);
  }
  return {
    poses: stancesOf(walk).map(({ at, facing }) => ({ at, facing })),
    inches: roundTo(sum(costs.map(({ inches }) => inches)), 3),
    ips: roundTo(sum(costs.map(({ ips }) => ips)), 3),
    costs,
    halt: walk.halt ?? walk.noRoom,
  };
}
