// C1: regiments and companies, for the scenario editor.
import { RANK_TABLE, RANKS } from '@shared/campaign/ranks';
import { groundOf } from '@shared/geometry/ground';
import { step } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import { musterRegiment } from '@shared/systems/colors/muster';
import type { CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import {
  ARMS,
  CANISTER_ROUNDS,
  GRADES,
  GUN_CREW,
  LETTERS,
  MOST_MEN,
  SKIRMISH,
  SMALL_ARMS,
  UNIFORMS,
} from '@shared/systems/colors/tables';
import type { ColorsView } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import { choice, number, text, tick, wordsOf } from '../../editor/forces/arsenal';
import type { Arsenal, Line, Template } from '../../editor/forces/arsenal';
import { GRADE_NAMES, WEAPON_NAMES } from './names';
import { officerStandOf, standOf } from './stands';

const COMPANY: Template = { name: 'Company', kind: 'company', units: 1 };
const TROOP: Template = { name: 'Troop', kind: 'troop', units: 1 };
const GUN: Template = { name: 'Gun', kind: 'gun', units: 1 };

const FORMATIONS = { line: 'Line', extended: 'Extended line', column: 'Column', divisions: 'Column of divisions' };

/** In inches. */
const STAFF = { behind: 5, apart: 2 };

/** Guns go by these. */
const NUMBERS = LETTERS.map((_, n) => `${n + 1}`);

const ranks = RANKS.slice(0, RANKS.indexOf('corporal') + 1).map((value) => ({ value, label: RANK_TABLE[value].name }));

const quality = (blank?: string): Line[] => [
  choice('grade', 'Grade', GRADES, { blank, named: (id) => GRADE_NAMES[id] }),
  choice('weapon', 'Weapon', SMALL_ARMS, { blank, named: (id) => wordsOf(WEAPON_NAMES[id]) }),
];

const letterOf = ({ letter }: CompanyEntry, index: number): string => letter ?? nth(LETTERS, index);

const usualName = ({ arm }: CompanyEntry, letter: string): string =>
  arm === 'gun' ? `No. ${letter} gun` : `${arm === 'horse' ? 'Troop' : 'Company'} ${letter}`;

const mostIn = ({ arm }: CompanyEntry): number => (arm === 'gun' ? GUN_CREW : MOST_MEN);

function unitForm(company: CompanyEntry, { companies }: RegimentEntry): Line[] {
  const { arm, at, formation } = company;
  const letter = letterOf(company, companies.indexOf(company));
  const formations = arm === 'gun' ? ['column'] : ['extended', 'skirmish', 'column'];
  const apart = [
    choice('formation', 'Formation', formation === 'line' ? ['line', ...formations] : formations, {
      blank: arm === 'gun' ? 'Unlimbered' : 'Line',
      named: (id) => (arm === 'gun' && id === 'column' ? 'Limbered' : wordsOf(id)),
    }),
    choice('duty', 'Duty', ['reserve', 'garrison'], { blank: 'None' }),
    ...(formation === 'skirmish'
      ? [number('interval', 'Interval, inches', SKIRMISH.closest, SKIRMISH.widest, `${SKIRMISH.closest}`)]
      : []),
  ];
  return [
    text('name', 'Name', `Company ${letter}`),
    choice('letter', 'Letter', [...new Set([...LETTERS.toSorted(), ...NUMBERS, letter])], { blank: 'By its place' }),
    choice('arm', 'Arm', ARMS),
    number('men', arm === 'gun' ? 'Crew' : 'Men', 1, mostIn(company)),
    ...quality('As its regiment').slice(0, arm === 'gun' ? 1 : 2),
    ...(arm === 'gun' ? [number('canister', 'Canister', 0, 99, `${CANISTER_ROUNDS}`)] : []),
    ...(at ? apart : []),
    ...(arm === 'gun' ? [] : [tick('independent', 'Independent')]),
    ...(arm === 'horse' ? [tick('dismounted', 'Starts dismounted')] : []),
    { kind: 'leaders', key: 'leaders', label: 'Officers and NCOs', ranks, most: 20 },
    { kind: 'names', key: 'names', label: 'Names of the men' },
  ];
}

export const arsenal: Arsenal<RegimentEntry, CompanyEntry> = {
  members: 'companies',
  drawnUp: true,
  templates: [
    { ...COMPANY, name: 'Regiment', units: LETTERS.length },
    { ...COMPANY, name: 'Battalion', units: 5 },
    COMPANY,
    { ...TROOP, name: 'Squadron of horse', units: 2 },
    { ...TROOP, name: 'Troop of horse' },
    { ...GUN, name: 'Battery', units: 4 },
    GUN,
  ],

  standsOf(entry, { table, side }) {
    const { regiment, companies } = musterRegiment(groundOf(table), side, entry, () => 1);
    const men = sum(companies.map((company) => company.men));
    const group = { id: entry.id, name: entry.name, strength: { now: men, full: men } };
    return companies.map((company) => ({
      ...standOf({ regiments: [regiment], turn: 0, impulse: 1 }, company),
      label: { name: company.letter, style: 'letter' },
      group,
    }));
  },
  /** C1.2: they are shown abreast behind the line. A battle sends each to his post. */
  staffOf(entry, { pose, depth }, { table, side }) {
    const { regiment, officers } = musterRegiment(groundOf(table), side, entry, () => 1);
    // An officer's stand asks the view only for his regiment's uniform.
    const view = { regiments: [regiment] } as ColorsView;
    return officers.map((officer, n) => {
      const at = step(pose.at, pose.facing, -depth - STAFF.behind, (n - (officers.length - 1) / 2) * STAFF.apart);
      return officerStandOf(view, { ...officer, at, facing: pose.facing });
    });
  },
  nameOf: (company, index) => company.name ?? `Company ${letterOf(company, index)}`,
  menOf: (entry) =>
    'staff' in entry
      ? entry.staff.map((_, n) => `staff[${n}].name`)
      : [...entry.leaders.map((_, n) => `leaders[${n}].name`), ...(entry.names ?? []).map((_, n) => `names[${n}]`)],
  describe: ({ men, arm, grade }, regiment) =>
    `${men} ${{ foot: 'men', horse: 'horse', gun: 'crew' }[arm]}, ${GRADE_NAMES[grade ?? regiment.grade].toLowerCase()}`,
  strengthOf: ({ men, leaders }) => men + leaders.length,
  strengthText: (figures) => counted(figures, 'figure'),

  commandForm: () => [
    text('name', 'Name'),
    ...quality(),
    choice('uniform', 'Uniform', UNIFORMS),
    choice('formation', 'Formation', ['line', 'extended', 'column', 'divisions'], { named: (id) => FORMATIONS[id] }),
    tick('split', 'Begins as two battalions'),
    { kind: 'leaders', key: 'staff', label: 'Field and staff', ranks, most: 10 },
  ],
  unitForm,
  follow(company, key, was) {
    if ((key === 'letter' || key === 'arm') && was.letter && was.name === usualName(was, was.letter))
      company.name = company.letter && usualName(company, company.letter);
    if (key === 'names' && company.names) company.men = Math.max(company.men, company.names.length);
    company.men = Math.min(company.men, mostIn(company));
    const names = key === 'names' ? company.names : was.names;
    if (names && (key === 'men' || names.length > company.men)) company.names = names.slice(0, company.men);
    if (company.arm !== 'gun') delete company.canister;
    if (company.arm !== 'horse') delete company.dismounted;
    if (company.arm === 'gun' && key === 'arm' && company.formation !== 'column') delete company.formation;
    if (company.at) return;
    delete company.facing;
    delete company.formation;
    delete company.interval;
    delete company.duty;
  },

  roomIn: () => ({ most: LETTERS.length, templates: [COMPANY, TROOP, GUN] }),
  /** C1.1: it takes the next letter that is free, and a gun the next number. */
  adopt(company, { companies }) {
    const taken = companies.map(letterOf);
    const marks = company.arm === 'gun' ? NUMBERS : LETTERS;
    const letter = marks.find((mark) => !taken.includes(mark)) ?? 'A';
    Object.assign(company, { letter, name: usualName(company, letter) });
    if (company.arm === 'horse' && companies[0]?.arm !== 'horse') company.weapon ??= 'carbine';
  },
};
