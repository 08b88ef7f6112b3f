// S1: commands and squads, for the scenario editor.
import { groundOf } from '@shared/geometry/ground';
import { UNIFORM_NAMES, UNIFORMS } from '@shared/scenario/uniforms';
import { musterSquads } from '@shared/systems/squads/muster';
import type { CommandEntry, SquadEntry } from '@shared/systems/squads/scenario';
import { fullStrengthOf, RATINGS, SQUADS_IN_A_COMMAND, TROOPS } from '@shared/systems/squads/tables';
import { footprintOf } from '@shared/systems/squads/units';
import { choice, number, text, type Arsenal, type Template } from '../../editor/forces/arsenal';
import { menText, TROOP_NAMES } from './names';
import { standOf } from './stands';

const SQUAD: Template = { name: 'Squad', kind: 'squad', units: 1, joins: true };
const WAR_PARTY: Template = { name: 'War party', kind: 'war-party', units: 1, joins: true };

const menIn = ({ men, troops }: SquadEntry): number => men ?? fullStrengthOf(troops);

export const arsenal: Arsenal<CommandEntry, SquadEntry> = {
  members: 'squads',
  templates: [SQUAD, WAR_PARTY].flatMap((one) => [
    { name: 'Command', kind: one.kind, units: SQUADS_IN_A_COMMAND },
    one,
  ]),

  standsOf: (command, { table, side }) =>
    musterSquads(groundOf(table), side, command).map((squad) => ({
      ...standOf(squad),
      outline: footprintOf(squad),
      label: {
        name: `${squad.number} · ${squad.name}`,
        strength: { now: squad.men, full: fullStrengthOf(squad.troops) },
      },
    })),
  menOf: (entry) => ('roll' in entry ? (entry.roll ?? []) : []).map((_, n) => `roll[${n}]`),
  describe: (squad) => [squad.rating, menText(menIn(squad))].filter(Boolean).join(', '),
  strengthOf: menIn,
  strengthText: menText,

  commandForm: () => [text('name', 'Name')],
  unitForm: ({ troops }) => [
    text('name', 'Name'),
    choice('troops', 'Troops', TROOPS, { named: (id) => TROOP_NAMES[id] }),
    choice('uniform', 'Uniform', UNIFORMS, { named: (id) => UNIFORM_NAMES[id] }),
    choice('rating', 'Rating', RATINGS, { blank: troops === 'british' ? 'Excellent, as British' : 'Rolled' }),
    number('men', 'Men', 1, fullStrengthOf(troops), `${fullStrengthOf(troops)}`),
    { kind: 'names', key: 'roll', label: 'Names of the men' },
  ],
  follow(squad, key, was) {
    const full = fullStrengthOf(squad.troops);
    if (key === 'roll' && squad.roll) squad.men = Math.max(menIn(squad), squad.roll.length);
    if (squad.men) squad.men = Math.min(squad.men, full);
    const roll = key === 'roll' ? squad.roll : was.roll;
    if (roll && (key === 'men' || roll.length > menIn(squad))) squad.roll = roll.slice(0, menIn(squad));
  },

  roomIn: ({ squads }) => ({
    most: SQUADS_IN_A_COMMAND,
    templates: [squads.at(-1)?.troops === 'warriors' ? WAR_PARTY : SQUAD],
  }),
};
