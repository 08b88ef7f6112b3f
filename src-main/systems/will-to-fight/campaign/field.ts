// K1.4: a roll's units, put into a scenario's places.
import type { Column, Holders } from '@main/campaign/march-contract';
import { findRoom } from '@main/campaign/march-places';
import type { Unit as RolledUnit } from '@shared/campaign/roll';
import { nth } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Troop } from '@shared/systems/will-to-fight/lists';
import { willToFightScenarioSchema, type WillToFightScenario } from '@shared/systems/will-to-fight/scenario';
import { GRADES, isHeavy, type Grade, type Leader } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf } from '../board';
import { musterUnit } from '../muster';
import { misplacement } from '../problems';
import { leaderOf, TROOPS } from './establishment';

export const troopFor = ({ kind }: RolledUnit): Troop =>
  (TROOPS.find((each) => each.kind === kind) ?? nth(TROOPS, 0)).troop;

export const qualityOf = ({ ratings }: RolledUnit, holders: Holders): { grade: Grade; leader: Leader } => ({
  grade: GRADES.find((grade) => grade === ratings.grade) ?? 'trained',
  leader: leaderOf(holders.leader?.[0]?.skill ?? null),
});

export const placesOf = (scenario: WillToFightScenario, side: Side): Place[] =>
  scenario.forces[side].map(({ id, name, type, arrives = null }) => ({
    id,
    name,
    kinds: TROOPS.filter(({ troop }) => troop.type === type).map(({ kind }) => kind),
    group: null,
    arrives,
  }));

function entryOf({ place, unit, holders }: Column['units'][number]): object {
  const { type, weapon } = troopFor(unit);
  return { id: place, name: unit.name, uniform: unit.uniform, type, weapon, ...qualityOf(unit, holders) };
}

export const forceOf = ({ units }: Column): WillToFightScenario['forces'][Side] =>
  willToFightScenarioSchema.shape.forces.shape.a.parse(units.map(entryOf));

/** A unit keeps whatever of its place's floor, limber and shots makes sense for it. */
const entriesOf = (scenario: WillToFightScenario, side: Side, { units }: Column): object[] =>
  scenario.forces[side].flatMap(({ floor, limbered, shots, id, at, facing, arrives }) => {
    const posted = units.find(({ place }) => place === id);
    if (!posted) return [];
    const { type, weapon } = troopFor(posted.unit);
    return {
      ...{ ...entryOf(posted), at, facing, arrives },
      ...(goesOnFoot({ type }) && { floor }),
      ...(type === 'artillery' && { limbered }),
      ...(isHeavy(weapon ?? null) && { shots }),
    };
  });

export function field(written: WillToFightScenario, columns: Record<Side, Column>): WillToFightScenario {
  const scenario = willToFightScenarioSchema.parse({
    ...written,
    forces: bySide((side) => entriesOf(written, side, columns[side])),
  });
  const units: Unit[] = [];
  const present = SIDES.flatMap((side) => scenario.forces[side].filter(({ arrives }) => !arrives));
  findRoom(present, (entry) => {
    const board = boardOf(scenario, { turn: 0, units, bound: null, effects: { a: null, b: null } });
    const unit = musterUnit(board, scenario.forces.a.includes(entry) ? 'a' : 'b', entry);
    if (misplacement(board, unit)) {
      delete entry.floor;
      return false;
    }
    // So that the floor it was found does not hang on the order in which units are set down.
    if (unit.indoors) entry.floor = unit.indoors.floor;
    units.push(unit);
    return true;
  });
  return scenario;
}
