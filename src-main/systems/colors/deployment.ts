// T4.1: the opening of a battle, and setting up.
import { OBSTRUCTED } from '@main/engine/room';
import type { BattleState } from '@main/engine/system';
import { checkZone, deploymentOrder } from '@main/engine/zones';
import { groundOf } from '@shared/geometry/ground';
import type { Refusal } from '@shared/protocol/battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { ActionOf } from '@shared/systems/colors/actions';
import { footprintOf } from '@shared/systems/colors/shapes';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import { isAttached } from './battalions';
import { boardOf, companiesOf, findCompany, type Board } from './board';
import { checkReserves } from './duties';
import { inRegimentalOrder, musterRegiment } from './muster';
import { isTooNearEnemy, obstructionOf, setDown } from './placing';
import { checkFormation } from './sheet/legality';
import { noOrders } from './sheet/queues';
import { takePosts } from './staff';
import type { Context, State } from './state';

const seatingOf = (computers: readonly Side[]): Pick<State, 'writers' | 'hotSeat'> => ({
  // The computer writes first, so that a player's seal sets the turn going.
  writers: SIDES.toSorted((a, b) => Number(computers.includes(b)) - Number(computers.includes(a))),
  hotSeat: computers.length === 0,
});

/** C2.2: a sheet that is sealed but not yet opened is torn up. In mid-turn, both may adjust the orders that they inherit. */
export function reseat(_: unknown, state: State, computers: readonly Side[]): void {
  Object.assign(state, seatingOf(computers));
  if (!state.asking || state.asking.kind === 'deploy') return;
  state.sealed = bySide(() => null);
  state.step = 'pause';
  state.asking = { kind: state.asking.kind === 'orders' ? 'orders' : 'adjust', sides: [...state.writers] };
}

export function start(context: Context, common: BattleState, computers: readonly Side[]): State {
  const { scenario, dice } = context;
  const ground = groundOf(scenario.table);
  const mustered = SIDES.flatMap((side) =>
    scenario.forces[side].map((entry) => musterRegiment(ground, side, entry, dice)),
  );
  const deploying = deploymentOrder(scenario).filter((side) => scenario.sides[side].zones.length > 0);
  const state: State = {
    ...common,
    regiments: mustered.map(({ regiment }) => regiment),
    companies: mustered.flatMap(({ companies }) => companies),
    officers: mustered.flatMap(({ officers }) => officers),
    melees: [],
    step: 'turn',
    impulse: 1,
    asking: deploying.length > 0 ? { kind: 'deploy', sides: deploying } : null,
    ...seatingOf(computers),
    through: bySide(() => true),
    prompts: [],
    nearest: null,
    sealed: bySide(() => null),
    sheets: bySide(() => null),
    lastSheets: bySide(() => null),
    orders: bySide(noOrders),
    marched: [],
    owingDisorder: [],
    plainDrawn: bySide(() => 0),
  };
  for (const officer of state.officers)
    officer.mounted ||= state.regiments.some(({ commander }) => commander === officer.id);
  takePosts(boardOf(scenario, state), state.officers);
  return state;
}

/** The companies that the action moves, as it would leave them. */
export function placedBy(board: Board, side: Side, action: ActionOf<'deploy'>): Company[] {
  const { unit, formation, reserve } = action;
  const company = findCompany(board, unit);
  if (company?.side === side) {
    const kept = company.formation === 'companies' || company.formation === 'divisions' ? 'line' : company.formation;
    const formed = formation === 'column' ? 'route' : (formation ?? kept);
    return [
      setDown(board.ground, { ...company, formation: formed, post: null, reserve: reserve ?? company.reserve }, action),
    ];
  }
  const all = companiesOf(board, side).filter(({ regiment }) => regiment === unit);
  const together = all.filter((each) => isAttached(each) && !isSkirmishing(each));
  const moved = together.length > 0 ? together : all.map((each) => ({ ...each, post: null, reserve: false }));
  const now = moved[0]?.formation;
  const kept = now === 'companies' ? 'column' : now === 'divisions' || now === 'extended' ? now : 'line';
  return inRegimentalOrder(moved, formation === 'skirmish' ? kept : (formation ?? kept), action);
}

export const checkInZone = (board: Board, company: Company): Refusal | null =>
  checkZone(board.setup, company.side, company.indoors ? [company.at] : footprintOf(company));

const NOT_HERE: Refusal = {
  code: 'no-such-unit',
  rule: 'T4.1',
  message: 'You have no such regiment or company on the table.',
};
const TOO_NEAR: Refusal = { code: 'too-near', rule: 'C2.3', message: 'It must set up at least 1″ from the enemy.' };
const ONE_AT_A_TIME: Refusal = {
  code: 'formation',
  rule: 'C7.1',
  message: 'Skirmishers are set out a company at a time.',
};

export function checkDeploy(board: Board, side: Side, action: ActionOf<'deploy'>): Refusal | null {
  const placed = placedBy(board, side, action);
  const [first] = placed;
  if (!first) return NOT_HERE;
  const alone = first.id === action.unit;
  if (!alone && action.formation === 'skirmish') return ONE_AT_A_TIME;
  const after = { ...board, companies: board.companies.map((each) => placed.find(({ id }) => id === each.id) ?? each) };
  for (const company of placed) {
    const obstruction = obstructionOf(after, company);
    const refusal =
      (alone && action.formation ? checkFormation(company, action.formation, false) : null) ??
      (obstruction && OBSTRUCTED[obstruction]) ??
      checkInZone(after, company) ??
      (isTooNearEnemy(after, company) ? TOO_NEAR : null);
    if (refusal) return refusal;
  }
  return alone && first.reserve ? checkReserves(after, first) : null;
}

/** C8.1: the line may have been moved since a reserve was placed. */
export function checkDeployed(board: Board, side: Side): Refusal | null {
  const reserves = companiesOf(board, side).filter(({ reserve }) => reserve);
  return reserves.map((company) => checkReserves(board, company)).find((refusal) => refusal !== null) ?? null;
}

export function deploy(context: Context, state: State, side: Side, action: ActionOf<'deploy'>): void {
  const board = boardOf(context.scenario, state);
  for (const placed of placedBy(board, side, action)) Object.assign(findCompany(board, placed.id) ?? {}, placed);
  takePosts(
    board,
    state.officers.filter((officer) => officer.side === side),
  );
}
