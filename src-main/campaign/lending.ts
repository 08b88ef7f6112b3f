// Troops for the scenario editor: newly raised, or copied from a muster roll.
import type { z } from 'zod';
import { BadInput } from '@main/bad-input';
import { luckOf } from '@main/scenarios/map/luck';
import { findSystem } from '@main/systems/registry';
import { commandKindOf, gradeOf, isDue, templateOf, unitKindOf } from '@shared/campaign/establishment';
import { hindranceOf, lineUp } from '@shared/campaign/line-up';
import type { Force, Unit } from '@shared/campaign/roll';
import { upTo } from '@shared/lists';
import type { FORCES_REQUESTS } from '@shared/protocol/forces-requests';
import type { Handlers, RequestOf } from '@shared/protocol/requests';
import type { Campaigning } from './campaigning';
import type { Office } from './office';
import { raiseForce, raiseUnit, unitsIn } from './raising';
import { found, Sitting } from './sitting';

/** For each uniform: enough for a regiment's twin. */
const NAMES = 600;

function campaigningOf(system: string): Campaigning {
  const known = findSystem(system);
  if (!known) throw new BadInput(`There is no rule system called "${system}".`);
  return known.campaigning;
}

function entriesOf({ establishment, fielding }: Campaigning, force: Force, units: Unit[]): { id: string }[] {
  const line = lineUp(establishment, force);
  const hindrance = units.map((unit) => hindranceOf(establishment, force, line, unit)).find(Boolean);
  if (hindrance) throw new BadInput(hindrance);
  const entries = fielding.forceOf({
    force,
    units: units.map((unit, n) => ({ place: `unit-${n}`, unit, holders: line.units[unit.id]?.holders ?? {} })),
    commands: force.commands
      .filter(({ id }) => units.some(({ command }) => command === id))
      .map((command, n) => ({ place: `command-${n}`, command, holders: line.commands[command.id]?.holders ?? {} })),
  });
  // As a file would have them, with no field that is there but undefined.
  return JSON.parse(JSON.stringify(entries)) as { id: string }[];
}

/** A designer begins from ordinary troops: of the usual grade, and with their leaders' skills left to the dice. */
function raise({ chance }: Office, { system, army, kind, units }: RequestOf<'forces.raise'>): { id: string }[] {
  const rules = campaigningOf(system);
  const { establishment } = rules;
  const sitting = new Sitting({ campaign: null, forces: [], engagements: [] }, rules, chance.newSeed(), chance.newId);
  const force = raiseForce(sitting, { template: army, units: 0 });
  const template = templateOf(establishment, force);
  if (!template.kinds.includes(kind)) throw new BadInput(`${template.name} have no troops called "${kind}".`);
  force.name = rules.nameForce?.(sitting.luck, force.uniform, kind) ?? force.name;
  const raised = upTo(units).map(() => raiseUnit(sitting, force, { kind }));
  const grade = gradeOf(unitKindOf(establishment, { kind }));
  if (grade) for (const { ratings } of raised) ratings[grade.id] = template.ratings?.[grade.id] ?? grade.usual;
  for (const man of force.men) man.skill = null;
  for (const command of force.commands) {
    const members = unitsIn(force, command);
    const { name, posts } = commandKindOf(establishment, command);
    const undue = posts.filter((post) => !isDue(post, members.length)).map(({ ranks }) => ranks[0]);
    force.men = force.men.filter((man) => man.command !== command.id || !undue.includes(man.rank));
    if (!rules.nameCommand) command.name = members[0]?.name.replace(/(?<=’s ).*/, name) ?? command.name;
  }
  return entriesOf(rules, force, raised);
}

export const lendingHandlers = (office: Office): Handlers<z.infer<(typeof FORCES_REQUESTS)[number]>['type']> => ({
  'forces.names': ({ system }) => {
    const [rules, luck] = [campaigningOf(system), luckOf('names', office.chance.newSeed())];
    const namesIn = (uniform: string): string[] => [...new Set(upTo(NAMES).map(() => rules.nameMan(luck, uniform)))];
    return Object.fromEntries(rules.establishment.uniforms.map(({ id }) => [id, namesIn(id)]));
  },
  'forces.raise': (request) => raise(office, request),
  'forces.copy-roll': ({ force: id, units: ids }) => {
    const force = found(office.books.load(id).forces, id, 'force');
    const units = [...new Set(ids)].map((unit) => found(force.units, unit, 'unit'));
    units.sort((a, b) => a.position - b.position);
    return entriesOf(campaigningOf(force.system), force, units);
  },
});
