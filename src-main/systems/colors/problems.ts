// What can be wrong with the forces of a scenario that fits the schema.
import {
  arrivesByCard,
  arrivesTooLate,
  ForceProblems,
  isNearEnemyZone,
  MISPLACED,
  type Faults,
} from '@main/engine/force-problems';
import type { Obstruction } from '@main/engine/room';
import { groundOf, isOnTable } from '@shared/geometry/ground';
import { nth } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import type { Problem } from '@shared/scenario/scenario';
import type { ColorsScenario, CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { footprintOf } from '@shared/systems/colors/shapes';
import { GUN_CREW, STAND_OFF } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import { boardOf, type Board } from './board';
import { checkInZone } from './deployment';
import { checkReserves, isPost } from './duties';
import { musterRegiment } from './muster';
import { isTooNearEnemy, obstructionOf } from './placing';
import { checkFormation } from './sheet/legality';

const STANDS: Record<Obstruction, string> = {
  ...MISPLACED,
  building: 'stands partly in a building; give it a point of its own inside, to garrison it',
  friends: 'overlaps another company',
  enemy: 'overlaps an enemy company',
};

function misplacement(board: Board, company: Company): string | null {
  const obstruction = obstructionOf(board, company);
  if (obstruction) return STANDS[obstruction];
  if (isTooNearEnemy(board, company)) return 'starts within 1″ of an enemy';
  if (checkInZone(board, company)) return 'starts outside its side’s deployment zones';
  return isNearEnemyZone(board.setup, company.side, footprintOf(company), STAND_OFF)
    ? 'starts within 1″ of an enemy zone'
    : null;
}

function faultsOfCompany(board: Board, entry: CompanyEntry, company: Company): Faults {
  const { at, arm, men, names, formation, duty } = entry;
  const here = company.status === 'on-table';
  const reason = (refusal: { message: string } | null): string | null =>
    refusal && `cannot begin so. ${refusal.message}`;
  return [
    ['men', arm === 'gun' && men > GUN_CREW && `has more than a gun’s crew of ${GUN_CREW}`],
    ['names', names && names.length > men && 'has more names than men'],
    ['canister', entry.canister !== undefined && arm !== 'gun' && 'is not a gun, so it has no canister'],
    ['dismounted', entry.dismounted && arm !== 'horse' && 'is not cavalry, so it cannot be dismounted'],
    ['at', !at && (formation ?? duty) && 'needs a place of its own, to have its own formation or duty'],
    ['formation', formation && reason(checkFormation(company, formation, false))],
    [
      'duty',
      duty === 'garrison' &&
        at &&
        !isPost(board.ground, at) &&
        'has no building, crossing, work or boundary to garrison',
    ],
    ['duty', duty === 'reserve' && here && reason(checkReserves(board, company))],
    ['at', here && misplacement(board, company)],
  ];
}

const faultsOfRegiment = ({ setup, ground }: Board, { at, arrives, companies }: RegimentEntry): Faults => [
  ['arrives.turn', arrivesTooLate(setup, arrives) && 'arrives after the last turn'],
  [
    'at',
    !at && !arrivesByCard(arrives) && companies.some((each) => !each.at) && 'needs a place, unless it arrives by card',
  ],
  ['at', at && arrives && !isOnTable(ground, [at]) && 'arrives at a point off the table'],
];

export function problems(scenario: ColorsScenario): Problem[] {
  const ground = groundOf(scenario.table);
  const all = SIDES.flatMap((side) =>
    scenario.forces[side].map((entry, n) => ({
      field: `forces.${side}[${n}]`,
      entry,
      ...musterRegiment(ground, side, entry, null),
    })),
  );
  const board = boardOf(scenario, {
    turn: 0,
    impulse: 1,
    regiments: all.map(({ regiment }) => regiment),
    companies: all.flatMap(({ companies }) => companies),
    officers: [],
    melees: [],
    marched: [],
  });
  const list = new ForceProblems('regiment or company');
  for (const { field, entry, companies } of all) {
    list.claimId(field, entry.id);
    list.note(field, entry.name, faultsOfRegiment(board, entry));
    companies.forEach((company, n) => {
      const own = `${field}.companies[${n}]`;
      list.claimId(own, company.id);
      list.note(own, `${company.name}, ${entry.name},`, faultsOfCompany(board, nth(entry.companies, n), company));
    });
  }
  return list.found;
}
