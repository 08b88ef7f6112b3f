// The crowded conformance fixtures, and their first steps at random. tests/soak/offers.test.ts goes further.
import { expect } from 'vitest';
import { setupFor, viewOf } from '@main/engine/battle';
import { pickFrom } from '@main/engine/dice';
import { gameOf } from '@main/match/ledger';
import { SYSTEMS } from '@main/systems/registry';
import { COLORS_FIXTURES } from '../conformance/colors-fixtures';
import { FIXTURES, SKIRMISH_FIXTURES } from '../conformance/fixtures';
import { SQUADS_FIXTURES } from '../conformance/squads-fixtures';
import { randomPlay } from '../conformance/suite';
import { WILL_TO_FIGHT_FIXTURES } from '../conformance/will-to-fight-fixtures';

const ALL = [...FIXTURES, ...SKIRMISH_FIXTURES, ...WILL_TO_FIGHT_FIXTURES, ...COLORS_FIXTURES, ...SQUADS_FIXTURES];

export const SYSTEM_IDS = SYSTEMS.map(({ rules }) => rules.id);

export const fixturesOf = (system) => ALL.filter((scenario) => scenario.system === system);

const STEPS = 36;

const played = new Map();

export function stepsIn(system) {
  const play = (scenario) => [...randomPlay({ ...gameOf({ scenario }), computers: ['b'] }, 2).take(STEPS)];
  if (!played.has(system)) played.set(system, fixturesOf(system).flatMap(play));
  return played.get(system);
}

/** Has the player in the seat of a `matchOf` table do one of the things that the rules suggest. */
export function actAtRandom(table, chooser) {
  const { seat } = table.last;
  const { scenario, snapshot } = table.saved();
  const game = gameOf({ scenario });
  const candidates = game.system.candidates(setupFor(scenario, seat), viewOf(game, snapshot.state, seat));
  expect(table.act(pickFrom(chooser, candidates))).toBeNull();
}
