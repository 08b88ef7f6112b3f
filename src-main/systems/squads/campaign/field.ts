// K1.4: a roll's squads, put into a scenario's places.
import type { Column } from '@main/campaign/march-contract';
import { findRoom, nameInBattle } from '@main/campaign/march-places';
import { byId } from '@main/engine/by-id';
import { nth } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { squadsScenarioSchema, type SquadsScenario } from '@shared/systems/squads/scenario';
import { boardOf } from '../board';
import { muster } from '../deployment';
import { setDown } from '../placing';
import { misplacement } from '../problems';
import { ratingIn, troopsIn } from './establishment';

export const placesOf = (scenario: SquadsScenario, side: Side): Place[] =>
  scenario.forces[side].flatMap(({ id: group, squads, arrives = null }) =>
    squads.map(({ id, name, troops }) => ({
      id,
      name,
      kinds: [troops === 'warriors' ? 'war-party' : 'squad'],
      group,
      arrives,
    })),
  );

const squadOf = ({ place, unit, holders: { men = [] } }: Column['units'][number]): object => ({
  id: place,
  name: unit.name,
  troops: troopsIn(unit),
  uniform: unit.uniform,
  rating: ratingIn(unit),
  men: men.length,
  roll: men.map(nameInBattle),
});

export const forceOf = ({ commands, units }: Column): SquadsScenario['forces'][Side] =>
  squadsScenarioSchema.shape.forces.shape.a.parse(
    commands.map(({ place, command: { id, name } }) => ({
      id: place,
      name,
      squads: units.filter(({ unit }) => unit.command === id).map(squadOf),
    })),
  );

/** The roll's commands stay whole. Each comes when its first squad's place is due, and the others with it. */
function commandsOf(scenario: SquadsScenario, side: Side, column: Column): object[] {
  const places = scenario.forces[side].flatMap(({ squads, arrives }) => squads.map((entry) => ({ ...entry, arrives })));
  return column.commands.map(({ place: id, command }) => {
    const members = column.units.filter(({ unit }) => unit.command === command.id);
    const first = byId(places, nth(members, 0).place);
    const squads = members.map((posted) => {
      const place = byId(places, posted.place);
      const { at, facing } = place.at && Boolean(place.arrives) === Boolean(first.arrives) ? place : first;
      return { ...squadOf(posted), at, facing };
    });
    return { id, name: command.name, arrives: first.arrives, squads };
  });
}

export function field(written: SquadsScenario, columns: Record<Side, Column>): SquadsScenario {
  const scenario = squadsScenarioSchema.parse({
    ...written,
    forces: bySide((side) => commandsOf(written, side, columns[side])),
  });
  const { squads, commands } = muster(scenario);
  const board = boardOf(scenario, { squads: [], commands, bound: null, reserve: { a: 0, b: 0 } });
  const present = SIDES.flatMap((side) => scenario.forces[side]).flatMap((entry) =>
    entry.arrives ? [] : entry.squads,
  );
  findRoom(present, ({ id, at }) => {
    const squad = at && setDown(board.ground, byId(squads, id), at);
    if (!squad || misplacement(board, squad)) return false;
    board.squads.push(squad);
    return true;
  });
  return scenario;
}
