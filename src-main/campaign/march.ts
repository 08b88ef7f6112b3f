// K1.4, K3.3: a campaign's two forces, taken to a battle.
import { BadInput } from '@main/bad-input';
import type { Engagement } from '@main/quick-battle/rules';
import { acceptScenario } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import { writtenScenario } from '@main/scenarios/sources';
import type { March } from '@shared/campaign/campaign';
import { dayText } from '@shared/campaign/days';
import type { Unit } from '@shared/campaign/roll';
import type { Field, Orders, Place } from '@shared/protocol/march-requests';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Scenario } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { moveCalendar } from './calendar';
import { checkInCamp } from './engagements';
import type { Column, Holders } from './march-contract';
import { generatedBattle } from './march-generated';
import { Muster } from './march-muster';
import { allot } from './march-places';
import type { Office } from './office';
import type { Sitting } from './sitting';

/** Its sides are the scenario's. */
export interface Plan {
  /** With the campaign's names, flags and date, but still its own forces. */
  scenario: Scenario;
  musters: Record<Side, Muster>;
  places: Record<Side, Place[]>;
  columns: Record<Side, Column>;
  /** Of a generated battle. */
  engagement?: Engagement;
}

/** A linked campaign's next battle, with the calendar moved on to its day. */
function stageOf(office: Office, sitting: Sitting): Scenario {
  const { book, campaign } = sitting;
  const linked = office.linkedOf(book);
  if (!linked) throw new BadInput('An open campaign has no set battles. Choose one.');
  const stage = entryOf(linked.stages, campaign.linked?.at ?? '');
  if (!stage) throw new BadInput('This campaign has reached its verdict.');
  if (campaign.date < stage.date) moveCalendar(sitting, stage.date, linked);
  return office.library.scenarioOf(linked, stage);
}

/** The side of the scenario that the campaign's side a takes. */
function firstSideIn({ campaign }: Sitting, field: Field): Side {
  if (field.kind === 'stage') return 'a';
  const players = field.kind === 'generated' ? 'a' : field.side;
  return campaign.sides.a.player === 'human' ? players : enemyOf(players);
}

/** A computer that has no unit fit to march raises as many as it faces. */
function marchingIn(
  places: Record<Side, Place[]>,
  musters: Record<Side, Muster>,
  chosen: Record<Side, Unit[] | undefined>,
): Record<Side, Unit[]> {
  const marching = bySide((side) => chosen[side] ?? musters[side].toFill(places[side]));
  return bySide((side) => {
    const [muster, room] = [musters[side], places[side].length];
    if (marching[side].length > room)
      throw new BadInput(`${muster.force.name} has ${counted(room, 'place')} in this battle.`);
    if (muster.isHuman || marching[side].length > 0) return marching[side];
    return places[side].slice(0, marching[enemyOf(side)].length).map((place) => muster.raise(place));
  });
}

function underColours(scenario: Scenario, musters: Record<Side, Muster>): Scenario {
  const sides = bySide((side) => {
    const { name, flag } = musters[side].force;
    return { ...scenario.sides[side], name: name.replace(/^The /, ''), flag: flag ?? undefined };
  });
  return { ...scenario, sides, guided: false, date: dayText(musters.a.force.date) };
}

/** It may move the calendar on, and raise units for the computer. */
export function planMarch(office: Office, sitting: Sitting, { field, units, places: given }: Orders): Plan {
  const { campaign, system } = sitting;
  checkInCamp(sitting.book, 'fight another battle');
  if (campaign.linked && field.kind !== 'stage') throw new BadInput('A linked campaign fights its own battles.');
  const ground =
    field.kind === 'generated'
      ? field
      : field.kind === 'stage'
        ? stageOf(office, sitting)
        : writtenScenario(office.resourcesDir, field);
  if ('system' in ground && ground.system !== campaign.system)
    throw new BadInput(`${ground.title} is for other rules.`);

  const first = firstSideIn(sitting, field);
  const musters = bySide((side) => new Muster(sitting, campaign.sides[side === first ? 'a' : 'b']));
  const chosen = bySide((side) => {
    const ids = musters[side].isHuman ? entryOf(units, musters[side].force.id) : undefined;
    return ids && musters[side].named(ids);
  });
  const battle = 'system' in ground ? { scenario: ground } : generatedBattle(sitting, ground, musters, chosen);
  const places = bySide((side) => system.fielding.placesOf(battle.scenario, side));
  const marching = 'marching' in battle ? battle.marching : marchingIn(places, musters, chosen);

  const taken = new Set(SIDES.flatMap((side) => places[side].map(({ id }) => id)));
  const columns = bySide((side) => {
    let number = 0;
    function newPlace(): string {
      const id = `${side}-command-${++number}`;
      return taken.has(id) ? newPlace() : id;
    }
    return musters[side].columnOf(allot(marching[side], places[side], musters[side].isHuman ? given : {}), newPlace);
  });
  const engagement = 'engagement' in battle ? battle.engagement : undefined;
  return { scenario: underColours(battle.scenario, musters), musters, places, columns, engagement };
}

/** The scenario that is played. It has passed every check that a scenario file must. */
export function fielded({ system }: Sitting, { scenario, columns, musters, places, engagement }: Plan): Scenario {
  for (const side of SIDES) {
    const { force, units } = columns[side];
    if (units.length > 0) continue;
    if (places[side].every(({ reserved }) => reserved) && musters[side].toFill(places[side]).length === 0)
      throw new BadInput(
        `This battle is for individuals, and ${force.name} has none fit to march. Add some to its roll.`,
      );
    const reason = musters[side].able().length > 0 ? 'Choose at least one unit of' : 'No unit is fit to march in';
    throw new BadInput(`${reason} ${force.name}.`);
  }
  return acceptScenario(scenario.title, checkScenario(system.fielding.field(scenario, columns, engagement)));
}

const idsOf = (holders: Holders): Record<string, string[]> =>
  Object.fromEntries(Object.entries(holders).map(([post, men]) => [post, men.map(({ id }) => id)]));

export const marchOf = (side: Side, { force, units, commands }: Column): March => ({
  force: force.id,
  side,
  units: units.map(({ place, unit, holders }) => ({ place, unit: unit.id, holders: idsOf(holders) })),
  commands: commands.map(({ place, command, holders }) => ({ place, command: command.id, holders: idsOf(holders) })),
});
