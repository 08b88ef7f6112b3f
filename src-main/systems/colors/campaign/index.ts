// Colors' part in muster rolls and campaigns.
import type { Campaigning } from '@main/campaign/campaigning';
import { templateOf } from '@shared/campaign/establishment';
import { surnameOf } from '@shared/campaign/ranks';
import type { Force } from '@shared/campaign/roll';
import { nth } from '@shared/lists';
import { LETTERS } from '@shared/systems/colors/tables';
import { nameFor, regimentName } from '../generate/names';
import type { Colors } from '../state';
import { establishment } from './establishment';
import { fielding } from './fielding';

const COMMANDS: Record<string, string | undefined> = { cavalry: 'Cavalry', battery: 'Battery' };

/** C1.1: in their order from the right. A second regiment's begin again, as "Company A (2)". */
function nameAt(kind: string, place: number): string {
  if (kind === 'gun') return `No. ${place + 1} gun`;
  const regiment = Math.floor(place / LETTERS.length) + 1;
  const name = `${kind === 'troop' ? 'Troop' : 'Company'} ${nth(LETTERS, place % LETTERS.length)}`;
  return regiment > 1 ? `${name} (${regiment})` : name;
}

function newName({ units }: Force, kind: string): string {
  const taken = new Set(units.map(({ name }) => name));
  let place = 0;
  while (taken.has(nameAt(kind, place))) place++;
  return nameAt(kind, place);
}

export const campaigning: Campaigning<Colors> = {
  establishment,
  fielding,
  nameMan: nameFor,

  /** A regiment is armed alike, so a new company has the weapon of the last. */
  rollUnit(_luck, force, kind = templateOf(establishment, force).kinds[0]) {
    const weapon = force.units.findLast((unit) => unit.kind === kind)?.ratings.weapon;
    return { kind, name: newName(force, kind), uniform: force.uniform, ratings: { ...(weapon && { weapon }) } };
  },

  nameForce(luck, dress, kind) {
    const uniform = dress === 'confederate' ? dress : 'union';
    return kind === 'troop' ? `${regimentName(luck, uniform, 9)} Cavalry` : regimentName(luck, uniform);
  },

  nameCommand: (kind, leader) => `${surnameOf(leader)}’s ${COMMANDS[kind] ?? 'Regiment'}`,
};
