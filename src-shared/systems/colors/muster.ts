// C1: a scenario's regiments, as they come onto the table.
import { levelOf } from '../../campaign/ranks';
import type { Ground } from '../../geometry/ground';
import type { Pose } from '../../geometry/point';
import { least, nth } from '../../lists';
import type { Side } from '../../protocol/side';
import { drawnUp } from './layout';
import { setDown } from './placing';
import type { CompanyEntry, LeaderEntry, RegimentEntry } from './scenario';
import { CANISTER_ROUNDS, LETTERS, SKIRMISH } from './tables';
import { commanderOf, isOnField, seniorOf, type Company, type Leader, type Officer, type Regiment } from './units';

export const isInPlay = (company: Company): boolean => isOnField(company) || company.status === 'to-arrive';

/** Of one regiment: the id of its senior officer, or of the company that he commands. */
export function regimentalCommanderOf(officers: readonly Officer[], companies: readonly Company[]): string | null {
  const captains = companies.filter(isInPlay).flatMap((company) => {
    const leader = commanderOf(company);
    return leader ? [{ id: company.id, rank: leader.rank }] : [];
  });
  const present = officers.filter(({ status }) => status === 'present');
  return least([...present, ...captains], (leader) => -levelOf(leader))?.id ?? null;
}

export interface Mustered {
  regiment: Regiment;
  companies: Company[];
  officers: Officer[];
}

const leaderOf = ({ name, rank, skill }: LeaderEntry, rollSkill: () => number): Leader => ({
  name,
  rank,
  skill: skill ?? rollSkill(),
  status: 'present',
});

function companyOf(
  regiment: RegimentEntry,
  entry: CompanyEntry,
  n: number,
  side: Side,
  rollSkill: () => number,
): Company {
  const letter = entry.letter ?? nth(LETTERS, n);
  const leaders = entry.leaders.map((leader) => leaderOf(leader, rollSkill));
  const senior = seniorOf(leaders);
  return {
    id: entry.id,
    side,
    regiment: regiment.id,
    letter,
    name: entry.name ?? `Company ${letter}`,
    wing: 'right',
    arm: entry.arm,
    grade: entry.grade ?? regiment.grade,
    weapon: entry.weapon ?? regiment.weapon,
    independent: entry.arm === 'gun' || (entry.independent ?? false),
    status: regiment.arrives ? 'to-arrive' : 'on-table',
    at: [0, 0],
    facing: 0,
    men: entry.men,
    startingMen: entry.men,
    hit: [],
    straggled: [],
    leaders,
    commander: senior ? leaders.indexOf(senior) : null,
    formation: entry.formation === 'column' ? 'route' : (entry.formation ?? 'line'),
    mounted: entry.arm === 'horse' && !entry.dismounted,
    interval: entry.interval ?? SKIRMISH.closest,
    support: null,
    indoors: null,
    reserve: entry.duty === 'reserve',
    post: entry.duty === 'garrison' ? (entry.at ?? null) : null,
    canister: entry.arm === 'gun' ? (entry.canister ?? CANISTER_ROUNDS) : 0,
    abandoned: null,
    lastFired: null,
    disorder: 0,
    freshDisorder: false,
    doubleQuicked: null,
    charged: null,
    gaveWay: false,
    woods: { turns: 0, last: 0 },
    astray: null,
    quarry: null,
  };
}

/** A gun keeps its own shape in a regiment's line or column. */
export function inRegimentalOrder(companies: Company[], formation: RegimentEntry['formation'], pose: Pose): Company[] {
  return drawnUp(companies, formation === 'column' ? 'companies' : formation, pose).map((company) =>
    company.arm === 'gun' ? { ...company, formation: company.formation === 'companies' ? 'route' : 'line' } : company,
  );
}

export function musterRegiment(ground: Ground, side: Side, entry: RegimentEntry, rollSkill: () => number): Mustered {
  const companies = entry.companies.map((company, n) => companyOf(entry, company, n, side, rollSkill));
  const own = companies.filter(({ independent }) => !independent);
  // C1.1: the fifth of ten, and so the middle one of fewer.
  const colors = own[Math.ceil(own.length / 2) - 1];
  for (const company of colors ? companies.slice(companies.indexOf(colors) + 1) : []) company.wing = 'left';

  const pose = { at: entry.at ?? [0, 0], facing: entry.facing } as const;
  const together = companies.filter((_, n) => !nth(entry.companies, n).at);
  inRegimentalOrder(together, entry.formation, pose).forEach((placed, n) => Object.assign(nth(together, n), placed));
  entry.companies.forEach(({ at, facing = entry.facing }, n) => {
    if (at) Object.assign(nth(companies, n), setDown(ground, nth(companies, n), { at, facing }));
  });

  const leaders = entry.staff.map((officer) => leaderOf(officer, rollSkill));
  const seniorMajor = leaders.find(({ rank }) => rank === 'major');
  const officers = leaders.map((leader, n): Officer => ({
    ...leader,
    id: `${entry.id}:${n}`,
    side,
    regiment: entry.id,
    // C1.2
    mounted:
      leader.rank === 'colonel' ||
      leader.rank === 'lieutenant-colonel' ||
      leader === seniorMajor ||
      (own.length > 0 && own.every(({ arm }) => arm === 'horse')),
    at: nth(companies, 0).at,
    facing: nth(companies, 0).facing,
    with: null,
  }));
  const regiment: Regiment = {
    id: entry.id,
    side,
    name: entry.name,
    uniform: entry.uniform,
    split: entry.split ?? false,
    colorCompany: colors?.id ?? null,
    colorsTaken: false,
    commander: regimentalCommanderOf(officers, companies),
    arrives: entry.arrives ?? null,
  };
  return { regiment, companies, officers };
}
