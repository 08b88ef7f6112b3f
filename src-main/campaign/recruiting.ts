// K3.2: recruits, and merging weak units.
import { BadInput } from '@main/bad-input';
import type { Belligerent } from '@shared/campaign/campaign';
import { fullSizeOf, unitKindOf } from '@shared/campaign/establishment';
import { dilutes, emptyPlaces, shareOut } from '@shared/campaign/recruits';
import { isOnStrength, type Force, type Unit } from '@shared/campaign/roll';
import { nth, sum, upTo } from '@shared/lists';
import { counted } from '@shared/wording';
import { stepGrade } from './grades';
import { appointLeaders } from './promotion';
import { enrol, unitsIn } from './raising';
import { found, type Sitting } from './sitting';

/** K2.3: filling more than half its ranks with recruits costs a unit a step. */
function join(sitting: Sitting, force: Force, unit: Unit, count: number): void {
  const kind = unitKindOf(sitting.establishment, unit);
  const [rank] = nth(kind.posts, -1).ranks;
  const diluted = dilutes(sitting.establishment, unit, count, emptyPlaces(sitting.establishment, force).get(unit));
  enrol(
    sitting,
    force,
    upTo(count).map(() => ({ rank, unit: unit.id })),
    'Recruited',
  );
  sitting.note(force, `Takes ${counted(count, 'recruit')}.`, { unit: unit.id });
  unit.recruits += count;
  if (diluted) stepGrade(sitting, force, unit, -1, 'more than half its men are recruits');
}

export function takeRecruits(sitting: Sitting, side: Belligerent, wanted?: Record<string, number>): number {
  const force = sitting.force(side.force);
  const shares = wanted ?? shareOut(sitting.establishment, force, side.recruitsDue);
  const count = sum(Object.values(shares));
  if (count > side.recruitsDue)
    throw new BadInput(`${force.name} has only ${counted(side.recruitsDue, 'recruit')} due.`);
  for (const [id, share] of Object.entries(shares)) {
    const unit = found(
      force.units.filter(({ disbanded }) => !disbanded),
      id,
      'unit',
    );
    if (share > 0) join(sitting, force, unit, share);
  }
  side.recruitsDue -= count;
  return count;
}

/** Those who may yet come back go with the rest. The dead stay on the roll of the unit that they served in. */
export function merge(sitting: Sitting, force: Force, unit: Unit, into: Unit): void {
  if (unit === into || unit.disbanded || into.disbanded)
    throw new BadInput('Choose two different units that are still serving.');
  if (unit.kind !== into.kind) throw new BadInput(`${unit.name} and ${into.name} are not the same kind of unit.`);
  const command = force.commands.find(({ id }) => id === unit.command);
  unit.disbanded = true;
  const staffGoes = command !== undefined && unitsIn(force, command).length === 0;
  for (const man of force.men) {
    if (man.unit !== unit.id && !(staffGoes && man.command === command.id)) continue;
    if (!isOnStrength(man) && man.status !== 'missing' && man.status !== 'captured') continue;
    Object.assign(man, { unit: into.id, command: null });
    sitting.note(force, `Joins ${into.name}, as ${unit.name} is merged into it.`, { man: man.id });
  }
  into.honours = [...new Set([...into.honours, ...unit.honours])];
  sitting.note(force, `Merged into ${into.name}.`, { unit: unit.id, grave: true });
  sitting.note(force, `Takes in the men of ${unit.name}.`, { unit: into.id });
}

/** K3.3: the computer merges two units that together would not overfill one, takes its recruits and appoints its leaders. */
export function refit(sitting: Sitting, side: Belligerent): void {
  const force = sitting.force(side.force);
  takeRecruits(sitting, side);
  const sizeOf = (unit: Unit): number => fullSizeOf(unitKindOf(sitting.establishment, unit));
  const weak = [...emptyPlaces(sitting.establishment, force)].filter(
    ([unit, empty]) => sitting.establishment.countsMen && empty > sizeOf(unit) / 2,
  );
  const spared = weak.sort((a, b) => b[1] - a[1]).map(([unit]) => unit);
  for (let unit = spared.shift(); unit; unit = spared.shift()) {
    const { kind } = unit;
    const into = spared.findLast((other) => other.kind === kind);
    if (!into) continue;
    spared.splice(spared.indexOf(into), 1);
    merge(sitting, force, unit, into);
  }
  appointLeaders(sitting, force);
}
