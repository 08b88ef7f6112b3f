import { expect, test } from 'vitest';
import { GAMES } from '../conformance/games';
import { randomPlay } from '../conformance/suite';
import { attacksAt, PREVIEWED } from '../reported-faults/offers';

test.each(GAMES)(
  'in $id, every target on offer is accepted, and a volley is rolled as it was previewed',
  ({ game }) => {
    // Each Colors attack plays an impulse of the whole battle.
    const nth = game.system.id === 'colors' ? 9 : 1;
    let [steps, attacks] = [0, 0];
    for (let seed = 31; seed < 33 || (attacks === 0 && seed < 50); seed++) {
      for (const moment of randomPlay(game, seed)) {
        if (steps++ % nth !== 0) continue;
        for (const attack of attacksAt(moment)) {
          attacks++;
          if (attack.kind === 'fire') PREVIEWED[game.system.id](attack);
        }
      }
    }
    expect(attacks).toBeGreaterThan(0);
  },
);
