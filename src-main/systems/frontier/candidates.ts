// The actions that a computer player chooses among.
import { bearing, step } from '@shared/geometry/point';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/frontier/actions';
import { PLATOON_FORMATIONS } from '@shared/systems/frontier/tables';
import type { FrontierView } from '@shared/systems/frontier/view';
import { boardOf, enemiesOf } from './board';
import { check, decisionOf } from './check';
import { bestVolley } from './fire/targets';
import { takeOversOf } from './impulse';
import { draftCharge, draftMove, draftSteps, draftTurn } from './movement/draft';
import { canAct } from './turn';

export function candidates(setup: Setup, view: FrontierView): Action[] {
  const board = boardOf(setup, view);
  const decision = decisionOf(view);
  if (decision === 'choose-command') return view.yetToAct.map((command) => ({ type: 'choose-command', command }));
  const actions: Action[] = [{ type: 'end' }];
  if (decision === 'follow-up') actions.push({ type: 'follow-up' });
  if (decision === 'take-over') {
    actions.push(
      ...takeOversOf(board, view.card?.command ?? '').map((choice): Action => ({ type: 'take-over', ...choice })),
    );
  }
  for (const unit of decision === 'orders' ? board.units : []) {
    const allowance = view.card?.allowances[unit.id];
    if (!allowance || !canAct(allowance)) continue;
    const volley = bestVolley(board, unit, allowance);
    if (volley) actions.push({ type: 'fire', unit: unit.id, target: volley.target, ips: volley.order.ips });
    const enemies = enemiesOf(board, unit);
    const headings = [unit.facing, unit.facing + 180, ...enemies.map((enemy) => bearing(unit.at, enemy.at))];
    const drafts = [
      ...headings.map((heading) => draftMove(board, unit, allowance, { waypoints: [step(unit.at, heading, 12)] })),
      ...enemies.map((enemy) => draftCharge(board, unit, allowance, enemy)),
      ...[-45, 45].map((degrees) => draftTurn(board, unit, allowance, degrees)),
      ...PLATOON_FORMATIONS.map((formation) => draftSteps(board, unit, allowance, [{ do: 'form', formation }])),
      draftSteps(board, unit, allowance, [{ do: 'about-face' }]),
    ];
    for (const draft of drafts) {
      if (!('code' in draft)) actions.push({ type: 'move', orders: [{ unit: unit.id, steps: draft.steps }] });
    }
  }
  return actions.filter((action) => !check(setup, view, action));
}
