// What a side may see, built by listing it.
import type { BattleView } from '@shared/protocol/battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { ColorsScenario } from '@shared/systems/colors/scenario';
import type { ColorsView } from '@shared/systems/colors/view';
import type { State } from './state';

export function view(scenario: ColorsScenario, state: State, common: BattleView): ColorsView {
  const { viewer } = common;
  const owns = (side: Side): boolean => viewer === 'open' || side === viewer;
  // T4.1: a side that may yet move its troops shows none of them until the battle opens.
  const isSetOut = (side: Side): boolean => state.turn > 0 || scenario.sides[side].zones.length === 0;
  const companies = state.companies.filter(
    ({ side, status }) => owns(side) || (isSetOut(side) && status !== 'to-arrive' && status !== 'lost-on-the-road'),
  );
  const regiments = state.regiments.filter(({ id }) => companies.some(({ regiment }) => regiment === id));
  // C2.2: two players at one screen see a side's orders only while its player has it to himself.
  const isWriting = (side: Side): boolean => state.asking?.kind !== 'watch' && state.asking?.sides[0] === side;
  const seesOrders = (side: Side): boolean =>
    viewer === 'open' || (side === viewer && (!state.hotSeat || isWriting(side)));
  return {
    ...common,
    impulse: state.impulse,
    regiments,
    companies,
    officers: state.officers.filter(({ regiment }) => regiments.some(({ id }) => id === regiment)),
    melees: state.melees,
    sealed: SIDES.filter((side) => state.sealed[side]),
    // Outside hot-seat, a side's prompts depend on its orders.
    prompts: state.prompts.filter(({ side }) => state.hotSeat || owns(side)),
    orders: bySide((side) => (seesOrders(side) ? state.orders[side] : null)),
    lastSheets: state.lastSheets,
    marched: state.marched,
  };
}

export const hasSecrets = (_: ColorsScenario, { asking }: State): boolean => asking?.kind !== 'watch';
