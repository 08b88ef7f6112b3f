// F1, F8, F9: companies, war bands and individuals, for the scenario editor.
import { step } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import { UNIFORM_NAMES, UNIFORMS } from '@shared/scenario/uniforms';
import { WEAPONS } from '@shared/systems/frontier/individuals';
import { baseFor, musterIndividual, musterUnit } from '@shared/systems/frontier/muster';
import {
  MOST_IN_A_PARTY,
  type ForceEntry,
  type IndividualEntry,
  type UnitEntry,
} from '@shared/systems/frontier/scenario';
import { ARMS, GUN, NATIONS, PLATOON_FORMATIONS, RANK_AND_FILE } from '@shared/systems/frontier/tables';
import { counted } from '@shared/wording';
import { choice, number, text, tick, type Arsenal, type Line, type Template } from '../../editor/forces/arsenal';
import { seedOf } from '../../table/paint/chance';
import { leaderId, paintedAs } from './stands';

type Troops = UnitEntry | IndividualEntry;

const PACES_BEHIND = 1.4;

const one = (name: string, kind: string): Template => ({ name, kind, units: 1 });

const MEMBERS: Record<ForceEntry['kind'], { most: number; templates: Template[] }> = {
  company: { most: 2, templates: [one('Platoon', 'platoon'), one('Troop of horse', 'horse'), one('Gun', 'gun')] },
  'war-band': { most: 2, templates: [one('War party', 'war-party')] },
  individuals: { most: MOST_IN_A_PARTY, templates: [one('Scout', 'scout'), one('Lone warrior', 'lone-warrior')] },
};

const REGULARS = { us: 'US regulars', british: 'British regulars', other: 'Other regulars' };
const uniform = choice('uniform', 'Uniform', UNIFORMS, { named: (id) => UNIFORM_NAMES[id] });
const ability = number('ability', 'Ability', 1, 12, 'Rolled');
const roll: Line = { kind: 'names', key: 'roll', label: 'Names of the men' };

const mostIn = (unit: UnitEntry): number =>
  'warriors' in unit ? RANK_AND_FILE['war-party'] : unit.arm === 'gun' ? GUN.crew : RANK_AND_FILE.platoon;

/** With its leaders. */
function figuresIn(unit: Troops): number {
  if ('weapon' in unit) return 1;
  return 'warriors' in unit ? unit.warriors + 1 : unit.men + (unit.arm === 'gun' ? 1 : 2);
}

function unitForm(unit: Troops): Line[] {
  if ('weapon' in unit) {
    const traits = [choice('weapon', 'Weapon', WEAPONS), number('bravery', 'Bravery', 1, 10, 'Rolled'), uniform];
    return [text('name', 'Name'), ...traits, tick('officer', 'An officer'), tick('native', 'A Native scout')];
  }
  if ('warriors' in unit) {
    const men = [number('warriors', 'Warriors', 1, mostIn(unit)), number('bows', 'Bows', 0, unit.warriors + 1)];
    return [text('name', 'Name'), text('leader', 'Leader', 'Unnamed'), ...men, ability, uniform, roll];
  }
  const isGun = unit.arm === 'gun';
  return [
    text('name', 'Name'),
    text('leader', isGun ? 'Gunner' : 'Officer', 'Unnamed'),
    ...(isGun ? [] : [text('sergeant', 'Sergeant', 'Unnamed')]),
    number('men', isGun ? 'Crew' : 'Men', 1, mostIn(unit)),
    ability,
    choice('arm', 'Arm', ARMS, { blank: 'Foot' }),
    choice('regulars', 'Training', NATIONS, { blank: 'Militia', named: (id) => REGULARS[id] }),
    uniform,
    ...(isGun ? [] : [choice('formation', 'Formation', PLATOON_FORMATIONS)]),
    ...(unit.arm === 'horse' || unit.dismounted ? [tick('dismounted', 'Starts dismounted')] : []),
    roll,
  ];
}

export const arsenal: Arsenal<ForceEntry, Troops> = {
  members: 'units',
  templates: [
    { name: 'Company', kind: 'platoon', units: 2 },
    { name: 'War band', kind: 'war-party', units: 2 },
    ...MEMBERS.company.templates,
    ...MEMBERS['war-band'].templates,
    ...MEMBERS.individuals.templates.map((man): Template => ({ ...man, joins: true })),
  ],

  standsOf(command, stage) {
    if (command.kind === 'individuals') {
      return command.units.map((man) => ({
        ...paintedAs(musterIndividual(stage, stage.side, command, man, 1), man.uniform),
        label: { name: man.name },
      }));
    }
    return command.units.map((entry) => {
      const unit = musterUnit(stage, stage.side, command, entry, entry.ability ?? 1);
      const strength = { now: unit.usp, full: unit.usp, text: entry.ability ? undefined : '?' };
      return { ...paintedAs(unit, entry.uniform), label: { name: entry.name, strength } };
    });
  },
  /** F1.1, F2.3: they follow the middle of their command, and the company sergeant carries the colours. */
  staffOf(command, { pose, depth }, { side, flag }) {
    if (command.kind === 'individuals') return [];
    const base = Math.min(...command.units.map(baseFor));
    const roles = command.kind === 'company' ? (['commander', 'sergeant'] as const) : (['commander'] as const);
    return roles.map((post, n) => {
      const id = leaderId(command.id, post);
      const role = post === 'commander' ? 'officer' : flag ? 'ensign' : 'sergeant';
      return {
        ...{ id, side, base, frontage: base, depth: base },
        pose: { ...pose, at: step(pose.at, pose.facing, base / 2 - depth - PACES_BEHIND * (n + 1)) },
        uniform: nth<UnitEntry>(command.units, 0).uniform,
        figures: [{ ahead: -base / 2, right: 0, role, weapon: 'musket', seed: seedOf(id) }],
        flag: role === 'ensign' ? flag : undefined,
      };
    });
  },
  menOf(entry) {
    if ('weapon' in entry) return ['name'];
    if ('units' in entry) return ['commander', 'sergeant'];
    return ['leader', 'sergeant', ...(entry.roll ?? []).map((_, n) => `roll[${n}]`)];
  },
  describe(unit) {
    if ('weapon' in unit) return unit.weapon;
    const men = 'men' in unit && unit.arm ? (unit.arm === 'gun' ? 'with a gun' : 'horse') : 'men';
    return `${figuresIn(unit)} ${men}${unit.ability ? `, ability ${unit.ability}` : ''}`;
  },
  strengthOf: figuresIn,
  strengthText: (figures) => counted(figures, 'figure'),

  commandForm: ({ kind }) => [
    text('name', 'Name'),
    ...(kind === 'individuals' ? [] : [text('commander', kind === 'company' ? 'Commander' : 'Band leader')]),
    ...(kind === 'company' ? [text('sergeant', 'Company sergeant')] : []),
  ],
  unitForm,
  /** K1.3: a roll has a name for every man. */
  follow(unit, key, was, namer) {
    if ('weapon' in unit || !['arm', 'men', 'warriors', 'roll'].includes(key)) return;
    const listed = key === 'roll' || 'weapon' in was ? unit.roll : was.roll;
    const wanted = key === 'roll' && listed ? listed.length : 'men' in unit ? unit.men : unit.warriors;
    const men = Math.min(wanted, mostIn(unit));
    if (listed) unit.roll = upTo(men).map((n) => listed[n] ?? namer.man(unit.uniform, listed[0]));
    if ('warriors' in unit) Object.assign(unit, { warriors: men, bows: Math.min(unit.bows, men + 1) });
    else unit.men = men;
    if ('men' in unit && unit.arm !== 'horse') delete unit.dismounted;
  },

  roomIn: ({ kind }) => MEMBERS[kind],
  /** "Hale’s 1st" is followed by "Hale’s 2nd". */
  adopt(unit, { units: [first] }) {
    if (/’s (1st|2nd)$/.test(unit.name) && first?.name.endsWith(' 1st')) unit.name = first.name.replace(/1st$/, '2nd');
  },
};
