// G1, G4: a battle that a view could have come from.
import { byId } from '@main/engine/by-id';
import { copy } from '@main/engine/copy';
import type { Dice } from '@main/engine/dice';
import type { Sample } from '@main/opponent/search/foresight';
import { standingOf } from '@main/opponent/search/standing';
import { nth } from '@shared/lists';
import { bySide, enemyOf } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { willToFightScenarioSchema } from '@shared/systems/will-to-fight/scenario';
import type { Bound, WillToFightView } from '@shared/systems/will-to-fight/view';
import { deedsOf } from '../activation';
import { boardOf, isRefusal, type Board } from '../board';
import { planCharge } from '../charges';
import type { BoundState, WillToFight } from '../state';
import { guessHidden } from './hidden';

/** The view does not say who has routed this turn, so in a sample no one is alarmed by that (W7.3). */
function boundOf(board: Board, bound: Bound): BoundState {
  const charges = bound.charges.flatMap((declared, n) => {
    const before = { ...board, bound: { ...bound, charges: bound.charges.slice(0, n) } };
    const forecast = planCharge(before, byId(board.units, declared.unit), byId(board.units, declared.target));
    return isRefusal(forecast) ? [] : [{ ...declared, charge: forecast.charge }];
  });
  // Nothing but a charge takes a unit's whole turn and none of its inches.
  const charged = board.units.filter((unit) => {
    const { moved, done, spent } = deedsOf(board, unit);
    return moved && done && spent === 0 && !bound.charges.some((declared) => declared.unit === unit.id);
  });
  return {
    ...bound,
    step: 'orders',
    charges,
    closed: charged.filter(({ inContact }) => inContact.length > 0).map(({ id }) => id),
    failed: charged.filter(({ inContact }) => inContact.length === 0).map(({ id }) => id),
    routs: [],
  };
}

export function sample(setup: Setup, view: WillToFightView, dice: Dice): Sample<WillToFight> {
  const { id: decision, side } = nth(view.pending, 0);
  const enemy = enemyOf(side);
  const board = boardOf(setup, view);
  const switches = willToFightScenarioSchema.shape.switches.parse(setup.switches);
  return {
    // The forces are read only as a battle starts.
    scenario: { ...setup, system: 'will-to-fight', switches, events: {}, forces: { a: [], b: [] } },
    state: copy({
      turn: view.turn,
      decision,
      rolls: [],
      draws: [],
      standing: standingOf(setup, view),
      verdict: null,
      units: [...view.units, ...guessHidden(board.ground, view, enemy, dice)],
      deploying: view.bound ? [] : [side],
      sending: bySide((of) => (of === side ? view.sending : null) ?? { least: 0, most: 0 }),
      opener: view.opener,
      next: view.bound?.side ?? view.opener,
      bound: view.bound && boundOf(board, view.bound),
      effects: view.effects,
      plainDrawn: { a: 0, b: 0 },
      terms: bySide((of) => view.losses[of].breaksAt),
    }),
  };
}
