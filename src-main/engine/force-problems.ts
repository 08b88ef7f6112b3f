// What every system's check of a scenario's forces has in common.
import { areWithin, type Polygon } from '@shared/geometry/polygon';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Arrival, Problem, Setup } from '@shared/scenario/scenario';
import type { Obstruction } from './room';

/** Each is a field, and what is wrong with it if anything is. */
export type Faults = [field: string, message: string | null | false | undefined][];

/** The problems found so far. A `field` is an entry's path in the file. */
export class ForceProblems {
  readonly found: Problem[] = [];
  private readonly ids = new Set<string>();

  /** `owners` are the things that have ids: "unit or command". */
  constructor(private readonly owners: string) {}

  claimId(field: string, id: string): void {
    if (this.ids.has(id)) {
      this.found.push({ field: `${field}.id`, message: `"${id}" is already the id of another ${this.owners}` });
    }
    this.ids.add(id);
  }

  note(field: string, name: string, faults: Faults): void {
    for (const [key, message] of faults) {
      if (message) this.found.push({ field: `${field}.${key}`, message: `${name} ${message}` });
    }
  }
}

export const MISPLACED: Record<Obstruction, string> = {
  edge: 'stands partly off the table',
  river: 'stands in a river',
  building: 'stands partly in a building; put its point inside to garrison it',
  friends: 'overlaps another unit',
  enemy: 'overlaps an enemy unit',
};

export const arrivesTooLate = ({ turns }: Setup, arrives: Arrival | undefined): boolean =>
  arrives !== undefined && 'turn' in arrives && arrives.turn > turns;

export const arrivesByCard = (arrives: Arrival | undefined): boolean => arrives !== undefined && 'card' in arrives;

export const isNearEnemyZone = ({ sides }: Setup, side: Side, footprint: Polygon, inches: number): boolean =>
  sides[enemyOf(side)].zones.some((zone) => areWithin(zone, footprint, inches));
