// Setting a battle up: its briefing, and its first snapshot.
import { randomInt } from 'node:crypto';
import { BadInput } from '@main/bad-input';
import { setupFor, startBattle, viewOf } from '@main/engine/battle';
import type { BattleStore } from '@main/storage/battles';
import { LARGEST_SEED, type Briefing, type Terms } from '@shared/protocol/requests';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario, Setup } from '@shared/scenario/scenario';
import { gameOf } from './ledger';

/** Only what both sides may know. */
export const publicSetup = (scenario: Scenario): Setup => ({
  ...setupFor(scenario, 'open'),
  sides: bySide((side) => ({ ...scenario.sides[side], briefing: '', zones: [] })),
});

export function brief(scenario: Scenario, side: Side | null): Briefing {
  if (!side) return { setup: publicSetup(scenario), view: null };
  const game = { ...gameOf({ scenario }), computers: [enemyOf(side)] };
  return { setup: setupFor(scenario, side), view: viewOf(game, startBattle(game, 'briefing').state, side) };
}

export function withSwitches(scenario: Scenario, switches: Record<string, boolean>): Scenario {
  const unknown = Object.keys(switches).find((name) => !Object.hasOwn(scenario.switches, name));
  if (unknown !== undefined) throw new BadInput(`These rules have no switch called "${unknown}".`);
  return { ...scenario, switches: { ...scenario.switches, ...switches } };
}

/** Returns the saved battle's id. With no seed, the dice are new. */
export function beginBattle(store: BattleStore, scenario: Scenario, terms: Terms, chosenSeed: number | null): number {
  const seed = chosenSeed ?? randomInt(LARGEST_SEED);
  const computers = SIDES.filter((side) => terms.players[side] !== 'human');
  const { state, reports } = startBattle({ ...gameOf({ scenario }), computers }, seed);
  return store.create({ scenario, terms, seed, snapshot: { state, minds: {} } }, reports);
}

export function rematch(store: BattleStore, id: number, swapSides: boolean): number {
  const { scenario, terms } = store.load(id);
  const players = swapSides ? { a: terms.players.b, b: terms.players.a } : terms.players;
  return beginBattle(store, scenario, { ...terms, players, playedOn: undefined }, null);
}
