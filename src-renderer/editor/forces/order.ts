// A draft's forces as an order of battle, with the stands that its units would have.
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { arsenalOf } from '../../systems/arsenals';
import type { Stand } from '../../table/scene';
import { valueAt } from '../field-paths';
import type { Arsenal, Entry, Stage, Standing } from './arsenal';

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
}

export const forceOf = ({ forces }: Pick<Scenario, 'forces'>, side: Side): Entry[] =>
  (forces as Record<Side, Entry[]>)[side];

export const unitsOf = ({ members }: Arsenal, command: Entry): Entry[] =>
  members ? (valueAt(command, members) as Entry[]) : [command];

export const unitField = ({ members }: Arsenal, command: string, index: number): string =>
  members ? `${command}.${members}[${index}]` : command;

export const unitCount = (draft: Scenario, side: Side): number =>
  sum(forceOf(draft, side).map((command) => unitsOf(arsenalOf(draft), command).length));

export const comesByCard = ({ arrives }: Entry): boolean => arrives !== undefined && 'card' in arrives;

export function arrivalText({ arrives }: Entry): string | null {
  if (!arrives) return null;
  return 'turn' in arrives ? `Turn ${arrives.turn}` : arrives.card === 'flank' ? 'Flank card' : 'Baseline card';
}

export const footprintOf = ({ outline, pose, frontage, depth }: Standing): Polygon =>
  outline ?? rectangle(pose, frontage, depth);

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

const mustered = new WeakMap<Entry, { stage: Stage; stands: Stand[] }>();

/** Those in a building may share it with others of their force. */
const holds = (was: Stage, now: Stage, stands: Stand[]): boolean =>
  was.table === now.table &&
  was.side === now.side &&
  was.flag === now.flag &&
  (was.force === now.force || !stands.some(({ indoors }) => indoors));

function standsOf(arsenal: Arsenal, command: Entry, stage: Stage): Stand[] {
  const known = mustered.get(command);
  if (known && holds(known.stage, stage, known.stands)) return known.stands;
  const [plain, due] = [arsenal.standsOf(command, stage), arrivalText(command)];
  const stands = due ? badged(plain, due) : plain;
  mustered.set(command, { stage, stands });
  return stands;
}

function listed(draft: Scenario, side: Side): ListedCommand[] {
  const [arsenal, stage] = [arsenalOf(draft), stageOf(draft, side)];
  return stage.force.map((command, c) => {
    const field = `forces.${side}[${c}]`;
    const stands = standsOf(arsenal, command, stage);
    const units = unitsOf(arsenal, command).map((entry, u) => ({
      field: unitField(arsenal, field, u),
      side,
      name: arsenal.nameOf?.(entry, u) ?? entry.name ?? '',
      entry,
      stand: nth(stands, u),
      shown: !comesByCard(command) && (entry.at ?? command.at) !== undefined,
    }));
    return { field, side, name: command.name ?? '', entry: command, units };
  });
}

const orders = new WeakMap<Scenario, ListedCommand[]>();

/** Of a finished draft, never of a copy that is being changed. */
export function orderOf(draft: Scenario): ListedCommand[] {
  const order = orders.get(draft) ?? SIDES.flatMap((side) => listed(draft, side));
  orders.set(draft, order);
  return order;
}
