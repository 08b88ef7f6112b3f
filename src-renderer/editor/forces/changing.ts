// What the forms do to a command or a unit.
import { roundPose, step } from '@shared/geometry/point';
import type { Scenario } from '@shared/scenario/scenario';
import { arsenalOf } from '../../systems/arsenals';
import type { Copy } from '../chapter';
import { isWithin, valueAt } from '../field-paths';
import type { Entry } from './arsenal';
import { before, bringOn } from './enlisting';
import { carry } from './moving';
import { Namer } from './names';
import { comesByCard, orderOf, unitField, unitsOf, type Listed, type ListedCommand, type ListedUnit } from './order';
import { remove } from './pieces';
import { stockOf } from './stock';

/** Inches in front of its line that a company stands when it is detached. */
const DETACHED = 6;

const entryIn = (copy: Copy, { field }: Listed): Entry => valueAt(copy, field) as Entry;

/** Makes the rest agree with a field that has just been set. `was` is the draft before anything was typed into it. */
export function follow(copy: Copy, field: string, was: Scenario): void {
  const command = orderOf(was).find((each) => isWithin(field, each.field));
  if (!command) return;
  if (field === `${command.field}.arrives` && !comesByCard(entryIn(copy, command)))
    bringOn(copy, command.side, entryIn(copy, command));
  const unit = command.units.find((each) => isWithin(field, each.field));
  if (!unit) return;
  const key = field.slice(unit.field.length + 1);
  arsenalOf(copy).follow(entryIn(copy, unit), key, unit.entry, new Namer(was, stockOf(was)));
}

/** C1.4: gives a company a place of its own. */
export function detach(copy: Copy, unit: ListedUnit): void {
  const { pose } = unit.stand;
  const entry = Object.assign(entryIn(copy, unit), roundPose(pose));
  carry(before(copy), [entry], step([0, 0], pose.facing, DETACHED));
}

export function rejoin(copy: Copy, command: ListedCommand, unit: ListedUnit): void {
  const entry = entryIn(copy, unit);
  entryIn(copy, command).at ??= unit.entry.at;
  delete entry.at;
  arsenalOf(copy).follow(entry, 'at', unit.entry, new Namer(before(copy), {}));
}

/** Returns its new field. */
export function transfer(copy: Copy, from: ListedCommand, unit: ListedUnit, to: ListedCommand): string {
  const arsenal = arsenalOf(copy);
  const command = entryIn(copy, to);
  unitsOf(arsenal, command).push(structuredClone(unit.entry));
  if (!comesByCard(command)) bringOn(copy, to.side, command);
  remove(copy, from, unit);
  const commands = orderOf(before(copy)).filter(
    (each) => each.side === to.side && (each !== from || from.units.length > 1),
  );
  return unitField(arsenal, `forces.${to.side}[${commands.indexOf(to)}]`, to.units.length);
}

export function renewId(copy: Copy, listed: Listed): void {
  entryIn(copy, listed).id = new Namer(before(copy), {}).id(listed.name);
}
