// G1–G3 for Frontier.
import type { Doctrine } from '@main/opponent/doctrine';
import { explain, type Mind } from '@main/opponent/mind';
import { least, nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/frontier/actions';
import type { FrontierView } from '@shared/systems/frontier/view';
import { followUpOf } from '../aftermath';
import { boardOf, enemiesOf, unitsOf, type Board } from '../board';
import { decisionOf } from '../check';
import { bestVolley } from '../fire/targets';
import { takeOversOf } from '../impulse';
import { byId, type Frontier } from '../state';
import { answerCharge, bestShotOf, chooseVictim, orderMan } from './individuals/orders';
import { actorsOf, END, giveOrders, keepTurn, manInHand, wouldFollowUp } from './orders';
import { rangeBetween } from './outlook';
import { reasonOf } from './reasons';
import { setUp } from './setting-up';

/** F2.1: the command nearest the enemy has most to gain by going first. */
function chooseCommand(board: Board, view: FrontierView): Action {
  const rangeOf = (command: string): number =>
    Math.min(
      ...unitsOf(board, command).flatMap((unit) => enemiesOf(board, unit).map((enemy) => rangeBetween(unit, enemy))),
    );
  return { type: 'choose-command', command: least(view.yetToAct, rangeOf) ?? nth(view.yetToAct, 0) };
}

/** F3.2: the sergeant if he can, since a commander who takes over gives up his d10. */
function takeOver(board: Board, view: FrontierView): Action {
  const choice = least(takeOversOf(board, view.card?.command ?? ''), ({ leader }) => Number(leader === 'commander'));
  return choice ? { type: 'take-over', ...choice } : END;
}

function followUp(board: Board, view: FrontierView, mind: Mind): Action {
  if (!view.followUp) return END;
  const unit = byId(board.units, view.followUp.unit);
  const { to } = followUpOf(board, unit, view.followUp.ground);
  const follows = to && wouldFollowUp(board, view, mind, unit, to);
  const words = follows
    ? 'follows up: the ground it has won is better'
    : 'keeps its ground: nothing to gain by following';
  explain(mind, reasonOf(view, unit, words, follows ? 'follows up' : 'keeps its ground'));
  return follows ? { type: 'follow-up' } : END;
}

/** Says why, for the two decisions that need no weighing. */
function explained(board: Board, view: FrontierView, mind: Mind, action: Action): Action {
  if (action.type === 'choose-command') {
    const name = entryOf(view.roster.commands, action.command)?.name ?? action.command;
    const why = board.units.some(({ side }) => side !== view.viewer) ? 'nearest the enemy' : 'next in order of march';
    explain(mind, { text: `${name} takes the card: ${view.yetToAct.length > 1 ? why : 'the last to act'}` });
  } else if (action.type === 'take-over') {
    const words = `is taken over by its ${action.leader === 'sergeant' ? 'company sergeant' : 'commander'}: it has no leaders left`;
    explain(mind, reasonOf(view, byId(board.units, action.unit), words, words));
  }
  return action;
}

export const doctrine: Doctrine<Frontier> = {
  choose(setup, view, mind) {
    const board = boardOf(setup, view);
    keepTurn(view, mind);
    // G4: an enemy whose plan is not known is taken to go straight for what he wants, which saves drafting the rest.
    if (mind.hurried) mind.plan ??= { premise: '', scheme: 'centre', tasks: {} };
    switch (decisionOf(view)) {
      case 'deploy':
        return setUp(board, view, mind);
      case 'choose-command':
        return explained(board, view, mind, chooseCommand(board, view));
      case 'take-over':
        return explained(board, view, mind, takeOver(board, view));
      case 'follow-up':
        return followUp(board, view, mind);
      case 'evade':
        return answerCharge(board, view, mind);
      case 'choose-victim':
        return chooseVictim(board, view, mind);
      default: {
        const man = manInHand(board, view);
        return man ? orderMan(board, view, mind, ...man) : giveOrders(board, view, mind);
      }
    }
  },

  holdGround(setup, view) {
    const board = boardOf(setup, view);
    const decision = decisionOf(view);
    if (decision === 'choose-command') return chooseCommand(board, view);
    if (decision === 'take-over') return takeOver(board, view);
    const man = decision === 'orders' && manInHand(board, view);
    if (man) return bestShotOf(board, view, ...man);
    for (const { unit, allowance } of decision === 'orders' ? actorsOf(board, view) : []) {
      const volley = bestVolley(board, unit, allowance);
      if (volley) return { type: 'fire', unit: unit.id, target: volley.target, ips: volley.order.ips };
    }
    return END;
  },

  standFast: (_, view) =>
    decisionOf(view) === 'choose-command' ? { type: 'choose-command', command: nth(view.yetToAct, 0) } : END,

  isFighting: ({ type }) => ['volley', 'melee', 'shot', 'dealt', 'evaded'].includes(type),

  isKnown: (view, unit) => view.units.some(({ id }) => id === unit),
};
