// A draft's forces as an order of battle, with the stands that its units would have.
import { shiftOntoTable } from '@shared/geometry/edges';
import { relativeTo, step } from '@shared/geometry/point';
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { arsenalOf } from '../../systems/arsenals';
import type { Stand } from '../../table/scene';
import { valueAt } from '../field-paths';
import type { Arsenal, Block, Entry, Stage, Standing } from './arsenal';

export interface Listed {
  field: string;
  side: Side;
  name: string;
  entry: Entry;
}

export interface ListedUnit extends Listed {
  stand: Stand;
  /** It has a place, and does not come by card. */
  shown: boolean;
}

export interface ListedCommand extends Listed {
  units: ListedUnit[];
  /** The leaders who belong to no unit. */
  staff: Stand[];
}

export const forceOf = ({ forces }: Pick<Scenario, 'forces'>, side: Side): Entry[] =>
  (forces as Record<Side, Entry[]>)[side];

export const unitsOf = ({ members }: Arsenal, command: Entry): Entry[] =>
  members ? (valueAt(command, members) as Entry[]) : [command];

export const unitField = ({ members }: Arsenal, command: string, index: number): string =>
  members ? `${command}.${members}[${index}]` : command;

export const unitCount = (draft: Scenario, side: Side): number =>
  sum(forceOf(draft, side).map((command) => unitsOf(arsenalOf(draft), command).length));

export function strengthOf(draft: Scenario, commands: readonly ListedCommand[]): string {
  const arsenal = arsenalOf(draft);
  const each = commands.map(
    ({ units, staff }) => staff.length + sum(units.map(({ entry }) => arsenal.strengthOf(entry))),
  );
  return arsenal.strengthText(sum(each));
}

export const comesByCard = ({ arrives }: Entry): boolean => arrives !== undefined && 'card' in arrives;

export function arrivalText({ arrives }: Entry): string | null {
  if (!arrives) return null;
  return 'turn' in arrives ? `Turn ${arrives.turn}` : arrives.card === 'flank' ? 'Flank card' : 'Baseline card';
}

export const footprintOf = ({ outline, pose, frontage, depth }: Standing): Polygon =>
  outline ?? rectangle(pose, frontage, depth);

/** The rectangle round some stands, which faces as the first does. */
export function blockOf(stands: readonly Stand[], margin = 0): Block {
  const { pose } = nth(stands, 0);
  const corners = stands.flatMap(footprintOf).map((corner) => relativeTo(pose, corner));
  const [aheads, rights] = [corners.map(([ahead]) => ahead), corners.map(([, right]) => right)];
  const [front, left, right] = [Math.max(...aheads), Math.min(...rights), Math.max(...rights)];
  return {
    pose: { at: step(pose.at, pose.facing, front + margin, (left + right) / 2), facing: pose.facing },
    frontage: right - left + 2 * margin,
    depth: front - Math.min(...aheads) + 2 * margin,
  };
}

let shaping: Table | undefined;

/** It is the same object until a building or crossing changes, so that dragging a wood musters no one again. */
function shapingOf(table: Table): Table {
  const terrain = table.terrain.filter(({ kind }) => kind === 'building' || kind === 'bridge' || kind === 'ford');
  if (shaping?.terrain.length !== terrain.length || terrain.some((feature, n) => feature !== shaping?.terrain[n]))
    shaping = { ...table, terrain };
  return shaping;
}

export const stageOf = (draft: Scenario, side: Side): Stage => ({
  table: shapingOf(draft.table),
  side,
  flag: draft.sides[side].flag,
  force: forceOf(draft, side),
});

/** Stands that share a plate share a badge, on the middle one. */
function badged(stands: Stand[], text: string): Stand[] {
  return stands.map((stand, n) =>
    !stand.label || (stand.group && n !== Math.floor(stands.length / 2))
      ? stand
      : { ...stand, label: { ...stand.label, badge: { text, tone: 'ready' } } },
  );
}

interface Mustered {
  stage: Stage;
  stands: Stand[];
  staff: Stand[];
}

const mustered = new WeakMap<Entry, Mustered>();

/** Those in a building may share it with others of their force. */
const holds = (was: Stage, now: Stage, stands: Stand[]): boolean =>
  was.table === now.table &&
  was.side === now.side &&
  was.flag === now.flag &&
  (was.force === now.force || !stands.some(({ indoors }) => indoors));

function muster(arsenal: Arsenal, command: Entry, stage: Stage): Mustered {
  const known = mustered.get(command);
  if (known && holds(known.stage, stage, known.stands)) return known;
  const [plain, due] = [arsenal.standsOf(command, stage), arrivalText(command)];
  const stands = due ? badged(plain, due) : plain;
  const staff = (stands.length > 0 && arsenal.staffOf?.(command, blockOf(stands), stage)) || [];
  mustered.set(command, { stage, stands, staff });
  return { stage, stands, staff };
}

function keptOn(table: Table, stand: Stand): Stand {
  const [x, y] = shiftOntoTable(table, footprintOf(stand));
  return x === 0 && y === 0 ? stand : { ...stand, pose: { ...stand.pose, at: step(stand.pose.at, 0, x, y) } };
}

function listed(draft: Scenario, side: Side): ListedCommand[] {
  const [arsenal, stage] = [arsenalOf(draft), stageOf(draft, side)];
  return stage.force.map((command, c) => {
    const field = `forces.${side}[${c}]`;
    const { stands, staff } = muster(arsenal, command, stage);
    const units = unitsOf(arsenal, command).map((entry, u) => ({
      field: unitField(arsenal, field, u),
      side,
      name: arsenal.nameOf?.(entry, u) ?? entry.name ?? '',
      entry,
      stand: nth(stands, u),
      shown: !comesByCard(command) && (entry.at ?? command.at) !== undefined,
    }));
    return {
      field,
      side,
      name: command.name ?? '',
      entry: command,
      units,
      staff: staff.map((stand) => keptOn(draft.table, stand)),
    };
  });
}

/** Those of a command that are on the table, its units first. */
export function standsShown({ units, staff }: ListedCommand): Stand[] {
  const stands = units.filter(({ shown }) => shown).map(({ stand }) => stand);
  return stands.length > 0 ? [...stands, ...staff] : [];
}

const orders = new WeakMap<Scenario, ListedCommand[]>();

/** Of a finished draft, never of a copy that is being changed. */
export function orderOf(draft: Scenario): ListedCommand[] {
  const order = orders.get(draft) ?? SIDES.flatMap((side) => listed(draft, side));
  orders.set(draft, order);
  return order;
}
