// C2.1: one impulse, from pursuit to the replacement of commanders.
import { exitBeside, award } from '@main/engine/objectives';
import { areWithin, rectangle } from '@shared/geometry/polygon';
import { SIDES } from '@shared/protocol/side';
import type { EventOf } from '@shared/systems/colors/events';
import { footprintOf } from '@shared/systems/colors/shapes';
import { GUN, STAND_OFF } from '@shared/systems/colors/tables';
import { figuresOf, isOnField, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { boardOf, change, isEngaged, watch, type Board } from './board';
import { fire } from './fire/phase';
import { remove } from './losses';
import { fightMelees, settlePursuers } from './melee';
import { checkMorale, type Ordeal } from './morale/checks';
import { disorder, recover, straggle } from './morale/disorder';
import { hasMissed } from './movement/charges';
import { move, movesOf, pursue, type Movement } from './movement/phase';
import { obstructionOf } from './placing';
import { moveStaff } from './staff';
import type { Context, State } from './state';
import { replaceCommanders } from './succession';

function told(
  context: Context,
  board: Board,
  phase: EventOf<'movement'>['phase'],
  play: () => Movement,
  state: State,
): Movement {
  const changes = watch(board.companies);
  const movement = play();
  const officers = phase === 'movement' ? moveStaff(board, state.orders) : [];
  const event = {
    type: 'movement',
    phase,
    moves: movesOf(movement.marches),
    changes: changes(),
    officers,
    reached: movement.reached,
  } as const;
  if (event.moves.length + event.changes.length + officers.length > 0) context.emit(event);
  return movement;
}

function moveAll(context: Context, state: State): Movement {
  const board = boardOf(context.scenario, state);
  for (const company of board.companies)
    if (!state.orders[company.side].pursuing.includes(company.id)) company.quarry = null;
  settlePursuers(context, state, false);
  const pursuit = told(context, board, 'pursuit', () => pursue(board, state.orders), state);
  for (const company of board.companies) company.quarry = null;
  for (const side of SIDES) state.orders[side].pursuing = [];

  const spent = [...pursuit.marches.map(({ company }) => company.id), ...pursuit.reached.map(({ target }) => target)];
  const before = new Map(board.companies.map((company) => [company, { ...company }]));
  const { marches, reached } = told(context, board, 'movement', () => move(board, state.orders, spent), state);
  for (const [company, { post, support }] of before) {
    const duty =
      company.post && !post
        ? 'garrison'
        : support && !company.support && isSkirmishing(company)
          ? 'support-joins'
          : null;
    if (duty) context.emit({ type: 'duty', company: company.id, duty, change: { id: company.id } });
  }
  const movement = { marches: [...pursuit.marches, ...marches], reached: [...pursuit.reached, ...reached] };
  state.marched = SIDES.filter((side) =>
    movement.marches.some(({ company, poses }) => company.side === side && !isSkirmishing(company) && poses.length > 1),
  );
  for (const march of marches) {
    const { company } = march;
    // T4.2: a company leaves by marching into the edge at its exit.
    const ordered = march.by !== 'free' && march.by !== 'falls-back' && march.by !== 'pushed' && march.by !== 'form';
    const exit =
      ordered && march.stopped === 'edge'
        ? exitBeside(context.scenario, company.side, footprintOf(company))
        : undefined;
    if (exit && !movement.reached.some(({ charger, target }) => charger === company.id || target === company.id)) {
      remove(context, state, company, 'left');
      award(context, state.standing, company.side, exit);
    } else if (!reached.some(({ charger }) => charger === company.id) && hasMissed(march)) {
      state.orders[company.side].queues[company.id] = [];
      disorder(context, state, company, 'missed');
    }
  }
  return movement;
}

/** C1.1: gunners who are back beside their gun serve it again. */
function reman(context: Context, board: Board, crew: Company): void {
  const gun = crew.abandoned;
  if (
    !gun ||
    isEngaged(board, crew) ||
    !areWithin(footprintOf(crew), rectangle(gun, GUN.frontage, GUN.depth), STAND_OFF)
  )
    return;
  const manned = { ...gun, abandoned: null, formation: 'line' } as const;
  if (obstructionOf(board, { ...crew, ...manned })) return;
  context.emit({ type: 'duty', company: crew.id, duty: 'gun-remanned', change: change(crew, manned) });
}

export function playImpulse(context: Context, state: State): Ordeal {
  context.emit({ type: 'impulse', impulse: state.impulse });
  const ordeal: Ordeal = {
    began: new Map(state.companies.map((company) => [company.id, figuresOf(company)])),
    failures: [],
  };
  const movement = moveAll(context, state);
  checkMorale(context, state, ordeal, movement, fire(context, state, movement));
  fightMelees(context, state, ordeal, movement.reached);
  settlePursuers(context, state, true);

  const retreated = (company: Company): boolean =>
    isOnField(company) &&
    ordeal.failures.some((failure) => failure.company.id === company.id && failure.result === 'retreat');
  straggle(
    context,
    state,
    state.companies.filter(retreated).map((company) => [company, 'retreat']),
  );
  replaceCommanders(context, state);
  const board = boardOf(context.scenario, state);
  for (const company of board.companies) {
    recover(company);
    reman(context, board, company);
  }
  return ordeal;
}
