// Putting new commands and units into a draft.
import { isDraft, original } from 'immer';
import { lengthOfEdge, shiftOntoTable, type Edge } from '@shared/geometry/edges';
import { roundPoint, step, type Point } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { MOST_UNITS_A_SIDE, type Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { arsenalOf } from '../../systems/arsenals';
import type { Stand } from '../../table/scene';
import type { Copy, Placing } from '../chapter';
import { valueAt } from '../field-paths';
import type { Entry } from './arsenal';
import { edgeBehind, facingFrom } from './fronts';
import { carry, ELBOW_ROOM, shift, wayToRoom, wheel, wholeOf } from './moving';
import { Namer, type Stock } from './names';
import { blockOf, footprintOf, forceOf, stageOf, unitCount, unitField, unitsOf, type ListedCommand } from './order';

const OPEN_GROUND: Table = { width: 0, height: 0, season: 'summer', seed: 1, terrain: [], scenery: [] };
const BETWEEN_COMMANDS = 2;

/** The draft as it was before the change in hand. It is far quicker to read than its copy. */
export const before = (copy: Copy): Scenario => (isDraft(copy) ? original(copy) : copy);

/** Why a side cannot take so many more, or null if it can. */
export const wantOfRoom = (draft: Scenario, side: Side, units: number): string | null =>
  unitCount(draft, side) + units > MOST_UNITS_A_SIDE ? `A side may have ${MOST_UNITS_A_SIDE} units at most.` : null;

const standsOn = (table: Table, draft: Scenario, side: Side, command: Entry): Stand[] =>
  arsenalOf(draft).standsOf(command, { ...stageOf(draft, side), table });

/** Its units stand abreast, with their front on the origin, facing east. Returns its size. */
function formUp(draft: Scenario, side: Side, command: Entry): { frontage: number; depth: number } {
  const arsenal = arsenalOf(draft);
  const placed = arsenal.drawnUp ? [command] : unitsOf(arsenal, command);
  for (const entry of placed) Object.assign(entry, { at: [0, 0], facing: 0 });
  if (placed.length > 1) {
    let left = 0;
    standsOn(OPEN_GROUND, draft, side, command).forEach(({ frontage }, n) => {
      nth(placed, n).at = [0, -left - frontage / 2];
      left += frontage + ELBOW_ROOM;
    });
    shift(placed, [0, (left - ELBOW_ROOM) / 2]);
  }
  return blockOf(standsOn(OPEN_GROUND, draft, side, command));
}

/** Side by side from the right, in as many lines as the table calls for, about the origin and with an edge at their back. */
function drawnUp(draft: Scenario, side: Side, recruits: readonly Entry[], edge: Edge): Entry[] {
  const arsenal = arsenalOf(draft);
  const commands = recruits.map((recruit) => structuredClone(recruit));
  const room = lengthOfEdge(draft.table, edge);
  const lines: { command: Entry; frontage: number; depth: number }[][] = [];
  const widthOf = (line: { frontage: number }[]): number =>
    sum(line.map(({ frontage }) => frontage + BETWEEN_COMMANDS));
  for (const command of commands) {
    const [formed, line] = [{ command, ...formUp(draft, side, command) }, lines.at(-1)];
    if (line && widthOf([...line, formed]) <= room) line.push(formed);
    else lines.push([formed]);
  }
  let behind = 0;
  for (const line of lines) {
    let right = (widthOf(line) - BETWEEN_COMMANDS) / 2;
    for (const { command, frontage } of line) {
      shift(wholeOf(arsenal, command), [-behind, right - frontage / 2]);
      right -= frontage + BETWEEN_COMMANDS;
    }
    behind += Math.max(...line.map(({ depth }) => depth)) + BETWEEN_COMMANDS;
  }
  for (const command of commands) wheel(wholeOf(arsenal, command), [0, 0], facingFrom(edge));
  return commands;
}

/** Copies of commands that are drawn up about the origin, at a point or as near it as is on the table. */
function setDownAt(draft: Scenario, side: Side, formed: readonly Entry[], [x, y]: Point): Entry[] {
  const commands = formed.map((command) => structuredClone(command));
  const corners = commands.flatMap((command) => standsOn(OPEN_GROUND, draft, side, command)).flatMap(footprintOf);
  const [dx, dy] = shiftOntoTable(
    draft.table,
    corners.map(([across, down]) => [across + x, down + y]),
  );
  for (const command of commands) shift(wholeOf(arsenalOf(draft), command), [x + dx, y + dy]);
  return commands;
}

/** Companies go by their letters, which every regiment has. With `own`, a name is kept though it is taken. */
function christen(draft: Scenario, namer: Namer, unit: Entry, command: Entry, own = false): void {
  const arsenal = arsenalOf(draft);
  if (unit.name && !arsenal.drawnUp && !own) unit.name = namer.distinct(unit.name, unit.uniform);
  const mark = valueAt(unit, 'letter') as string | undefined;
  unit.id = namer.id(arsenal.drawnUp ? `${command.id} ${mark ?? 'company'}` : (unit.name ?? ''));
}

/** Returns its field. */
export function addCommand(copy: Copy, side: Side, command: Entry, namer: Namer, own = false): string {
  const arsenal = arsenalOf(copy);
  const units = unitsOf(arsenal, command);
  if (!own) {
    namer.recast(wholeOf(arsenal, command));
    command.name = namer.distinct(command.name ?? '', command.uniform ?? nth(units, 0).uniform);
  }
  command.id = namer.id(command.name ?? '');
  if (arsenal.members) for (const unit of units) christen(copy, namer, unit, command, own);
  return `forces.${side}[${forceOf(copy, side).push(command) - 1}]`;
}

/** Returns its field. */
export function addUnit(copy: Copy, field: string, unit: Entry, namer: Namer): string {
  const [arsenal, command] = [arsenalOf(copy), valueAt(copy, field) as Entry];
  namer.recast([unit], command.uniform);
  arsenal.adopt?.(unit, command);
  christen(copy, namer, unit, command);
  return unitField(arsenal, field, unitsOf(arsenal, command).push(unit) - 1);
}

export function hasRoom(draft: Scenario, command: Entry): boolean {
  const arsenal = arsenalOf(draft);
  return unitsOf(arsenal, command).length < (arsenal.roomIn?.(command).most ?? 0);
}

/** Whether one command may take a unit of another. */
export const mayTakeFrom = (draft: Scenario, command: Entry, other: Entry): boolean =>
  hasRoom(draft, command) && valueAt(command, 'kind') === valueAt(other, 'kind');

/** A new unit for a command: in its formation, or else beside its last unit. `recruit` is a command of one. */
export function reinforce(
  copy: Copy,
  { field, side, entry, units }: ListedCommand,
  recruit: Entry,
  stock: Stock,
): string {
  const [draft, arsenal] = [before(copy), arsenalOf(copy)];
  const raised = structuredClone(recruit);
  const [unit, last] = [nth(unitsOf(arsenal, raised), 0), nth(units, -1)];
  if (!entry.at && last.entry.at) {
    const { frontage, pose } = last.stand;
    const aside = (frontage + formUp(draft, side, raised).frontage) / 2 + ELBOW_ROOM;
    Object.assign(unit, { at: roundPoint(step(last.entry.at, pose.facing, 0, -aside)), facing: pose.facing });
    carry(draft, [unit], wayToRoom(draft, blockOf(standsOn(OPEN_GROUND, draft, side, raised))));
  }
  return addUnit(copy, field, unit, new Namer(draft, stock));
}

/** Gives a place near its own edge to whatever needs one, as a command does that no longer comes by card. */
export function bringOn(copy: Copy, side: Side, command: Entry): void {
  const [draft, arsenal] = [before(copy), arsenalOf(copy)];
  const units = unitsOf(arsenal, command);
  if (command.at || units.every(({ at }) => at)) return;
  const { width, height } = draft.table;
  const { homeEdge } = draft.sides[side];
  const facing = facingFrom(homeEdge);
  const rear = step([width / 2, height / 2], facing, -(facing % 180 ? height : width) * 0.4);
  const plain = JSON.parse(JSON.stringify(command)) as Entry;
  const model = nth(setDownAt(draft, side, drawnUp(draft, side, [plain], homeEdge), rear), 0);
  carry(draft, wholeOf(arsenal, model), wayToRoom(draft, blockOf(standsOn(OPEN_GROUND, draft, side, model))));
  const models = wholeOf(arsenal, model);
  wholeOf(arsenal, command).forEach((entry, n) => {
    const { at, facing: turned } = nth(models, n);
    if (at && !entry.at) Object.assign(entry, { at, facing: turned });
  });
}

export interface Levy {
  id: string;
  name: string;
  side: Side;
  recruits: readonly Entry[];
  joins?: true;
  /** They are from a muster roll, and keep their names. */
  own?: true;
}

/** The command that a lone unit would go into. */
function joinedBy(draft: Scenario, { side, recruits, joins }: Levy): string | null {
  const force = forceOf(draft, side);
  const last = force.at(-1);
  return joins && last && !last.arrives && mayTakeFrom(draft, last, nth(recruits, 0))
    ? `forces.${side}[${force.length - 1}]`
    : null;
}

export function placingOf(draft: Scenario, levy: Levy, stock: Stock): Placing {
  const { id, name, side, recruits } = levy;
  const arsenal = arsenalOf(draft);
  const formed: Partial<Record<Edge, Entry[]>> = {};
  function facingTheEnemy(now: Scenario, at: Point): Entry[] {
    const edge = edgeBehind(now, side, at);
    return setDownAt(now, side, (formed[edge] ??= drawnUp(draft, side, recruits, edge)), at);
  }
  return {
    id,
    prompt: `Click where ${name} will stand.`,
    shape: 'point',
    ghost: (now, points) =>
      facingTheEnemy(now, nth(points, -1))
        .flatMap((command) => arsenal.standsOf(command, stageOf(now, side)))
        .map((stand) => ({ kind: 'ghost', stand: { ...stand, label: undefined, group: undefined } })),
    place(copy, points) {
      const now = before(copy);
      const [commands, joined] = [facingTheEnemy(now, nth(points, -1)), joinedBy(now, levy)];
      const units = commands.flatMap((command) => unitsOf(arsenal, command));
      if (wantOfRoom(now, side, units.length)) return null;
      const namer = new Namer(now, stock);
      if (joined) return addUnit(copy, joined, nth(units, 0), namer);
      const first = nth(
        commands.map((command) => addCommand(copy, side, command, namer, levy.own)),
        0,
      );
      return units.length === 1 ? unitField(arsenal, first, 0) : first;
    },
  };
}
