// K1.4: giving a scenario's places to a force's units, and finding each of them room to stand.
import { BadInput } from '@main/bad-input';
import { placesAround } from '@main/engine/room';
import { LONGEST_NAME } from '@shared/campaign/edits';
import { titled } from '@shared/campaign/ranks';
import type { Man, Unit } from '@shared/campaign/roll';
import { roundPoint, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import { entryOf } from '@shared/scenario/ids';

/** A man as a scenario names him. */
export const nameInBattle = (man: Man): string => titled(man).slice(0, LONGEST_NAME);

const admits = ({ reserved, kinds }: Place, { kind }: Unit): boolean => !reserved || kinds.includes(kind);

/** What tells against a place, the worst first. */
const AGAINST = { apart: 8, late: 4, otherTroops: 2, otherSize: 1 };

/**
 * Each unit in turn takes the best place that is left, unless it has been `given` one. There must be places enough.
 * The places' own order decides between equals.
 */
export function allot(
  units: readonly Unit[],
  places: readonly Place[],
  given: Record<string, string>,
): Map<Unit, Place> {
  const allotted = new Map<Unit, Place>();
  const free = new Set(places);
  function take(unit: Unit, place: Place | undefined): void {
    if (!place) return;
    if (!admits(place, unit))
      throw new BadInput(`${unit.name} cannot take the place of ${place.name}, who is one man.`);
    allotted.set(unit, place);
    free.delete(place);
  }
  for (const unit of units) {
    const id = entryOf(given, unit.id);
    const place = [...free].find((tried) => tried.id === id);
    if (id !== undefined && !place)
      throw new BadInput(`The place given to ${unit.name} is taken, or is not its side’s.`);
    take(unit, place);
  }
  const fellowsOf = ({ command }: Unit): Unit[] => (command ? units.filter((unit) => unit.command === command) : []);
  function against(unit: Unit, place: Place): number {
    const fellows = fellowsOf(unit);
    const beside = fellows.flatMap((fellow) => allotted.get(fellow) ?? []);
    const room = [...free].filter(({ group }) => group !== null && group === place.group).length;
    return (
      (beside.some(({ group }) => group !== place.group) ? AGAINST.apart : 0) +
      (place.arrives ? AGAINST.late : 0) +
      (place.kinds.includes(unit.kind) ? 0 : AGAINST.otherTroops) +
      (room === fellows.length - beside.length ? 0 : AGAINST.otherSize)
    );
  }
  const isMeant = ({ kind }: Unit): boolean => [...free].some(({ kinds }) => kinds.includes(kind));
  const waiting = units.filter((unit) => !allotted.has(unit)).sort((a, b) => fellowsOf(b).length - fellowsOf(a).length);
  // No unit takes a place of another kind until those it was meant for have chosen.
  for (const mayChoose of [isMeant, () => true]) {
    for (const unit of waiting) {
      if (allotted.has(unit) || !mayChoose(unit)) continue;
      const open = [...free].filter((place) => admits(place, unit));
      take(
        unit,
        least(open.length > 0 ? open : [...free], (place) => against(unit, place)),
      );
    }
  }
  return allotted;
}

interface Standing {
  name: string;
  at?: Point;
  facing: number;
}

/**
 * Moves each entry that cannot stand where it is to the nearest point where it can. Those that can are set down first.
 * `setDown` puts an entry on the table and returns true, if it may stand there.
 */
export function findRoom<Entry extends Standing>(entries: readonly Entry[], setDown: (entry: Entry) => boolean): void {
  for (const entry of entries.filter((tried) => !setDown(tried))) {
    const points = [...placesAround(entry.at ?? [0, 0], entry.facing + 180)];
    if (!points.some((point) => setDown(Object.assign(entry, { at: roundPoint(point) }))))
      throw new BadInput(`There is no room for ${entry.name} near its place. Give it another, or leave it in camp.`);
  }
}
