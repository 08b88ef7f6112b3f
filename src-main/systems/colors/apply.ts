import { byId } from '@main/engine/by-id';
import { copy } from '@main/engine/copy';
import { bySide, type Side } from '@shared/protocol/side';
import type { Action } from '@shared/systems/colors/actions';
import { deploy } from './deployment';
import type { Context, State } from './state';

function answered(state: State): void {
  state.asking?.sides.shift();
  if (state.asking?.sides.length === 0) state.asking = null;
}

export function apply(context: Context, state: State, side: Side, action: Action): void {
  switch (action.type) {
    case 'deploy':
      deploy(context, state, side, action);
      break;
    case 'end':
      context.emit({ type: 'deployed', side });
      answered(state);
      break;
    case 'seal':
      if (state.asking?.kind === 'orders') context.emit({ type: 'sealed', side });
      state.sealed[side] = copy(action.sheet);
      state.through[side] = action.through;
      answered(state);
      break;
    case 'carry-on':
      state.through = bySide(() => action.through);
      for (const id of action.pursue) state.orders[byId(state.companies, id).side].pursuing.push(id);
      answered(state);
      break;
    case 'call-curtain':
      state.step = 'pause';
      state.asking = { kind: 'adjust', sides: [...state.writers] };
  }
}
