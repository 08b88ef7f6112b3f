// "Hidden units show by cycling targets", and "the next player's map shows during the hand-over".
import { describe, expect, test } from 'vitest';
import { viewOf } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import { seededDice, streamOf } from '@main/engine/dice';
import { gameOf } from '@main/match/ledger';
import { faceOf } from '@renderer/systems/registry';
import { enemyOf } from '@shared/protocol/side';
import { INSPECTORS } from '../conformance/inspectors';
import { matchOf } from '../match/support';
import { offersAt } from './offers';
import { actAtRandom, fixturesOf, stepsIn, SYSTEM_IDS } from './support';

/** Those never seen, and those that have gone out of sight again. */
function hiddenFrom({ inspector, before, side }) {
  const isEnemy = (id) => before.units.some((unit) => unit.id === id && unit.side !== side);
  return [...inspector.unseen(before, side), ...inspector.hidden(before).filter(isEnemy)];
}

describe.each(SYSTEM_IDS)('%s', (system) => {
  test('a hidden enemy has no stand to hover over or click, and is not among the targets', () => {
    const moments = stepsIn(system).filter((moment) => hiddenFrom(moment).length > 0);
    expect(moments.length).toBeGreaterThan(2);
    for (const moment of moments) {
      const { stands } = faceOf(system).sceneOf(moment.setup, moment.view);
      const shown = [...stands.map(({ id }) => id), ...offersAt(moment).map(({ target }) => target)];
      expect(hiddenFrom(moment).filter((id) => shown.includes(id))).toEqual([]);
    }
  });

  test('in hot-seat the table changes hands behind the curtain, unless it shows no secret', () => {
    const scenario = fixturesOf(system)[0];
    const [table, game] = [matchOf(scenario), gameOf({ scenario })];
    const chooser = seededDice(streamOf(1, 'hot-seat'));
    expect(table.last.type).toBe('curtain');
    let curtains = 0;
    for (table.match.liftCurtain(); table.last.view.turn < 2 && !table.last.view.verdict;) {
      const { viewer } = table.last.view;
      actAtRandom(table, chooser);
      const { view, handOver } = table.last;
      const disguised = copy(table.saved().snapshot.state);
      INSPECTORS[system].disguise(disguised, viewer);
      expect(JSON.stringify(viewOf(game, disguised, view.viewer))).toBe(JSON.stringify(view));
      if (!handOver) continue;
      expect(table.last).toMatchObject({ seat: null, view: { viewer } });
      expect(JSON.stringify(table.last)).not.toContain(scenario.sides[enemyOf(viewer)].briefing);
      table.match.liftCurtain();
      curtains++;
    }
    expect(curtains).toBeGreaterThan(1);
  });
});
