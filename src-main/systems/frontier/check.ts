// Whether an action is legal, judged from its player's view alone.
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Action, ActionOf, Order } from '@shared/systems/frontier/actions';
import { isIndividual, MAN_COST, type Individual } from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { DecisionKind, FrontierView } from '@shared/systems/frontier/view';
import { boardOf, boardWith, type Board } from './board';
import { checkDeployment, deployed } from './deployment';
import { checkFire } from './fire/targets';
import { takeOversOf } from './impulse';
import { planShot } from './individuals/aiming';
import { checkHandOver, checkLeisure, checkLoad } from './individuals/upkeep';
import { checkPlacing } from './leaders';
import { planMove } from './movement/orders';
import type { Walk } from './movement/walk';
import { byId } from './state';

const ANSWERS: Record<DecisionKind, { actions: Action['type'][]; rule: string; now: string }> = {
  deploy: { actions: ['deploy', 'end'], rule: 'T4.1', now: 'The troops are still being set out.' },
  'choose-command': { actions: ['choose-command', 'end'], rule: 'F2.1', now: 'First choose a command for this card.' },
  'take-over': { actions: ['take-over', 'end'], rule: 'F3.2', now: 'First say who leads the platoon.' },
  orders: {
    actions: ['move', 'fire', 'shoot', 'load', 'look', 'hand-over', 'place-leader', 'end'],
    rule: 'F2.2',
    now: 'Now is the time to move and fire.',
  },
  'follow-up': { actions: ['follow-up', 'end'], rule: 'F7.2', now: 'First say whether the winner follows up.' },
  evade: { actions: ['evade', 'end'], rule: 'F7.3', now: 'First say whether he evades or stands.' },
  'choose-victim': { actions: ['choose-victim', 'end'], rule: 'F5.7', now: 'First say whom the matching dice kill.' },
};

export const decisionOf = ({ pending, viewer }: FrontierView): DecisionKind | undefined =>
  pending.find(({ side }) => side === viewer)?.kind as DecisionKind | undefined;

/** Why an action of this type cannot be taken now. */
export function checkMoment(view: FrontierView, type: Action['type']): Refusal | null {
  const decision = decisionOf(view);
  if (!decision) return { code: 'not-your-turn', rule: 'F2.1', message: 'It is not your card.' };
  const { actions, rule, now } = ANSWERS[decision];
  return actions.includes(type) ? null : { code: 'wrong-moment', rule, message: now };
}

export interface Actor {
  unit: Unit;
  allowance: Allowance;
}

/** A unit of the active card. An id that is hidden gets the same answer as one that does not exist. */
export function actorOf(board: Board, view: FrontierView, id: string): Actor | Refusal {
  const unit = board.units.find((tried) => tried.id === id);
  const allowance = unit && entryOf(view.card?.allowances, id);
  return unit && allowance
    ? { unit, allowance }
    : { code: 'not-active', rule: 'F2.1', message: 'That unit is not on this card.' };
}

export const enemyInSight = (board: Board, view: FrontierView, id: string): Unit | Refusal =>
  board.units.find((unit) => unit.id === id && unit.side !== view.viewer) ?? {
    code: 'no-target',
    rule: 'F5.1',
    message: 'There is no such enemy to be seen.',
  };

function individualOf(board: Board, view: FrontierView, id: string): (Actor & { unit: Individual }) | Refusal {
  const actor = actorOf(board, view, id);
  if ('code' in actor) return actor;
  const { unit, allowance } = actor;
  return isIndividual(unit)
    ? { unit, allowance }
    : { code: 'not-an-individual', rule: 'F8.2', message: 'Only an individual can do that.' };
}

export function planShooting(board: Board, view: FrontierView, action: ActionOf<'shoot'>): ShotForecast | Refusal {
  const actor = individualOf(board, view, action.unit);
  if ('code' in actor) return actor;
  const target = enemyInSight(board, view, action.target);
  if ('code' in target) return target;
  return planShot(board, actor.unit, actor.allowance, { target, leader: action.leader ?? null, aimed: action.aimed });
}

function checkChore(board: Board, view: FrontierView, action: ActionOf<'load' | 'look' | 'hand-over'>): Refusal | null {
  const actor = individualOf(board, view, action.unit);
  if ('code' in actor) return actor;
  const { unit, allowance } = actor;
  if (action.type === 'hand-over') return checkHandOver(board, view.yetToAct, unit, allowance, action);
  return action.type === 'load'
    ? checkLoad(board, unit, allowance)
    : checkLeisure(board, unit, allowance, MAN_COST.look);
}

/** Each order is judged on the table as the one before it leaves it. */
export function planOrders(start: Board, view: FrontierView, orders: readonly Order[]): Walk[] | Refusal {
  const walks: Walk[] = [];
  let board = start;
  for (const order of orders) {
    if (walks.some(({ start: { id } }) => id === order.unit)) {
      return { code: 'ordered-twice', rule: 'F2.2', message: 'Give each unit one order at a time.' };
    }
    const actor = actorOf(board, view, order.unit);
    const walk = 'code' in actor ? actor : planMove(board, actor.unit, actor.allowance, order.steps);
    if ('code' in walk) return walk;
    walks.push(walk);
    board = boardWith(board, walk.end);
  }
  return walks;
}

export function check(setup: Setup, view: FrontierView, action: Action): Refusal | null {
  const untimely = checkMoment(view, action.type);
  if (untimely) return untimely;
  const board = boardOf(setup, view);
  switch (action.type) {
    case 'deploy': {
      const unit = board.units.find(({ id, side }) => id === action.unit && side === view.viewer);
      if (!unit) return { code: 'not-active', rule: 'T4.1', message: 'That unit is not yours to set out.' };
      return checkDeployment(board, deployed(board, unit, action));
    }
    case 'choose-command':
      return view.yetToAct.includes(action.command)
        ? null
        : { code: 'has-acted', rule: 'F2.1', message: 'Choose one of your commands that has not acted this turn.' };
    case 'take-over':
      return takeOversOf(board, view.card?.command ?? '').some(
        ({ unit, leader }) => unit === action.unit && leader === action.leader,
      )
        ? null
        : {
            code: 'cannot-take-over',
            rule: 'F3.2',
            message: 'He must be within 12″ of a platoon of his that has no leaders.',
          };
    case 'move': {
      const walks = planOrders(board, view, action.orders);
      return Array.isArray(walks) ? null : walks;
    }
    case 'fire': {
      const actor = actorOf(board, view, action.unit);
      if ('code' in actor) return actor;
      const target = enemyInSight(board, view, action.target);
      return 'code' in target ? target : checkFire(board, actor.unit, actor.allowance, target, action.ips);
    }
    case 'shoot': {
      const shot = planShooting(board, view, action);
      return 'code' in shot ? shot : null;
    }
    case 'load':
    case 'look':
    case 'hand-over':
      return checkChore(board, view, action);
    case 'choose-victim':
      return view.victims?.holders.includes(action.victim)
        ? null
        : { code: 'not-a-holder', rule: 'F5.7', message: 'Choose a living man who drew one of the matching dice.' };
    case 'place-leader':
      return checkPlacing(board, byId(view.commands, view.card?.command ?? null), action.leader, action.at);
    default:
      return null;
  }
}
