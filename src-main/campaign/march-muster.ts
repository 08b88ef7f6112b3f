// K1.3: a force on the day of a battle, and which of its units march.
import { BadInput } from '@main/bad-input';
import type { Belligerent } from '@shared/campaign/campaign';
import { templateOf, unitKindOf } from '@shared/campaign/establishment';
import { hindranceOf, lineUp, marchersIn, type LineUp } from '@shared/campaign/line-up';
import type { Force, Unit } from '@shared/campaign/roll';
import { sum } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import type { Column, Holders } from './march-contract';
import { raiseUnit } from './raising';
import { found, type Sitting } from './sitting';

export class Muster {
  readonly force: Force;
  line: LineUp;

  constructor(
    private readonly sitting: Sitting,
    readonly belligerent: Belligerent,
  ) {
    this.force = sitting.force(belligerent.force);
    this.line = lineUp(sitting.establishment, this.force);
  }

  get isHuman(): boolean {
    return this.belligerent.player === 'human';
  }

  hindranceOf(unit: Unit): string | null {
    return hindranceOf(this.sitting.establishment, this.force, this.line, unit);
  }

  worthOf(units: readonly Unit[]): number {
    const { fielding } = this.sitting.system;
    return sum(units.map((unit) => fielding.worthOf(unit, this.line.units[unit.id]?.holders ?? {})));
  }

  /** The units that can march, command by command, the strongest first. */
  able(): Unit[] {
    const menIn = (units: Unit[]): number => sum(units.map(({ id }) => marchersIn(this.line.units[id]).length));
    const able = this.force.units.filter((unit) => !this.hindranceOf(unit));
    return [...Map.groupBy(able, ({ id, command }) => command ?? id).values()]
      .sort((a, b) => menIn(b) - menIn(a))
      .flat();
  }

  /** The units that a player has named. */
  named(ids: readonly string[]): Unit[] {
    const units = [...new Set(ids)].map((id) => found(this.force.units, id, 'unit'));
    const hindrance = units.map((unit) => this.hindranceOf(unit)).find(Boolean);
    if (hindrance) throw new BadInput(hindrance);
    return units.sort((a, b) => a.position - b.position);
  }

  /** K3.3: a new unit on the computer's roll. It is of its usual kind, unless it is for a place that is reserved. */
  raise(place?: Place): Unit {
    const own = templateOf(this.sitting.establishment, this.force).kinds;
    const kind = place?.reserved ? (place.kinds.find((each) => own.includes(each)) ?? place.kinds[0]) : undefined;
    const unit = raiseUnit(this.sitting, this.force, { kind });
    this.line = lineUp(this.sitting.establishment, this.force);
    return unit;
  }

  /** A unit for each place while it has any, with those that the places were meant for before the rest. */
  toFill(places: readonly Place[]): Unit[] {
    const spare = this.able();
    let open = 0;
    const meant = places.flatMap(({ kinds, reserved }) => {
      const index = spare.findIndex(({ kind }) => kinds.includes(kind));
      if (index < 0 && !reserved) open++;
      return index < 0 ? [] : spare.splice(index, 1);
    });
    return [...meant, ...spare.slice(0, open)];
  }

  /** K1.4: the units that come nearest to being worth `points`. The computer raises more when it has too few. */
  toMatch(points: number, most: number): Unit[] {
    const spare = this.able();
    const units: Unit[] = [];
    while (units.length < most) {
      const worth = this.worthOf(units);
      const next = spare[0] ? this.worthOf([spare[0]]) : worth / units.length;
      if (units.length > 0 && worth + next / 2 > points) break;
      const unit = spare.shift() ?? (this.isHuman ? undefined : this.raise());
      if (!unit) break;
      units.push(unit);
    }
    return units;
  }

  /** The rank and file are shuffled, so that who falls first is by lot. `newPlace` gives a command its id. */
  columnOf(allotted: Map<Unit, Place>, newPlace: () => string): Column {
    const { establishment, luck } = this.sitting;
    const units = [...allotted].sort(([a], [b]) => a.position - b.position);
    const holdersOf = (unit: Unit): Holders =>
      Object.fromEntries(
        unitKindOf(establishment, unit).posts.map(({ id, leader }) => {
          const men = this.line.units[unit.id]?.holders[id] ?? [];
          return [id, leader ? men : luck.shuffled(men)];
        }),
      );
    return {
      force: this.force,
      units: units.map(([unit, place]) => ({ place: place.id, unit, holders: holdersOf(unit) })),
      commands: this.force.commands
        .filter(({ id }) => units.some(([{ command }]) => command === id))
        .map((command) => ({ place: newPlace(), command, holders: this.line.commands[command.id]?.holders ?? {} })),
    };
  }
}
