// K1.4: a roll's units and individuals, put into a scenario's places.
import type { Column, Holders } from '@main/campaign/march-contract';
import { findRoom, nameInBattle } from '@main/campaign/march-places';
import { nth, upTo } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import { bySide, type Side } from '@shared/protocol/side';
import {
  frontierScenarioSchema,
  MOST_IN_A_PARTY,
  type ForceEntry,
  type FrontierScenario,
} from '@shared/systems/frontier/scenario';
import type { Unit } from '@shared/systems/frontier/units';
import { musterIndividual } from '../individuals/muster';
import { forceEntriesOf, musterUnit } from '../muster';
import { misplacement } from '../problems';
import { INDIVIDUAL_KINDS, isIndividualKind, isNativeKind } from './establishment';

type Entry = ForceEntry['units'][number];

function meantFor(entry: Entry): Pick<Place, 'kinds' | 'reserved'> {
  if ('weapon' in entry) return { kinds: INDIVIDUAL_KINDS, reserved: true };
  return { kinds: ['men' in entry ? (entry.arm ?? 'platoon') : 'war-party'] };
}

export const placesOf = (scenario: FrontierScenario, side: Side): Place[] =>
  scenario.forces[side].flatMap(({ id: group, units, arrives = null }) =>
    units.map((entry) => ({ id: entry.id, name: entry.name, ...meantFor(entry), group, arrives })),
  );

const namesIn = (holders: Holders, post: string): string[] => (holders[post] ?? []).map(nameInBattle);

type Posted = Column['units'][number];

function unitOf({ place, unit: { name, kind, uniform, ratings }, holders }: Posted): object {
  const roll = namesIn(holders, 'enlisted');
  const [leader] = namesIn(holders, 'officer');
  const entry = { id: place, name, leader, uniform, ability: ratings.ability, roll };
  if (kind === 'war-party')
    return { ...entry, warriors: roll.length, bows: Math.min(Number(ratings.bows), roll.length + 1) };
  return {
    ...entry,
    sergeant: namesIn(holders, 'sergeant')[0],
    men: roll.length,
    regulars: ratings.regulars === 'none' ? undefined : ratings.regulars,
    ...(kind !== 'platoon' && { arm: kind }),
  };
}

const individualOf = ({ place, unit: { kind, uniform, ratings }, holders }: Posted): object => ({
  id: place,
  name: namesIn(holders, 'man')[0],
  uniform,
  weapon: ratings.carries,
  bravery: ratings.ability,
  native: isNativeKind(kind),
});

const commandOf = ({ place, command, holders }: Column['commands'][number], units: object[]): object => ({
  id: place,
  kind: command.kind,
  name: command.name,
  commander: namesIn(holders, 'commander')[0],
  ...(command.kind === 'company' && { sergeant: namesIn(holders, 'sergeant')[0] }),
  units,
});

export function forceOf({ commands, units }: Column): ForceEntry[] {
  const lone = units.filter(({ unit }) => isIndividualKind(unit.kind)).map(individualOf);
  return frontierScenarioSchema.shape.forces.shape.a.parse([
    ...commands.map((body) =>
      commandOf(body, units.filter(({ unit }) => unit.command === body.command.id).map(unitOf)),
    ),
    ...upTo(Math.ceil(lone.length / MOST_IN_A_PARTY)).map((n) => ({
      kind: 'individuals',
      id: `party-${n}`,
      name: 'The scouts',
      units: lone.slice(n * MOST_IN_A_PARTY, (n + 1) * MOST_IN_A_PARTY),
    })),
  ]);
}

/** The roll's commands stay whole. Each comes when its first unit's place is due, and the other with it. */
function commandsOf(scenario: FrontierScenario, side: Side, column: Column): object[] {
  const places = scenario.forces[side].flatMap(({ units, arrives }) => units.map((entry) => ({ ...entry, arrives })));
  return column.commands.map((body) => {
    const members = column.units.flatMap((posted) => {
      const place = places.find((tried) => tried.id === posted.place);
      return place && posted.unit.command === body.command.id ? [{ ...posted, place }] : [];
    });
    const first = nth(members, 0).place;
    const units = members.map(({ place, ...member }) => {
      const { at, facing } = place.at && Boolean(place.arrives) === Boolean(first.arrives) ? place : first;
      const { kind } = member.unit;
      return {
        ...{ ...unitOf({ ...member, place: place.id }), at, facing },
        ...(kind !== 'war-party' && {
          formation: kind !== 'gun' && 'formation' in place ? place.formation : undefined,
        }),
        ...(kind === 'horse' && 'dismounted' in place && { dismounted: place.dismounted }),
      };
    });
    return { ...commandOf(body, units), arrives: first.arrives };
  });
}

/** F8: those whose places are in one of the scenario's commands or parties make a party, and come when it is due. */
function partiesOf(scenario: FrontierScenario, side: Side, column: Column): object[] {
  const lone = column.units.filter(({ unit }) => isIndividualKind(unit.kind));
  return scenario.forces[side].flatMap(({ id, arrives, units: places }) => {
    const units = places.flatMap((place) =>
      lone
        .filter((posted) => posted.place === place.id)
        .map((posted) => ({
          ...individualOf(posted),
          at: place.at,
          facing: place.facing,
          officer: 'officer' in place && place.officer,
        })),
    );
    return units.length > 0 ? [{ kind: 'individuals', id, name: 'The scouts', arrives, units }] : [];
  });
}

export function field(written: FrontierScenario, columns: Record<Side, Column>): FrontierScenario {
  const scenario = frontierScenarioSchema.parse({
    ...written,
    forces: bySide((side) => [...commandsOf(written, side, columns[side]), ...partiesOf(written, side, columns[side])]),
  });
  const present = new Map<Entry, () => Unit>();
  for (const { side, entry: body } of forceEntriesOf(scenario)) {
    if (body.arrives) continue;
    if (body.kind === 'individuals')
      for (const entry of body.units) present.set(entry, () => musterIndividual(scenario, side, body, entry, 1));
    else for (const entry of body.units) present.set(entry, () => musterUnit(scenario, side, body, entry, 1));
  }
  const placed: Unit[] = [];
  findRoom([...present.keys()], (entry) => {
    const unit = present.get(entry)?.();
    if (!unit || misplacement(scenario, unit, placed)) return false;
    placed.push(unit);
    return true;
  });
  return scenario;
}
